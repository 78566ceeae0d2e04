import { Piles } from "../cards/Piles";
import { pieceColour, tint } from "../colours";
import { piecesOf, useScene } from "../context";
import { PieceEmblem } from "../parts/Emblem";
import { described, Stats } from "../parts/Stats";
import { Target } from "../parts/Target";
import "./sheets.css";

/** The figures of an area, each with its numbers and what it holds. */
export function Sheets({ ids }: { ids: string[] }) {
  const { scene } = useScene();
  if (!ids.length) return null;
  return (
    <div class="figure-sheets">
      {piecesOf(scene, ids).map((piece) => (
        <div key={piece.id} class="figure-sheet" style={tint(pieceColour(scene, piece))}>
          <Target id={piece.id} class="figure-heading covers-panel" label={described(piece)}>
            <PieceEmblem piece={piece} />
            <span class="figure-name">{piece.name}</span>
            <Stats stats={piece.stats} />
          </Target>
          <Piles piles={piece.piles} brief />
        </div>
      ))}
    </div>
  );
}
