import { useId } from "preact/hooks";

import { classes } from "../../core/words";
import { laidOver, type Point } from "../board/geometry";
import { tint } from "../colours";
import { useScene } from "../context";
import { Backdrop, Glyph } from "../parts/Glyph";
import { described, Stats } from "../parts/Stats";
import { Target } from "../parts/Target";
import type { Look, MapPlan } from "../types";
import { Roads } from "./Roads";
import "./ground.css";

const USUAL_COLOURS = [
  "#7fae5c",
  "#d9b44f",
  "#c9805a",
  "#79aaa6",
  "#a68bbd",
  "#b3b765",
  "#cf8b9b",
  "#8c9fc9",
];

/** The room that `scene/lands/lettering.py` finds for a name. */
const NAME = { width: 116, height: 60 };

interface GroundProps {
  plan: MapPlan;
  /** Its picture takes the place of the drawn land. */
  look: Look;
}

/** It lies under the land, so it is seen only where that corner is sea. */
function Compass({ x, y }: Point) {
  return (
    <g class="compass" transform={`translate(${x} ${y})`}>
      <circle r="27" />
      <circle r="31" />
      {[0, 1, 2, 3, 4, 5, 6, 7].map((point) => (
        <g transform={`rotate(${point * 45}) scale(${point % 2 ? 0.55 : 1})`}>
          <path d="M0 0V-46L-7-7z" />
          <path class="compass-point" d="M0 0V-46L7-7z" />
        </g>
      ))}
    </g>
  );
}

/** The land under the places: its coast, its territories with their names, and the roads. */
export function Ground({ plan, look }: GroundProps) {
  const { coast, territories } = plan;
  const { picture } = look;
  const { scene, choosable, pointedAt } = useScene();
  const id = useId();
  const regions = territories.map((territory, index) => {
    const piece = territory.group === null ? undefined : scene.pieces[territory.group];
    const isLit = piece && (choosable.has(piece.id) || pointedAt.includes(piece.id));
    return {
      ...territory,
      piece,
      isLit,
      style: tint(piece?.look.colour ?? USUAL_COLOURS[index % USUAL_COLOURS.length]),
    };
  });
  return (
    <>
      <Backdrop look={look} />
      <svg class="map-drawing" width={plan.width} height={plan.height} aria-hidden="true">
        {!picture && (
          <>
            <clipPath id={id}>
              <path d={coast} />
            </clipPath>
            {[64, 38, 16].map((width) => (
              <path class="shallows" d={coast} stroke-width={width} />
            ))}
            <Compass x={plan.width - 66} y={66} />
            <path class="cliff" d={coast} />
            <g clip-path={`url(#${id})`}>
              {regions.map(({ outline, style, isLit }, index) => (
                <g class={classes("territory", isLit && "is-lit")} style={style}>
                  <clipPath id={`${id}-${index}`}>
                    <path d={outline} />
                  </clipPath>
                  <path class="territory-ground" d={outline} />
                  <path class="territory-rim" d={outline + coast} clip-path={`url(#${id}-${index})`} />
                </g>
              ))}
              <path class="territory-border" d={regions.map(({ outline }) => outline).join("")} />
              <path class="beach" d={coast} />
            </g>
            <path class="coast" d={coast} />
          </>
        )}
        <Roads roads={plan.roads} />
      </svg>
      {regions.map(
        ({ piece, name, drawings, style }) =>
          piece && (
            <div key={piece.id} class="region" style={style}>
              {!picture &&
                drawings.map(({ x, y }, index) => (
                  <span
                    class="region-drawing"
                    style={{ left: `${x}px`, top: `${y}px`, fontSize: `${20 + (index % 3) * 4}px` }}
                  >
                    <Glyph look={{ ...piece.look, picture: null }} />
                  </span>
                ))}
              <Target
                id={piece.id}
                class="region-title"
                label={described(piece)}
                style={laidOver({ ...name, ...NAME })}
              >
                <span class="region-name">{piece.name}</span>
                <Stats stats={piece.stats.filter(({ number }) => number !== 0)} labelled />
              </Target>
            </div>
          ),
      )}
    </>
  );
}
