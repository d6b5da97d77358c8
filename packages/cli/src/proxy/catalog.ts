import { fields, type Json, statelessMeta } from "./message.ts";
import type { Peer } from "./peer.ts";

const LIST_TIMEOUT_MS = 10_000;
const MAX_PAGES = 100;

/** The server's tools, from the lists that pass by. The server is asked only for a tool that none has shown. */
export class Catalog {
  readonly #server: Peer;
  readonly #tools = new Map<unknown, Json>();
  #listing: Promise<void> | undefined;

  constructor(server: Peer) {
    this.#server = server;
  }

  note({ tools }: Json): void {
    for (const tool of Array.isArray(tools) ? tools.map(fields) : []) this.#tools.set(tool.name, tool);
  }

  forget(): void {
    this.#tools.clear();
    this.#listing = undefined;
  }

  /** The definition of the tool that a call's `params` name. Undefined if the server does not give one. */
  async find(params: Json): Promise<Json | undefined> {
    if (!this.#tools.has(params.name)) {
      this.#listing ??= this.#list(params).catch(() => {});
      await this.#listing;
    }
    return this.#tools.get(params.name);
  }

  async #list(params: Json): Promise<void> {
    const meta = statelessMeta(params);
    const _meta = meta && { ...meta, progressToken: undefined };
    const signal = AbortSignal.timeout(LIST_TIMEOUT_MS);
    let cursor: unknown;
    for (let page = 0; page < MAX_PAGES && (page === 0 || cursor); page++) {
      const result = await this.#server.request("tools/list", { cursor, _meta }, signal);
      this.note(result);
      cursor = result.nextCursor;
    }
  }
}
