import { classes } from "../../core/words";
import { tint } from "../colours";
import { piecesOf, useScene } from "../context";
import { Amount } from "../parts/Amount";
import { Glyph } from "../parts/Glyph";
import { described } from "../parts/Stats";
import { Target } from "../parts/Target";
import type { Piece, Pile } from "../types";
import { Card, CardBack, isPlayingCard } from "./Card";
import "./piles.css";

const MOST_BACKS = 13;

/** Equal pieces once, with how many there are. */
function gathered(pieces: Piece[]): [Piece, number][] {
  const copies = new Map<Piece, number>();
  for (const piece of pieces) copies.set(piece, (copies.get(piece) ?? 0) + 1);
  return [...copies];
}

/** Backs, as few as tell a deck from a hand. */
function FaceDown({ pile, count }: { pile: Pile; count: number }) {
  const isDeck = pile.style === "stack" || count > MOST_BACKS;
  return (
    <span class={classes("pile-backs", isDeck && count > 1 && "is-deck")}>
      {count === 0 && <span class="card-space" />}
      {Array.from({ length: isDeck ? Math.min(count, 1) : count }, () => (
        <CardBack look={pile.back} />
      ))}
    </span>
  );
}

function Names({ pile, pieces }: { pile: Pile; pieces: Piece[] }) {
  const unseen = pile.count - pile.seen.length;
  return (
    <div class="pile-names" role="group" aria-label={pile.label}>
      <span class="pile-label">{pile.label}</span>
      {gathered(pieces).map(([piece, copies]) => (
        <Target
          key={piece.id}
          id={piece.id}
          class="pile-name"
          style={tint(piece.look.colour)}
          label={described(piece)}
        >
          <Glyph look={{ ...piece.look, icon: isPlayingCard(piece) ? null : piece.look.icon }} />
          {isPlayingCard(piece) ? piece.mark : piece.name}
          {copies > 1 && <b>×{copies}</b>}
        </Target>
      ))}
      {unseen > 0 && <span class="pile-name">? ×{unseen}</span>}
    </div>
  );
}

function Cards({ pile, pieces }: { pile: Pile; pieces: Piece[] }) {
  const { choosable } = useScene();
  // A stack shows its top card, but is spread out when there is a choice among its cards.
  const isClosed = pile.style === "stack" && !pieces.some(({ id }) => choosable.has(id));
  const shown = gathered(isClosed ? pieces.slice(0, 1) : pieces);
  const unseen = pile.count - pile.seen.length;
  const arePlaying = shown.length > 0 && shown.every(([piece]) => isPlayingCard(piece));
  const overlap = arePlaying && (pile.style === "fan" || shown.length > 6);
  return (
    <div
      class={classes(
        "pile",
        `pile-${pile.style}`,
        shown.length ? "is-open" : "is-shut",
        arePlaying && "of-playing-cards",
      )}
      role="group"
      aria-label={pile.label}
    >
      <div
        class={classes("pile-cards", overlap && "do-overlap")}
        style={{ "--cards": shown.length + Math.min(unseen, 1) }}
      >
        {shown.map(([piece, copies]) => (
          <Card key={piece.id} piece={piece} copies={copies} />
        ))}
        {(!shown.length || (unseen > 0 && !isClosed)) && <FaceDown pile={pile} count={unseen} />}
      </div>
      <span class="pile-label">
        {pile.label} <Amount number={pile.count} />
      </span>
    </div>
  );
}

/** With `brief`, pieces that are face up are given by name, where there is no room for cards. */
export function Piles({ piles, brief = false }: { piles: Pile[]; brief?: boolean }) {
  const { scene } = useScene();
  return (
    <>
      {piles.map((pile) => {
        const pieces = piecesOf(scene, pile.seen);
        const byName =
          pile.style === "list" || (brief && pile.style !== "stack" && !pieces.every(isPlayingCard));
        if (!pile.count && (byName || (brief && pile.style !== "stack"))) return null;
        const View = byName ? Names : Cards;
        return <View key={pile.id} pile={pile} pieces={pieces} />;
      })}
    </>
  );
}
