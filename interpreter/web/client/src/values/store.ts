/** The open project's values, and the changes to them. The list and the middle share one answer. */
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { changeBy } from "../core/changes";
import { asFailure } from "../core/requests";
import { keepLive, type Live, liveSignal } from "../core/live";
import { project } from "../core/project";
import { projectId, route } from "../core/route";
import { ownProject } from "../project/ownProject";
import { tellFailure } from "../ui/Toasts";
import type { Cell, Values } from "./types";

const AFTER_MILLISECONDS = 150;

interface Typed {
  text: string;
  isWritten?: boolean;
  refusal?: string;
}

const values = liveSignal<Values>();
/** By path: what was typed, until the server's answer shows it. What it refused stays. */
export const typed = signal<ReadonlyMap<string, Typed>>(new Map());
/** The path of a value or a row to go to once it is shown. It outlasts the move into a new house rule. */
export const sought = signal<string[] | null>(null);
let following: { project?: string; users: number; stop: () => void } | null = null;

function keepTyped(keep: (each: Typed) => boolean): void {
  const kept = [...typed.peek()].filter(([, each]) => keep(each));
  if (kept.length < typed.peek().size) typed.value = new Map(kept);
}

values.subscribe(({ busy }) => busy || keepTyped((each) => !each.isWritten));
projectId.subscribe(() => keepTyped((each) => !each.isWritten && !each.refusal));

export function useValues(): Live<Values> {
  const open = projectId.value;
  useLayoutEffect(() => {
    if (!following?.users || following.project !== open) {
      following?.stop();
      const stop = keepLive(values, "values.show", () => ({}), AFTER_MILLISECONDS);
      following = { project: open, users: 0, stop };
    }
    const shared = following;
    shared.users++;
    return () => void (--shared.users || shared.stop());
  }, [open]);
  return values.value;
}

/** The form or catalog that the route asks for, or else the first that holds anything. */
export function chosenName({ forms, grids }: Values): string {
  const filled = [...forms.slice(0, 1).filter((each) => each.groups.length), ...grids, ...forms];
  return route.value.catalog ?? filled[0]?.name ?? "settings";
}

export function withTyped(path: string[], cell: Cell): Cell {
  const found = typed.value.get(path.join("."));
  if (!found) return cell;
  return { text: found.text, base: cell.base, refusal: found.refusal };
}

export function baseName(): string {
  return project.value?.base?.name ?? "the base game";
}

/** Null if the change was not made, of which the user knows. */
export async function change<Result extends object>(title: string, method: string, params: object) {
  if (!(await ownProject())) return null;
  return changeBy<Result>(title, `values.${method}`, params).catch((error: unknown) => {
    tellFailure(error);
    return null;
  });
}

/** A change to cells, each a path and a text, which they show at once. */
export async function changeCells(
  title: string,
  method: string,
  params: object,
  cells: [string[], string][],
) {
  const mine = new Map<string, Typed>(cells.map(([path, text]) => [path.join("."), { text }]));
  const entries = new Set(mine.values());
  const forget = () => keepTyped((each) => !entries.has(each));
  typed.value = new Map([...typed.value, ...mine]);
  const wasOwn = project.value?.own;
  if (!(await ownProject())) return forget();
  if (!wasOwn) sought.value = cells[0]?.[0] ?? null;
  try {
    const { changes } = await changeBy(title, `values.${method}`, params);
    if (!changes.length) return forget();
    for (const each of entries) each.isWritten = true;
  } catch (error) {
    for (const each of entries) each.refusal = asFailure(error).message;
    typed.value = new Map(typed.value);
  }
}

export function discardTyped(path: string[]): void {
  const found = typed.value.get(path.join("."));
  keepTyped((each) => each !== found);
}
