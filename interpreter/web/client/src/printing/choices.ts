/** What the user has chosen to print. It stays while they look at an entry and come back. */
import { signal } from "@preact/signals";
import { stored } from "../core/storage";
import type { Place } from "../core/types";

export type Part = "whole" | "rules" | "cards" | "changed" | "tokens" | "board" | "sheets";
export type Option = "backs" | "bleed" | "saves_ink" | "for_players";

export interface Offers {
  catalogs: { id: string; title: string; cards: number; usual: boolean }[];
  parts: Part[];
  hasSecrets: boolean;
  languages: string[];
  sizes: { id: string; width: number; height: number }[];
  saves: { file: string }[];
}

export interface Report {
  cards: number;
  parts: { name: string; first: number; last: number; is_two_sided: boolean }[];
  misfits: { name: string; place: Place | null }[];
}

export interface Choices {
  part: Part;
  catalog: string;
  size: string;
  paper: string;
  lang: string;
  save: string;
  options: Option[];
}

const usualPaper = /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4";

export const wanted = signal<Choices>({
  part: "whole",
  catalog: "",
  size: "poker",
  paper: stored.get("paper") ?? usualPaper,
  lang: "",
  save: "",
  options: [],
});

export function choose(change: Partial<Choices>): void {
  wanted.value = { ...wanted.value, ...change };
  if (change.paper) stored.set("paper", change.paper);
}

/** The choices, with the usual one in place of any that this game does not offer. */
export function offered(offers: Offers, choices: Choices): Choices {
  const { catalogs, parts, languages, saves } = offers;
  const part = parts.includes(choices.part) ? choices.part : "whole";
  const catalog =
    catalogs.find(({ id }) => id === choices.catalog) ?? catalogs.find(({ usual }) => usual) ?? catalogs[0];
  return {
    ...choices,
    part,
    catalog: catalog?.id ?? "",
    lang: languages.includes(choices.lang) ? choices.lang : "",
    save: part === "sheets" && saves.some(({ file }) => file === choices.save) ? choices.save : "",
    options: choices.options.filter((each) => each !== "for_players" || offers.hasSecrets),
  };
}

export function asParams(choices: Choices): Record<string, string> {
  return { ...choices, options: choices.options.join() };
}
