/** A report as `playtest.play` gives it. docs/json.md describes the keys. */
import type { Place } from "../../core/types";

export type Verdict = "strong" | "weak" | "unused" | "unreached" | "fails" | "endless";

export interface Effect {
  result: "win" | "team" | "score";
  value: number;
  low: number;
  high: number;
  with: number;
  without: number;
  games: number;
}

export interface Finding extends Partial<Effect> {
  subject: string;
  name: string;
  sort: "seat" | "entry" | "action" | "ending" | "game";
  verdict: Verdict;
  evidence: "experiment" | "association" | "count";
  path: string | null;
  place: Place | null;
}

export interface Card {
  title: string;
  text: string;
  findings: [Finding, ...Finding[]];
}

export interface RankedEntry extends Effect {
  subject: string;
  name: string;
  verdict: Verdict | null;
  text: string;
  place: Place | null;
}

export interface Ranking {
  title: string;
  evidence: "experiment" | "association";
  unit: string;
  entries: RankedEntry[];
}

export interface Report {
  cards: Card[];
  rankings: Ranking[];
  overview: { topic: string; text: string }[];
  caveats: string[];
  bot: string;
  players: number;
  seed: number;
  games: number;
  all_games: number;
  planned: number;
}
