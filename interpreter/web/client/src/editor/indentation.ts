/** Keeps indentation right without the user's counting spaces, and draws it. */
import { indentService, indentUnit } from "@codemirror/language";
import type { Extension, Range } from "@codemirror/state";
import { Decoration, EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";

const STEP = "  ";
const DEEPEST_HANG = 40;

/** Where the line after this one begins. It goes by the line alone, so that it works amid mistakes. */
function indentAfter(line: string): number {
  const [, margin = "", dashes = "", rest = ""] = /^( *)((?:- +)*)(.*?)(?:\s+#.*)?\s*$/.exec(line) ?? [];
  const inner = margin.length + dashes.length;
  if (!rest.startsWith("#") && /:( +[|>][-+]?)?$/.test(rest)) return inner + STEP.length;
  return /^[^\s"'[{][^:]*: /.test(rest) ? inner : margin.length;
}

/** After `- say: Hello` a line begins under `say`, for another key. A dash typed there means the next step. */
function alignDash(view: EditorView, from: number, to: number, typed: string): boolean {
  const { doc } = view.state;
  const line = doc.lineAt(from);
  if (typed !== "-" || from !== to || to !== line.to || line.number === 1 || line.text.trim()) return false;
  const [, margin, dash = ""] = /^( *)(- +)/.exec(doc.line(line.number - 1).text) ?? [];
  if (margin === undefined || line.length !== margin.length + dash.length) return false;
  view.dispatch({
    changes: { from: line.from, to, insert: `${margin}-` },
    selection: { anchor: line.from + margin.length + 1 },
    userEvent: "input.type",
  });
  return true;
}

/** Whole lines bring their own margins, so they replace the one that Enter gave the empty line. */
function pasteWholeLines({ clipboardData }: ClipboardEvent, view: EditorView): boolean {
  const { selection, doc } = view.state;
  const line = doc.lineAt(selection.main.head);
  const pasted = clipboardData?.getData("text/plain") ?? "";
  const [, first, second] = /^( *)\S.*\r?\n( *)\S/.exec(pasted) ?? [];
  const isWhole = first !== undefined && second !== undefined && second.length <= first.length + STEP.length;
  if (isWhole && selection.main.empty && !line.text.trim()) {
    view.dispatch({ selection: { anchor: line.from, head: line.to } });
  }
  return false;
}

/** Tells the style sheet each line's margin, for its guides and for the lines into which it wraps. */
function margins({ state, viewport }: EditorView) {
  const lines: Range<Decoration>[] = [];
  for (let at = viewport.from; at <= viewport.to;) {
    const { from, to, text } = state.doc.lineAt(at);
    const margin = Math.min(text.search(/[^ ]|$/), DEEPEST_HANG);
    if (margin) lines.push(Decoration.line({ attributes: { style: `--margin: ${margin}ch` } }).range(from));
    at = to + 1;
  }
  return Decoration.set(lines);
}

export const indentation: Extension = [
  indentUnit.of(STEP),
  indentService.of((context, at) => indentAfter(context.lineAt(at, -1).text)),
  EditorView.clipboardInputFilter.of((text) =>
    text.replace(/^[ \t]+/gm, (gap) => gap.replaceAll("\t", STEP)),
  ),
  EditorView.inputHandler.of(alignDash),
  EditorView.domEventHandlers({ paste: pasteWholeLines }),
  EditorView.lineWrapping,
  ViewPlugin.define(
    (view) => ({
      lines: margins(view),
      update({ view, docChanged, viewportChanged }: ViewUpdate) {
        if (docChanged || viewportChanged) this.lines = margins(view);
      },
    }),
    { decorations: (plugin) => plugin.lines },
  ),
];
