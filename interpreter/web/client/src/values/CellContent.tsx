/** What a cell of a grid shows while it is not being typed in. */
import { showPlace } from "../core/route";
import { Icon } from "../ui/Icon";
import { columnTitle } from "./catalogEdits";
import { inWords, itemsOf, toneOf } from "./cells";
import type { Column, Row } from "./types";

const ROWS_MEASURED = 200;
const LETTER_WIDTH = 7.4;
const LONGEST_BASE_SHOWN = 8;

export function widthOf(column: Column, rows: Row[]): number {
  const { key, control } = column;
  const lengths = rows.slice(0, ROWS_MEASURED).map(({ cells: { [key]: cell } }) => {
    if (!cell || cell.computed) return 0;
    return cell.steps || control.sort === "steps"
      ? 8
      : inWords(cell.text, control).length * (control.list ? 1.2 : 1);
  });
  const content = Math.max(0, ...lengths) * LETTER_WIDTH + (key === "name" ? 64 : 34);
  return Math.round(
    Math.min(
      key === "name" ? 240 : 320,
      Math.max(76, content, columnTitle(column).length * LETTER_WIDTH + 38),
    ),
  );
}

/** A mistake of the whole row is shown at its name. */
export function toneIn(row: Row, { key }: Column) {
  return (row.state !== "removed" && toneOf(row.cells[key])) || (key === "name" && row.mistake?.severity);
}

export function CellContent({ row, column, onToggle }: { row: Row; column: Column; onToggle: () => void }) {
  const [cell, { control }] = [row.cells[column.key], column];
  if (!cell) return <span class="unseen">does not apply</span>;
  const { steps, base, text } = cell;
  const tone = toneIn(row, column);
  if (control.sort === "steps" && !steps) return null;
  const isSwitch = control.sort === "truth" && !control.list && ["yes", "no"].includes(text);
  return (
    <>
      {tone && <Icon name={tone} />}
      {tone && <span class="unseen">{tone === "error" ? "mistake" : "warning"}</span>}
      {base &&
        base.length <= LONGEST_BASE_SHOWN &&
        !tone &&
        !steps &&
        !control.list &&
        !isSwitch &&
        control.sort !== "text" && (
          <s class="was">
            <span class="unseen">was </span>
            {inWords(base, control)}
          </s>
        )}
      {steps ? (
        <button type="button" class="steps-link" tabIndex={-1} title={text} onClick={() => showPlace(steps)}>
          <Icon name="code" />
          Edit
        </button>
      ) : isSwitch ? (
        <span
          class="tick"
          role="checkbox"
          aria-label={columnTitle(column)}
          aria-checked={text === "yes"}
          onClick={onToggle}
        >
          <Icon name="check" />
        </span>
      ) : cell.computed ? (
        <span class="text" title={text}>
          auto
        </span>
      ) : control.list && !tone ? (
        itemsOf(text, control).map((item, at) => (
          <span key={at} class="chip">
            {item}
          </span>
        ))
      ) : (
        <span class="text">{inWords(text, control)}</span>
      )}
      {cell.default && text && column.key !== "name" && <span class="unseen">(default)</span>}
      {column.key === "name" && row.state === "added" && <span class="badge good">new</span>}
      {column.key === "name" && row.state === "removed" && <span class="badge">removed</span>}
    </>
  );
}
