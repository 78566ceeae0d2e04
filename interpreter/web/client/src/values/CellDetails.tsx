/** Below the grid: what the chosen cell means, what is wrong with it, and what can be done with its row. */
import { numberOfCell } from "../balance/sweep/numbers";
import { tuneNumber } from "../balance/sweep/state";
import { fileName } from "../core/documents";
import { href, within } from "../core/route";
import { counted, titled } from "../core/words";
import { Button } from "../ui/Button";
import { columnTitle, putBack, removeRows } from "./catalogEdits";
import { CellMistake, inWords, toneOf } from "./cells";
import { baseName } from "./store";
import type { Column, Grid, Row } from "./types";

const RANGE_HINT = "Copy these cells, paste over them, or press Delete to give them their defaults.";

export function CellDetails({ grid, rows, columns }: { grid: Grid; rows: Row[]; columns: Column[] }) {
  const [[row], [column]] = [rows, columns];
  if (!row || !column) {
    return (
      <footer class="cell-details faint">
        <p>Choose a cell and type to change it. Grey values are defaults.</p>
        <p>
          Select cells by dragging or with <kbd>Shift</kbd>, to copy them or to paste from a spreadsheet.
        </p>
      </footer>
    );
  }
  const isOneCell = rows.length * columns.length === 1;
  const cell = isOneCell ? row.cells[column.key] : undefined;
  const number = isOneCell && numberOfCell(grid, row, column);
  const present = rows.filter((each) => each.state !== "removed");
  const altered = rows.filter((each) => each.state === "changed" || each.state === "removed");
  const which = (some: Row[]) => (rows.length > 1 ? counted(some.length, "row") : "row");
  return (
    <footer class="cell-details" aria-label="The chosen cell">
      <div class="line">
        <p class="where">
          <b>{rows.length > 1 ? counted(rows.length, "row") : row.name}</b>
          {columns.length === 1 && <span class="soft"> · {titled(columnTitle(column))}</span>}
        </p>
        {rows.length === 1 && row.workbookPlace && (
          <span class="place">
            From {fileName(row.file)}, {row.workbookPlace}
          </span>
        )}
        {rows.length === 1 && !row.workbookPlace && (
          <a class="place" href={href(within({ file: row.file, line: String(row.line) }))}>
            Show in {fileName(row.file)}
          </a>
        )}
        {number && (
          <Button look="quiet" small icon="scales" onClick={() => tuneNumber(number)}>
            Tune
          </Button>
        )}
        {altered.length > 0 && (
          <Button look="quiet" small icon="undo" onClick={() => putBack(grid, altered)}>
            Put back {which(altered)}
          </Button>
        )}
        {present.length > 0 && (
          <Button look="quiet" small icon="trash" onClick={() => removeRows(grid, present)}>
            Remove {which(present)}
          </Button>
        )}
      </div>
      <div class="line">
        {cell && toneOf(cell) && row.state !== "removed" ? (
          <CellMistake cell={cell} control={column.control} />
        ) : cell && row.mistake ? (
          <CellMistake cell={{ text: "", mistake: row.mistake }} />
        ) : (
          <p class="soft">{isOneCell ? explanation(row, column) || row.cells.text?.text : RANGE_HINT}</p>
        )}
        {cell?.base !== undefined && (
          <Button
            small
            icon="undo"
            title={`As in ${baseName()}: ${inWords(cell.base, column.control)}`}
            onClick={() => putBack(grid, [row], column.key)}
          >
            Put back{" "}
            {cell.base.length > 24 || cell.steps
              ? "this cell"
              : inWords(cell.base, column.control) || "the empty cell"}
          </Button>
        )}
      </div>
    </footer>
  );
}

function explanation(row: Row, column: Column): string {
  const cell = row.cells[column.key];
  if (row.state === "removed") return `It is in ${baseName()}, and this house rule takes it out.`;
  if (!cell) return "Things of this row's kind have no such value.";
  if (cell.computed) return `${column.text} Unless you give it a value, it is ${cell.text}.`;
  if (column.key === "text" || cell.steps) return cell.text || column.text;
  if (column.key === "name") return `The rules call it ${row.id}.`;
  return cell.default && cell.text ? `${column.text} This is the default.` : column.text;
}
