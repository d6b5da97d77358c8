import type { Writable } from "node:stream";
import { fields } from "@toolsense/support/values";
import type { Json } from "./message.ts";

/** The client or the server: lines to it, and requests of the proxy's own. */
export class Peer {
  readonly #stream: Writable;
  /** Random, so that our ids collide neither with the other side's nor with another proxy's. */
  readonly #prefix = `toolsense-${crypto.randomUUID()}-`;
  readonly #waiting = new Map<string, (response: Json) => void>();
  #count = 0;
  #gone = false;

  constructor(stream: Writable) {
    this.#stream = stream;
  }

  send(line: Buffer | string | undefined): void {
    if (line !== undefined && this.#stream.writable) this.#stream.write(line);
  }

  /** Rejects on an error response, when the peer leaves, and when `signal` aborts, which cancels the request. */
  async request(method: string, params: Json, signal: AbortSignal): Promise<Json> {
    const id = `${this.#prefix}${++this.#count}`;
    const cancel = (): void => {
      this.#sendMessage({ method: "notifications/cancelled", params: { requestId: id } });
      this.#settle(id, { error: { message: "the request was cancelled" } });
    };
    if (this.#gone || signal.aborted) throw new Error("the connection is closed");
    signal.addEventListener("abort", cancel);
    const { result, error } = await new Promise<Json>((resolve) => {
      this.#waiting.set(id, resolve);
      this.#sendMessage({ id, method, params });
    });
    signal.removeEventListener("abort", cancel);
    if (error) throw new Error(`${fields(error).message}`);
    return fields(result);
  }

  /** Whether a message from this peer answers a request of ours, however late. */
  takes(message: Json): boolean {
    const { id, method } = message;
    if (method !== undefined || typeof id !== "string" || !id.startsWith(this.#prefix)) return false;
    this.#settle(id, message);
    return true;
  }

  /** It will send nothing more. */
  left(): void {
    this.#gone = true;
    for (const id of this.#waiting.keys()) this.#settle(id, { error: { message: "the connection is closed" } });
  }

  #settle(id: string, response: Json): void {
    this.#waiting.get(id)?.(response);
    this.#waiting.delete(id);
  }

  #sendMessage(message: Json): void {
    this.send(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  }
}
