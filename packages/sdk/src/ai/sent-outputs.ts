import { createHash } from "node:crypto";
import { toJson } from "@toolsense/support/values";
import type { ModelOutput } from "./model-output.ts";

const MAX_OUTPUTS = 10_000;
const MAX_CHARS = 32_000_000;

/** Providers reuse call ids, and one tool set may serve many conversations, so the id alone is no key. */
export const keyOf = (...parts: [tool: string, id: string, input: unknown, view: ModelOutput]): string =>
  createHash("sha256").update(toJson(parts)).digest("base64");

interface Entry {
  /** Undefined for an output that was sent as it was. */
  changed: ModelOutput | undefined;
  chars: number;
}

/** What the model was sent for each call, so that it is sent the same whenever the messages are converted again. */
export class SentOutputs {
  readonly #entries = new Map<string, Entry>();
  #chars = 0;

  get(key: string, view: ModelOutput): ModelOutput | undefined {
    const entry = this.#entries.get(key);
    if (entry) this.#put(key, entry);
    return entry && (entry.changed ?? view);
  }

  set(key: string, view: ModelOutput, sent: ModelOutput): void {
    this.#put(key, sent === view ? { changed: undefined, chars: 0 } : { changed: sent, chars: toJson(sent).length });
  }

  #put(key: string, entry: Entry): void {
    this.#drop(key);
    this.#entries.set(key, entry);
    this.#chars += entry.chars;
    for (const oldest of this.#entries.keys()) {
      if (oldest === key || (this.#entries.size <= MAX_OUTPUTS && this.#chars <= MAX_CHARS)) break;
      this.#drop(oldest);
    }
  }

  #drop(key: string): void {
    this.#chars -= this.#entries.get(key)?.chars ?? 0;
    this.#entries.delete(key);
  }
}
