/** Requests to the server, over one WebSocket that is opened again whenever it is lost. */
import { signal } from "@preact/signals";
import { type CallOptions, Requests } from "./requests";
import { stored } from "./storage";

export const RETRY_MILLISECONDS = 700;

/** Null until the first try has succeeded or failed. */
export const online = signal<boolean | null>(null);

let requests: Requests;
let token = new URLSearchParams(location.search).get("token") ?? "";

/** An address on the server, with the token. */
export function address(path: string, query: Record<string, string> = {}): string {
  return `${path}?${new URLSearchParams({ ...query, token })}`;
}

export function connect(): void {
  stored.set("token", token);
  open();
}

function open(): void {
  requests = new Requests(address("/socket"), {
    open() {
      history.replaceState(null, "", address("/") + location.hash);
      online.value = true;
    },
    close() {
      online.value = false;
      setTimeout(() => {
        // A restarted server has a new token, which the page that it opened has left here.
        token = stored.get("token") ?? token;
        open();
      }, RETRY_MILLISECONDS);
    },
  });
}

/** `request` holds `params`, and for a job the `project` and its unsaved `buffers`. */
export function send<Result, Part = never>(
  method: string,
  request: object,
  options?: CallOptions<Part>,
): Promise<Result> {
  return requests.send(method, request, options);
}

/** A request that concerns no project. */
export function call<Result>(method: string, params: object = {}, options?: CallOptions): Promise<Result> {
  return send(method, { params }, options);
}
