import { pieceColour, seatOutline, tint } from "../colours";
import { useScene } from "../context";
import type { Look, Piece } from "../types";
import { Glyph, initials } from "./Glyph";
import "./emblem.css";

interface EmblemProps {
  seat: number | null;
  colour: string;
  look: Look;
  letters: string;
}

/** An icon on a seat's colour and outline, one em wide. */
export function Emblem({ seat, colour, look, letters }: EmblemProps) {
  const outline = seatOutline(seat);
  return (
    <span class="emblem tinted" style={tint(colour)}>
      <svg class="emblem-body" viewBox="0 0 40 40" aria-hidden="true">
        <path class="emblem-ring-edge" d={outline} />
        <path class="emblem-ring" d={outline} />
        <path class="emblem-side" d={outline} />
        <path class="emblem-top" d={outline} />
      </svg>
      <span class="emblem-sign">
        <Glyph look={look} otherwise={letters} />
      </span>
    </span>
  );
}

export function PieceEmblem({ piece }: { piece: Piece }) {
  const colour = pieceColour(useScene().scene, piece);
  return (
    <Emblem
      seat={piece.seat}
      colour={colour}
      look={piece.look}
      letters={piece.mark || initials(piece.name)}
    />
  );
}
