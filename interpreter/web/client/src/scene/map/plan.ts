/** Turns a map's own units into pixels, so that every place has a plot to itself. */
import { boxAround, type Point } from "../board/geometry";
import type { MapBoard } from "../types";
import type { Size } from "../useSize";

export interface Site extends Point {
  id: string;
  group: string | null;
}

export interface Road {
  from: Site;
  to: Site;
  oneWay: boolean;
}

export interface Plan extends Size {
  sites: Site[];
  roads: Road[];
}

/** However close two places are, the map is no more plots across than this. */
const MOST_PLOTS = 40;

export function planOf(map: MapBoard, plot: Size, margin: Size): Plan {
  const extent = boxAround(map.places);
  let closest = Infinity;
  for (const a of map.places) {
    for (const b of map.places) {
      closest = Math.min(closest, Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) || Infinity);
    }
  }
  const unit = Math.max(closest, Math.max(extent.width, extent.height) / MOST_PLOTS);
  const width = (extent.width / unit) * plot.width + 2 * margin.width;
  const height = (extent.height / unit) * plot.height + 2 * margin.height;
  const sites = map.places.map(({ piece, group, x, y }) => ({
    id: piece,
    group,
    x: width / 2 + ((x - extent.x) / unit) * plot.width,
    y: height / 2 + ((y - extent.y) / unit) * plot.height,
  }));
  const byId = new Map(sites.map((site) => [site.id, site]));
  const roads = map.links.flatMap((link) => {
    const [from, to] = [byId.get(link.from), byId.get(link.to)];
    return from && to && from !== to ? [{ from, to, oneWay: link.oneWay }] : [];
  });
  return { width, height, sites, roads };
}

/** Equal for two maps with the same places and roads, whatever stands on them. */
export function shapeOf(map: MapBoard): string {
  return JSON.stringify([map.places.map(({ piece, x, y, group }) => [piece, x, y, group]), map.links]);
}
