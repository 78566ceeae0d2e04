/** Which part of a board is seen: the point of it that is in the middle of the frame, and how large it is drawn. */
import type { Size } from "../useSize";
import { type Box, clamp, type Point } from "./geometry";

export interface Camera extends Point {
  scale: number;
}

const LARGEST_FIT = 1.6;
const LARGEST_SCALE = 2.5;

export function scaleToFit(content: Size, frame: Size): number {
  return Math.min(frame.width / content.width, frame.height / content.height, LARGEST_FIT);
}

/** The nearest camera that does not look past the board's edges. */
export function keptOnBoard(camera: Camera, board: Size, frame: Size): Camera {
  const scale = clamp(camera.scale, scaleToFit(board, frame), LARGEST_SCALE);
  const kept = (at: number, length: number, seen: number) =>
    seen >= length ? length / 2 : clamp(at, seen / 2, length - seen / 2);
  return {
    x: kept(camera.x, board.width, frame.width / scale),
    y: kept(camera.y, board.height, frame.height / scale),
    scale,
  };
}

/** Zooms so that what is at `pivot`, in pixels from the frame's middle, stays there. */
export function zoomed(camera: Camera, factor: number, pivot: Point = { x: 0, y: 0 }): Camera {
  const scale = Math.min(camera.scale * factor, LARGEST_SCALE);
  const shift = 1 / camera.scale - 1 / scale;
  return { x: camera.x + pivot.x * shift, y: camera.y + pivot.y * shift, scale };
}

/** Stays put if the box is in view, and else centres it. */
export function showing(camera: Camera, box: Box, frame: Size): Camera {
  const isSeen =
    (Math.abs(box.x - camera.x) * 2 + box.width) * camera.scale <= frame.width &&
    (Math.abs(box.y - camera.y) * 2 + box.height) * camera.scale <= frame.height;
  return isSeen ? camera : { x: box.x, y: box.y, scale: camera.scale };
}
