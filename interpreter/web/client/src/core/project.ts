/** The open project, and the mistakes in it. */
import { computed, effect } from "@preact/signals";
import { watched } from "./disk";
import { revision } from "./documents";
import { keepLive, liveSignal } from "./live";
import { route } from "./route";
import type { Diagnostic, Project } from "./types";

const CHECK_AFTER_MILLISECONDS = 30;
const VALIDATE_AFTER_MILLISECONDS = 500;

interface Findings {
  diagnostics: Diagnostic[];
  files: string[];
}

/** The quick answer to an edit: the rules, and the file in the editor. */
export const check = liveSignal<
  Findings & {
    project: Project;
    playable: boolean;
    earlierRelease: boolean;
    rules: string[];
    locked: string[];
  }
>();
/** The slower one: the project's scenarios, odds, house rules and translations. */
const validation = liveSignal<Findings>();

const openFile = computed(() => route.value.file);

let lastKnown: Project | null = null;
/** While its main file is half typed and cannot be read, a project keeps its name and its base. */
export const project = computed(() => {
  const found = check.value.data?.project ?? null;
  const isUnread = found?.unread || (found?.sort === "house-rule" && !found.base);
  const isKept = isUnread && found.id === lastKnown?.id && !check.value.data?.playable;
  return (lastKnown = isKept ? lastKnown : found);
});
/** Whether the rules had no error when they were last checked. */
export const playable = computed(() => check.value.data?.playable ?? false);

/** Whether the house rule fits only an earlier release of its game, which is then what is shown and played. */
export const isOnEarlierRelease = computed(() => check.value.data?.earlierRelease ?? false);

export const diagnostics = computed(() => {
  const quick = check.value.data;
  const checked = new Set(quick?.files);
  // While the rules are wrong, what was said of their scenarios is out of date.
  const others = quick?.playable ? (validation.value.data?.diagnostics ?? []) : [];
  const all = [
    ...(quick?.diagnostics ?? []),
    ...others.filter((each) => !checked.has(each.place.file ?? "")),
  ];
  return all.sort((one, other) => one.severity.localeCompare(other.severity));
});

let lastLocked: string[] = [];
/** A house rule that cannot be read does not tell what it builds on. */
const locked = computed(() => {
  const found = check.value.data;
  return (lastLocked = project.value === (found?.project ?? null) ? (found?.locked ?? []) : lastLocked);
});

/** Whether the file is, or lies in a pack that is, part of what the open house rule builds on. */
export function isBuiltOn(file: string): boolean {
  return locked.value.some((each) => `${file}/`.startsWith(`${each}/`));
}

/** False for the packs and other house rules that the open one builds on besides its `base`. */
export function isPartOfBase(file: string): boolean {
  return file.startsWith(project.value?.base?.id.replace(/[^/:]*$/, "") ?? "");
}

/** Whether `diagnostics` speaks of the text that this file has now. */
export function isChecked(file: string): boolean {
  const { data, busy, failure } = check.value;
  if (!data || busy || failure) return false;
  return data.files.includes(file) || !(validation.value.busy || validation.value.failure);
}

/** Keeps the signals above filled, until the function that it gives is called. */
export function followProject(): () => void {
  const stops = [
    keepLive(check, "projects.check", () => ({ file: route.peek().file }), CHECK_AFTER_MILLISECONDS),
    keepLive(validation, "validation.validate", () => ({}), VALIDATE_AFTER_MILLISECONDS),
    effect(() => {
      watched.value = [...(check.value.data?.files ?? []), ...(validation.value.data?.files ?? [])];
    }),
    effect(() => {
      // A file that no check has read, such as a stray scenario file, is checked on being opened.
      const file = openFile.value;
      if (file && validation.peek().data && !watched.peek().includes(file))
        revision.value = revision.peek() + 1;
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    check.value = validation.value = { data: null, busy: true, failure: null };
  };
}
