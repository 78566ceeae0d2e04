import { WordedFace } from "./cards/Card";
import { pieceColour } from "./colours";
import { SceneContext, type SceneProps } from "./context";

const ignore = () => undefined;

/** One piece as a card with all its words, as wide as the space that it is given. */
export function PieceCard({
  scene,
  id,
  pictureAddress,
}: Pick<SceneProps, "scene" | "pictureAddress"> & { id: string }) {
  const piece = scene.pieces[id];
  if (!piece) return null;
  const idle = {
    you: null,
    active: [],
    choosable: new Map(),
    pointedAt: [],
    onChoose: ignore,
    onInspect: ignore,
  };
  return (
    <SceneContext.Provider value={{ ...idle, scene, pictureAddress }}>
      <WordedFace
        piece={piece}
        colour={piece.seat === null ? piece.look.colour : pieceColour(scene, piece)}
        whole
      />
    </SceneContext.Provider>
  );
}
