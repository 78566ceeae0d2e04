/** What the server offers for a new game, and the ways to the table. */
import { ask } from "../../core/live";
import { go, within } from "../../core/route";
import { tellTrouble } from "../../ui/Toasts";

export interface Setup {
  name: string;
  players: { min: number; max: number };
  seats: Record<string, { id: string; name: string; number: number | null }[]>;
  bots: { name: string; text: string }[];
  languages: { code: string; name: string }[];
  hasSecrets: boolean;
  hasEvaluation: boolean;
  hasDice: boolean;
  hasCards: boolean;
  sharing: boolean;
  saves: { file: string; title: string; when: string; moves: number; isOver: boolean }[];
}

/** The seats to invite friends to, once the table that is being opened has appeared. */
export const toInvite: string[] = [];

export function showTable(table?: string): void {
  go(within({ page: "table", table }));
}

/** Opens a new game, a save or a scenario's position. */
export async function openTable(params: object): Promise<void> {
  const { table, note } = await ask<{ table: string; note?: string }>("tables.open", params);
  showTable(table);
  if (note) tellTrouble(note);
}
