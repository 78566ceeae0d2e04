/** What no passing scenario reached. */
import { signal } from "@preact/signals";
import type { Place } from "../core/types";

export interface Unreached {
  /** "branch", "refusal", or the sort of a whole rule, such as "action" or "formula". */
  sort: string;
  name: string;
  /** The address of the rule that it is or lies in, such as `actions.buy`. */
  path: string;
  /** In words, with names between backticks. */
  text: string;
  place: Place;
}

export interface Coverage {
  covered: number;
  total: number;
  missed: Unreached[];
}

/**
 * From the last run that came to its end, and null before that or without scenarios. The places are those of
 * the texts at that run, so an editor moves them along with its edits until the next value.
 */
export const coverage = signal<Coverage | null>(null);
