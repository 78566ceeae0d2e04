/** What the server says of a comparison. */
import type { Spread } from "../charts/spread";
import type { Place } from "../core/types";

export interface RuleChange {
  verb: "changed" | "added" | "removed" | "reordered";
  path: string[];
  name: string;
  place: Place | null;
  /** An empty text stands for a value that is not written. */
  values: { field: string; before: string; after: string; place: Place | null }[];
  lines: [mark: " " | "+" | "-", text: string][];
}

/** Why each side fails. Null stands for a pass. */
export interface Troubles {
  before: string | null;
  after: string | null;
  /** The script only lacks dice or answers, or has some left over. */
  outOfStep: boolean;
}

/** `stale` marks what was found before the last edit. */
interface Titled {
  id: string;
  title: string;
  place: Place;
  stale?: boolean;
}

export type ScenarioChange = Titled & Troubles;

export interface Figure {
  label: string;
  group: "measure" | "ending" | "winner" | "length" | "action";
  isChance: boolean;
  before: number;
  after: number;
  verdict: "same" | "higher" | "lower" | "reshaped" | "noise";
  /** For an estimate, the 95% interval of the change. Its ends are null after too few games. */
  interval: [number | null, number | null] | null;
  spread: Spread | null;
}

/** `games` is null for exact odds. */
export interface Measured {
  figures: Figure[];
  games: number | null;
  trouble: Troubles | null;
  warnings: string[];
  notes: string[];
}

export type Question = Titled & Measured;
export type Games = Measured & { players: number };

export interface Progress {
  played: number;
  scenariosDone: boolean;
  setAside: number;
  unreadable: string[];
}

export type Part =
  | { rules: RuleChange[]; hasGames: boolean }
  | { scenario: ScenarioChange }
  | { question: Question }
  | { progress: Progress };
