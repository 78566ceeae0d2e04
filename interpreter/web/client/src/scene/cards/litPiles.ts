import type { SceneProps } from "../context";
import type { Pile } from "../types";

/**
 * The choices as one pile shows them. Equal cards have one id, so a choice among one's own cards would
 * light those of others too. If a single pile has all the cards to choose from, no other pile is lit.
 */
export function choicesIn(pile: Pile, { scene, you, choosable }: SceneProps): ReadonlyMap<string, number> {
  if (!pile.seen.some((id) => choosable.has(id))) return choosable;
  const isPlace = (id: string) => scene.maps.some(({ places }) => places.some(({ piece }) => piece === id));
  if (pile.style === "stack" && pile.seen.every(isPlace)) return new Map();
  const rank = (id: string) => (id === you ? 0 : id === "table" ? 1 : 2);
  const piles = scene.areas.toSorted((a, b) => rank(a.id) - rank(b.id)).flatMap((area) => area.piles);
  const cards = [...choosable.keys()].filter((id) => piles.some(({ seen }) => seen.includes(id)));
  const exact = piles.filter(({ seen }) => cards.every((id) => seen.includes(id)));
  const home = exact.find(({ seen }) => seen.every((id) => choosable.has(id))) ?? exact[0];
  return !home || home === pile || !piles.includes(pile) ? choosable : new Map();
}
