/** A rectangle of cells. The grid itself knows only the active one. */
import type { Column, Row } from "./types";

export interface Position {
  idx: number;
  rowIdx: number;
}

export interface Selection {
  anchor: Position;
  active: Position;
}

export function bounds({ anchor, active }: Selection) {
  return {
    top: Math.max(0, Math.min(anchor.rowIdx, active.rowIdx)),
    bottom: Math.max(anchor.rowIdx, active.rowIdx),
    left: Math.min(anchor.idx, active.idx),
    right: Math.max(anchor.idx, active.idx),
  };
}

export function selected(selection: Selection | null, rows: Row[], columns: Column[]) {
  if (!selection) return { rows: [], columns: [] };
  const { top, bottom, left, right } = bounds(selection);
  return { rows: rows.slice(top, bottom + 1), columns: columns.slice(left, right + 1) };
}
