/** What the server says about a draft. The parts are explained in `session/drafts/`. */
import type { StoryLine } from "../../story/types";

export interface FieldForm {
  name: string;
  text: string;
  sort: "number" | "word" | "thing" | "text";
  several: boolean;
  required: boolean;
  words: string[];
  kind: string;
  first: string;
}

export interface Source {
  id: string;
  label: string;
  sort: "kind" | "entry" | "table" | "player";
  kind: string;
  catalog: string;
}

export interface Palette {
  players: [number, number];
  kinds: Record<string, { lineage: string[]; fields: FieldForm[]; held_by: string[]; acts: boolean }>;
  sources: Source[];
  starts: { phase: string; label: string; text: string; actor: string }[];
}

export interface Pickable {
  key: string;
  label: string;
  text: string;
  actor: string;
  count: number;
  refusal: string;
}

export interface Prompt {
  sort: "action" | "one" | "several" | "share" | "text" | "roll" | "draw" | "over";
  question: string;
  options: Pickable[];
  how: string;
  least: number;
  most: number;
  sides: number;
  between_steps: boolean;
}

export interface Tick {
  key: string;
  text: string;
  ticked: boolean;
}

export interface Replay {
  used: number;
  trouble: string;
  values: Record<string, Record<string, string>>;
  steps: {
    number: number;
    lines: StoryLine[];
    checks: Tick[];
  }[];
  measures: Tick[];
  prompt: Prompt;
  /** The scenario as it would be written. */
  text: string;
}
