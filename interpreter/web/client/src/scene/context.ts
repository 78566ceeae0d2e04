/** What every part of the drawing needs to know, handed down from `SceneView`. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";

import type { Piece, Scene } from "./types";

export interface SceneProps {
  scene: Scene;
  /** The id of the seat that looks, whose area lies at the bottom. */
  you: string | null;
  /** The seats that the game waits for, and the pieces that act. */
  active: readonly string[];
  /** The pieces, cells and areas that can be chosen, each with how often it has been picked so far. */
  choosable: ReadonlyMap<string, number>;
  /** What the pointer is on elsewhere on the page, such as an option or a name in the story. */
  pointedAt: readonly string[];
  onChoose: (id: string, element: Element) => void;
  /** A click on anything else that has an id. */
  onInspect: (id: string, element: Element) => void;
  pictureAddress: (picture: string) => string;
}

export const SceneContext = createContext<SceneProps | null>(null);

export function useScene(): SceneProps {
  const props = useContext(SceneContext);
  if (!props) throw new Error("A part of the table is drawn outside a scene.");
  return props;
}

export function piecesOf(scene: Scene, ids: readonly string[]): Piece[] {
  return ids.flatMap((id) => scene.pieces[id] ?? []);
}
