import { between } from "../board/geometry";
import type { Road } from "./plan";

/** `bend` is how far the middle of a road strays from the straight line, as a share of its length. */
export function Roads({ roads, bend }: { roads: Road[]; bend: number }) {
  const drawn = roads.map(({ from, to, oneWay }, index) => {
    const [dx, dy, middle] = [to.x - from.x, to.y - from.y, between(from, to)];
    const side = index % 2 ? bend : -bend;
    const arrow = `translate(${middle.x - dy * side} ${middle.y + dx * side}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
    return {
      path: `M${from.x} ${from.y}Q${middle.x - 2 * dy * side} ${middle.y + 2 * dx * side} ${to.x} ${to.y}`,
      arrow: oneWay && arrow,
    };
  });
  const all = drawn.map(({ path }) => path).join("");
  return (
    <g class="roads">
      <path class="road-edge" d={all} />
      <path class="road" d={all} />
      {drawn.map(({ arrow }) => arrow && <path class="road-arrow" d="M-7-9 9 0-7 9z" transform={arrow} />)}
    </g>
  );
}
