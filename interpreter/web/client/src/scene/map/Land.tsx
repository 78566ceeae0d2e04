import { classes } from "../../core/words";
import { CounterStacks } from "../board/CounterStacks";
import { laidOver, packed, type Point } from "../board/geometry";
import { type PlacedPiece, spotsOf, Tokens } from "../board/Tokens";
import { Viewport } from "../board/Viewport";
import { tint } from "../colours";
import { piecesOf, useScene } from "../context";
import { Glyph } from "../parts/Glyph";
import { described, Stats } from "../parts/Stats";
import { Target } from "../parts/Target";
import type { MapBoard, Piece, Site } from "../types";
import { Ground } from "./Ground";
import "./place.css";

/** A place's plot has figures above its medallion, cards to the left, counters to the right and its name below. */
const PLOT_WIDTH = 122;

function placedAt({ id, x, y }: Site, large: boolean, pieces: Piece[]): PlacedPiece[] {
  const cards = pieces.filter(({ shape }) => shape === "card").slice(0, 2);
  const figures = pieces.filter((piece) => !cards.includes(piece));
  const isCrowd = figures.length > 4;
  const boxes = [
    ...packed(cards.length, { x: x - (large ? 44 : 40), y: y - 6, width: 50, height: 38 }, 36),
    ...packed(
      figures.length,
      { x, y: y - (isCrowd ? 48 : large ? 41 : 37), width: PLOT_WIDTH + 2, height: 62 },
      48,
    ),
  ];
  return [...cards, ...figures].flatMap((piece, index) =>
    boxes[index] ? { piece, box: boxes[index], on: id } : [],
  );
}

function Place({
  piece,
  at,
  large,
  colour,
}: {
  piece: Piece;
  at: Point;
  large: boolean;
  colour?: string | null;
}) {
  return (
    <Target
      id={piece.id}
      class={classes("map-place", large && "is-large")}
      label={described(piece)}
      style={{ ...laidOver({ ...at, width: 64, height: 64 }), ...tint(colour) }}
    >
      <span class="place-medallion">
        <Glyph look={piece.look} otherwise={large ? "★" : ""} />
      </span>
      <span class="place-caption">
        <span class="place-name">{piece.name}</span>
        <Stats stats={piece.stats.filter(({ style }) => style === "flag")} />
      </span>
      <CounterStacks stats={piece.stats} />
    </Target>
  );
}

/** A map drawn as a land in a sea. */
export function Land({ map }: { map: MapBoard }) {
  const { scene } = useScene();
  const { plan } = map;
  const { sites } = plan;
  const placed = sites.flatMap((site, index) =>
    placedAt(site, !!map.places[index]?.large, piecesOf(scene, map.places[index]?.standing ?? [])),
  );
  const regions = plan.territories.flatMap(({ group, name }) => (group ? { ...name, id: group } : []));
  return (
    <Viewport
      name={map.name}
      class="is-land"
      style={tint(map.look.colour)}
      board={plan}
      readable={0.7}
      margin={72}
      spots={spotsOf([...sites, ...regions], placed)}
    >
      <Ground plan={plan} look={map.look} />
      {sites.map((site, index) => {
        const piece = scene.pieces[site.id];
        const colour = piece?.look.colour ?? scene.pieces[site.group ?? ""]?.look.colour;
        return (
          piece && (
            <Place key={site.id} piece={piece} at={site} large={!!map.places[index]?.large} colour={colour} />
          )
        );
      })}
      <Tokens placed={placed} />
    </Viewport>
  );
}
