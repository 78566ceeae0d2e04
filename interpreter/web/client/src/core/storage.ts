/** What the browser remembers for the served folder. A browser that stores nothing still works. */

const PREFIX = `rulebrew ${document.documentElement.dataset.folder ?? ""} `;

function attempt<T>(work: () => T): T | null {
  try {
    return work();
  } catch {
    return null;
  }
}

export const stored = {
  get: (key: string): string | null => attempt(() => localStorage.getItem(PREFIX + key)),
  set: (key: string, value: string): void => void attempt(() => localStorage.setItem(PREFIX + key, value)),
  remove: (key: string): void => void attempt(() => localStorage.removeItem(PREFIX + key)),
  keys: (): string[] =>
    (attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),
};

/** Lasts over a reload, and ends with the tab. */
export const storedInTab = {
  get: (key: string): string | null => attempt(() => sessionStorage.getItem(PREFIX + key)),
  set: (key: string, value: string): void => void attempt(() => sessionStorage.setItem(PREFIX + key, value)),
};
