/** Marks mistakes, and rules that no scenario reaches. Marks move with the text until newer ones come. */
import { type Diagnostic as Mark, forEachDiagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { RangeSet, StateEffect, StateField, type Text } from "@codemirror/state";
import { type EditorView, gutter, GutterMarker } from "@codemirror/view";
import { computed, effect, untracked } from "@preact/signals";
import { applyFix } from "../core/changes";
import { isOwnFile, revision } from "../core/documents";
import { diagnostics, isChecked } from "../core/project";
import type { Diagnostic } from "../core/types";
import { Mistake } from "../project/Mistakes";
import { coverage } from "../scenarios/coverage";
import { tell, tellFailure } from "../ui/Toasts";
import { popup } from "./popups";
import { offsetIn, rangeIn } from "./positions";

/** A fix names places in the text that was checked, and holds for no other. */
type MistakeMark = Mark & { fixesFor: (text: Text) => Diagnostic["fixes"] };

function markOf(checked: Text, diagnostic: Diagnostic): MistakeMark {
  const { from, to } = rangeIn(checked, diagnostic.place);
  const fixesFor = (text: Text) => (text === checked ? diagnostic.fixes : []);
  return {
    from,
    // A whole rule, underlined, could not be read.
    to: Math.min(to, checked.lineAt(from).to),
    severity: diagnostic.severity,
    message: diagnostic.message,
    fixesFor,
    renderMessage: (view) =>
      popup(<Mistake diagnostic={{ ...diagnostic, fixes: fixesFor(view.state.doc) }} />),
  };
}

export function fixLine({ state }: EditorView): boolean {
  const line = state.doc.lineAt(state.selection.main.head);
  const fixes: Diagnostic["fixes"] = [];
  forEachDiagnostic(state, (mark, from) => {
    if (from >= line.from && from <= line.to) fixes.push(...(mark as MistakeMark).fixesFor(state.doc));
  });
  if (fixes[0]) applyFix(fixes[0]).catch(tellFailure);
  else tell("There is nothing on this line that can be mended for you.");
  return true;
}

class Unreached extends GutterMarker {
  constructor(readonly text: string) {
    super();
  }

  override eq(other: Unreached): boolean {
    return other.text === this.text;
  }

  override toDOM(): Node {
    const mark = document.createElement("div");
    mark.className = "unreached";
    mark.title = `No scenario reaches this, so nothing would tell you if it went wrong.\n${this.text.replaceAll("`", "")}`;
    return mark;
  }
}

const setUnreached = StateEffect.define<RangeSet<GutterMarker>>();
const unreached = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update: (marks, { effects, changes }) =>
    effects.find((each) => each.is(setUnreached))?.value ?? marks.map(changes),
  provide: (field) => gutter({ class: "unreached-gutter", markers: (view) => view.state.field(field) }),
});

const lastRun = computed(() => ({ missed: coverage.value?.missed ?? [], revision: revision.peek() }));
// With a subscriber it is worked out as each run ends, and so notes the right revision.
lastRun.subscribe(() => undefined);

export const marks = [lintGutter({ hoverTime: 100 }), unreached];

/** Keeps the view's marks current, until the function that it gives is called. */
export function followMarks(view: EditorView, file: string): () => void {
  const stops = [
    effect(() => {
      if (!isChecked(file)) return;
      const here = diagnostics.value.filter((each) => each.place.file === file);
      const found = here.map((each) => markOf(view.state.doc, each));
      untracked(() => view.dispatch(setDiagnostics(view.state, found)));
    }),
    lastRun.subscribe((run) => {
      if (run.revision !== revision.value && isOwnFile(file)) return;
      const { doc } = view.state;
      const lines = new Map(
        run.missed
          .filter(({ place }) => place.file === file)
          .map(({ place, text }) => [doc.lineAt(offsetIn(doc, place.start)).from, text]),
      );
      const found = [...lines].map(([from, text]) => new Unreached(text).range(from));
      view.dispatch({ effects: setUnreached.of(RangeSet.of(found, true)) });
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
