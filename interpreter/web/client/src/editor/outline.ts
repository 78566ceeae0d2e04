/** The rules of the open project, file by file. */
import { useRef } from "preact/hooks";
import { type Live, useLive } from "../core/live";
import type { Place } from "../core/types";
import { titled } from "../core/words";

const OUTLINE_AFTER_MILLISECONDS = 400;

export interface Rule {
  id: string;
  name: string;
  text: string;
  path: string;
  place: Place;
  extent: Place;
  status: "" | "changed" | "added" | "removed";
  parts: Rule[];
}

export interface OutlineFile {
  file: string;
  name: string;
  role: "rules" | "house-rule" | "scenarios" | "odds" | "translation";
  own: boolean;
  sections: { name: string; rules: Rule[] }[];
}

/** A file that cannot be read for the moment, as while a line is half typed, keeps the rules that it had. */
export function useOutline(isBroken: (file: string) => boolean): Live<OutlineFile[]> {
  const live = useLive<{ files: OutlineFile[] }>("editor.outline", {}, OUTLINE_AFTER_MILLISECONDS);
  const known = useRef(new Map<string, OutlineFile>()).current;
  const files = live.data?.files.map((each) => {
    if (each.sections.length || !isBroken(each.file)) known.set(each.file, each);
    return known.get(each.file) ?? each;
  });
  return { ...live, data: files ?? null };
}

export function holds(rule: Rule, file: string | null, line: number): boolean {
  const { extent, place } = rule;
  return (
    file === extent.file && Math.min(place.start.line, extent.start.line) <= line && line <= extent.end.line
  );
}

export function ruleTitle({ id, name }: Rule): string {
  return name || id.split(".").map(titled).join(" › ");
}

function plainly(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("_", " ").toLowerCase();
}

/** The rules and parts of rules that have every word: first those whose names begin so, then the rest. */
export function matching(rules: Rule[], search: string): Rule[] {
  const words = plainly(search).split(/\s+/);
  const has = (text: string, before = "") => words.every((word) => plainly(text).includes(before + word));
  const found = rules
    .flatMap((rule) => [rule, ...rule.parts])
    .filter(({ id, name, text }) => has(`${id} ${name} ${text}`));
  return [...new Set([...found.filter(({ id, name }) => has(` ${id} ${name}`, " ")), ...found])];
}
