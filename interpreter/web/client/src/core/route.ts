/** Where the user is. It is kept in the address, so that Back and a reload work. */
import { computed, signal } from "@preact/signals";
import type { Place } from "./types";

const KEYS = ["project", "tab", "catalog", "file", "line", "scenario", "page", "table"] as const;

/**
 * `tab` is the list on the left. The middle shows `page` if there is one, else `file` in the editor, else
 * `catalog`, else the settings. `line` counts from 1. `table` is the game being played, which stays while
 * its rules are looked at.
 */
export type Route = Partial<Record<(typeof KEYS)[number], string>>;

function read(): Route {
  const query = new URLSearchParams(location.hash.slice(1));
  return Object.fromEntries(KEYS.flatMap((key) => query.getAll(key).map((value) => [key, value])));
}

export const route = signal(read());
export const projectId = computed(() => route.value.project);
/** The last place that was asked for. The editor selects it, also when it is asked for twice. */
export const soughtPlace = signal<Place | null>(null);
addEventListener("popstate", () => (route.value = read()));

export function href(to: Route): string {
  const given = KEYS.flatMap((key) => (to[key] ? [[key, to[key]]] : []));
  return `#${new URLSearchParams(given)}`;
}

export function go(to: Route, { replace = false } = {}): void {
  if (href(to) !== href(route.peek())) history[replace ? "replaceState" : "pushState"](null, "", href(to));
  route.value = read();
}

/** A route within the open project, which keeps the tab, the chosen scenario and the game unless told otherwise. */
export function within(view: Route): Route {
  const { project, tab, scenario, table } = route.value;
  return { project, tab, scenario, table, ...view };
}

export function showPlace(place: Place): void {
  if (!place.file) return;
  soughtPlace.value = { ...place };
  go(within({ file: place.file, line: String(place.start.line + 1) }));
}
