import type { Scene } from "./types";

export interface SceneProps {
  scene: Scene;
  /** The id of the seat that looks, whose area comes first. */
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

/** Fills the space that it is given. */
export function SceneView({ scene }: SceneProps) {
  return <div class="scene">{scene.areas.map((area) => area.name).join(", ")}</div>;
}
