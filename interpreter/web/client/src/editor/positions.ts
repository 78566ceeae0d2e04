/** Converts between the server's places and the editor's offsets. */
import type { Text } from "@codemirror/state";
import type { Place, Position } from "../core/types";

/** A position past the end of its line, or of the text, stands for that end. */
export function offsetIn(text: Text, { line, character }: Position): number {
  if (line >= text.lines) return text.length;
  const { from, to } = text.line(line + 1);
  return Math.min(from + character, to);
}

export function rangeIn(text: Text, place: Place): { from: number; to: number } {
  return { from: offsetIn(text, place.start), to: offsetIn(text, place.end) };
}

export function positionIn(text: Text, offset: number): Position {
  const line = text.lineAt(offset);
  return { line: line.number - 1, character: offset - line.from };
}
