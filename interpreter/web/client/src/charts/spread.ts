/** The chance of each value, in one case or several. */
import { decimal, sum } from "./figures";

/** `chances` has a list for each case, in the order of `labels`. `numbers` is null unless all are numbers. */
export interface Spread {
  labels: string[];
  numbers: number[] | null;
  chances: number[][];
}

export type Reading = "exactly" | "at least" | "at most";

const TOO_RARE_TO_DRAW = 0.0005;

/** Several cases over all of their values. */
export function joined(spreads: Spread[]): Spread {
  const numberOf = new Map(
    spreads.flatMap((each) => each.labels.map((it, at) => [it, each.numbers?.[at] ?? 0])),
  );
  const isNumeric = spreads.every((each) => each.numbers);
  const values = [...numberOf].sort((one, other) => (isNumeric ? one[1] - other[1] : 0));
  return {
    labels: values.map(([label]) => label),
    numbers: isNumeric ? values.map(([, number]) => number) : null,
    chances: spreads.flatMap((each) => {
      const places = new Map(each.labels.map((label, at) => [label, at]));
      return each.chances.map((chances) => values.map(([label]) => chances[places.get(label) ?? -1] ?? 0));
    }),
  };
}

function runningTotals(chances: number[]): number[] {
  let total = 0;
  // Sums of rounded chances end a hair from 1.
  return chances.map((each) => ((total += each) > 1 - 1e-13 ? 1 : total));
}

export function readAs(spread: Spread, reading: Reading): Spread {
  if (reading === "exactly") return spread;
  const chances = spread.chances.map((each) =>
    reading === "at most" ? runningTotals(each) : runningTotals(each.toReversed()).reverse(),
  );
  return { ...spread, chances };
}

/**
 * At most so many columns. Whole numbers that never occur get their gap. If there are too many, the ends that
 * could not be seen are left out, and then neighbours are put together.
 */
export function inColumns(spread: Spread, reading: Reading, most: number): Spread {
  const whole = withGaps(spread, most);
  const isSeen = whole.labels.map(
    (_, at) =>
      whole.labels.length <= most || whole.chances.some((each) => (each[at] ?? 0) >= TOO_RARE_TO_DRAW),
  );
  const isCut = isSeen.filter(Boolean).length > 1 && whole.labels.length < 1 / TOO_RARE_TO_DRAW;
  const [from, to] = isCut ? [isSeen.indexOf(true), isSeen.lastIndexOf(true) + 1] : [0, isSeen.length];
  const width = Math.ceil((to - from) / most) || 1;
  const groups = Array.from({ length: Math.ceil((to - from) / width) }, (_, at) => {
    const first = from + at * width;
    return { first, last: Math.min(first + width, to) - 1 };
  });
  const name = (at: number) => (whole.numbers ? decimal(whole.numbers[at] ?? 0) : (whole.labels[at] ?? ""));
  const edge = ({ first, last }: { first: number; last: number }) => (reading === "at most" ? last : first);
  return {
    labels: groups.map((each) =>
      reading === "exactly" && each.last > each.first
        ? `${name(each.first)} to ${name(each.last)}`
        : name(edge(each)),
    ),
    numbers: whole.numbers && groups.map((each) => whole.numbers?.[edge(each)] ?? 0),
    chances: readAs(whole, reading).chances.map((chances) =>
      groups.map((each) =>
        reading === "exactly" ? sum(chances.slice(each.first, each.last + 1)) : (chances[edge(each)] ?? 0),
      ),
    ),
  };
}

function withGaps(spread: Spread, most: number): Spread {
  const [least = 0, greatest = 0] = [spread.numbers?.[0], spread.numbers?.at(-1)];
  if (!spread.numbers?.every(Number.isSafeInteger) || greatest - least >= 4 * most) return spread;
  const numbers = Array.from({ length: greatest - least + 1 }, (_, at) => least + at);
  return joined([spread, { labels: numbers.map(String), numbers, chances: [] }]);
}
