/** Where a book tells in its own words what became of a thing, the story does not list that again. */
import { signal } from "@preact/signals";
import { stored } from "../core/storage";
import type { TableLine } from "./link";

const KEY = "table: every change";

export const listsEveryChange = signal(stored.get(KEY) === "yes");

export function switchEveryChange(): void {
  listsEveryChange.value = !listsEveryChange.value;
  stored.set(KEY, listsEveryChange.value ? "yes" : "no");
}

const thingsOf = (line: TableLine) => line.fragments.filter((each) => each.thing);

/** `lines` are those of one result. */
export function withoutRepeats(lines: TableLine[]): TableLine[] {
  const said = lines.filter((line) => line.sort === "say");
  const named = said.flatMap(thingsOf);
  // A copy that enters play has the name of the entry that was drawn, but another id.
  const isSaid = (line: TableLine) =>
    line.fieldsOf
      ? line.fieldsOf === "table" || named.some(({ thing }) => thing === line.fieldsOf)
      : thingsOf(line).every(({ text }) => named.some((each) => each.text === text));
  return lines.filter((line) => !said.length || line.sort !== "change" || line.cardTexts || !isSaid(line));
}
