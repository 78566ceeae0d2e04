/** Notices what other programs and tabs do to the files, and takes up drafts that a closed page left. */
import { signal } from "@preact/signals";
import { call, online } from "./connection";
import { documents, openDocument, revision, saveAll } from "./documents";
import { adoptDrafts } from "./drafts";

const LOOK_MILLISECONDS = 800;

/** The files and folders that the open project was made from. */
export const watched = signal<readonly string[]>([]);
const stamps = new Map<string, string>();

async function look(): Promise<void> {
  const open = new Map(documents.value.map((doc) => [doc.file, doc]));
  const files = [...new Set([".", ...open.keys(), ...watched.value])];
  const found = await call<Record<string, string>>("files.stamps", { files });
  let changed = false;
  for (const [file, stamp] of Object.entries(found)) {
    const known = stamps.get(file);
    stamps.set(file, stamp);
    const doc = open.get(file);
    if (doc && known !== stamp) void doc.refresh();
    else changed ||= known !== undefined && known !== stamp;
  }
  if (changed) revision.value++;
}

async function takeUpDrafts(): Promise<void> {
  await adoptDrafts(async (draft) => {
    const doc = await openDocument(draft.file).catch(() => null);
    if (!doc || doc.unsaved) return false;
    doc.restore(draft);
    return true;
  });
}

async function round(): Promise<void> {
  if (online.value) await Promise.allSettled([look(), takeUpDrafts()]);
  setTimeout(() => void round(), LOOK_MILLISECONDS);
}

export function watchDisk(): void {
  online.subscribe((isOnline) => {
    if (isOnline) void takeUpDrafts().then(saveAll);
  });
  void round();
}
