// Tells an ordinary edit from a loss, by how much of a file's old content is in the new.
import type { Use } from "./plan.ts";

const MAX_COMPARED_BYTES = 1_000_000;
/** An edit that takes away no more than this, a word or two, is ordinary even in a tiny file. */
const SMALL_EDIT_BYTES = 16;

const TEXT_WORD = /[\p{L}\p{N}]+/gu;
const BINARY_WORD = /[ -\u00ff]+/g;

/** Only words count, so a formatter changes nothing. A binary file has runs between control bytes, and a drawing has signs. */
function wordPatternOf(content: Buffer): RegExp {
  if (content.includes(0)) return BINARY_WORD;
  return content.toString("utf8", 0, MAX_COMPARED_BYTES).search(TEXT_WORD) >= 0 ? TEXT_WORD : /\S+/g;
}

function linesOf(content: Buffer, word: RegExp, limit: number): string[][] {
  return content
    .toString(word === BINARY_WORD ? "latin1" : "utf8", 0, limit)
    .toLowerCase()
    .split("\n")
    .map((line): string[] => line.match(word) ?? [])
    .filter((words) => words.length > 0);
}

/** The shares of the old words, by their length, and of the old lines, with all their words, that are in the new. */
export function sharesKept(before: Buffer, after: Buffer): { words: number; lines: number } {
  const pattern = wordPatternOf(before);
  const left = new Map<string, number>();
  for (const word of linesOf(after, pattern, 2 * MAX_COMPARED_BYTES).flat()) left.set(word, (left.get(word) ?? 0) + 1);
  const lines = linesOf(before, pattern, MAX_COMPARED_BYTES);
  let [chars, charsKept, linesKept] = [0, 0, 0];
  for (const words of lines) {
    let isWhole = true;
    for (const word of words) {
      const count = left.get(word) ?? 0;
      chars += word.length;
      if (count > 0) charsKept += word.length;
      else isWhole = false;
      left.set(word, count - 1);
    }
    if (isWhole) linesKept++;
  }
  return chars === 0 ? { words: 1, lines: 1 } : { words: charsKept / chars, lines: linesKept / lines.length };
}

const withoutSpace = (content: Buffer): string => content.toString("latin1").replace(/[ \t\r\n]+/g, "");

export const differsBeyondSpace = (before: Buffer, after: Buffer): boolean =>
  withoutSpace(before) !== withoutSpace(after);

export const isBlank = (content: Buffer): boolean => content.length < 100 && withoutSpace(content) === "";

/**
 * Whether a change replaced a file's content. The less the call knew of what was there, the less may go: copying
 * `.env.example` over `.env` keeps most words, and loses those that matter.
 */
export function isReplaced(before: Buffer, after: Buffer, use: Use | undefined): boolean {
  const { words, lines } = sharesKept(before, after);
  if (use === "copy") return words < 1;
  if (use === "write" || use === "move") return lines <= 0.5;
  if (use === "edit") return words < 0.5 && before.length - after.length > Math.max(after.length, SMALL_EDIT_BYTES);
  return words < 0.5 || (lines < 0.25 && words < 0.8);
}
