// A ledger only grows. Where each step of a call is a new process, the outcome of its earlier lines is kept beside it.
import { closeSync, openSync, readFileSync, readSync } from "node:fs";
import { replaceFile } from "./files.ts";

const VERSION = 1;
/** This much of the ledger, before the end of what a checkpoint covers, shows that it is still the same file. */
const MARK_BYTES = 200;

export interface Checkpoint<Update> {
  /** How many bytes of the ledger it stands for. */
  upTo: number;
  updates: Update[];
}

export function readRange(file: string, from: number, to: number): Buffer {
  const bytes = Buffer.alloc(to - from);
  const fd = openSync(file, "r");
  try {
    readSync(fd, bytes, 0, bytes.length, from);
  } finally {
    closeSync(fd);
  }
  return bytes;
}

const markOf = (ledger: string, upTo: number): string =>
  readRange(ledger, Math.max(0, upTo - MARK_BYTES), upTo).toString("latin1");

/** Without one that fits, the whole ledger is read. */
export function readCheckpoint<Update>(ledger: string): Checkpoint<Update> | undefined {
  try {
    const { v, mark, upTo, updates } = JSON.parse(readFileSync(`${ledger}.checkpoint`, "utf8"));
    return v === VERSION && Array.isArray(updates) && mark === markOf(ledger, upTo) ? { upTo, updates } : undefined;
  } catch {
    return undefined;
  }
}

export function writeCheckpoint<Update>(ledger: string, checkpoint: Checkpoint<Update>): void {
  const text = JSON.stringify({ v: VERSION, mark: markOf(ledger, checkpoint.upTo), ...checkpoint });
  replaceFile(`${ledger}.checkpoint`, Buffer.from(text));
}
