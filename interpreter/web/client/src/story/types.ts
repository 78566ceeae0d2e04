/** Narration records, as `web/jobs/story_lines.py` sends them. */
import type { Place } from "../core/types";

export interface Dice {
  die: string;
  sides: number;
  faces: string[];
  total?: string;
  /** What the layout draws on each face in place of its name. */
  signs?: string[];
}

/** The sorts and roles are those of `narration/records.py`. */
export interface StoryLine {
  sort: string;
  /** `thing` is the id of what a fragment names. */
  fragments: { text: string; role: string; thing?: string }[];
  depth: number;
  place: Place | null;
  dice: Dice | null;
  cards: string[];
  /** What stands on the cards that it names. */
  cardTexts?: { name: string; text: string }[];
  /** Whether it is told only under the house rule. */
  new?: boolean;
}
