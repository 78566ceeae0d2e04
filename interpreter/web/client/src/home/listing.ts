import type { Project } from "../core/types";

export interface Listed extends Project {
  /** Such as "2–5". */
  players: string;
  gameMaster: boolean;
  /** How many files a bundled game has. */
  size: number;
  /** Seconds since 1970. */
  changed: number;
}

export interface Listing {
  folder: string;
  own: Listed[];
  bundled: Listed[];
}

/** The games among the projects, the largest first. */
export function gamesOf(projects: Listed[]): Listed[] {
  return projects.filter((each) => each.sort === "game").sort((one, other) => other.size - one.size);
}
