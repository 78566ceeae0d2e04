export interface Point {
  x: number;
  y: number;
}

/** A rectangle by its centre. */
export interface Box extends Point {
  width: number;
  height: number;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function between(a: Point, b: Point, share = 0.5): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** The smallest box round some points, with a margin on every side. */
export function boxAround(points: readonly Point[], margin = 0): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left + 2 * margin,
    height: bottom - top + 2 * margin,
  };
}

/** Squares for so many pieces in centred rows, as large as fit into the box, up to `largest`. */
export function packed(count: number, box: Box, largest: number): Box[] {
  let [size, columns] = [0, 1];
  for (let tried = count; tried >= 1; tried--) {
    const fitting = Math.min(largest, box.width / tried, box.height / Math.ceil(count / tried));
    if (fitting > size) [size, columns] = [fitting, tried];
  }
  const rows = Math.ceil(count / columns);
  columns = Math.ceil(count / rows);
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    const [x, y] = [(index % columns) - (inRow - 1) / 2, row - (rows - 1) / 2];
    return { x: box.x + x * size, y: box.y + y * size, width: size, height: size };
  });
}

/** The style that lays an element over a box. */
export function laidOver({ x, y, width, height }: Box): Record<string, string> {
  return {
    left: `${x - width / 2}px`,
    top: `${y - height / 2}px`,
    width: `${width}px`,
    height: `${height}px`,
  };
}
