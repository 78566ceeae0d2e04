/** The scenarios of the open project and how each turned out, played again after every edit. */
import { computed, signal } from "@preact/signals";
import { asFailure, isAbort, Offline, type RequestFailed } from "../core/requests";
import { ask, onEachRevision } from "../core/live";
import { route } from "../core/route";
import { type Coverage, coverage } from "./coverage";

const RUN_AFTER_MILLISECONDS = 250;

/** `changed` is a scenario of the base that passes without the house rule, and not with it. */
export type Status = "passed" | "failed" | "changed" | "broken" | "aside";

export interface Listed {
  /** `FILE#TITLE`, as in the route. */
  id: string;
  file: string;
  /** Empty for a file that cannot be read. */
  title: string;
  /** Whether it belongs to the base of the house rule. */
  inherited: boolean;
}

interface Part {
  scenarios?: Listed[];
  statuses?: Record<string, Status>;
}

/** Null until the first run has listed them. */
export const scenarios = signal<Listed[] | null>(null);
/** The latest that is known of each. Those not in `fresh` are from before the last edit. */
export const statuses = signal<Record<string, Status>>({});
export const fresh = signal<ReadonlySet<string>>(new Set());
export const running = signal(true);
export const runFailure = signal<RequestFailed | null>(null);

export const groups = computed(() => {
  const having = (...wanted: Status[]) =>
    (scenarios.value ?? []).filter((each) => wanted.some((status) => statuses.value[each.id] === status));
  return {
    passed: having("passed"),
    failing: having("failed", "broken"),
    changed: having("changed"),
    setAside: having("aside"),
  };
});

function take(part: Part): void {
  runFailure.value = null;
  if (part.scenarios) scenarios.value = part.scenarios;
  if (!part.statuses) return;
  statuses.value = { ...statuses.value, ...part.statuses };
  fresh.value = new Set([...fresh.value, ...Object.keys(part.statuses)]);
}

async function run(signal: AbortSignal): Promise<void> {
  try {
    const chosen = route.peek().scenario ?? "";
    const found = await ask<Coverage, Part>("results.run", { chosen }, { signal, onPart: take });
    coverage.value = scenarios.value?.length ? found : null;
  } catch (error) {
    if (isAbort(error) || error instanceof Offline) return;
    runFailure.value = asFailure(error);
  }
  running.value = false;
}

/** Keeps the signals above filled, until the function that it gives is called. */
export function followScenarios(): () => void {
  scenarios.value = coverage.value = runFailure.value = null;
  statuses.value = {};
  return onEachRevision(
    (signal) => void run(signal),
    RUN_AFTER_MILLISECONDS,
    () => {
      running.value = true;
      if (fresh.value.size) fresh.value = new Set();
    },
  );
}
