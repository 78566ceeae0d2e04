/** The table's own words, in the language that the game is played in. */
import { signal } from "@preact/signals";

export const words = signal<Readonly<Record<string, string>>>({});

/** Write `english` out in the call, where a test can find it. Its `{names}` are filled from `parts`. */
export function t(english: string, parts: Readonly<Record<string, string | number>> = {}): string {
  const text = Object.hasOwn(words.value, english) ? (words.value[english] ?? english) : english;
  return text.replace(/\{(\w+)\}/g, (hole, name: string) => String(parts[name] ?? hole));
}
