/** Completion, and the explanation of whatever the pointer rests on. */
import { autocompletion, type CompletionContext, type CompletionResult } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { activateHover, type EditorView, hoverTooltip, keymap } from "@codemirror/view";
import type { ComponentChildren } from "preact";
import { isOwnFile } from "../core/documents";
import { ask } from "../core/live";
import { showPlace } from "../core/route";
import type { Place, Position } from "../core/types";
import { Button } from "../ui/Button";
import { GuideButton } from "../ui/ManualLink";
import { Prose } from "../ui/Prose";
import { topicAt } from "./guides";
import { definitionOf, rename, showUses, spotIn } from "./names";
import { popup } from "./popups";
import { offsetIn, rangeIn } from "./positions";

interface Help {
  title: string;
  sentences: string[];
  code: string;
}

interface Completions {
  start: Position;
  items: { label: string; insert: string; sort: string; detail: string; help: Help }[];
}

const WORTH_ASKING = /(?:[\p{L}_][\p{L}\p{N}_]*|[\p{L})\]]\.|\{|: )$/u;
const IN_COMMENT = /(^|\s)#.*/;

function HelpCard({ help, children }: { help: Help; children?: ComponentChildren }) {
  return (
    <div class="help-card">
      <h4>{help.title}</h4>
      {help.sentences.map((sentence, at) => (
        <p key={at}>
          <Prose text={sentence} />
        </p>
      ))}
      {help.code && <pre>{help.code}</pre>}
      {children}
    </div>
  );
}

async function complete(file: string, context: CompletionContext): Promise<CompletionResult | null> {
  const { state, pos, explicit } = context;
  if (state.readOnly || context.matchBefore(IN_COMMENT)) return null;
  if (!explicit && !context.matchBefore(WORTH_ASKING)) return null;
  const controller = new AbortController();
  context.addEventListener("abort", () => controller.abort(), { onDocChange: true });
  const found = await ask<Completions>("editor.complete", spotIn(file, state, pos), controller).catch(
    () => null,
  );
  return (
    found && {
      from: offsetIn(state.doc, found.start),
      validFor: /^[\p{L}\p{N}_]*$/u,
      options: found.items.map(({ label, insert, sort, detail, help }, at) => ({
        label,
        apply: insert,
        type: sort,
        detail: detail || sort,
        boost: -Math.min(at, 99),
        info: help.sentences.length || help.code ? () => popup(<HelpCard help={help} />) : undefined,
      })),
    }
  );
}

async function explain(file: string, view: EditorView, at: number) {
  const { state } = view;
  const spot = spotIn(file, state, at);
  const [help, home] = await Promise.all([
    ask<(Help & { place: Place }) | null>("editor.hover", spot),
    definitionOf(spot),
  ]).catch(() => []);
  if (!help || view.state.doc !== state.doc) return null;
  const { from, to } = rangeIn(state.doc, help.place);
  const isHere = home?.file === file && offsetIn(state.doc, home.start) === from;
  const { guide, title } = topicAt(state.doc, state.doc.lineAt(at).number);
  const card = (
    <HelpCard help={help}>
      <div class="actions">
        {home && !isHere && (
          <Button small icon="arrow" onClick={() => showPlace(home)}>
            Go to it
          </Button>
        )}
        {home && (
          <Button small icon="search" onClick={() => showUses(spot)}>
            Where it is used
          </Button>
        )}
        {home && !state.readOnly && isOwnFile(home.file ?? "") && (
          <Button small icon="pencil" onClick={() => rename(spot)}>
            Rename
          </Button>
        )}
        <GuideButton page={guide} title={title} />
      </div>
    </HelpCard>
  );
  return { pos: from, end: to, create: () => ({ dom: popup(card) }) };
}

export function help(file: string): Extension {
  const explainAtCursor = (view: EditorView) => (
    activateHover(view, view.state.selection.main.head, 1),
    true
  );
  return [
    autocompletion({
      override: [(context) => complete(file, context)],
      defaultKeymap: false,
      icons: false,
      activateOnCompletion: ({ apply }) => typeof apply === "string" && apply.endsWith(": "),
    }),
    hoverTooltip((view, at) => explain(file, view, at), { hideOnChange: true }),
    keymap.of([{ key: "F1", run: explainAtCursor }]),
  ];
}
