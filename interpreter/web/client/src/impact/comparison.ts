/** Keeps the comparison of the open project up to date. Results stay, marked as stale, until new ones come. */
import { batch, effect, signal, untracked } from "@preact/signals";
import { online } from "../core/connection";
import { asFailure, isAbort, Offline, type RequestFailed } from "../core/requests";
import { ask, onEachRevision } from "../core/live";
import { playable } from "../core/project";
import { baseline, needsBaseline, recallBaseline, takeBaseline } from "./baseline";
import type { Games, Part, Progress, Question, RuleChange, ScenarioChange } from "./types";

const COMPARE_AFTER_MILLISECONDS = 120;
const NO_PROGRESS: Progress = { played: 0, scenariosDone: false, setAside: 0, unreadable: [] };

export const stage = signal<"waiting" | "working" | "done" | "mistake" | "failed">("waiting");
export const failure = signal<RequestFailed | null>(null);
/** Null until the first answer. */
export const rules = signal<RuleChange[] | null>(null);
export const scenarios = signal<ScenarioChange[]>([]);
export const questions = signal<Question[]>([]);
/** The id of the question that was added last, whose odds someone is waiting for. */
export const justAsked = signal<string | null>(null);
export const progress = signal(NO_PROGRESS);

export const hasGames = signal(false);
export const bot = signal("random");
/** How many rounds of whole games are wanted. */
export const rounds = signal(0);
export const games = signal<(Games & { stale?: boolean }) | null>(null);
export const gamesState = signal<"idle" | "playing" | RequestFailed>("idle");
export const gamesStopped = signal(false);

const hidden = signal(document.hidden);
document.addEventListener("visibilitychange", () => (hidden.value = document.hidden));

/** Runs a job while the tab is seen. Hiding the tab stops it, and showing the tab asks again. */
function askWhileSeen<Result, Each>(
  method: string,
  params: object,
  signal: AbortSignal,
  onPart: (part: Each) => void,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const stop = effect(() => {
      if (hidden.value) return;
      const pause = new AbortController();
      const options = { signal: AbortSignal.any([signal, pause.signal]), onPart };
      ask<Result, Each>(method, { ...params, before: baseline.peek()?.files }, options).then(
        (result) => (stop(), resolve(result)),
        (error: unknown) => isAbort(error) || (stop(), error instanceof Offline || reject(error)),
      );
      return () => pause.abort();
    });
    signal.addEventListener("abort", stop);
  });
}

function put<Each extends { id: string }>(list: Each[], item: Each): Each[] {
  const at = list.findIndex((each) => each.id === item.id);
  return at < 0 ? [...list, item] : list.with(at, item);
}

function take(part: Part): void {
  if ("scenario" in part) scenarios.value = put(scenarios.value, part.scenario);
  else if ("question" in part) questions.value = put(questions.value, part.question);
  else if ("progress" in part) {
    progress.value = part.progress;
    if (part.progress.scenariosDone) scenarios.value = scenarios.value.filter((each) => !each.stale);
  } else {
    if (!part.rules.length) scenarios.value = [];
    rules.value = part.rules;
    hasGames.value = part.hasGames;
    // Nobody's processor should play games only because a game was opened.
    rounds.value = part.rules.length ? 1 : 0;
    if (!rounds.value) games.value = null;
    progress.value = NO_PROGRESS;
    failure.value = null;
    stage.value = "working";
  }
}

function markStale(): void {
  batch(() => {
    if (stage.value !== "mistake") stage.value = "waiting";
    scenarios.value = scenarios.value.map((each) => ({ ...each, stale: true }));
    questions.value = questions.value.map((each) => ({ ...each, stale: true }));
    games.value &&= { ...games.value, stale: true };
    gamesStopped.value = false;
  });
}

function compare(signal: AbortSignal): void {
  askWhileSeen<{ mistake: boolean }, Part>("impact.compare", {}, signal, (part) =>
    batch(() => take(part)),
  ).then(
    ({ mistake }) =>
      batch(() => {
        if (!mistake) questions.value = questions.value.filter((each) => !each.stale);
        stage.value = mistake ? "mistake" : "done";
      }),
    (error: unknown) =>
      batch(() => {
        failure.value = asFailure(error);
        stage.value = "failed";
      }),
  );
}

function playGames(): (() => void) | undefined {
  if (stage.value !== "done" || !hasGames.value || !rounds.value || gamesStopped.value) return;
  const controller = new AbortController();
  gamesState.value = "playing";
  const params = { bot: bot.value, rounds: rounds.value };
  askWhileSeen<null, Games>("impact.games", params, controller.signal, (part) => (games.value = part)).then(
    () => (gamesState.value = "idle"),
    (error: unknown) => (gamesState.value = asFailure(error)),
  );
  return () => {
    controller.abort();
    gamesState.value = "idle";
  };
}

/** Keeps the signals above filled, until the function that it gives is called. */
export function followImpact(): () => void {
  recallBaseline();
  const stops = [
    effect(() => {
      if (needsBaseline() && !baseline.value && playable.value && online.value)
        takeBaseline().catch(() => undefined);
    }),
    effect(() => {
      const lacksBaseline = !baseline.value && untracked(needsBaseline);
      if (!lacksBaseline) return onEachRevision(compare, COMPARE_AFTER_MILLISECONDS, markStale);
      stage.value = playable.value ? "waiting" : "mistake";
      return undefined;
    }),
    effect(playGames),
  ];
  return () => {
    for (const stop of stops) stop();
    batch(() => {
      stage.value = "waiting";
      rules.value = justAsked.value = games.value = failure.value = baseline.value = null;
      scenarios.value = [];
      questions.value = [];
      progress.value = NO_PROGRESS;
    });
  };
}
