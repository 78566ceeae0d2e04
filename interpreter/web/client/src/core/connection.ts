/** Requests to the server, over one WebSocket that is opened again whenever it is lost. */
import { signal } from "@preact/signals";
import { stored } from "./storage";
import type { Diagnostic } from "./types";

const RETRY_MILLISECONDS = 700;
const LARGEST_MESSAGE = 5_000_000;

/** Null until the first try has succeeded or failed. */
export const online = signal<boolean | null>(null);

export class RequestFailed extends Error {
  constructor(
    message: string,
    readonly diagnostics: Diagnostic[] = [],
  ) {
    super(message);
  }
}

export class Offline extends RequestFailed {
  constructor() {
    super("The workbench is not running.");
  }
}

export interface CallOptions<Part = never> {
  /** Aborting stops the work on the server. The promise then rejects. */
  signal?: AbortSignal;
  onPart?: (part: Part) => void;
}

interface Reply {
  id: number;
  part?: unknown;
  result?: unknown;
  error?: { message: string; diagnostics?: Diagnostic[] };
}

const waiting = new Map<number, (reply: Reply | Offline) => void>();
let socket: WebSocket;
let lastId = 0;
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
  socket = new WebSocket(`ws://${location.host}${address("/socket")}`);
  socket.onopen = () => {
    history.replaceState(null, "", address("/") + location.hash);
    online.value = true;
  };
  socket.onmessage = (event: MessageEvent<string>) => {
    const reply = JSON.parse(event.data) as Reply;
    waiting.get(reply.id)?.(reply);
  };
  socket.onclose = () => {
    online.value = false;
    for (const settle of [...waiting.values()]) settle(new Offline());
    setTimeout(() => {
      // A restarted server has a new token, which the page that it opened has left here.
      token = stored.get("token") ?? token;
      open();
    }, RETRY_MILLISECONDS);
  };
}

/** `request` holds `params`, and for a job the `project` and its unsaved `buffers`. */
export function send<Result, Part = never>(
  method: string,
  request: object,
  { signal, onPart }: CallOptions<Part> = {},
): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    if (socket.readyState !== WebSocket.OPEN) throw new Offline();
    const id = ++lastId;
    const message = JSON.stringify({ id, method, ...request });
    if (message.length > LARGEST_MESSAGE) throw new RequestFailed("This text is too long for a rulebook.");
    const abort = () => {
      waiting.delete(id);
      socket.send(JSON.stringify({ cancel: id }));
      reject(signal?.reason);
    };
    signal?.addEventListener("abort", abort);
    waiting.set(id, (reply) => {
      if ("part" in reply) return onPart?.(reply.part as Part);
      waiting.delete(id);
      signal?.removeEventListener("abort", abort);
      if (reply instanceof Offline) reject(reply);
      else if (reply.error) reject(new RequestFailed(reply.error.message, reply.error.diagnostics));
      else resolve(reply.result as Result);
    });
    socket.send(message);
  });
}

/** A request that concerns no project. */
export function call<Result>(method: string, params: object = {}, options?: CallOptions): Promise<Result> {
  return send(method, { params }, options);
}

export function isAbort(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

export function asFailure(error: unknown): RequestFailed {
  return error instanceof RequestFailed ? error : new RequestFailed(String(error));
}
