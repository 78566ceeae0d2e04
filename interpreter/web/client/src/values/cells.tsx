/** How a cell's value and its mistake are put into words, in forms and in grids. */
import { applyFix } from "../core/changes";
import type { Diagnostic } from "../core/types";
import { classes } from "../core/words";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Prose } from "../ui/Prose";
import { tellFailure } from "../ui/Toasts";
import type { Cell, Control } from "./types";

const WANTED: Partial<Record<Control["sort"], string>> = {
  number: "This needs a number, such as `3`.",
  amount: "This needs a number or dice, such as `3` or `1d8`.",
  truth: "This needs `yes` or `no`.",
  die: "This needs a die, such as `d6`.",
  choice: "Choose from the list.",
};
const ABOUT_NAMES = ["unknown-name", "bad-expression", "wrong-type", "not-fixed"];
const names = new WeakMap<Control, Map<string, string>>();

export function optionName(id: string, control: Control): string {
  if (!names.has(control)) names.set(control, new Map(control.options));
  const name = names.get(control)?.get(id);
  return name === undefined ? id : name || id.replaceAll("_", " ");
}

export function itemsOf(text: string, control: Control): string[] {
  return text.split(", ").flatMap((item) => {
    const [id = "", rating] = item.split(": ");
    return item ? [rating ? `${optionName(id, control)} ${rating}` : optionName(id, control)] : [];
  });
}

/** The text with names in place of ids. */
export function inWords(text: string, control: Control): string {
  if (control.sort !== "choice") return text;
  return control.list ? itemsOf(text, control).join(", ") : optionName(text, control);
}

export function toneOf(cell: Cell | undefined): "error" | "warning" | null {
  return cell?.refusal || cell?.missing ? "error" : (cell?.mistake?.severity ?? null);
}

/** The checker's remedies are about formulas, so someone who typed a plain value is told what is wanted. */
function wordsFor({ code, message, remedy, fixes }: Diagnostic, cell: Cell, control?: Control): string {
  const wanted = control && ABOUT_NAMES.includes(code) && !/[()+*/.]/.test(cell.text) && WANTED[control.sort];
  if (!wanted || (control.list && control.sort !== "choice"))
    return `${message} ${fixes.length ? "" : remedy}`;
  return control.sort === "choice" ? `${message} ${wanted}` : `\`${cell.text}\` does not fit here. ${wanted}`;
}

export function CellMistake({ cell, control, id }: { cell: Cell; control?: Control; id?: string }) {
  const [tone, { mistake }] = [toneOf(cell), cell];
  if (!tone) return null;
  const text = cell.refusal ?? (mistake ? wordsFor(mistake, cell, control) : "This needs a value.");
  const fix = mistake?.fixes[0];
  return (
    <div class={classes("cell-mistake", tone)} id={id} role="alert">
      <Icon name={tone} />
      <p>
        <Prose text={text} />
      </p>
      {fix && (
        <Button small icon="wand" onClick={() => applyFix(fix).catch(tellFailure)}>
          <Prose text={fix.title} />
        </Button>
      )}
    </div>
  );
}
