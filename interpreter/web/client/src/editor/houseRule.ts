/** Changes and removes parts of the base game, by writing into the house rule. */
import { changeBy } from "../core/changes";
import { go, projectId, showPlace, within } from "../core/route";
import type { FileChange, Place } from "../core/types";
import { ownProject } from "../project/ownProject";
import { tell, tellFailure } from "../ui/Toasts";

/** A part of a file that a house rule can name. */
export interface Part {
  path: string;
  sort: "rule" | "step" | "group" | "value";
  place: Place;
}

export const lastKey = (part: Part) => part.path.split(".").at(-1) ?? "";

/** The rule that holds this line (from 0), and the smallest part that does, if that is another. */
export function partsAt(parts: readonly Part[], line: number): { rule?: Part; detail?: Part } {
  const around = parts.filter(({ place }) => place.start.line <= line && line <= place.end.line);
  const rule = around.find((part) => part.sort === "rule");
  // Of several values on one line, no one stands for the line.
  const detail = around.findLast((part, at) => !around.slice(0, at).some((outer) => outer.sort === "value"));
  return { rule, detail: detail === rule ? undefined : detail };
}

async function write(title: string, method: string, params: object, done: string): Promise<void> {
  if (!(await ownProject())) return;
  const { place, changes } = await changeBy<{ place: Place; changes: FileChange[] }>(title, method, params);
  showPlace(place);
  tell(changes.length ? done : "Your house rule already deals with that, here.");
}

export function changePart({ path, place }: Part): void {
  const done = "Copied into your house rule. Edit it here.";
  write(`Change ${path}`, "rules.change", { file: place.file, path }, done).catch(tellFailure);
}

export function removePart({ path }: Part): void {
  const done = `Your house rule now leaves out \`${path}\`.`;
  write(`Remove ${path}`, "rules.remove", { path }, done).catch(tellFailure);
}

export async function openHouseRule(): Promise<void> {
  if (await ownProject()) go(within({ file: projectId.value }));
}
