/** Asks the server about the open project, and asks again whenever its rules change. */
import { effect, type Signal, signal, untracked } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { online, send } from "./connection";
import { asFailure, type CallOptions, isAbort, Offline, type RequestFailed } from "./requests";
import { buffers, revision } from "./documents";
import { projectId } from "./route";

/** Runs a job on the open project, unsaved text included. */
export function ask<Result, Part = never>(
  method: string,
  params: object = {},
  options?: CallOptions<Part>,
): Promise<Result> {
  return untracked(() => send(method, { params, project: projectId.value, buffers: buffers() }, options));
}

/**
 * Does the work now, and again when the rules have been left alone for `delay` milliseconds after a change.
 * The change aborts work under way and calls `onStale` at once. Gives the function that ends all this.
 */
export function onEachRevision(
  work: (signal: AbortSignal) => void,
  delay: number,
  onStale?: () => void,
): () => void {
  let last: string | undefined | null = null;
  return effect(() => {
    const [project, isOnline] = [projectId.value, online.value, revision.value];
    const controller = new AbortController();
    untracked(() => onStale?.());
    const timer = setTimeout(() => isOnline && work(controller.signal), project === last ? delay : 0);
    last = project;
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  });
}

/** `data` is the last answer, and stays while a newer one is on its way or has failed. */
export interface Live<Data> {
  data: Data | null;
  busy: boolean;
  failure: RequestFailed | null;
}

export function liveSignal<Data>(): Signal<Live<Data>> {
  return signal({ data: null, busy: true, failure: null });
}

/** Keeps `live` filled with a job's answer, until the function that it gives is called. */
export function keepLive<Data>(
  live: Signal<Live<Data>>,
  method: string,
  params: () => object,
  delay: number,
): () => void {
  live.value = { data: null, busy: true, failure: null };
  return onEachRevision(
    (signal) =>
      ask<Data>(method, params(), { signal }).then(
        (data) => (live.value = { data, busy: false, failure: null }),
        (error: unknown) => {
          if (isAbort(error) || error instanceof Offline) return;
          live.value = { ...live.value, busy: false, failure: asFailure(error) };
        },
      ),
    delay,
    () => {
      if (!live.value.busy) live.value = { ...live.value, busy: true };
    },
  );
}

/** A job's answer for as long as the component is shown. */
export function useLive<Data>(method: string, params: object = {}, delay = 150): Live<Data> {
  const key = JSON.stringify([method, params, projectId.value]);
  const live = useMemo(liveSignal<Data>, [key]);
  useEffect(() => keepLive(live, method, () => params, delay), [key]);
  return live.value;
}
