/** "Before" for a game of one's own: its files as they were when this tab opened it. */
import { signal } from "@preact/signals";
import { ask } from "../core/live";
import { project } from "../core/project";
import { storedInTab } from "../core/storage";

interface Baseline {
  files: Record<string, string>;
  /** When it was taken. */
  time: number;
}

export const baseline = signal<Baseline | null>(null);

export function needsBaseline(): boolean {
  return project.value?.sort === "game" && project.value.own;
}

export function recallBaseline(): void {
  baseline.value = JSON.parse(storedInTab.get(`baseline ${project.peek()?.id}`) ?? "null") as Baseline | null;
}

/** Compares from now on. While the rules have a mistake, nothing happens. */
export async function takeBaseline(): Promise<void> {
  const id = project.peek()?.id;
  const { files } = await ask<{ files: Baseline["files"] | null }>("baseline.take");
  if (!files || id !== project.peek()?.id) return;
  baseline.value = { files, time: Date.now() };
  storedInTab.set(`baseline ${id}`, JSON.stringify(baseline.value));
}
