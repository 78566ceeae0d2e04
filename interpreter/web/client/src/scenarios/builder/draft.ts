/** The scenario that is being put together. The browser keeps one for each project until it is saved. */
import { signal } from "@preact/signals";
import { projectId } from "../../core/route";
import { stored } from "../../core/storage";
import type { Palette, Source } from "./types";

export type FieldValue = string | string[];

export interface Given {
  name: string;
  /** The kind or entry of which it is made. Empty for what is there in every game. */
  is: string;
  kind: string;
  label: string;
  fields: Record<string, FieldValue>;
  holds: string[];
}

export interface Draft {
  title: string;
  stage: "position" | "play";
  players: string;
  given: Given[];
  phase: string;
  actor: string;
  picks: string[][];
  ticks: Record<string, boolean>;
}

const BLANK: Draft = {
  title: "",
  stage: "position",
  players: "",
  given: [],
  phase: "",
  actor: "",
  picks: [],
  ticks: {},
};
const keyOf = (project?: string) => `new-scenario ${project}`;

export const draft = signal(BLANK);
projectId.subscribe((project) => {
  draft.value = { ...BLANK, ...(JSON.parse(stored.get(keyOf(project)) ?? "{}") as Partial<Draft>) };
});

export function amend(change: Partial<Draft>): void {
  draft.value = { ...draft.value, ...change };
  stored.set(keyOf(projectId.value), JSON.stringify(draft.value));
}

export function discard(project = projectId.value): void {
  if (project === projectId.value) draft.value = BLANK;
  stored.remove(keyOf(project));
}

/** A draft as the server takes it. */
export function asSent({ players, given, phase, actor, picks, ticks }: Draft) {
  const things = given.map(({ name, is, fields, holds }) => {
    const parts = Object.entries({ is, ...fields, holds }).filter(([, value]) => value.length);
    return [name, Object.fromEntries(parts)] as const;
  });
  const position = {
    players: players || undefined,
    given: Object.fromEntries(things),
    start: actor ? { phase, actor } : phase || undefined,
  };
  return { position, picks, ticks };
}

/** Adds a new thing made of the source if `copy`, and else the source itself, to set its fields. */
export function addGiven(palette: Palette, source: Source, copy: boolean): void {
  const { given } = draft.value;
  const stem = source.id.split(".").at(-1) ?? "";
  let number = 1;
  while (given.some((each) => each.name === `${stem}_${number}`)) number++;
  const required =
    source.sort === "kind" ? palette.kinds[source.kind]?.fields.filter((each) => each.required) : [];
  const fields = (required ?? []).map((field) => {
    const first = field.first || (valuesOfKind(palette, field.kind)[0]?.value ?? "");
    return [field.name, field.several ? (first ? [first] : []) : first] as const;
  });
  const [name, is] = copy ? [`${stem}_${number}`, source.id] : [source.id, ""];
  amend({
    given: [
      ...given,
      { name, is, kind: source.kind, label: source.label, fields: Object.fromEntries(fields), holds: [] },
    ],
  });
}

export function amendGiven(name: string, change: Partial<Given>): void {
  amend({ given: draft.value.given.map((each) => (each.name === name ? { ...each, ...change } : each)) });
}

/** Gives a thing another name wherever it is named. Without a new name, takes it out everywhere. */
export function renameGiven(old: string, name: string): void {
  const { given, actor, picks } = draft.value;
  const one = (word: string) => (word === old ? name : word);
  const all = (words: string[]) => words.map(one).filter(Boolean);
  const things = given.map((each) => ({
    ...each,
    name: one(each.name),
    holds: all(each.holds),
    fields: Object.fromEntries(
      Object.entries(each.fields).map(([key, value]) => [
        key,
        Array.isArray(value) ? all(value) : one(value),
      ]),
    ),
  }));
  amend({
    given: things.filter((each) => each.name),
    actor: one(actor),
    picks: name ? picks.map((pick) => pick.map((key) => key.replace(/[\p{L}\p{N}_]+/gu, one))) : picks,
  });
}

export interface Choice {
  value: string;
  label: string;
  group?: string;
}

export function isOfKind(palette: Palette, kind: string, wanted: string): boolean {
  return palette.kinds[kind]?.lineage.includes(wanted) ?? false;
}

/** The sources, without the seats that this scenario leaves empty. */
export function sourcesOf(palette: Palette): Source[] {
  const empty = palette.sources
    .filter((each) => each.sort === "player")
    .slice(Number(draft.value.players) || palette.players[0]);
  return palette.sources.filter((each) => !empty.includes(each));
}

/** The things of a kind that the position can name. */
export function valuesOfKind(palette: Palette, kind: string): Choice[] {
  const made = draft.value.given.filter((each) => each.is && isOfKind(palette, each.kind, kind));
  const standing = sourcesOf(palette).filter(
    (each) => each.sort !== "kind" && isOfKind(palette, each.kind, kind),
  );
  return [
    ...made.map(({ name }) => ({ value: name, label: name })),
    ...standing.map(({ id, label }) => ({ value: id, label })),
  ];
}
