/** What can be done to a catalog's rows and cells. */
import { counted } from "../core/words";
import { tell } from "../ui/Toasts";
import { change, changeCells, discardTyped } from "./store";
import type { Column, Grid, Row } from "./types";

interface Pasted {
  added: string[];
  changed: string[];
  unknownColumns: string[];
  leftOut: number;
}

const titleOf = (rows: Row[]) => (rows.length === 1 ? rows[0]?.name : counted(rows.length, "row"));

export function columnTitle({ key }: Column): string {
  return key === "is" ? "kind" : key;
}

export function isEditable(row: Row, { key, control }: Column): boolean {
  const cell = row.cells[key];
  return !!cell && !cell.steps && control.sort !== "steps" && row.state !== "removed";
}

/** Empty text gives the cells their defaults. */
export function setCells(grid: Grid, rows: Row[], columns: Column[], text: string): void {
  const cells = rows.flatMap((row) =>
    columns
      .filter((column) => isEditable(row, column) && row.cells[column.key]?.text !== text)
      .map(({ key }): [string, string, string] => [row.id, key, text]),
  );
  if (!cells.length) return;
  const paths = cells.map(([id, key]): [string[], string] => [[...grid.path, id, key], text]);
  void changeCells(`Change ${titleOf(rows)}`, "set_cells", { catalog: grid.name, cells }, paths);
}

export function removeRows(grid: Grid, rows: Row[]): void {
  void change(`Remove ${titleOf(rows)}`, "remove_rows", {
    catalog: grid.name,
    rows: rows.map((row) => row.id),
  });
}

/** Whole rows, or with `key` one cell of each. */
export function putBack(grid: Grid, rows: Row[], key?: string): void {
  for (const row of rows)
    for (const each of key ? [key] : Object.keys(row.cells)) discardTyped([...grid.path, row.id, each]);
  void change(`Put back ${titleOf(rows)}`, "put_back_rows", {
    catalog: grid.name,
    rows: rows.map((row) => row.id),
    column: key,
  });
}

/** `rows` and `columns` run from the selection's corner to the end. Gives the ids of new rows. */
export async function paste(grid: Grid, text: string, rows: Row[], columns: Column[], size = [1, 1]) {
  const pasted = await change<Pasted>("Paste", "paste", {
    catalog: grid.name,
    text,
    rows: rows.map((row) => row.id),
    columns: columns.map((column) => column.key),
    size,
  });
  if (!pasted) return [];
  const { added, changed, unknownColumns, leftOut } = pasted;
  const sentences = [
    added.length && `Added ${counted(added.length, "row")}.`,
    changed.length && `Pasted into ${counted(changed.length, "row")}.`,
    unknownColumns.length && `Left out, since there is no such column: \`${unknownColumns.join("`, `")}\`.`,
    leftOut && `${counted(leftOut, "cell")} had no place to go.`,
  ];
  tell(sentences.filter(Boolean).join(" ") || "There was nothing to paste.");
  return added;
}

/** As a spreadsheet takes it from the clipboard. */
export function asTabbedText(rows: Row[], columns: Column[], withHeader: boolean): string {
  const lines = rows.map((row) =>
    columns.map((column) => {
      const cell = row.cells[column.key];
      return !cell || cell.computed || cell.steps ? "" : cell.text;
    }),
  );
  const safe = (text: string) => {
    // A spreadsheet would take this for a formula.
    const inert = /^[=+\-@]/.test(text) && isNaN(Number(text)) ? `'${text}` : text;
    return /["\t\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
  };
  return [...(withHeader ? [columns.map(columnTitle)] : []), ...lines]
    .map((line) => line.map(safe).join("\t"))
    .join("\n");
}
