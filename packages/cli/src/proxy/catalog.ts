import { fields } from "@toolsense/support/values";
import { type Json, statelessMeta } from "./message.ts";
import type { Peer } from "./peer.ts";

const LIST_TIMEOUT_MS = 10_000;
const MAX_PAGES = 100;

/** The server's tools, from the lists that pass by. The server is asked only for a tool that no fresh list has shown. */
export class Catalog {
  readonly #server: Peer;
  readonly #tools = new Map<unknown, { tool: Json; staleAt: number }>();
  #listing: Promise<void> | undefined;
  /** Until then, a tool that our own listing did not show is taken to be absent. */
  #completeUntil = 0;

  constructor(server: Peer) {
    this.#server = server;
  }

  /** Gives the time at which the page goes stale. Before revision 2026-07-28 it has none, and a notification ends it. */
  note({ tools, ttlMs }: Json): number {
    const staleAt = Date.now() + (typeof ttlMs === "number" ? ttlMs : Number.POSITIVE_INFINITY);
    for (const tool of Array.isArray(tools) ? tools.map(fields) : []) this.#tools.set(tool.name, { tool, staleAt });
    return staleAt;
  }

  forget(): void {
    this.#tools.clear();
    this.#listing = undefined;
    this.#completeUntil = 0;
  }

  /**
   * The definition of the tool that a call's `params` name. Undefined if the server does not give one. If the listing
   * fails, a stale definition serves, and the next call asks again.
   */
  async find(params: Json): Promise<Json | undefined> {
    if (Date.now() >= (this.#tools.get(params.name)?.staleAt ?? this.#completeUntil)) {
      this.#listing ??= this.#startListing(params);
      await this.#listing;
    }
    return this.#tools.get(params.name)?.tool;
  }

  #startListing(params: Json): Promise<void> {
    const listing = this.#list(params)
      .catch(() => 0)
      .then((staleAt) => {
        if (this.#listing !== listing) return;
        this.#listing = undefined;
        this.#completeUntil = staleAt;
      });
    return listing;
  }

  /** Gives the time at which the first of the pages goes stale. */
  async #list(params: Json): Promise<number> {
    const meta = statelessMeta(params);
    const _meta = meta && { ...meta, progressToken: undefined };
    const signal = AbortSignal.timeout(LIST_TIMEOUT_MS);
    let staleAt = Number.POSITIVE_INFINITY;
    let previous: Json = {};
    for (let count = 0; count < MAX_PAGES; count++) {
      const page = await this.#server.request("tools/list", { cursor: previous.nextCursor, _meta }, signal);
      staleAt = Math.min(staleAt, this.note(page));
      // An empty cursor is a cursor. A server that means "no more" by it answers with the same page again.
      if ((page.nextCursor ?? null) === null || JSON.stringify(page) === JSON.stringify(previous)) break;
      previous = page;
    }
    return staleAt;
  }
}
