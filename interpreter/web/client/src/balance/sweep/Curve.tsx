/** The figure for each value, with its interval and the target. A click or the arrow keys pick a value. */
import { decimal } from "../../charts/figures";
import { classes } from "../../core/words";
import { roundStep } from "./numbers";
import { picked, type Run } from "./state";
import type { Point } from "./types";
import { certainty, figure, gaugeTitle, goalText } from "./wording";

const MOST_TICKS = 14;
const MOST_DOTS = 60;

/** The figures at which lines are drawn, from the bottom of the chart to its top. */
function scaleOf({ gauge, goal }: Run, points: Point[]): number[] {
  if (gauge.isChance) return [0, 0.25, 0.5, 0.75, 1];
  const figures = [0, goal ?? 0, ...points.map((each) => each.value ?? 0)];
  const [least, most] = [Math.min(...figures), Math.max(...figures)];
  const step = roundStep((most - least || 1) / 5);
  const [first, last] = [Math.floor(least / step), Math.floor(most / step) + 1];
  return Array.from({ length: last - first + 1 }, (_, at) => (first + at) * step);
}

export function Curve({ run, chosen, now }: { run: Run; chosen: number | null; now: number }) {
  const { values, gauge, goal, number } = run;
  const points = [...run.points.values()]
    .filter((each) => each.value !== null)
    .sort((a, b) => a.cell - b.cell);
  const scale = scaleOf(run, points);
  const [bottom, top] = [scale[0] ?? 0, scale.at(-1) ?? 1];
  const slot = 100 / values.length;
  const x = (cell: number) => (cell + 0.5) * slot;
  const y = (value: number) => Math.max(0, Math.min(100, (100 * (top - value)) / (top - bottom)));
  const through = (heightOf: (each: Point) => number) =>
    points.map((each) => `${x(each.cell)},${y(heightOf(each))}`);
  const band = [...through((each) => each.high ?? top), ...through((each) => each.low ?? bottom).reverse()];
  const tickEvery = Math.ceil(values.length / MOST_TICKS);
  const nowAt = values.findIndex((each) => Number(each) === now);

  function move(event: KeyboardEvent) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const at = points.findIndex((each) => each.cell === chosen);
    if (step) picked.value = points[Math.max(0, at + step)]?.cell ?? chosen;
  }

  return (
    <figure class="sweep-curve">
      <svg
        role="img"
        aria-label={`${gaugeTitle(gauge)} for each value of ${number.title}. The arrow keys pick a value.`}
        tabindex={0}
        onKeyDown={move}
      >
        {scale.map((each) => (
          <g key={each}>
            <line x1="0" x2="100%" y1={`${y(each)}%`} y2={`${y(each)}%`} />
            <text class="scale" x="-8" y={`${y(each)}%`}>
              {goalText(gauge, each)}
            </text>
          </g>
        ))}
        {values.map((value, cell) => {
          const point = run.points.get(cell);
          return (
            <g key={value} onClick={() => point && (picked.value = cell)}>
              <rect
                class={classes("slot", point && "known", cell === chosen && "chosen")}
                x={`${cell * slot}%`}
                width={`${slot}%`}
                height="100%"
                rx="4"
              >
                {point && (
                  <title>{`${value}: ${figure(gauge, point.value)}, ${certainty(gauge, point)}`}</title>
                )}
              </rect>
              {cell % tickEvery === 0 && (
                <text x={`${x(cell)}%`} y="100%" dy="17">
                  {decimal(Number(value), 6)}
                </text>
              )}
            </g>
          );
        })}
        <svg aria-hidden="true" class="marks" viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points={band.join(" ")} />
          <polyline points={through((each) => each.value ?? 0).join(" ")} />
        </svg>
        {goal !== null && (
          <g class="marks goal">
            <line x1="0" x2="100%" y1={`${y(goal)}%`} y2={`${y(goal)}%`} />
            <text x="100%" y={`${y(goal)}%`} dy="-6">
              Target {goalText(gauge, goal)}
            </text>
          </g>
        )}
        {nowAt >= 0 && (
          <text class="now" x={`${x(nowAt)}%`} y="-7">
            now
          </text>
        )}
        {points.map(
          ({ cell, value }) =>
            (values.length <= MOST_DOTS || cell === chosen) && (
              <circle
                key={cell}
                class={classes("marks", cell === chosen && "chosen")}
                cx={`${x(cell)}%`}
                cy={`${y(value ?? 0)}%`}
                r={cell === chosen ? 6 : 3.5}
              />
            ),
        )}
      </svg>
      <figcaption>
        {number.title}
        {points.some((each) => each.games) && <span>The true figures likely lie within the band.</span>}
      </figcaption>
    </figure>
  );
}
