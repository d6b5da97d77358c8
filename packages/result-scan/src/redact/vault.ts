import { looksRandom } from "../secrets/looks.ts";
import type { RedactorOptions, SecretHit } from "../types.ts";
import { isRepetitive, KnownValues, slotOf } from "./known-values.ts";
import { createPlaceholder, idFrom, partsOf } from "./placeholder.ts";

/** Past either bound, secrets are forgotten: those that came in bulk first, then those seen longest ago. */
const MAX_SECRETS = 10_000;
const MAX_CHARACTERS = 4_000_000;
/** The files remembered for one secret; the oldest gives way. */
const MAX_ORIGINS = 64;
/** A fingerprint has sixteen bits for the length. */
const MAX_FINGERPRINTED_LENGTH = 0xffff;

interface Entry {
  value: string;
  placeholder: string;
  origins: string[];
  /** It has only been seen among very many others, as in a table. */
  bulk: boolean;
  /** What is looked for in later texts. */
  marks?: string[];
}

/** Whether a value would hardly turn up by chance, as `hunter2` or `production` would. */
function isDistinctive(value: string): boolean {
  if (value.length < 8 || isRepetitive(value)) return false;
  const classes = [/[a-z]/, /[A-Z]/, /\d/, /[^\w .-]/].filter((pattern) => pattern.test(value)).length;
  return (value.length >= 10 && classes >= 3) || (value.length >= 14 && classes >= 2) || looksRandom(value);
}

/** A key comes back a line at a time, from `grep` or a read at an offset. */
function marksOf(value: string, kind: string): string[] {
  if (kind !== "private-key" || !value.includes("-----")) return isDistinctive(value) ? [value] : [];
  return value.replaceAll("\\n", "\n").match(/[A-Za-z0-9/][A-Za-z0-9+/]{39,}/g) ?? [];
}

/** A slice keeps the whole of its source alive, and a source can be a hundred megabytes. */
const detach = (slice: string): string => JSON.parse(JSON.stringify(slice));

/** The secrets of one session and their placeholders, in bounded memory. */
export class Vault {
  readonly #hash: NonNullable<RedactorOptions["hash"]>;
  readonly #byValue = new Map<string, Entry>();
  readonly #byPlaceholder = new Map<string, Entry>();
  readonly #known = new KnownValues();
  /** The placeholders that another redactor issued, by their ids. */
  readonly #recalled = new Map<string, string>();
  #characters = 0;

  constructor(hash: RedactorOptions["hash"]) {
    this.#hash = hash ?? (() => crypto.getRandomValues(new Uint8Array(8)));
  }

  /** Has `findKnown` look for this value from now on, if it is distinctive enough. */
  learn(value: string, kind: string, bulk: boolean): void {
    const entry = this.#enter(value, kind, bulk);
    entry.marks ??= marksOf(entry.value, kind);
    for (const mark of entry.marks) this.#known.add(mark, kind);
  }

  findKnown(text: string): SecretHit[] {
    return this.#known.find(text);
  }

  /** The placeholder that a value has, or would get. */
  nameOf(value: string, kind: string): string {
    const known = this.#byValue.get(value)?.placeholder;
    if (known) return known;
    const id = this.#idOf(value);
    return this.#recalled.get(id) ?? createPlaceholder(kind, id);
  }

  placeholderFor(value: string, kind: string, bulk: boolean, origin: string | undefined): string {
    const entry = this.#enter(value, kind, bulk);
    if (origin !== undefined && !entry.origins.includes(origin)) {
      entry.origins = [...entry.origins, origin].slice(-MAX_ORIGINS);
    }
    return entry.placeholder;
  }

  lookup(placeholder: string): { value: string; origins: readonly string[] } | undefined {
    const entry = this.#byPlaceholder.get(placeholder);
    return entry && { value: entry.value, origins: [...entry.origins] };
  }

  /** For each mark, its id, then its slot and length under a mask that only the hash's key can take off. */
  fingerprints(placeholder: string): string[] {
    const marks = this.#byPlaceholder.get(placeholder)?.marks ?? [];
    return marks
      .filter(({ length }) => length <= MAX_FINGERPRINTED_LENGTH)
      .map((mark) => {
        const id = this.#idOf(mark);
        return id + this.#masked(id, (slotOf(mark) << 16) | mark.length).toString(36);
      });
  }

  recall(placeholder: string, fingerprints: readonly string[]): void {
    const { kind, id } = partsOf(placeholder);
    if (this.#recalled.has(id) || this.#byPlaceholder.has(placeholder)) return;
    this.#recalled.set(id, placeholder);
    for (const fingerprint of fingerprints) {
      const markId = fingerprint.slice(0, 8);
      const bits = this.#masked(markId, Number.parseInt(fingerprint.slice(8), 36));
      this.#known.expect(bits >>> 16, { kind, length: bits & 0xffff, matches: (mark) => this.#idOf(mark) === markId });
    }
  }

  #idOf(value: string): string {
    return idFrom(this.#hash(`value ${value}`));
  }

  #masked(id: string, bits: number): number {
    const mask = this.#hash(`mask ${id}`).subarray(0, 4);
    return (bits ^ mask.reduce((all, byte) => (all << 8) | byte, 0)) >>> 0;
  }

  #enter(value: string, kind: string, bulk: boolean): Entry {
    const entry = this.#byValue.get(value) ?? {
      value: detach(value),
      placeholder: this.nameOf(value, kind),
      origins: [],
      bulk,
    };
    entry.bulk &&= bulk;
    if (!this.#byValue.delete(value)) {
      this.#characters += value.length;
      this.#byPlaceholder.set(entry.placeholder, entry);
      if (this.#byValue.size >= MAX_SECRETS || this.#characters > MAX_CHARACTERS) this.#makeRoom();
    }
    this.#byValue.set(entry.value, entry);
    return entry;
  }

  /** Frees a tenth at once, because finding a map's first entry gets slower with each one deleted before it. */
  #makeRoom(): void {
    const inOrder = [...this.#byValue.values()].sort((a, b) => Number(b.bulk) - Number(a.bulk));
    for (const { value, placeholder, marks = [] } of inOrder) {
      if (this.#byValue.size < MAX_SECRETS * 0.9 && this.#characters < MAX_CHARACTERS * 0.9) return;
      this.#byValue.delete(value);
      this.#byPlaceholder.delete(placeholder);
      this.#characters -= value.length;
      for (const mark of marks) this.#known.delete(mark);
    }
  }
}
