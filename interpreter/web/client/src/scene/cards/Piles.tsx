import { classes } from "../../core/words";
import { tint } from "../colours";
import { piecesOf, SceneContext, useScene } from "../context";
import { Glyph } from "../parts/Glyph";
import { described } from "../parts/Stats";
import { Target } from "../parts/Target";
import type { Piece, Pile } from "../types";
import { Card, CardBack, isPlayingCard } from "./Card";
import { choicesIn } from "./litPiles";
import { PlayedRow } from "./PlayedRow";
import "./piles.css";

const MOST_BACKS = 13;
/** A longer row has no room for its players' names. */
const MOST_PLAYED = 8;
/** The most cards in a row that a finger can tell apart on a phone. */
const PHONE_ROW = 8;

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

function Cards({ pile, pieces, isClosed }: { pile: Pile; pieces: Piece[]; isClosed: boolean }) {
  const shown = gathered(isClosed ? pieces.slice(0, 1) : pieces);
  const unseen = pile.count - pile.seen.length;
  const cards = Math.max(1, shown.length + Math.min(unseen, 1));
  const arePlaying = shown.length > 0 && shown.every(([piece]) => isPlayingCard(piece));
  const overlap = arePlaying && (pile.style === "fan" || shown.length > 6);
  return (
    <div
      class={classes(
        "pile",
        `pile-${pile.style}`,
        shown.length ? "is-open" : "is-shut",
        !pile.count && "is-empty",
        pile.single && "is-single",
        arePlaying && "of-playing-cards",
      )}
      role="group"
      aria-label={pile.label}
    >
      <div
        class={classes("pile-cards", overlap && "do-overlap")}
        style={{ "--cards": cards, "--columns": Math.ceil(cards / Math.ceil(cards / PHONE_ROW)) }}
      >
        {shown.map(([piece, copies]) => (
          <Card key={piece.id} piece={piece} copies={copies} />
        ))}
        {(!shown.length || (unseen > 0 && !isClosed)) && <FaceDown pile={pile} count={unseen} />}
      </div>
      <span class="pile-label">
        <span>{pile.label}</span> {!pile.single && <b>{pile.count}</b>}
      </span>
    </div>
  );
}

/** A deck or a hidden hand on one line. Of open discards, the top card can be inspected. */
function SmallPile({ pile, pieces: [top] }: { pile: Pile; pieces: Piece[] }) {
  return (
    <div class="pile pile-small" role="group" aria-label={pile.label} title={pile.label}>
      {top ? (
        <Target id={top.id} class="pile-top" label={described(top)} style={tint(top.look.colour)}>
          <Glyph look={top.look} otherwise={top.mark} />
        </Target>
      ) : (
        <FaceDown pile={pile} count={pile.count} />
      )}
      <span class="pile-label">{pile.label}</span>
      {!pile.single && <b>{pile.count}</b>}
    </div>
  );
}

function PileView({ pile, brief }: { pile: Pile; brief: boolean }) {
  const props = useScene();
  const choosable = choicesIn(pile, props);
  // Plain cards share an id, and a choice means only the one that is lit.
  const pointedAt = props.pointedAt.filter((id) => choosable.has(id) || !props.choosable.has(id));
  const pieces = piecesOf(props.scene, pile.seen);
  // A stack shows its top card, but is spread out when there is a choice among its cards.
  const isClosed = pile.style === "stack" && !pile.seen.some((id) => choosable.has(id));
  if (!pile.count && (brief || pile.style === "list")) return null;
  let view = <Cards pile={pile} pieces={pieces} isClosed={isClosed} />;
  if (pile.played.length && pile.played.length <= MOST_PLAYED && !brief) view = <PlayedRow pile={pile} />;
  else if (pile.style === "list") view = <Names pile={pile} pieces={pieces} />;
  else if (brief && (isClosed || !pieces.length)) view = <SmallPile pile={pile} pieces={pieces} />;
  else if (brief && !pieces.every(isPlayingCard)) view = <Names pile={pile} pieces={pieces} />;
  return <SceneContext.Provider value={{ ...props, choosable, pointedAt }}>{view}</SceneContext.Provider>;
}

/** `brief` is for where cards have no room: decks are small, and cards with words are only named. */
export function Piles({ piles, brief = false }: { piles: Pile[]; brief?: boolean }) {
  const discards = piles.map((deck) => piles.find(({ id }) => id === `${deck.id}.discards`));
  return (
    <>
      {piles.map((pile, index) => {
        if (discards.includes(pile)) return null;
        const beside = discards[index];
        if (!beside) return <PileView key={pile.id} pile={pile} brief={brief} />;
        return (
          <div key={pile.id} class="pile-pair">
            <PileView pile={pile} brief={brief} />
            <PileView pile={beside} brief={brief} />
          </div>
        );
      })}
    </>
  );
}
