/** Which of a catalog's rows are shown, and in what order. */
import type { SortColumn } from "react-data-grid";
import { inWords } from "./cells";
import type { Grid, Row } from "./types";

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** A number, or the mean of dice such as `2d6 + 1`. NaN for anything else. */
function amountOf(text: string): number {
  const [, count, sides, plus] = /^(\d*)d(\d+)([+-]\d+)?$/.exec(text.replaceAll(" ", "")) ?? [];
  return sides ? (Number(count || 1) * (Number(sides) + 1)) / 2 + Number(plus ?? 0) : Number(text);
}

export function rowOrder(grid: Grid, filter: string, onlyChanged: boolean, sort?: SortColumn): string[] {
  const words = filter.toLowerCase().split(/\s+/).filter(Boolean);
  const textOf = (row: Row) =>
    grid.columns
      .map(({ key, control }) => inWords(row.cells[key]?.text ?? "", control))
      .join(" ")
      .toLowerCase();
  const rows = grid.rows.filter((row) => {
    const text = words.length ? textOf(row) : "";
    return (!onlyChanged || row.state) && words.every((word) => text.includes(word));
  });
  const column = grid.columns.find((each) => each.key === sort?.columnKey);
  if (!column) return rows.map((row) => row.id);
  const sign = sort?.direction === "DESC" ? -1 : 1;
  return rows
    .map(({ id, cells }) => ({ id, text: inWords(cells[column.key]?.text ?? "", column.control) }))
    .map((each) => ({ ...each, amount: amountOf(each.text) }))
    .sort(
      (one, other) =>
        Number(!one.text) - Number(!other.text) ||
        Number(isNaN(one.amount)) - Number(isNaN(other.amount)) ||
        sign * (isNaN(one.amount) ? collator.compare(one.text, other.text) : one.amount - other.amount),
    )
    .map((each) => each.id);
}
