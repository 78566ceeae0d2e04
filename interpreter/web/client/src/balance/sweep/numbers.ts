/** The numbers of a book that can be tuned, and a range to try for each. */
import { titled } from "../../core/words";
import type { Cell, Column, Control, Field, Grid, Row, Values } from "../../values/types";

const MOST_STEPS = 16;

export interface BookNumber {
  path: string[];
  title: string;
  text: string;
  now: number;
  control: Control;
  /** For a cell: its catalog, row and column. */
  cell?: [string, string, string];
}

export interface Range {
  from: string;
  to: string;
  step: string;
}

function numberIn(text: string, control: Control): number | null {
  const fits = ["number", "amount"].includes(control.sort) && !control.list && /^-?\d+(\.\d+)?$/.test(text);
  return fits ? Number(text) : null;
}

export function numberOfField({ path, name, text, result, control, cell }: Field): BookNumber | null {
  const now = numberIn(result || cell.text, control);
  const owner = path.length > 2 ? `${titled(path[1] ?? "")} · ` : "";
  return now === null ? null : { path, title: owner + titled(name), text, now, control };
}

export function numberOfCell(grid: Grid, row: Row, { key, text, control }: Column): BookNumber | null {
  const cell: Cell | undefined = row.cells[key];
  const now = cell && row.state !== "removed" ? numberIn(cell.text, control) : null;
  if (now === null) return null;
  const path = [...grid.path, row.id, key];
  return { path, title: `${row.name} · ${titled(key)}`, text, now, control, cell: [grid.name, row.id, key] };
}

/** By the heading under which they are listed. */
export function numbersOf({ forms, grids }: Values): [string, BookNumber[]][] {
  const ofForms = forms.map(({ name, groups }) => ({
    name,
    found: groups.flatMap(({ fields }) => fields.map(numberOfField)),
  }));
  const ofGrids = grids.map((grid) => ({
    name: grid.name,
    found: grid.rows.flatMap((row) =>
      grid.columns.filter((each) => !each.unused).map((column) => numberOfCell(grid, row, column)),
    ),
  }));
  return [...ofForms.slice(0, 1), ...ofGrids, ...ofForms.slice(1)].map(({ name, found }) => [
    titled(name),
    found.filter((each) => each !== null),
  ]);
}

/** The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is at least so large. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return Number((([1, 2, 5].find((each) => each * power >= least) ?? 10) * power).toPrecision(1));
}

/** Round about the present value, which is one of its steps. It avoids 0, which many rules divide by. */
export function usualRange({ now, control }: BookNumber): Range {
  const size = Math.abs(now);
  const step = Number.isInteger(now) ? roundStep(Math.max(1, (2 * size) / MOST_STEPS)) : roundStep(size / 8);
  const room = (bound: number | null, usual: number) =>
    Math.max(0, Math.min(usual, bound === null ? usual : Math.floor(Math.abs(bound - now) / step)));
  const below = room(control.least, now > 0 ? Math.ceil(size / step) - 1 : now ? 6 : 0);
  const above = room(control.most, 6);
  const written = (steps: number) => String(Number((now + steps * step).toFixed(6)));
  return { from: written(-below), to: written(above), step: String(step) };
}
