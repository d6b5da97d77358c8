import { afterNumber } from "../secrets/columns.ts";
import type { SecretHit } from "../types.ts";

/** A longer line is no row of a table. */
const MAX_LINE_LENGTH = 4096;

const linesOf = (text: string): Iterable<RegExpExecArray> => text.matchAll(/[^\r\n]+/g);

/** Gives a function that finds the `hits` of a whole text again in any of its lines, with or without line numbers. */
export function excerptFinder(whole: string, hits: readonly SecretHit[]): (excerpt: string) => SecretHit[] {
  const byLine = new Map<string, SecretHit[]>();
  const moved = (hit: SecretHit, by: number): SecretHit => ({ ...hit, start: hit.start + by, end: hit.end + by });
  let next = 0;
  for (const { 0: line, index } of hits.length > 0 ? linesOf(whole) : []) {
    const first = next;
    while ((hits[next]?.start ?? whole.length) < index + line.length) next++;
    const inside = hits.slice(first, next).filter(({ end }) => end <= index + line.length);
    if (inside.length > 0 && line.length <= MAX_LINE_LENGTH)
      byLine.set(
        line,
        inside.map((hit) => moved(hit, -index)),
      );
  }
  return (excerpt) =>
    (byLine.size > 0 ? [...linesOf(excerpt)] : []).flatMap(({ 0: line, index }) => {
      const from = byLine.has(line) ? 0 : afterNumber(line, 0);
      return byLine.get(line.slice(from))?.map((hit) => moved(hit, index + from)) ?? [];
    });
}
