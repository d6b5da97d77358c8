import { codeAt } from "../anchors.ts";
import type { SecretHit } from "../types.ts";

/** Values are indexed by a hash of this many characters at their end, which is all that 32 bits rolled by 4 hold. */
const TAIL_LENGTH = 8;
/** How many values with the same ending are recognised; the oldest gives way. */
const MAX_ALIKE = 16;

const roll = (hash: number, code: number): number => ((hash << 4) + code) | 0;
const slot = (hash: number): number => Math.imul(hash, 0x9e3779b1) >>> 16;

function hashOf(value: string): number {
  let hash = 0;
  for (let at = value.length - TAIL_LENGTH; at < value.length; at++) hash = roll(hash, value.charCodeAt(at));
  return hash;
}

/** Sixteen bits that tell where in a text a value may end, without telling the value. */
export const slotOf = (value: string): number => slot(hashOf(value));

/** Whether a value's ending recurs in it so often that looking for it in a text like itself would not be linear. */
export const isRepetitive = (value: string): boolean => value.split(value.slice(-TAIL_LENGTH), 10).length === 10;

/** A value that is known only by its length and a test. */
export interface Expected {
  kind: string;
  length: number;
  matches(value: string): boolean;
}

/** Finds any of many values, each of eight characters or more, in one pass. */
export class KnownValues {
  readonly #buckets = new Map<number, { value: string; kind: string }[]>();
  readonly #expected = new Map<number, Expected[]>();
  /** How many buckets fall in each slot. */
  #filter: Uint16Array | undefined;

  add(value: string, kind: string): void {
    const hash = hashOf(value);
    const bucket = this.#buckets.get(hash);
    if (bucket?.some((known) => known.value === value)) return;
    if (!bucket) this.#count(slot(hash), 1);
    this.#buckets.set(hash, [{ value, kind }, ...(bucket ?? [])].slice(0, MAX_ALIKE));
  }

  expect(at: number, expected: Expected): void {
    const others = this.#expected.get(at);
    if (!others) this.#count(at, 1);
    this.#expected.set(at, [expected, ...(others ?? [])].slice(0, MAX_ALIKE));
  }

  delete(value: string): void {
    const hash = hashOf(value);
    const rest = this.#buckets.get(hash)?.filter((known) => known.value !== value) ?? [];
    if (rest.length > 0) this.#buckets.set(hash, rest);
    else if (this.#buckets.delete(hash)) this.#count(slot(hash), -1);
  }

  find(text: string): SecretHit[] {
    const filter = this.#filter;
    const hits: SecretHit[] = [];
    if (!filter) return hits;
    for (let end = 1, hash = 0, length = text.length; end <= length; end++) {
      hash = roll(hash, codeAt(text, end - 1));
      if (filter[slot(hash)] === 0) continue;
      for (const { value, kind } of this.#buckets.get(hash) ?? []) {
        if (text.endsWith(value, end)) hits.push({ kind, start: end - value.length, end });
      }
      for (const { kind, length, matches } of this.#expected.get(slot(hash)) ?? []) {
        if (end >= length && matches(text.slice(end - length, end))) hits.push({ kind, start: end - length, end });
      }
    }
    return hits;
  }

  #count(at: number, change: number): void {
    this.#filter ??= new Uint16Array(0x10000);
    this.#filter[at] = (this.#filter[at] ?? 0) + change;
  }
}
