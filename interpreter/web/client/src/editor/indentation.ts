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
