/** Puts the editor's extensions together, and remembers each file's history, selection and scroll. */
import {
  acceptCompletion,
  closeCompletion,
  completionKeymap,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { yamlLanguage } from "@codemirror/lang-yaml";
import { bracketMatching, foldGutter, foldKeymap } from "@codemirror/language";
import { nextDiagnostic, previousDiagnostic } from "@codemirror/lint";
import { diff } from "@codemirror/merge";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { Compartment, EditorState, type StateEffect } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { signal } from "@preact/signals";
import { type Doc, fileName } from "../core/documents";
import { colouring } from "./colouring";
import { flash } from "./flash";
import { help } from "./help";
import { indentation } from "./indentation";
import { fixLine, marks } from "./marks";
import { names } from "./names";
import { offers } from "./offers";

const nonce = document.querySelector("script")?.nonce ?? "";
const lock = new Compartment();
const left = new WeakMap<Doc, { state: EditorState; scrollTo: StateEffect<unknown> }>();

/** Where the cursor is, while an editor is shown. Lines count from 0. */
export const cursor = signal<{ file: string; line: number } | null>(null);

function noteCursor(file: string, state: EditorState): void {
  const line = state.doc.lineAt(state.selection.main.head).number - 1;
  const before = cursor.peek();
  if (before?.file !== file || before.line !== line) cursor.value = { file, line };
}

/** Enter takes a suggestion only if it completes the word being typed. Otherwise a new line was meant. */
function acceptOnEnter(view: EditorView): boolean {
  const { state } = view;
  const label = selectedCompletion(state)?.label;
  const { head } = state.selection.main;
  const typed = state.sliceDoc(state.wordAt(head)?.from ?? head, head);
  if (label !== typed && !/^\d/.test(typed)) return acceptCompletion(view);
  closeCompletion(view);
  return false;
}

/** Left to the browser, this copies the selection's colour into a style attribute, which the page forbids. */
function typeOverSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  const { state } = view;
  if (inputType !== "insertText" || !data || state.readOnly || state.selection.main.empty) return false;
  view.dispatch(state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
  return true;
}

function foldMark(isOpen: boolean): HTMLElement {
  const mark = document.createElement("span");
  mark.className = isOpen ? "fold open" : "fold";
  mark.title = isOpen ? "Fold this away" : "Unfold";
  return mark;
}

export function isSpreadsheet(file: string): boolean {
  return /\.[ct]sv$/i.test(file);
}

function newState(doc: Doc): EditorState {
  const { file } = doc;
  const isYaml = !isSpreadsheet(file);
  return EditorState.create({
    doc: doc.text.peek(),
    extensions: [
      EditorView.cspNonce.of(nonce),
      EditorView.contentAttributes.of({ "aria-label": `Text of ${fileName(file)}`, tabindex: "0" }),
      lock.of([]),
      marks,
      lineNumbers(),
      foldGutter({ markerDOM: foldMark }),
      isYaml
        ? [yamlLanguage, colouring(/(^|\/)lang\//.test(file)), indentation, help(file), names(file)]
        : [],
      history(),
      EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
      flash,
      search({ top: true }),
      bracketMatching(),
      highlightActiveLine(),
      highlightActiveLineGutter(),
      highlightSelectionMatches({ minSelectionLength: 3 }),
      highlightSpecialChars({ addSpecialChars: /\u00a0/g }),
      keymap.of([
        { key: "Enter", run: acceptOnEnter },
        { key: "Tab", run: acceptCompletion },
        { key: "F8", run: nextDiagnostic, shift: previousDiagnostic },
        { key: "Mod-.", run: fixLine },
        ...completionKeymap,
        ...searchKeymap,
        ...defaultKeymap,
        ...historyKeymap,
        ...foldKeymap,
        indentWithTab,
      ]),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) doc.edit(state.doc.toString());
        noteCursor(file, state);
      }),
    ],
  });
}

/** Makes only the edits that are needed, so that the cursor, the folds and the marks stay where they were. */
function takeText(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  if (old === text) return;
  const changes = diff(old, text, { timeout: 100 }).map(({ fromA, toA, fromB, toB }) => ({
    from: fromA,
    to: toA,
    insert: text.slice(fromB, toB),
  }));
  view.dispatch({ changes, annotations: isolateHistory.of("full") });
}

export function setLocked(view: EditorView, isLocked: boolean): void {
  view.dispatch({ effects: lock.reconfigure(isLocked ? [EditorState.readOnly.of(true), offers] : []) });
}

/** Shows the file as it was left, and keeps it in step with the `Doc` until `close` is called. */
export function openView(doc: Doc, parent: HTMLElement): { view: EditorView; close: () => void } {
  const view = new EditorView({ parent, ...(left.get(doc) ?? { state: newState(doc) }) });
  const stop = doc.text.subscribe((text) => takeText(view, text));
  noteCursor(doc.file, view.state);
  // Noted as it happens, since a view that has left the page has lost its scroll.
  let scrollTo = left.get(doc)?.scrollTo ?? view.scrollSnapshot();
  view.scrollDOM.addEventListener("scroll", () => (scrollTo = view.scrollSnapshot()));
  function close() {
    stop();
    left.set(doc, { state: view.state, scrollTo });
    view.destroy();
    cursor.value = null;
  }
  return { view, close };
}
