import type { MapPlan } from "../types";

export function Roads({ roads }: Pick<MapPlan, "roads">) {
  const all = roads.map(({ path }) => path).join("");
  return (
    <g class="roads">
      <path class="road-edge" d={all} />
      <path class="road" d={all} />
      {roads.map(({ arrow }) => arrow && <path class="road-arrow" d="M-7-9 9 0-7 9z" transform={arrow} />)}
    </g>
  );
}
