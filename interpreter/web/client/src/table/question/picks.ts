/** The answer that is being put together, and what a click on the board means for it. */
import { batch, computed, effect, signal } from "@preact/signals";
import { act, state } from "../link";
import type { Option } from "../protocol";

/** An answer that could be given: one list of keys for each question. */
export interface Move {
  label: string;
  text: string;
  answers: string[][];
  /** The pieces that it concerns. */
  pieces: string[];
}

export const question = computed(() => state.value?.question ?? null);
/** Changes when another question is asked, and not when others act meanwhile. */
export const questionId = computed(() => question.value && state.value?.revision);

/** The keys picked so far, where an answer has several. */
export const picked = signal<readonly string[]>([]);
const wantedActor = signal<string | null>(null);
/** The move under the pointer, and the one that waits to be confirmed. */
export const hovered = signal<Move | null>(null);
export const proposed = signal<Move | null>(null);
/** While this is on, a choice is only proposed, with its odds. */
export const oddsFirst = signal(false);
/** The things that the pointer is on in the story. */
export const named = signal<readonly string[]>([]);

/** In a share, every option may have to get some points. */
function leastOf(key: string): string[] {
  return Array<string>(question.peek()?.leastEach ?? 0).fill(key);
}

effect(() => {
  void questionId.value;
  batch(() => {
    picked.value = question.peek()?.options.flatMap(({ key }) => leastOf(key)) ?? [];
    hovered.value = proposed.value = null;
  });
});

export const actors = computed(() => {
  const options = question.value?.sort === "action" ? question.value.options : [];
  return new Map(options.flatMap(({ actor, actorName }) => (actor ? [[actor, actorName] as const] : [])));
});

/** The one who was chosen last, for as long as they can act. */
export const actor = computed(() => {
  const wanted = wantedActor.value;
  return wanted && actors.value.has(wanted) ? wanted : ([...actors.value.keys()][0] ?? null);
});

export function chooseActor(id: string): void {
  wantedActor.value = id;
}

/** Of a menu, only the chosen actor's part. */
export const options = computed(
  () => question.value?.options.filter((each) => !each.actor || each.actor === actor.value) ?? [],
);

export function moveOf({ label, text, key, piece, leads }: Option): Move {
  const pieces = [...(piece ? [piece] : []), ...leads.map((lead) => lead.piece)];
  return { label, text, answers: [[key]], pieces };
}

function pieceName(id: string): string {
  const scene = state.value?.scene;
  const cell = scene?.grids.flatMap((grid) => grid.cells).find((each) => each.id === id);
  return scene?.pieces[id]?.name ?? cell?.caption ?? scene?.areas.find((each) => each.id === id)?.name ?? id;
}

/** What could be done with a piece: an option that it is, or an action that begins by choosing it. */
export function movesAt(id: string): Move[] {
  return options.value.flatMap((option) => {
    const lead = option.leads.find((each) => each.piece === id);
    if (!lead) return option.piece === id ? [moveOf(option)] : [];
    const label = `${option.label}: ${pieceName(id)}`;
    return [{ label, text: option.text, answers: [[option.key], [lead.key]], pieces: [id] }];
  });
}

export const takesSeveral = computed(() => ["several", "share"].includes(question.value?.sort ?? ""));

export function timesPicked(key: string): number {
  return picked.value.filter((each) => each === key).length;
}

export const choosable = computed(() => {
  const found = new Map<string, number>();
  for (const option of options.value)
    for (const piece of moveOf(option).pieces)
      found.set(piece, (found.get(piece) ?? 0) + timesPicked(option.key));
  for (const id of actors.value.keys()) if (id !== actor.value) found.set(id, 0);
  return found;
});

export const pointedAt = computed(() => [
  ...((hovered.value ?? proposed.value)?.pieces ?? []),
  ...named.value,
]);

/** One more of this option or, when there is no more to take, none. */
export function pick({ key, count }: Option): void {
  const most = question.value?.most ?? 1;
  if (timesPicked(key) < count && picked.value.length < most) picked.value = [...picked.value, key];
  else if (timesPicked(key)) picked.value = [...picked.value.filter((each) => each !== key), ...leastOf(key)];
  else if (most === 1) picked.value = [key];
  proposed.value = null;
}

export function unpick({ key }: Option): void {
  const at = picked.value.lastIndexOf(key);
  picked.value = picked.value.filter((_, place) => place !== at);
  proposed.value = null;
}

export function play(answers: string[][]): void {
  void act("answer", { answers });
}

export function choose(move: Move): void {
  if (oddsFirst.value && proposed.value?.label !== move.label) proposed.value = move;
  else play(move.answers);
}

/** The handlers with which a control shows its move before it is chosen. */
export function previewing(move: Move) {
  const leave = () => (hovered.value = null);
  return {
    onPointerEnter: (event: PointerEvent) => event.pointerType === "mouse" && (hovered.value = move),
    onPointerLeave: leave,
    onFocus: (event: FocusEvent) =>
      (event.target as Element).matches(":focus-visible") && (hovered.value = move),
    onBlur: leave,
  };
}
