import type { Project } from "../core/types";

export interface Listed extends Project {
  /** Such as "2–5". */
  players: string;
  /** House rules to copy and fill in. */
  templates: Project[];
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

/** Each is named with its game. */
export function templatesIn({ bundled, own }: Listing): Project[] {
  return [...bundled, ...own].flatMap((game) =>
    game.templates.map((each) => ({ ...each, name: `${game.name}: ${each.name}` })),
  );
}
