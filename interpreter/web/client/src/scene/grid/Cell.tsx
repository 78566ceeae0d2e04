import { classes } from "../../core/words";
import { type Box, laidOver } from "../board/geometry";
import { pieceColour, seatOutline, tint } from "../colours";
import { piecesOf, useScene } from "../context";
import { Glyph, hasGlyph, initials } from "../parts/Glyph";
import { described, FlagSign } from "../parts/Stats";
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
  const flag = piece.stats.find((stat) => stat.style === "flag");
  return (
    <span class="cell-disc tinted" style={style}>
      {flag ? (
        <FlagSign stat={flag} />
      ) : piece.look.icon || piece.seat === null ? (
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
  const { scene, choosable } = useScene();
  const pieces = piecesOf(scene, cell.standing);
  // A disc has no button of its own, so its cell stands in for it when it can be chosen.
  const offered = choosable.has(cell.id)
    ? undefined
    : pieces.find((each) => fillsCell(each) && choosable.has(each.id));
  const { terrain, caption } = cell;
  const highlight = Object.hasOwn(scene.highlights, cell.id) && scene.highlights[cell.id];
  const label = [
    caption,
    highlight,
    terrain?.label,
    ...pieces.map((each) => (fillsCell(each) ? described(each) : each.name)),
  ]
    .filter(Boolean)
    .join(", ");
  return (
    <Target
      id={offered?.id ?? cell.id}
      class={classes("board-cell", terrain?.look.colour && "has-colour", offered && "offers-piece")}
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
      {highlight && <span class="cell-highlight" />}
      {isLatest && <span class="cell-latest" />}
    </Target>
  );
}
