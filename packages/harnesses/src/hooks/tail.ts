import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { type Fields, parseFields } from "../fields.ts";

/** How much of a transcript's end is searched: first for a usual row, then for the longest. */
const TAIL_BYTES = [64_000, 8_000_000];

/** The last of a running session's rows that holds `text` and is wanted, for what a hook's payload leaves out. */
export function lastRow(transcript: unknown, text: string, isWanted: (row: Fields) => boolean): Fields {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(`${transcript}`, "r");
    const { size } = fstatSync(descriptor);
    for (const bytes of TAIL_BYTES) {
      const tail = Buffer.allocUnsafe(Math.min(size, bytes));
      readSync(descriptor, tail, 0, tail.length, size - tail.length);
      for (const line of tail.toString().split("\n").reverse()) {
        const row = line.includes(text) && parseFields(line);
        if (row && isWanted(row)) return row;
      }
    }
  } catch {
    // The session keeps no transcript.
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  return {};
}
