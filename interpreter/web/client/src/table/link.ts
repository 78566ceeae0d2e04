/** The socket of one table, and the latest that it has told. */
import { batch, signal } from "@preact/signals";
import { RETRY_MILLISECONDS } from "../core/connection";
import { Offline, type Reply, RequestFailed, Requests } from "../core/requests";
import { storedInTab } from "../core/storage";
import { tellFailure } from "../ui/Toasts";
import type { Methods, TableState } from "./protocol";
import { t, words } from "./words";

const CLOSED_FOR_GOOD = 4000;
const LANGUAGE = "table: language";

export type TableLine = TableState["story"]["lines"][number];

export const state = signal<TableState | null>(null);
export const story = signal<readonly TableLine[]>([]);
/** The lines that have just been played, as opposed to told again after an undo or a reload. */
export const news = signal<readonly TableLine[]>([]);
export const isConnected = signal(true);
/** Why the server will not have this page at the table. */
export const turnedAway = signal<string | null>(null);
/** While a change is on its way, the page takes no other. */
export const isSending = signal(false);

let requests: Requests | null = null;

/** Keeps the signals above filled, until the function that it gives is called. */
export function joinTable(path: () => string): () => void {
  let retry: number | undefined;
  let lastError = "";
  function open() {
    let isFirst = true;
    requests = new Requests(path(), {
      news(message: Reply & { state?: TableState }) {
        if (message.state) {
          take(message.state);
          if (isFirst) restoreLanguage(message.state);
          isFirst = false;
        }
        lastError = message.error?.message ?? lastError;
      },
      close({ code }) {
        isConnected.value = false;
        if (code === CLOSED_FOR_GOOD) turnedAway.value = lastError;
        else retry = setTimeout(open, RETRY_MILLISECONDS);
      },
    });
  }
  open();
  return () => {
    clearTimeout(retry);
    requests?.close();
    batch(() => {
      state.value = turnedAway.value = null;
      story.value = news.value = [];
      isConnected.value = true;
      isSending.value = false;
    });
  };
}

/** It outlasts a reload and a phone's sleep. With null, the next table has the language of its save. */
export function rememberLanguage(lang: string | null): void {
  storedInTab.set(LANGUAGE, JSON.stringify(lang));
}

function restoreLanguage({ lang, languages }: TableState): void {
  const wanted = languages.find(({ code }) => JSON.stringify(code) === storedInTab.get(LANGUAGE));
  if (wanted && wanted.code !== lang) request("language", { lang: wanted.code }).catch(tellFailure);
}

function take(next: TableState): void {
  const { keep, lines } = next.story;
  const goesOn = state.value?.you === next.you && state.value.lang === next.lang && isConnected.value;
  const isNews = goesOn && keep === story.value.length;
  batch(() => {
    if (next.words) words.value = next.words;
    if (!isNews || lines.length) news.value = isNews ? lines : [];
    if (lines.length || keep < story.value.length) story.value = [...story.value.slice(0, keep), ...lines];
    state.value = next;
    isConnected.value = true;
  });
}

type Params<Name extends keyof Methods> = Omit<Methods[Name][0], "revision">;

/** These concern the position that the page shows, and are refused if the game has moved on. */
const WITH_REVISION: readonly (keyof Methods)[] = [
  "answer",
  "cancel",
  "undo",
  "redo",
  "refused",
  "odds",
  "hint",
  "gmTools",
  "take",
  "correct",
];

export async function request<Name extends keyof Methods>(
  method: Name,
  params: Params<Name>,
): Promise<Methods[Name][1]> {
  try {
    if (!requests) throw new Offline();
    const revision = WITH_REVISION.includes(method) ? state.peek()?.revision : undefined;
    return await requests.send(method, { params: { ...params, revision } });
  } catch (error) {
    throw error instanceof Offline ? new RequestFailed(t("The connection is lost. Trying again…")) : error;
  }
}

/** Changes the game, and tells of a refusal. Null if nothing was done. */
export async function act<Name extends keyof Methods>(
  method: Name,
  params: Params<Name>,
): Promise<Methods[Name][1] | null> {
  if (isSending.peek()) return null;
  isSending.value = true;
  try {
    return await request(method, params);
  } catch (error) {
    tellFailure(error);
    return null;
  } finally {
    isSending.value = false;
  }
}

export function seatName(id: string | null): string {
  return state.value?.seats.find((seat) => seat.id === id)?.name ?? "";
}
