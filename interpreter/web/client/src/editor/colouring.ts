/** Colours YAML, and the expressions, dice and sentences in its values. */
import { syntaxTree } from "@codemirror/language";
import type { EditorState, Extension, Range } from "@codemirror/state";
import { Decoration, type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";

type SyntaxNode = ReturnType<typeof syntaxTree>["topNode"];
type Paint = (name: string, from: number, to: number) => void;

const PROSE_KEY = /(^|\.)(text|name|say|refusal|prompt|title|label|refused)$/;
const FILE_KEY = /^(extends|include|rulebook)$/;
const STEP_KEY = /^(if|then|else|for_each|while|repeat|say|ask|give|offer|step)$/;
// No expression has two names side by side, so a capital and a second word begin a sentence.
const SENTENCE = /^["']?\p{Lu}[\p{L}']*,? (?!(?:and|or|not|in|is|to|mod|if|for)\b)\p{L}/u;
const TOKEN = new RegExp(
  [
    String.raw`(?<prose>"[^"]*"|'[^']*')`,
    String.raw`(?<dice>\d*[dDwWkK]\d+(?:k[hl]\d+)?(?![\p{L}\d_]))`,
    String.raw`(?<number>\d+(?:\.\d+)?|(?:yes|no|nothing)(?![\p{L}\d_]))`,
    String.raw`(?<word>(?:and|or|not|in|is|to|mod|if|else|for|original)(?![\p{L}\d_])|^(?:let|return|play|end|stop|finish)\b)`,
    String.raw`(?<call>[\p{L}_][\p{L}\p{M}\d_]*(?=\())`,
    String.raw`\.?[\p{L}_][\p{L}\p{M}\d_]*`,
    String.raw`(?<sign>[-+*/=<>!]+)`,
  ].join("|"),
  "gu",
);
const PLACEHOLDER = /\{\{|\}\}|\{([^{}]*)\}/g;
const SIGNS = new Set(["-", ":", ",", "[", "]", "{", "}", "BlockLiteralHeader", "Anchor", "Alias"]);

function paintExpression(text: string, at: number, paint: Paint): void {
  for (const match of text.matchAll(TOKEN)) {
    const name = Object.entries(match.groups ?? {}).find(([, found]) => found)?.[0];
    if (name === "prose") paintProse(match[0], at + match.index, paint);
    else if (name) paint(name, at + match.index, at + match.index + match[0].length);
  }
}

function paintProse(text: string, at: number, paint: Paint): void {
  paint("prose", at, at + text.length);
  for (const { 0: whole, 1: inner, index } of text.matchAll(PLACEHOLDER)) {
    if (inner === undefined) continue;
    paint("placeholder", at + index, at + index + whole.length);
    paintExpression(inner, at + index + 1, paint);
  }
}

function keyAbove(state: EditorState, node: SyntaxNode): string {
  let pair = node.parent;
  while (pair && pair.name !== "Pair") pair = pair.parent;
  const key = pair?.getChild("Key");
  return key ? state.sliceDoc(key.from, key.to) : "";
}

function colours(view: EditorView, allProse: boolean) {
  const { state, viewport } = view;
  const marks: Range<Decoration>[] = [];
  const paint: Paint = (name, from, to) =>
    from < to && marks.push(Decoration.mark({ class: `code-${name}` }).range(from, to));
  syntaxTree(state).iterate({
    ...viewport,
    enter({ name, from, to, node }) {
      if (name === "Key") {
        paint(STEP_KEY.test(state.sliceDoc(from, to)) ? "word" : "key", from, to);
        return false;
      }
      if (name === "Comment") paint("comment", from, to);
      else if (SIGNS.has(name)) paint("sign", from, to);
      else if (/^(Literal|QuotedLiteral|BlockLiteralContent)$/.test(name)) {
        const [text, key] = [state.sliceDoc(from, to), keyAbove(state, node)];
        const quote = Number(name === "QuotedLiteral");
        if (allProse || PROSE_KEY.test(key) || SENTENCE.test(text.trimStart())) paintProse(text, from, paint);
        else if (!FILE_KEY.test(key))
          paintExpression(text.slice(quote, text.length - quote), from + quote, paint);
      }
      return true;
    },
  });
  return Decoration.set(marks, true);
}

/** In a translation every value is a sentence, which `allProse` says. */
export function colouring(allProse: boolean): Extension {
  return ViewPlugin.define(
    (view) => ({
      marks: colours(view, allProse),
      update({ view, state, startState, docChanged, viewportChanged }: ViewUpdate) {
        if (docChanged || viewportChanged || syntaxTree(state) !== syntaxTree(startState))
          this.marks = colours(view, allProse);
      },
    }),
    { decorations: (plugin) => plugin.marks },
  );
}
