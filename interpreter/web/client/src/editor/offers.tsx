/** In a file that cannot be edited: buttons on each rule, and an offer to whoever starts typing. */
import { type Extension, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, showTooltip, type Tooltip, WidgetType } from "@codemirror/view";
import { render } from "preact";
import { Button } from "../ui/Button";
import { changePart, lastKey, openHouseRule, type Part, partsAt, removePart } from "./houseRule";
import { popup } from "./popups";
import { offsetIn } from "./positions";

export const setParts = StateEffect.define<readonly Part[]>();
const setOffer = StateEffect.define<Tooltip | null>();

/** For the pointer. The keyboard reaches the same through the offer. */
class RuleButtons extends WidgetType {
  constructor(readonly rule: Part) {
    super();
  }

  override eq(other: RuleButtons): boolean {
    return other.rule.path === this.rule.path;
  }

  override toDOM(): HTMLElement {
    const { rule } = this;
    const element = document.createElement("span");
    element.className = "rule-buttons";
    render(
      <>
        <Button
          small
          icon="pencil"
          tabIndex={-1}
          label={`Change ${lastKey(rule)} in my house rule`}
          onClick={() => changePart(rule)}
        />
        <Button
          small
          icon="trash"
          tabIndex={-1}
          label={`Remove ${lastKey(rule)} in my house rule`}
          onClick={() => removePart(rule)}
        />
      </>,
      element,
    );
    return element;
  }
}

const parts = StateField.define<readonly Part[]>({
  create: () => [],
  update: (old, { effects, docChanged }) =>
    effects.find((each) => each.is(setParts))?.value ?? (docChanged ? [] : old),
  provide: (field) =>
    EditorView.decorations.compute([field], (state) => {
      const rules = state.field(field).filter((part) => part.sort === "rule");
      const buttons = rules.map((rule) =>
        Decoration.widget({ widget: new RuleButtons(rule), side: 1 }).range(
          state.doc.lineAt(offsetIn(state.doc, rule.place.start)).to,
        ),
      );
      return Decoration.set(buttons, true);
    }),
});

const offer = StateField.define<Tooltip | null>({
  create: () => null,
  update(old, { effects, selection, docChanged }) {
    const effect = effects.find((each) => each.is(setOffer));
    return effect ? effect.value : selection || docChanged ? null : old;
  },
  provide: (field) => showTooltip.from(field),
});

function Offer({ rule, detail, close }: { rule?: Part; detail?: Part; close: () => void }) {
  return (
    <div
      class="offer"
      role="group"
      aria-label="Change it in your house rule"
      onClick={close}
      onKeyDown={(event) => event.key === "Escape" && close()}
    >
      <p role="status">This file stays as it is. In your house rule you can:</p>
      {detail && (
        <Button look="quiet" small icon="pencil" onClick={() => changePart(detail)}>
          Change only <code>{lastKey(detail)}</code>
        </Button>
      )}
      {rule && (
        <Button look="quiet" small icon="copy" onClick={() => changePart(rule)}>
          Change the whole rule <code>{lastKey(rule)}</code>
        </Button>
      )}
      {[detail?.sort === "step" && detail, rule].map(
        (part) =>
          part && (
            <Button key={part.path} look="quiet" small icon="trash" onClick={() => removePart(part)}>
              Remove the {part.sort} <code>{lastKey(part)}</code>
            </Button>
          ),
      )}
      {!rule && !detail && (
        <Button look="quiet" small icon="pencil" onClick={() => void openHouseRule()}>
          Write what you like
        </Button>
      )}
    </div>
  );
}

function withdrawOffer(view: EditorView): boolean {
  if (view.state.field(offer)) view.dispatch({ effects: setOffer.of(null) });
  view.focus();
  return false;
}

/** The focus stays in the text, so that the keys which follow press no button. */
function makeOffer(view: EditorView): boolean {
  const { state } = view;
  if (state.field(offer)) return true;
  const pos = state.selection.main.head;
  const found = partsAt(state.field(parts), state.doc.lineAt(pos).number - 1);
  const create = () => ({ dom: popup(<Offer {...found} close={() => withdrawOffer(view)} />) });
  view.dispatch({ effects: setOffer.of({ pos, create }) });
  return true;
}

function enterOffer(view: EditorView): boolean {
  makeOffer(view);
  requestAnimationFrame(() => view.dom.querySelector<HTMLElement>(".offer button")?.focus());
  return true;
}

export const offers: Extension = [
  parts,
  offer,
  EditorView.contentAttributes.of({ class: "locked" }),
  Prec.highest([
    keymap.of([
      { key: "Enter", run: enterOffer },
      { key: "Backspace", run: makeOffer },
      { key: "Delete", run: makeOffer },
      { key: "Escape", run: withdrawOffer },
    ]),
    EditorView.domEventHandlers({
      beforeinput: (_, view) => makeOffer(view),
      paste: (_, view) => makeOffer(view),
    }),
  ]),
];
