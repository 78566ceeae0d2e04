/** Goes to a place, and lights up its lines for a moment. */
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

const LIT_MILLISECONDS = 1400;
const MOST_LINES = 80;
const LIT = Decoration.line({ class: "flash" });

const light = StateEffect.define<DecorationSet>();
let timer: number | undefined;

export const flash = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (lit, { effects, docChanged, reconfigured }) =>
    effects.find((each) => each.is(light))?.value ?? (docChanged || reconfigured ? Decoration.none : lit),
  provide: (field) => EditorView.decorations.from(field),
});

export function reveal(view: EditorView, from: number, to: number): void {
  const { doc } = view.state;
  const first = doc.lineAt(from).number;
  const length = Math.min(doc.lineAt(to).number - first + 1, MOST_LINES);
  const lines = Array.from({ length }, (_, at) => LIT.range(doc.line(first + at).from));
  const yMargin = view.scrollDOM.clientHeight / 4;
  view.dispatch({
    // With a whole rule selected, the first key would wipe it out.
    selection: { anchor: length > 1 ? from : to, head: from },
    effects: [light.of(Decoration.set(lines)), EditorView.scrollIntoView(from, { y: "start", yMargin })],
  });
  view.focus();
  clearTimeout(timer);
  timer = setTimeout(() => view.dispatch({ effects: light.of(Decoration.none) }), LIT_MILLISECONDS);
}
