/** Finds free ground for each territory's name, and for the small drawings that are strewn over it. */
import {
  between,
  type Box,
  boxAround,
  clamp,
  distance,
  distanceToLine,
  gap,
  type Point,
} from "../board/geometry";
import type { Plan } from "./plan";
import type { Territory } from "./terrain";

export interface Lettering {
  name: Box;
  drawings: Point[];
}

const NAME = { width: 116, height: 60 };
const DRAWING = { width: 24, height: 24 };
const MOST_DRAWINGS = 24;

function bestForName({ group, ground }: Territory, plan: Plan, names: Box[]): Box {
  const taken = [...names, ...plan.sites.map(({ x, y }) => ({ x, y: y + 9, width: 112, height: 64 }))];
  const figures = plan.sites.map(({ x, y }) => ({ x, y: y - 38, width: 70, height: 44 }));
  const middle = boxAround(plan.sites.filter((site) => site.group === group));
  const onRoads = plan.roads.flatMap(({ from, to }) =>
    [0.3, 0.5, 0.7].map((share) => ({ ...between(from, to, share), width: 16, height: 16 })),
  );
  const overlap = (box: Box, others: Box[]) =>
    others.reduce((sum, other) => sum + Math.max(0, -gap(box, other)), 0);
  let best = { box: { ...middle, ...NAME }, cost: Infinity };
  for (const { x, y, inland } of ground) {
    const box = { x, y, ...NAME };
    if (Math.min(x, plan.width - x) < NAME.width / 2 || Math.min(y, plan.height - y) < NAME.height / 2)
      continue;
    if (distance(box, middle) > best.cost) continue;
    const atSea = clamp(20 - inland, 0, 50);
    const cost =
      atSea +
      distance(box, middle) +
      20 * overlap(box, taken) +
      6 * overlap(box, figures) +
      3 * overlap(box, onRoads);
    if (cost < best.cost) best = { box, cost };
  }
  return best.box;
}

function strewn({ ground }: Territory, plan: Plan, names: Box[]): Point[] {
  const drawings: Point[] = [];
  // A prime stride visits the ground in an order that looks like chance, and is the same for everyone.
  for (let tried = 0; tried < Math.min(ground.length, 900) && drawings.length < MOST_DRAWINGS; tried++) {
    const point = ground[(tried * 7919) % ground.length];
    if (!point || point.inland < 14 || drawings.some((other) => distance(other, point) < 33)) continue;
    const box = { ...point, ...DRAWING };
    const isFree =
      names.every((name) => gap(name, box) > -8) &&
      plan.sites.every(({ x, y }) => gap({ x, y: y + 10, width: 76, height: 60 }, box) > 0) &&
      plan.roads.every(({ from, to }) => distanceToLine(point, from, to) > 22);
    if (isFree) drawings.push(point);
  }
  return drawings;
}

export function lettered(territories: Territory[], plan: Plan): (Territory & Lettering)[] {
  const names: Box[] = [];
  const named = territories.map((territory) => {
    const name = bestForName(territory, plan, names);
    if (territory.group) names.push(name);
    return { ...territory, name };
  });
  return named.map((territory) => ({ ...territory, drawings: strewn(territory, plan, names) }));
}
