import type { Pile, Scene, Stat } from "./types";

function brief<Holder extends { stats: Stat[]; piles: Pile[] }>(holder: Holder): Holder {
  const shown = ({ detail }: Stat | Pile) => !detail;
  return { ...holder, stats: holder.stats.filter(shown), piles: holder.piles.filter(shown) };
}

/** The scene without what its layout keeps for a closer look. */
export function atAGlance(scene: Scene): Scene {
  const pieces = Object.entries(scene.pieces).map(([id, piece]) => [id, brief(piece)] as const);
  return { ...scene, areas: scene.areas.map(brief), pieces: Object.fromEntries(pieces) };
}
