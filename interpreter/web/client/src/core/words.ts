/** Small helpers for what the page says. */

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** An id as a heading: `starting_gold` gives "Starting gold". A range or a minus keeps its dash. */
export function titled(id: string): string {
  const words = id.replace(/(?:_|(?<=\p{L})-|-(?!\d))+/gu, " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** The class names that apply. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
