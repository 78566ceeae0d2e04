import { laidOver, packed } from "../board/geometry";
import { spotsOf, Tokens } from "../board/Tokens";
import { Viewport } from "../board/Viewport";
import { tint } from "../colours";
import { piecesOf, useScene } from "../context";
import { Backdrop, Glyph } from "../parts/Glyph";
import { described, Stats } from "../parts/Stats";
import { Target } from "../parts/Target";
import type { MapBoard } from "../types";
import { Roads } from "./Roads";
import "./rooms.css";

/** As in `scene/lands/plots.py`. */
const ROOM = { width: 272, height: 138 };

/** A map drawn as a floor plan: rooms with passages between them. */
export function Rooms({ map }: { map: MapBoard }) {
  const { scene } = useScene();
  const { plan } = map;
  const placed = plan.sites.flatMap(({ id, x, y }, index) => {
    const pieces = piecesOf(scene, map.places[index]?.standing ?? []);
    const boxes = packed(pieces.length, { x, y: y + 7, width: ROOM.width - 8, height: ROOM.height - 40 }, 76);
    return pieces.flatMap((piece, at) => (boxes[at] ? { piece, box: boxes[at], on: id } : []));
  });
  return (
    <Viewport
      name={map.name}
      class="is-rooms"
      style={tint(map.look.colour)}
      board={plan}
      readable={0.62}
      margin={ROOM.width / 2 + 15}
      spots={spotsOf(plan.sites, placed)}
    >
      <Backdrop look={map.look} />
      <svg class="map-drawing" width={plan.width} height={plan.height} aria-hidden="true">
        <Roads roads={plan.roads} />
      </svg>
      {plan.sites.map((site) => {
        const piece = scene.pieces[site.id];
        if (!piece) return null;
        const style = { ...laidOver({ ...site, ...ROOM }), ...tint(piece.look.colour) };
        return (
          <div key={piece.id} class="map-room" style={style}>
            <span class="room-floor">
              <Glyph look={piece.look} />
            </span>
            <Target id={piece.id} class="room-heading covers-panel" label={described(piece)}>
              <span class="room-name">{piece.name}</span>
              <Stats stats={piece.stats.filter(({ number }) => number !== 0)} />
            </Target>
          </div>
        );
      })}
      <Tokens placed={placed} namedFrom={60} />
    </Viewport>
  );
}
