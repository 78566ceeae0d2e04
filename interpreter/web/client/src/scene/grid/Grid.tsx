import { useRef } from "preact/hooks";

import { classes } from "../../core/words";
import { laidOver, packed } from "../board/geometry";
import { spotsOf, Tokens } from "../board/Tokens";
import { Viewport } from "../board/Viewport";
import { tint } from "../colours";
import { piecesOf, useScene } from "../context";
import { Backdrop } from "../parts/Glyph";
import type { GridBoard, Scene } from "../types";
import { Cell, fillsCell } from "./Cell";
import "./grid.css";

const CELL = 64;
/** A short track has room for a crowd, with names, on each of its cells. */
const WIDE_CELL = 150;
const SHORT_TRACK = 8;
const TRACK_ROW = 12;
/** The frame round the cells, which carries the names of columns and rows. */
const FRAME = 26;

const sortedOnce = (numbers: number[]) => [...new Set(numbers)].sort((a, b) => a - b);

/** A long straight track winds to and fro instead. */
function wound(grid: GridBoard): GridBoard {
  if (grid.shape !== "track" || grid.height > 1 || grid.cells.length <= TRACK_ROW) return grid;
  const cells = grid.cells.map((cell, index) => {
    const [row, along] = [Math.floor(index / TRACK_ROW), (index % TRACK_ROW) + 0.5];
    return { ...cell, x: row % 2 ? TRACK_ROW - along : along, y: row * 1.25 + 0.5 };
  });
  return { ...grid, cells, width: TRACK_ROW, height: (cells.at(-1)?.y ?? 0) + 0.5, columns: [], rows: [] };
}

/** The cell on which a disc or a mark was last put, since these do not glide there. */
function useLatestFilled({ cells }: GridBoard, scene: Scene): string | undefined {
  const filled = cells
    .filter(({ standing }) => piecesOf(scene, standing).some(fillsCell))
    .map(({ id }) => id);
  const known = useRef<{ filled: Set<string>; latest?: string }>({ filled: new Set(filled) });
  const added = filled.filter((id) => !known.current.filled.has(id));
  if (added.length || filled.length !== known.current.filled.size)
    known.current = { filled: new Set(filled), latest: added.length === 1 ? added[0] : undefined };
  return known.current.latest;
}

/** A board of squares or hexes, or a track. */
export function Grid(props: { grid: GridBoard }) {
  const { scene, choosable } = useScene();
  const grid = wound(props.grid);
  const latest = useLatestFilled(grid, scene);
  const isTrack = grid.shape === "track";
  const isWide = isTrack && grid.cells.length <= SHORT_TRACK;
  const side = isWide ? WIDE_CELL : CELL;
  const size = { width: side, height: grid.shape === "hex" ? (side * 2) / Math.sqrt(3) : side };
  const frame = grid.columns.length ? FRAME : FRAME / 2;
  const board = { width: grid.width * side + 2 * frame, height: grid.height * side + 2 * frame };
  const cells = grid.cells.map((cell) => ({
    cell,
    id: cell.id,
    x: frame + cell.x * side,
    y: frame + cell.y * side,
    ...size,
  }));
  const placed = cells.flatMap(({ cell, id, x, y }) => {
    const pieces = piecesOf(scene, cell.standing).filter((piece) => !fillsCell(piece));
    const boxes = packed(
      pieces.length,
      // A name hangs below its token, and may have two lines.
      { x, y: isWide ? y - 8 : y, width: side - 8, height: side - (isWide ? 20 : 10) },
      isWide ? 72 : 52,
    );
    return pieces.flatMap((piece, index) => (boxes[index] ? { piece, box: boxes[index], on: id } : []));
  });
  const rows = sortedOnce(cells.map(({ y }) => y));
  const hasHoles =
    grid.shape === "square" &&
    !!grid.look.colour &&
    !grid.look.picture &&
    grid.cells.every(({ terrain }) => !terrain);
  const label = (text: string, x: number, y: number) => (
    <span class="board-label" style={laidOver({ x, y, width: FRAME, height: FRAME })} aria-hidden="true">
      {text}
    </span>
  );
  return (
    <Viewport
      name={grid.name}
      class={classes(
        `is-grid is-${grid.shape}`,
        hasHoles && "has-holes",
        grid.look.picture && "has-picture",
        cells.some(({ id }) => choosable.has(id)) && "has-choice",
      )}
      style={tint(grid.look.colour)}
      board={board}
      readable={0.48}
      margin={side * 0.75}
      spots={spotsOf(cells, placed)}
    >
      <div class="board-frame tinted">
        {grid.columns.map((name, index) => label(name, FRAME + (index + 0.5) * side, FRAME / 2 + 3))}
        {grid.rows.map((name, index) => label(name, FRAME / 2 + 3, rows[index] ?? 0))}
        {isTrack && (
          <svg class="track-line" aria-hidden="true">
            <polyline points={cells.map(({ x, y }) => `${x},${y}`).join(" ")} />
          </svg>
        )}
      </div>
      <div class="board-picture" style={{ inset: `${frame}px` }}>
        <Backdrop look={grid.look} />
      </div>
      {cells.map((box) => (
        <Cell key={box.id} cell={box.cell} box={box} captioned={isTrack} isLatest={box.id === latest} />
      ))}
      <Tokens placed={placed} namedFrom={60} />
    </Viewport>
  );
}
