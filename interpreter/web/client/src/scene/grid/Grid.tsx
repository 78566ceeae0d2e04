import { classes } from "../../core/words";
import { laidOver, packed } from "../board/geometry";
import { spotsOf, Tokens } from "../board/Tokens";
import { Viewport } from "../board/Viewport";
import { tint } from "../colours";
import { piecesOf, useScene } from "../context";
import type { GridBoard } from "../types";
import { Cell, fillsCell } from "./Cell";
import "./grid.css";

const CELL = 64;
const HEX_HEIGHT = (CELL * 2) / Math.sqrt(3);
/** The frame round the cells, which carries the names of columns and rows. */
const FRAME = 26;

const sortedOnce = (numbers: number[]) => [...new Set(numbers)].sort((a, b) => a - b);

/** A board of squares or hexes, or a track. */
export function Grid({ grid }: { grid: GridBoard }) {
  const { scene } = useScene();
  const size = { width: CELL, height: grid.shape === "hex" ? HEX_HEIGHT : CELL };
  const board = { width: grid.width * CELL + 2 * FRAME, height: grid.height * CELL + 2 * FRAME };
  const cells = grid.cells.map((cell) => ({
    cell,
    id: cell.id,
    x: FRAME + cell.x * CELL,
    y: FRAME + cell.y * CELL,
    ...size,
  }));
  const placed = cells.flatMap(({ cell, id, x, y }) => {
    const pieces = piecesOf(scene, cell.standing).filter((piece) => !fillsCell(piece));
    const boxes = packed(pieces.length, { x, y, width: CELL - 6, height: CELL - 6 }, 50);
    return pieces.flatMap((piece, index) => (boxes[index] ? { piece, box: boxes[index], on: id } : []));
  });
  const rows = sortedOnce(cells.map(({ y }) => y));
  const hasHoles =
    grid.shape === "square" && !!grid.look.colour && grid.cells.every(({ terrain }) => !terrain);
  const label = (text: string, x: number, y: number) => (
    <span class="board-label" style={laidOver({ x, y, width: FRAME, height: FRAME })} aria-hidden="true">
      {text}
    </span>
  );
  return (
    <Viewport
      name={grid.name}
      class={classes(`is-grid is-${grid.shape}`, hasHoles && "has-holes")}
      style={tint(grid.look.colour)}
      board={board}
      readable={0.5}
      spots={spotsOf(cells, placed)}
    >
      <div class="board-frame tinted">
        {grid.columns.map((name, index) => label(name, FRAME + (index + 0.5) * CELL, FRAME / 2 + 3))}
        {grid.rows.map((name, index) => label(name, FRAME / 2 + 3, rows[index] ?? 0))}
      </div>
      {cells.map((box) => (
        <Cell key={box.id} cell={box.cell} box={box} captioned={grid.shape === "track"} />
      ))}
      <Tokens placed={placed} />
    </Viewport>
  );
}
