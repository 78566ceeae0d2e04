/** The question that is being put together, and the run that answers it. Both outlast a visit to another page. */
import { batch, signal } from "@preact/signals";
import { changeBy } from "../../core/changes";
import { asFailure, isAbort, type RequestFailed } from "../../core/requests";
import { ask } from "../../core/live";
import { project } from "../../core/project";
import { go, projectId, within } from "../../core/route";
import { ownProject } from "../../project/ownProject";
import { tell, tellFailure } from "../../ui/Toasts";
import { type BookNumber, type Range, usualRange } from "./numbers";
import type { Ending, Gauge, Part, Point, Progress, Subject } from "./types";

/** Without a target every value gets all its games, and so gets fewer. */
const SHARE_WITHOUT_TARGET = 0.25;

export interface Wishes extends Range {
  /** A subject's id and a gauge's key. */
  measure: [string, string] | null;
  target: string;
  bot: string;
  players: number | null;
  games: number;
}

export interface Run {
  number: BookNumber;
  subject: Subject;
  gauge: Gauge;
  /** A chance runs from 0 to 1. */
  goal: number | null;
  values: string[];
  points: ReadonlyMap<number, Point>;
  progress: Progress | null;
  state: "running" | "stopped" | "done";
  ending: Ending | null;
  /** Those that it ran on, as `Subjects` has them. */
  rules: string;
}

const FIRST_WISHES = {
  from: "",
  to: "",
  step: "",
  measure: null,
  target: "",
  bot: "random",
  players: null,
  games: 2000,
};

export const chosen = signal<BookNumber | null>(null);
export const wishes = signal<Wishes>(FIRST_WISHES);
export const run = signal<Run | null>(null);
export const failure = signal<RequestFailed | null>(null);
/** The cell that the user has picked on the curve. */
export const picked = signal<number | null>(null);

let controller = new AbortController();
let isMovingToHouseRule = false;

projectId.subscribe(() => {
  if (isMovingToHouseRule) return;
  choose(null);
  wishes.value = FIRST_WISHES;
});

export function wish(changes: Partial<Wishes>): void {
  wishes.value = { ...wishes.value, ...changes };
}

export function choose(number: BookNumber | null): void {
  controller.abort();
  batch(() => {
    chosen.value = number;
    run.value = failure.value = null;
    if (number) wish(usualRange(number));
  });
}

/** From another page. */
export function tuneNumber(number: BookNumber): void {
  choose(number);
  go(within({ page: "balance" }));
}

function update(changes: Partial<Run>): void {
  run.value &&= { ...run.value, ...changes };
}

export function start(number: BookNumber, subject: Subject, gauge: Gauge): void {
  controller.abort();
  controller = new AbortController();
  const { from, to, step, target, bot, players, games } = wishes.value;
  const goal = target === "" ? null : Number(target) / (gauge.isChance ? 100 : 1);
  const plain = (text: string) =>
    Number(text).toLocaleString("en", { useGrouping: false, maximumFractionDigits: 9 });
  const params = {
    path: number.path.join("."),
    values: `${plain(from)}..${plain(to)} by ${plain(step)}`,
    subject: subject.id,
    measure: gauge.key,
    target: goal === null ? "" : plain(target) + (gauge.isChance ? "%" : ""),
    games: goal === null ? games * SHARE_WITHOUT_TARGET : games,
    bot,
    players,
  };
  batch(() => {
    const found = { values: [], points: new Map(), progress: null, ending: null };
    run.value = { number, subject, gauge, goal, ...found, state: "running", rules: "" };
    failure.value = picked.value = null;
  });
  const onPart = (part: Part) =>
    update("point" in part ? { points: new Map(run.value?.points).set(part.point.cell, part.point) } : part);
  ask<Ending, Part>("sweeps.run", params, { signal: controller.signal, onPart }).then(
    (ending) => update({ ending, state: "done" }),
    (error: unknown) => {
      if (isAbort(error)) return;
      failure.value = asFailure(error);
      if (run.value?.points.size) update({ state: "stopped" });
      else run.value = null;
    },
  );
}

export function stop(): void {
  controller.abort();
  update({ state: "stopped" });
}

/** Gives the number this value in the user's own rules. For a bundled game it first makes a house rule. */
export async function adoptValue({ path, cell, title }: BookNumber, text: string): Promise<void> {
  isMovingToHouseRule = !project.value?.own;
  const isOwn = await ownProject();
  isMovingToHouseRule = false;
  if (!isOwn) return;
  try {
    await (cell
      ? changeBy(`Change ${title}`, "values.set_cells", {
          catalog: cell[0],
          cells: [[cell[1], cell[2], text]],
        })
      : changeBy(`Change ${title}`, "values.set_field", { path, text }));
    tell(`${title} is now ${text}.`);
  } catch (error) {
    tellFailure(error);
  }
}
