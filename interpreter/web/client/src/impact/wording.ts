/** Puts figures into words, and ranks them by how far they moved. */
import { decimal, percent, signed } from "../charts/figures";
import { titled } from "../core/words";
import type { Figure, Measured } from "./types";

// A chance is grasped sooner than an average, so it leads unless the average moved far more.
const WEIGHT_OF_AVERAGES = 0.2;

export function hasMoved({ verdict }: Figure): boolean {
  return verdict !== "same" && verdict !== "noise";
}

/** On the scale of a chance. */
export function movement(figure: Figure): number {
  if (!hasMoved(figure)) return 0;
  const change = Math.abs(figure.after - figure.before);
  if (figure.isChance) return change;
  return (WEIGHT_OF_AVERAGES * change) / Math.max(Math.abs(figure.before), Math.abs(figure.after), 1);
}

export function byMovement(figures: Figure[]): Figure[] {
  return figures.toSorted((one, other) => movement(other) - movement(one));
}

export function greatestMovement({ figures }: Measured): number {
  return Math.max(0, ...figures.map(movement));
}

export function nameOf({ label, group, isChance }: Figure): string {
  if (group === "length") return "Actions in a game";
  if (group === "action") return titled(label.replace(/, a game$/, ", times a game"));
  if (group === "ending")
    return label === "no ending" ? "No ending" : `Ending: ${label.slice(7).replaceAll("_", " ")}`;
  if (group === "winner")
    return titled(label.replace(/\bplayer(\d)/g, "player $1").replace(/^gm /, "game master "));
  return measureName(isChance ? label : label.replace(/^mean (.*)/, "$1, on average"));
}

export function measureName(written: string): string {
  const name = written.replaceAll("_", " ").replace(/\bplayer(\d)/g, "player $1");
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** Before and now, with enough places to tell them apart. Estimates get fewer. */
export function valuesOf({ before, after, isChance, interval }: Figure): [string, string] {
  const spell = (places: number): [string, string] =>
    isChance
      ? [percent(before, places), percent(after, places)]
      : [decimal(before, places + 1), decimal(after, places + 1)];
  const isWholeEnough = new Set(spell(0).map((each) => each.replace(/^[<>]/, ""))).size > 1;
  if (interval) return spell(isWholeEnough || before === after || !isChance ? 0 : 1);
  return [1, 2, 3].map(spell).find(([one, other]) => one !== other) ?? spell(1);
}

function amount({ isChance }: Figure, change: number): string {
  return isChance ? signed(100 * change, 1) : signed(change);
}

export function changeOf(figure: Figure): string {
  if (figure.verdict === "same") return "same";
  if (figure.verdict === "noise") return "may be luck";
  if (figure.verdict === "reshaped") return "other odds";
  return amount(figure, figure.after - figure.before) + (figure.isChance ? " points" : "");
}

export function rangeOf(figure: Figure): string {
  if (!figure.interval || figure.verdict === "same") return "";
  const [low, high] = figure.interval;
  const isTooSure = figure.verdict === "noise" && (low ?? 0) * (high ?? 0) > 0;
  if (low === null || high === null || isTooSure) return "Too few games differ to tell.";
  if (low === high) return "";
  return `The true change is likely ${amount(figure, low)} to ${amount(figure, high)}${figure.isChance ? " points" : ""}.`;
}

export function inPlainWords(figure: Figure): string {
  const { before, after, isChance, verdict, interval } = figure;
  if (verdict === "reshaped") return "The average is the same, but the odds of each result are not.";
  const [change, isHigher] = [Math.abs(after - before), after > before];
  if (!isChance)
    return `That is ${interval ? "about " : ""}${decimal(change)} ${isHigher ? "more" : "less"} than before.`;
  if (!interval && (after === 0 || after === 1))
    return after ? "Now it always happens." : "Now it never happens.";
  const outOf = change >= 0.01 ? 100 : 10 ** Math.ceil(-Math.log10(change));
  const times = Math.round(change * outOf);
  return `About ${times} ${isHigher ? "more" : "fewer"} ${times === 1 ? "time" : "times"} in every ${decimal(outOf)}.`;
}
