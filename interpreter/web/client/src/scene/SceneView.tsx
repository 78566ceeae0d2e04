/**
 * Draws a position on a table cloth: the boards, the middle, and a small board for each seat. It knows
 * no game, and keeps nothing but how far a board is zoomed.
 */
import { useEffect, useMemo, useRef } from "preact/hooks";

import { classes } from "../core/words";
import { tint } from "./colours";
import { SceneContext, type SceneProps } from "./context";
import { atAGlance } from "./glance";
import { Grid } from "./grid/Grid";
import { Land } from "./map/Land";
import { Rooms } from "./map/Rooms";
import { Backdrop } from "./parts/Glyph";
import { Middle } from "./seats/Middle";
import { SeatBoard } from "./seats/SeatBoard";
import type { Scene } from "./types";
import { useSize } from "./useSize";
import "./scene.css";
import "./phone.css";
import "./scoreboard.css";

export { seatColour } from "./colours";
export { PieceCard } from "./PieceCard";
export type { SceneProps };

/** The class that says how the table is laid out, if it is not simply from top to bottom. */
function arrangement({ maps, grids, areas }: Scene, others: number): string | false {
  const hasPiles = areas.some(({ piles }) => piles.some(({ style }) => style !== "list"));
  const hasSheets = areas.some(({ sheets }) => sheets.length);
  if (!maps.length && !grids.length) {
    if (!hasPiles) return hasSheets ? "is-face-to-face" : "is-scoreboard";
    return others === 3 && !hasSheets && "has-four-sides";
  }
  const isLarge = grids.some(({ height }) => height > 2) || maps.some(({ style }) => style === "land");
  return isLarge && (hasPiles || hasSheets) && "has-large-board";
}

/** Fills the space that it is given. */
export function SceneView(props: SceneProps) {
  const { you, choosable, active } = props;
  const scene = useMemo(() => atAGlance(props.scene), [props.scene]);
  const middle = scene.areas.find(({ id }) => id === "table");
  const seats = scene.areas.filter((area) => area !== middle);
  const ownAt = seats.findIndex(({ id }) => id === you);
  const own = seats[ownAt];
  // In the order of play, beginning after the viewer.
  const others = own ? [...seats.slice(ownAt + 1), ...seats.slice(0, ownAt)] : seats;
  const maps = scene.maps.filter(({ places }) => places.length);
  const hasBoard = maps.length + scene.grids.length > 0;
  const hasHand = !!own?.piles.some(({ style }) => style === "fan");

  const layout = arrangement(scene, others.length);

  const element = useRef<HTMLDivElement>(null);
  const size = useSize(element);
  // Beside a large board, two seats leave room for the decks at full size.
  const hasRoom =
    layout === "has-large-board" && seats.length <= 2 && !!size && size.width >= 700 && size.height >= 600;
  useEffect(() => {
    for (const wanted of [".has-turn", ".figure-sheet > .is-active", "[data-choosable]"]) {
      const found = [...(element.current?.querySelectorAll(wanted) ?? [])].find(
        (one) => !one.closest(".viewport"),
      );
      (found?.closest(".figure-sheet, .pile") ?? found)?.scrollIntoView({
        block: "nearest",
        inline: "nearest",
      });
    }
  }, [[...choosable.keys(), ...active].join(), size]);

  return (
    <SceneContext.Provider value={{ ...props, scene }}>
      <div ref={element} class="scene" style={tint(middle?.look.colour)}>
        <Backdrop look={middle?.look} />
        <div class={classes("scene-layout", layout, hasBoard && "has-board", hasHand && "has-hand")}>
          <div class="scene-others">
            {others.map((area) => (
              <SeatBoard key={area.id} area={area} />
            ))}
          </div>
          {middle && <Middle area={middle} brief={hasBoard && !hasRoom} />}
          {hasBoard && (
            <div class="scene-boards">
              {maps.map((map) =>
                map.style === "land" ? <Land key={map.id} map={map} /> : <Rooms key={map.id} map={map} />,
              )}
              {scene.grids.map((grid) => (
                <Grid key={grid.id} grid={grid} />
              ))}
            </div>
          )}
          <div class="scene-own">
            {own && (
              <SeatBoard
                key={own.id}
                area={own}
                roomy={hasHand || !(hasBoard || layout === "is-scoreboard")}
              />
            )}
          </div>
        </div>
      </div>
    </SceneContext.Provider>
  );
}
