/** The files that this page has open. Each is saved by itself shortly after an edit. */
import { batch, signal } from "@preact/signals";
import { call } from "./connection";
import { asFailure, Offline } from "./requests";
import { type Draft, dropDraft, keepDraft } from "./drafts";
import { titled } from "./words";

const SAVE_AFTER_MILLISECONDS = 600;

/** A file as it is on disk. Both are null if it is not there. */
export interface OnDisk {
  text: string | null;
  version: string | null;
}

/** Counts up whenever the rules may have changed, here or on disk. */
export const revision = signal(0);
export const documents = signal<readonly Doc[]>([]);
const opening = new Map<string, Promise<Doc>>();

export function isOwnFile(file: string): boolean {
  return !/^(bundled|outside):/.test(file);
}

/** The file's name without its folders. */
export function fileName(file: string): string {
  return file.split(/[/:]/).at(-1) ?? file;
}

/** A file as a heading: `rules/world-turn.yaml` gives "World turn". */
export function fileTitle(file: string): string {
  return titled(fileName(file).replace(/\.\w+$/, ""));
}

export class Doc {
  readonly text;
  /** The file as this page last read or wrote it. */
  readonly disk;
  /** The file as someone else has changed it, while there is unsaved text here. Nothing is saved meanwhile. */
  readonly conflict = signal<OnDisk | null>(null);
  /** Why the last save failed. */
  readonly failure = signal("");
  private timer?: number;
  // Reads and saves take turns, or a slow read could bring back the text from before a save.
  private turn = Promise.resolve();

  constructor(
    readonly file: string,
    disk: OnDisk,
  ) {
    this.text = signal(disk.text ?? "");
    this.disk = signal(disk);
  }

  get readOnly(): boolean {
    return !isOwnFile(this.file);
  }

  get unsaved(): boolean {
    return this.text.value !== (this.disk.value.text ?? "");
  }

  edit(text: string): void {
    if (text === this.text.value) return;
    batch(() => {
      this.text.value = text;
      revision.value++;
    });
    this.remember();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.save(), SAVE_AFTER_MILLISECONDS);
  }

  save(): Promise<void> {
    return this.inTurn(async () => {
      if (!this.unsaved || this.conflict.value) return;
      const text = this.text.value;
      const params = { file: this.file, text, version: this.disk.value.version };
      try {
        const reply = await call<{ version: string } | { conflict: OnDisk }>("files.save", params);
        if ("conflict" in reply) this.conflict.value = reply.conflict;
        else this.disk.value = { text, version: reply.version };
        this.failure.value = "";
      } catch (error) {
        if (!(error instanceof Offline)) this.failure.value = asFailure(error).message;
      }
      this.remember();
    });
  }

  /** Removes the file, if it has been emptied. */
  async removeIfEmpty(): Promise<void> {
    await this.save();
    const { text, version } = this.disk.value;
    if (text !== "" || this.unsaved) return;
    await call("files.remove", { file: this.file, version });
    await this.refresh();
    revision.value++;
  }

  /** Takes up a change on disk, unless there is unsaved text: then the next save meets the conflict. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      const disk = await call<OnDisk>("files.read", { file: this.file }).catch(() => null);
      if (!disk) revision.value++;
      else if (disk.version !== this.disk.value.version && !this.unsaved) this.settle(disk, disk.text ?? "");
    });
  }

  /** Goes on from this state of the file, with this text. */
  settle(disk: OnDisk, text: string): void {
    batch(() => {
      this.disk.value = disk;
      this.conflict.value = null;
      this.edit(text);
    });
    this.remember();
    void this.save();
  }

  restore(draft: Draft): void {
    const disk = this.disk.value;
    if (draft.text === disk.text) return;
    batch(() => {
      if (draft.version !== disk.version) {
        this.conflict.value = disk;
        this.disk.value = { text: null, version: draft.version };
      }
      this.edit(draft.text);
    });
  }

  private remember(): void {
    if (!this.unsaved) return dropDraft(this.file);
    keepDraft({ file: this.file, text: this.text.value, version: this.disk.value.version });
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    return (this.turn = this.turn.then(work));
  }
}

/** One `Doc` for each file, however often it is asked for. A file that is not there opens empty. */
export function openDocument(file: string): Promise<Doc> {
  let doc = opening.get(file);
  if (!doc) {
    doc = call<OnDisk>("files.read", { file }).then((disk) => {
      const opened = new Doc(file, disk);
      documents.value = [...documents.value, opened];
      return opened;
    });
    opening.set(file, doc);
    doc.catch(() => opening.delete(file));
  }
  return doc;
}

/** The texts that the server must read in place of their files. */
export function buffers(): Record<string, string> {
  const unsaved = documents.peek().filter((doc) => doc.unsaved);
  return Object.fromEntries(unsaved.map((doc) => [doc.file, doc.text.peek()]));
}

export async function saveAll(): Promise<void> {
  await Promise.all(documents.value.map((doc) => doc.save()));
}
