import { classes } from "../../core/words";
import { type Box, laidOver } from "../board/geometry";
import { pieceColour, seatOutline, tint } from "../colours";
import { piecesOf, useScene } from "../context";
import { Glyph, hasGlyph, initials } from "../parts/Glyph";
import { Target } from "../parts/Target";
import type { GridCell, Piece } from "../types";
import "./cell.css";

/** A disc or a mark is part of its cell, while other pieces move about on top of the cells. */
export function fillsCell({ shape }: Piece): boolean {
  return shape === "disc" || shape === "mark";
}

function Filling({ piece }: { piece: Piece }) {
  const style = tint(pieceColour(useScene().scene, piece));
  if (piece.shape === "mark") {
    return (
      <span class="cell-mark" style={style}>
        <Glyph look={piece.look} otherwise={piece.mark || initials(piece.name)} />
      </span>
    );
  }
  return (
    <span class="cell-disc tinted" style={style}>
      {piece.look.icon || piece.seat === null ? (
        <Glyph look={piece.look} otherwise={piece.mark} />
      ) : (
        <svg class="disc-stamp" viewBox="0 0 40 40" aria-hidden="true">
          <path d={seatOutline(piece.seat)} />
        </svg>
      )}
    </span>
  );
}

interface CellProps {
  cell: GridCell;
  box: Box;
  captioned: boolean;
  isLatest: boolean;
}

export function Cell({ cell, box, captioned, isLatest }: CellProps) {
  const pieces = piecesOf(useScene().scene, cell.standing);
  const { terrain, caption } = cell;
  const label = [caption, terrain?.label, ...pieces.map(({ name }) => name)].filter(Boolean).join(", ");
  return (
    <Target
      id={cell.id}
      class={classes("board-cell", terrain?.look.colour && "has-colour")}
      label={label}
      style={{ ...laidOver(box), ...tint(terrain?.look.colour) }}
      minor
    >
      <span class="cell-ground">
        {terrain &&
          (terrain.look.colour || hasGlyph(terrain.look) ? (
            <Glyph look={terrain.look} />
          ) : (
            <span class="terrain-name">{terrain.label}</span>
          ))}
      </span>
      {captioned && <span class="cell-caption">{caption}</span>}
      {pieces.filter(fillsCell).map((piece) => (
        <Filling key={piece.id} piece={piece} />
      ))}
      {isLatest && <span class="cell-latest" />}
    </Target>
  );
}
