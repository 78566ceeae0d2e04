/** Keeps unsaved text in the browser, so that it outlives a reload, the tab and the server. */
import { stored } from "./storage";

/** `version` is that of the file from which the text began. */
export interface Draft {
  file: string;
  text: string;
  version: string | null;
}

// Each page holds a lock while it lives, which tells the others whose drafts are still in use.
const page = crypto.randomUUID();
void navigator.locks.request(page, () => new Promise(() => undefined));

export function keepDraft(draft: Draft): void {
  stored.set(`draft ${page} ${draft.file}`, JSON.stringify(draft));
}

export function dropDraft(file: string): void {
  stored.remove(`draft ${page} ${file}`);
}

/** Offers each draft whose page has gone to `adopt`, and forgets those for which it answers true. */
export async function adoptDrafts(adopt: (draft: Draft) => Promise<boolean>): Promise<void> {
  for (const key of stored.keys()) {
    const [sort, owner] = key.split(" ");
    if (sort !== "draft" || !owner || owner === page) continue;
    await navigator.locks.request(owner, { ifAvailable: true }, async (ownerHasGone) => {
      const text = ownerHasGone && stored.get(key);
      if (text && (await adopt(JSON.parse(text) as Draft))) stored.remove(key);
    });
  }
}
