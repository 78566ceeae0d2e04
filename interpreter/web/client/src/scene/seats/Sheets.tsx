import { classes } from "../../core/words";
import { Piles } from "../cards/Piles";
import { pieceColour, tint } from "../colours";
import { piecesOf, useScene } from "../context";
import { PieceEmblem } from "../parts/Emblem";
import { described, Stats } from "../parts/Stats";
import { Target } from "../parts/Target";
import type { Piece } from "../types";
import "./sheets.css";

/** The figures of an area, each with its numbers and what it holds. */
export function Sheets({ ids }: { ids: string[] }) {
  const { scene, choosable } = useScene();
  if (!ids.length) return null;
  const spots = [...scene.maps.flatMap(({ places }) => places), ...scene.grids.flatMap(({ cells }) => cells)];
  const standing = new Set(spots.flatMap((spot) => spot.standing));
  // Its token will do in place of the sheet, except for a choice among what it holds.
  const isOnBoard = ({ id, piles }: Piece) =>
    standing.has(id) && !piles.some(({ seen }) => seen.some((held) => choosable.has(held)));
  return (
    <div class="figure-sheets" style={{ "--sheets": ids.length }}>
      {piecesOf(scene, ids).map((piece) => (
        <div
          key={piece.id}
          class={classes("figure-sheet", isOnBoard(piece) && "is-on-board")}
          style={tint(pieceColour(scene, piece))}
        >
          <Target id={piece.id} class="figure-heading covers-panel" label={described(piece)}>
            <PieceEmblem piece={piece} />
            <span class="figure-title">{piece.name}</span>
            <Stats stats={piece.stats} />
          </Target>
          <Piles piles={piece.piles} brief />
        </div>
      ))}
    </div>
  );
}
