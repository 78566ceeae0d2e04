/** The playtest of the open project. It goes on while other pages are looked at. */
import { computed, effect, signal } from "@preact/signals";
import { asFailure, isAbort, type RequestFailed } from "../../core/requests";
import { revision } from "../../core/documents";
import { ask } from "../../core/live";
import { projectId } from "../../core/route";
import type { Report } from "./types";

export type Stage = "idle" | "playing" | "stopped" | "done";

export const stage = signal<Stage>("idle");
export const report = signal<Report | null>(null);
/** From 0 to 1. */
export const progress = signal(0);
export const failure = signal<RequestFailed | null>(null);
/** Null leaves the choice to the server. */
export const bot = signal<string | null>(null);
export const players = signal<number | null>(null);

const playedRevision = signal(0);
export const isOutdated = computed(() => report.value !== null && playedRevision.value !== revision.value);

let controller = new AbortController();

effect(() => {
  void projectId.value;
  return () => {
    controller.abort();
    stage.value = "idle";
    report.value = failure.value = players.value = null;
  };
});

export function stop(): void {
  controller.abort();
  stage.value = report.value ? "stopped" : "idle";
}

export function start(): void {
  play({ bot: bot.value, players: players.value });
}

/** Four times the games halve every interval. */
export function playMore(earlier: Report): void {
  play({ bot: earlier.bot, players: earlier.players, seed: earlier.seed, games: 4 * earlier.games }, earlier);
}

/** An `earlier` report of the same games stays in view until the new one has overtaken it. */
function play(params: object, earlier?: Report): void {
  controller.abort();
  controller = new AbortController();
  stage.value = "playing";
  failure.value = null;
  report.value = earlier ?? null;
  progress.value = 0;
  playedRevision.value = revision.value;
  function onPart(part: Report) {
    progress.value = part.all_games / part.planned;
    if (part.games > (earlier?.games ?? 0)) report.value = part;
  }
  ask<Report, Report>("playtest.play", params, { signal: controller.signal, onPart }).then(
    (whole) => {
      report.value = whole;
      stage.value = "done";
    },
    (error: unknown) => {
      if (isAbort(error)) return;
      stop();
      failure.value = asFailure(error);
    },
  );
}
