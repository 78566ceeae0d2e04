import { classes } from "../../core/words";
import { tint } from "../colours";
import { useScene } from "../context";
import { Amount, Change, useChange } from "../parts/Amount";
import { PieceEmblem } from "../parts/Emblem";
import { Glyph, hasGlyph, initials } from "../parts/Glyph";
import { Bar, described, FlagSign } from "../parts/Stats";
import { Target } from "../parts/Target";
import type { Piece, Stat } from "../types";
import type { Box, Point } from "./geometry";
import "./tokens.css";

export interface PlacedPiece {
  piece: Piece;
  box: Box;
  /** The id of the place or cell that it stands on. */
  on: string;
}

/** Where each place or cell is, by its own id and by those of the pieces on it. */
export function spotsOf(places: (Point & { id: string })[], placed: PlacedPiece[]): Map<string, Point> {
  const spots = new Map<string, Point>(places.map((place) => [place.id, place]));
  for (const { piece, box, on } of placed) spots.set(piece.id, spots.get(on) ?? box);
  return spots;
}

function SmallCard({ piece }: { piece: Piece }) {
  const stat = piece.stats.find(({ number }) => number !== null);
  return (
    <span class="token-card tinted" style={tint(piece.look.colour)}>
      <Glyph look={piece.look} otherwise={piece.mark || initials(piece.name)} />
      {stat && <Amount number={stat.number} value={stat.value} />}
    </span>
  );
}

/** A full bar says nothing, and is left off. */
function TokenBar({ stat }: { stat: Stat }) {
  return (
    <>
      {stat.number !== stat.most && <Bar stat={stat} />}
      <Change by={useChange(stat.number)} />
    </>
  );
}

function Token({ piece, box, on, named }: PlacedPiece & { named: boolean }) {
  const { scene, choosable } = useScene();
  const copy = piece.look.icon && / (\d+)$/.exec(piece.name)?.[1];
  const bar = piece.stats.find(({ style }) => style === "bar");
  // A piece with no sheet has nowhere else to show its chief number.
  const hasSheet = scene.areas.some(({ sheets }) => sheets.includes(piece.id));
  const chief = !hasSheet && piece.shape === "token" && piece.stats.find(({ style }) => style === "number");
  // A phone hides other seats' sheets, so even a piece with one shows a flag that has an icon.
  const flag =
    piece.shape === "token" &&
    piece.stats.find(({ style, look }) => style === "flag" && (!hasSheet || hasGlyph(look)));
  return (
    <Target
      id={piece.id}
      // A click on a piece that cannot be chosen is meant for the place that can.
      class={classes("token", choosable.has(on) && !choosable.has(piece.id) && "lets-through")}
      label={described(piece)}
      style={{ translate: `${box.x}px ${box.y}px`, fontSize: `${box.width * (named ? 0.6 : 0.88)}px` }}
    >
      {piece.shape === "card" ? <SmallCard piece={piece} /> : <PieceEmblem piece={piece} />}
      {bar && <TokenBar stat={bar} />}
      {chief && (
        <span class="token-number">
          <Glyph look={chief.look} />
          <Amount number={chief.number} value={chief.value} />
        </span>
      )}
      {flag && (
        <span class="token-number token-flag">
          <FlagSign stat={flag} />
        </span>
      )}
      {!named && !chief && copy && <span class="token-copy">{copy}</span>}
      {named && <span class="token-name">{piece.name}</span>}
    </Target>
  );
}

/** All that stands on a board lies in one layer, so that a piece glides from one place to the next. */
export function Tokens({ placed, namedFrom = Infinity }: { placed: PlacedPiece[]; namedFrom?: number }) {
  const copies = new Map<string, number>();
  const keyed = placed.map((one) => {
    copies.set(one.piece.id, (copies.get(one.piece.id) ?? 0) + 1);
    return { one, key: `${one.piece.id} ${copies.get(one.piece.id)}` };
  });
  // An element that changes its place among its siblings would jump instead.
  keyed.sort((a, b) => (a.key < b.key ? -1 : 1));
  return (
    <div class="token-layer">
      {keyed.map(({ one, key }) => (
        <Token key={key} {...one} named={one.box.width >= namedFrom} />
      ))}
    </div>
  );
}
