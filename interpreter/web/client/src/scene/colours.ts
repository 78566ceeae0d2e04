/** Each seat has a colour and an outline of its own, so that hue is never the only sign. */
import type { Piece, Scene } from "./types";

const SEAT_COLOURS = ["#cf3a32", "#2a68c9", "#efb810", "#7b3fb5", "#12876a", "#ee7d2b", "#ec8fc0", "#55c3dd"];
const NO_SEAT = "#4b4553";

/** On a square of 40. */
const SEAT_OUTLINES = [
  "M20 2a18 18 0 1 0 0 36 18 18 0 0 0 0-36z",
  "M10 3h20a7 7 0 0 1 7 7v20a7 7 0 0 1-7 7H10a7 7 0 0 1-7-7V10a7 7 0 0 1 7-7z",
  "M20 1q8 4 17 4v14c0 10-7 17-17 21C10 36 3 29 3 19V5q9 0 17-4z",
  "M10.5 3h19L39 20l-9.5 17h-19L1 20z",
  "M20 1l19 14-7 23H8L1 15z",
  "M3 38V19a17 17 0 0 1 34 0v19z",
  "M16 2q4-3 8 0l14 14q3 4 0 8L24 38q-4 3-8 0L2 24q-3-4 0-8z",
  "M3 3h18a16 16 0 0 1 16 16v18H19A16 16 0 0 1 3 21z",
];
const NO_SEAT_OUTLINE = `M${Array.from({ length: 24 }, (_, corner) => {
  const [angle, radius] = [(corner * Math.PI) / 12, corner % 2 ? 16.5 : 20];
  return `${(20 + radius * Math.sin(angle)).toFixed(1)} ${(20 - radius * Math.cos(angle)).toFixed(1)}`;
}).join("L")}z`;

function usualColour(seat: number | null): string {
  return (seat !== null && SEAT_COLOURS[seat % SEAT_COLOURS.length]) || NO_SEAT;
}

/** The CSS colour of the seat with this id. */
export function seatColour(scene: Scene, seatId: string | null): string {
  const area = scene.areas.find(({ id }) => id === seatId);
  return area?.look.colour ?? usualColour(area?.seat ?? null);
}

/** A piece that belongs to a seat wears the seat's colour. */
export function pieceColour(scene: Scene, { seat, look }: Piece): string {
  if (seat === null) return look.colour ?? NO_SEAT;
  return scene.areas.find((area) => area.seat === seat)?.look.colour ?? usualColour(seat);
}

export function seatOutline(seat: number | null): string {
  return (seat !== null && SEAT_OUTLINES[seat % SEAT_OUTLINES.length]) || NO_SEAT_OUTLINE;
}

/** A style that gives an element of the class `tinted` its `--tint`, or leaves the style sheet's. */
export function tint(colour: string | null | undefined): Record<string, string> {
  return colour ? { "--tint": colour } : {};
}
