import { classes } from "../../core/words";
import { tint } from "../colours";
import { Glyph, hasGlyph } from "../parts/Glyph";
import { described, Stats } from "../parts/Stats";
import { Target } from "../parts/Target";
import type { Look, Piece } from "../types";
import "./card.css";

/** Such a card is known by its corner alone, so others may cover the rest. */
export function isPlayingCard(piece: Piece): boolean {
  return Boolean(piece.mark) && !piece.text && !piece.actions.length;
}

function PlayingFace({ piece }: { piece: Piece }) {
  const [, rank = piece.mark, suit = ""] = /^([\p{L}\p{N}]+)\s*([^\p{L}\p{N}]+)$/u.exec(piece.mark) ?? [];
  const corner = (
    <>
      <b>{rank}</b>
      {suit || (!piece.look.picture && <Glyph look={piece.look} />)}
    </>
  );
  return (
    <span class="card-face is-playing" style={tint(piece.look.colour)}>
      <span class="card-pip">
        <Glyph look={piece.look} otherwise={suit || rank} />
      </span>
      <span class="card-corner">{corner}</span>
      <span class="card-corner is-lower">{corner}</span>
    </span>
  );
}

/** `whole` gives every word, on a card as tall as that takes. */
export function WordedFace({
  piece,
  colour,
  whole,
}: {
  piece: Piece;
  colour: string | null;
  whole?: boolean;
}) {
  const hasWords = Boolean(piece.text || piece.actions.length);
  return (
    <span class={classes("card-face is-worded tinted", whole && "is-whole")} style={tint(colour)}>
      <span class="card-name">
        {piece.shape === "card" && piece.mark && <b class="card-sign">{piece.mark}</b>}
        {piece.name}
      </span>
      {(hasGlyph(piece.look) || !hasWords) && (
        <span class="card-art">
          <Glyph look={piece.look} otherwise={piece.mark || "❖"} />
        </span>
      )}
      {whole && <span class="card-kind">{piece.kind}</span>}
      <Stats stats={piece.stats} labelled={whole} />
      {hasWords && (
        <span class="card-words">
          {piece.text && <span class={classes(piece.actions.length > 0 && "is-aside")}>{piece.text}</span>}
          {piece.actions.map(({ name, text }) => (
            <span>
              <b>{name}</b> {text}
            </span>
          ))}
        </span>
      )}
    </span>
  );
}

export function Card({ piece, copies = 1 }: { piece: Piece; copies?: number }) {
  return (
    <Target id={piece.id} class="table-card" label={described(piece)}>
      {isPlayingCard(piece) ? (
        <PlayingFace piece={piece} />
      ) : (
        <WordedFace piece={piece} colour={piece.look.colour} />
      )}
      {copies > 1 && <span class="card-count">×{copies}</span>}
    </Target>
  );
}

export function CardBack({ look }: { look: Look }) {
  return (
    <span class="card-back tinted" style={tint(look.colour)}>
      <Glyph look={look} />
    </span>
  );
}
