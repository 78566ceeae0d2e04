/** Changes that are made by forms and buttons, not by typing: each is one step of Undo. */
import { batch, signal } from "@preact/signals";
import { RequestFailed } from "./requests";
import { documents, fileName, openDocument, saveAll } from "./documents";
import { ask } from "./live";
import { go, projectId, route, within } from "./route";
import type { FileChange, Fix, Position } from "./types";

/** A file that a step brought with it, and that is no text to edit. */
export interface Attachment {
  remove: () => Promise<unknown>;
  restore: () => Promise<unknown>;
}

interface Step {
  title: string;
  changes: FileChange[];
  attachment?: Attachment;
}

export const undoable = signal<readonly Step[]>([]);
export const redoable = signal<readonly Step[]>([]);
projectId.subscribe(() => (undoable.value = redoable.value = []));
let queue: Promise<unknown> = Promise.resolve();

/** Each change is worked out from the texts that the one before it left. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  const done = queue.then(work);
  queue = done.catch(() => undefined);
  return done;
}

/** Changes all of the files or, if one no longer holds what the change began from, none. */
async function apply(changes: FileChange[]): Promise<void> {
  const edits = await Promise.all(
    changes.map(async (each) => ({ ...each, doc: await openDocument(each.file) })),
  );
  const outdated = () => edits.find(({ doc, before }) => doc.text.value !== (before ?? ""));
  await outdated()?.doc.refresh();
  const moved = outdated();
  if (moved)
    throw new RequestFailed(`\`${fileName(moved.file)}\` has changed meanwhile, so it was left as it is.`);
  batch(() => edits.forEach(({ doc, after }) => doc.edit(after ?? "")));
  void saveAll();
  for (const { doc } of edits.filter(({ after }) => after === null)) {
    if (route.value.file === doc.file) go(within({ file: projectId.value, scenario: undefined }));
    await doc.removeIfEmpty();
  }
}

async function record(title: string, changes: FileChange[], attachment?: Attachment): Promise<void> {
  if (!changes.length) return;
  await apply(changes);
  undoable.value = [...undoable.value, { title, changes, attachment }];
  redoable.value = [];
}

/** Asks a job for its `changes`, and makes them. `title` is what Undo calls this, such as "Change life". */
export function changeBy<Result extends object = object>(
  title: string,
  method: string,
  params: object,
  attachment?: Attachment,
) {
  return inTurn(async () => {
    const result = await ask<Result & { changes: FileChange[] }>(method, params);
    await record(title, result.changes, attachment);
    return result;
  });
}

export function applyFix(fix: Fix): Promise<void> {
  return inTurn(async () => {
    const changes: FileChange[] = [];
    for (const file of new Set(fix.edits.flatMap((edit) => edit.place.file ?? []))) {
      const before = (await openDocument(file)).text.value;
      const after = fix.edits
        .filter((edit) => edit.place.file === file)
        .map(({ place, text }) => ({
          from: offsetOf(before, place.start),
          to: offsetOf(before, place.end),
          text,
        }))
        .sort((one, other) => other.from - one.from)
        .reduce((whole, { from, to, text }) => whole.slice(0, from) + text + whole.slice(to), before);
      changes.push({ file, before, after });
    }
    await record(fix.title, changes);
  });
}

function offsetOf(text: string, { line, character }: Position): number {
  return text.split("\n", line).reduce((offset, each) => offset + each.length + 1, character);
}

export function undo(): Promise<void> {
  return inTurn(async () => {
    const step = undoable.value.at(-1);
    if (!step) return;
    undoable.value = undoable.value.slice(0, -1);
    await apply(step.changes.map(({ file, before, after }) => ({ file, before: after, after: before })));
    redoable.value = [...redoable.value, step];
    await saveAll();
    // While the rules on disk may still name it, it has to stay.
    if (!documents.value.some((doc) => doc.unsaved)) await step.attachment?.remove();
  });
}

export function redo(): Promise<void> {
  return inTurn(async () => {
    const step = redoable.value.at(-1);
    if (!step) return;
    redoable.value = redoable.value.slice(0, -1);
    await step.attachment?.restore();
    await apply(step.changes);
    undoable.value = [...undoable.value, step];
  });
}
