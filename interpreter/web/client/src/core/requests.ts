/** Numbered requests over a WebSocket, and their answers. */
import type { Diagnostic } from "./types";

const LARGEST_MESSAGE = 5_000_000;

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

export function isAbort(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

export function asFailure(error: unknown): RequestFailed {
  return error instanceof RequestFailed ? error : new RequestFailed(String(error));
}

export interface CallOptions<Part = never> {
  /** Aborting stops the work on the server. The promise then rejects. */
  signal?: AbortSignal;
  onPart?: (part: Part) => void;
}

export interface Reply {
  id?: number;
  part?: unknown;
  result?: unknown;
  error?: { message: string; diagnostics?: Diagnostic[] };
}

/** One socket. Whoever opens it opens another when it closes. */
export class Requests {
  private readonly socket: WebSocket;
  private readonly waiting = new Map<number, (reply: Reply | Offline) => void>();
  private lastId = 0;

  /** `news` gets the messages that answer no request. */
  constructor(
    path: string,
    on: { open?: () => void; news?: (message: Reply) => void; close: (event: CloseEvent) => void },
  ) {
    this.socket = new WebSocket(`ws://${location.host}${path}`);
    this.socket.onopen = () => on.open?.();
    this.socket.onmessage = (event: MessageEvent<string>) => {
      const reply = JSON.parse(event.data) as Reply;
      if (reply.id === undefined) on.news?.(reply);
      else this.waiting.get(reply.id)?.(reply);
    };
    this.socket.onclose = (event) => {
      on.close(event);
      for (const settle of [...this.waiting.values()]) settle(new Offline());
    };
  }

  close(): void {
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
  }

  send<Result, Part = never>(
    method: string,
    request: object,
    { signal, onPart }: CallOptions<Part> = {},
  ): Promise<Result> {
    const { socket, waiting } = this;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (socket.readyState !== WebSocket.OPEN) throw new Offline();
      const id = ++this.lastId;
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
}
