// Tells an ordinary edit from a loss, by how much of a file's old content is in the new.
import type { Use } from "./plan.ts";

const MAX_COMPARED_BYTES = 1_000_000;
/** An edit that takes away no more than this, a word or two, is ordinary even in a tiny file. */
const SMALL_EDIT_BYTES = 16;

/** Only words count, so a formatter changes nothing. In a binary file, they are the runs between control bytes. */
function linesOf(content: Buffer, isBinary: boolean, limit: number): string[][] {
  const text = content.toString(isBinary ? "latin1" : "utf8", 0, limit).toLowerCase();
  const word = isBinary ? /[ -\u00ff]+/g : /[\p{L}\p{N}]+/gu;
  return text
    .split("\n")
    .map((line): string[] => line.match(word) ?? [])
    .filter((words) => words.length > 0);
}

/** The shares of the old words, by their length, and of the old lines, with all their words, that are in the new. */
export function sharesKept(before: Buffer, after: Buffer): { words: number; lines: number } {
  const isBinary = before.includes(0);
  const left = new Map<string, number>();
  for (const word of linesOf(after, isBinary, 2 * MAX_COMPARED_BYTES).flat()) left.set(word, (left.get(word) ?? 0) + 1);
  const lines = linesOf(before, isBinary, MAX_COMPARED_BYTES);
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
