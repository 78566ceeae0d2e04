/** What `sweep_subjects.listing` and `sweeps.run` give. */

export interface Gauge {
  key: string;
  label: string;
  sort: "measure" | "ending" | "seat" | "score" | "length";
  isChance: boolean;
}

/** The whole games, whose id is empty, or an odds question. */
export interface Subject {
  id: string;
  title: string;
  gauges: Gauge[];
}

export interface Subjects {
  subjects: Subject[];
  players: [number, number];
  /** Changes with anything in the rules but the chosen number. */
  rules: string;
}

/** `cell` is the place of its value in the range. An exact figure has no `games`. */
export interface Point {
  cell: number;
  value: number | null;
  low: number | null;
  high: number | null;
  games: number;
  failed: number;
}

export interface Progress {
  title: string;
  unit: string;
  done: number;
  total: number;
}

export type Part = { values: string[]; rules: string } | { point: Point } | { progress: Progress };

export interface Ending {
  verdict: { outcome: "met" | "between" | "unreachable"; best: Point; ties: number[] } | null;
  notes: { text: string; warning: boolean }[];
}
