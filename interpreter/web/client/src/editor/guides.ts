/** The page of the manual that explains the part of a file in which a line stands. */
import type { Text } from "@codemirror/state";

interface Topic {
  guide: string;
  title: string;
  /** The outermost keys that it explains. */
  sections?: RegExp;
  /** Keys further in, which count for more than their section. */
  keys?: RegExp;
}

const THINGS: Topic = {
  guide: "guides/things",
  title: "Things",
  sections: /^(kinds|table|catalogs|equipment|weapons|enemies|settings|choices|lookups|dice)$/,
};
const HOUSE_RULES: Topic = {
  guide: "house-rules",
  title: "House rules",
  sections: /^(extends|change|add|insert|remove|prefer|leave_out)$/,
};
const TOPICS: Topic[] = [
  THINGS,
  HOUSE_RULES,
  {
    guide: "guides/actions",
    title: "Actions",
    sections: /^(actions|tags|currencies|formulas|procedures)$/,
    keys: /^(choose|needs|procedures)$/,
  },
  { guide: "guides/turns", title: "Turns", sections: /^(phases|endings|evaluation)$/ },
  {
    guide: "guides/reactions",
    title: "Reactions",
    sections: /^(modifiers|triggers)$/,
    keys: /^(modifiers|triggers)$/,
  },
  {
    guide: "guides/cards-and-secrets",
    title: "Cards and secrets",
    keys: /^(seen_by|secretly|simultaneous|copies)$/,
  },
  { guide: "guides/boards", title: "Boards", sections: /^grids$/ },
  { guide: "guides/tables", title: "Random tables", sections: /^tables$/ },
  { guide: "guides/spreadsheets", title: "Spreadsheets", sections: /^include$/ },
  { guide: "layout", title: "Layout", sections: /^layout$/ },
  {
    guide: "scenarios",
    title: "Scenarios",
    sections: /^(rulebook|scenarios|given|always|measure|with|let)$/,
  },
  { guide: "translations", title: "Translations", sections: /^(names|texts|forms)$/ },
];
const KEY = /^([ -]*)"?([^\s:#"]+)"?:(?:\s|$)/;

/** The keys that lead to a line, outermost first. It goes by indentation, so half-typed text does no harm. */
function keysAbove(text: Text, number: number): string[] {
  const keys: string[] = [];
  for (let at = number, depth = Infinity; at > 0 && depth > 0; at--) {
    const [, indent, key] = KEY.exec(text.line(at).text) ?? [];
    if (indent === undefined || !key || indent.length >= depth) continue;
    keys.unshift(...key.split("."));
    depth = indent.length;
  }
  return keys;
}

/** Lines count from 1. */
export function topicAt(text: Text, line: number): Topic {
  const keys = keysAbove(text, Math.min(line, text.lines));
  const inHouseRule = HOUSE_RULES.sections?.test(keys[0] ?? "");
  const [section = "", ...inner] = inHouseRule && keys.length > 1 ? keys.slice(1) : keys;
  const outer = TOPICS.find((each) => each.sections?.test(section));
  if (outer && !outer.guide.startsWith("guides/")) return outer;
  const found = inner.flatMap((key) => TOPICS.filter((each) => each.keys?.test(key))).at(-1) ?? outer;
  // In a house rule, a path that begins with no section begins with a catalog's name.
  return found ?? (inHouseRule ? THINGS : topicOfFile(text));
}

/** For a title or a comment at the top, which belongs to no section. */
function topicOfFile(text: Text): Topic {
  const top = text.sliceString(0, 4000).matchAll(/^(\w+):/gm);
  return [...top].flatMap(([, key = ""]) => TOPICS.filter((each) => each.sections?.test(key)))[0] ?? THINGS;
}
