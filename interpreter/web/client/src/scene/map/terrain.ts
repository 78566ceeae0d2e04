/**
 * Makes a land of a plan. Ground lies near places and roads, and each point of it belongs to the group
 * that is nearest. Points are nudged before they are measured, which makes coasts and borders wander.
 */
import { contours } from "d3-contour";

import { between, boxAround, clamp, distance, distanceToLine, type Point } from "../board/geometry";
import type { Plan } from "./plan";

export interface Territory {
  group: string | null;
  /** An SVG path that runs out to sea, to be cut off at the coast. */
  outline: string;
  /** Points all over it, each with how far inside the coast it is. */
  ground: (Point & { inland: number })[];
}

export interface Terrain {
  coast: string;
  territories: Territory[];
}

const COAST_FROM_PLACES = 80;
const SAMPLES = 14000;
/** A road between two groups that is so many times the usual length crosses the sea. */
const CROSSING = 2.2;

function nudged({ x, y }: Point): Point {
  const wave = (a: number, b: number) =>
    13 * Math.sin(a / 43 + 2 * Math.sin(b / 71)) +
    6 * Math.sin(a / 17 + b / 23) +
    2.6 * Math.sin(a / 7.3 - b / 9);
  return { x: x + wave(y, x), y: y + wave(x + 140, y + 60) };
}

/** How far the ground reaches from a road: furthest beside a place, so that there are bays between places. */
function reach(point: Point, { sites }: Plan): number {
  const toPlace = sites.reduce((least, site) => Math.min(least, distance(point, site)), Infinity);
  return clamp(COAST_FROM_PLACES - (toPlace - COAST_FROM_PLACES) * 0.9, 52, COAST_FROM_PLACES);
}

/** For each group, the lines that its ground lies along. */
function linesByGroup({ sites, roads }: Plan): Map<string | null, [Point, Point][]> {
  const lengths = roads.map(({ from, to }) => distance(from, to)).sort((a, b) => a - b);
  const longest = (lengths[lengths.length >> 1] ?? 0) * CROSSING;
  const lines = new Map<string | null, [Point, Point][]>();
  for (const group of new Set(sites.map((site) => site.group))) {
    const own = sites.filter((site) => site.group === group);
    const middle = boxAround(own);
    lines.set(
      group,
      own.map((site) => [site, distance(site, middle) < longest ? middle : site]),
    );
  }
  for (const { from, to } of roads) {
    if (from.group !== to.group && distance(from, to) > longest) continue;
    lines.get(from.group)?.push([from, between(from, to, 0.42)]);
    lines.get(to.group)?.push([to, between(to, from, 0.42)]);
  }
  return lines;
}

export function terrainOf(plan: Plan): Terrain {
  const step = Math.sqrt((plan.width * plan.height) / SAMPLES);
  const [columns, rows] = [Math.ceil(plan.width / step), Math.ceil(plan.height / step)];
  const points = Array.from({ length: columns * rows }, (_, index) => ({
    x: ((index % columns) + 0.5) * step,
    y: (Math.floor(index / columns) + 0.5) * step,
  }));
  const measured = points.map(nudged);
  const groups = [...linesByGroup(plan)].map(([group, lines]) => ({
    group,
    away: measured.map((point) =>
      lines.reduce((least, [a, b]) => Math.min(least, distanceToLine(point, a, b)), Infinity),
    ),
  }));
  const ranked = points.map((_, index) => groups.map(({ away }) => away[index] ?? 0).sort((a, b) => a - b));
  const inland = points.map((point, index) => reach(point, plan) - (ranked[index]?.[0] ?? 0));

  const shapes = (heights: number[]) => contours().size([columns, rows]).contour(heights, 0).coordinates;
  const path = (rings: number[][][]) =>
    rings
      .map((ring) => `M${ring.map((at) => at.map((n) => (n * step).toFixed(1)).join(" ")).join("L")}z`)
      .join("");

  const territories = groups.map(({ group, away }) => {
    const lead = ranked.map(([nearest = 0, next = nearest + 1], index) => {
      const own = away[index] ?? 0;
      // Territories overlap by a hair, which leaves no gap where three meet.
      return (own === nearest ? next : nearest) - own + 0.4;
    });
    const ground = points.flatMap((point, index) =>
      (lead[index] ?? 0) > 0 ? { ...point, inland: inland[index] ?? 0 } : [],
    );
    return { group, outline: path(shapes(lead).flat()), ground };
  });
  // Only the outer ring of each island is kept, so that a circle of roads has no lake in it.
  return { coast: path(shapes(inland).flatMap((rings) => rings.slice(0, 1))), territories };
}
