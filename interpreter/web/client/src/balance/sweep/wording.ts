import { decimal, percent } from "../../charts/figures";
import { counted, titled } from "../../core/words";
import type { Gauge, Point } from "./types";

export function gaugeTitle({ sort, label }: Gauge): string {
  return sort === "length" ? "Actions in a game" : titled(label.replace(/^player(?=\d)/, "player "));
}

export function figure(gauge: Gauge, value: number | null): string {
  return value === null ? "no figure" : gauge.isChance ? percent(value) : decimal(value);
}

export function goalText(gauge: Gauge, goal: number): string {
  return gauge.isChance ? `${decimal(100 * goal)}%` : decimal(goal);
}

/** How sure a point's figure is. */
export function certainty(gauge: Gauge, { low, high, games, failed }: Point): string {
  if (!games) return "exact";
  const range =
    low === null || high === null ? "" : `likely ${figure(gauge, low)} to ${figure(gauge, high)}, `;
  return `${range}from ${counted(games - failed, "game")}${failed ? ` (${failed} more went wrong)` : ""}`;
}
