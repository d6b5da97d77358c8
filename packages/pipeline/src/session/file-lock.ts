import { mkdirSync, readdirSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { codeOf } from "@toolsense/support/values";

/** A writer that holds the lock for longer is taken for dead. If it is not, it starts again. */
const STALE_MS = 2000;
const GIVE_UP_MS = 10_000;

const pause = (ms: number): unknown => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

/** Whether `step` worked. It may fail only with one of these codes. */
function attempt(step: () => unknown, ...codes: string[]): boolean {
  try {
    step();
    return true;
  } catch (error) {
    if (!codes.includes(codeOf(error) ?? "")) throw error;
    return false;
  }
}

/** A folder can be removed only while it is empty, so this never takes a writer's lock away. */
const release = (lock: string): boolean => attempt(() => rmdirSync(lock), "ENOENT", "ENOTEMPTY", "EEXIST", "EPERM");

function breakIfStale(lock: string): void {
  let drafts: string[] = [];
  attempt(() => (drafts = readdirSync(lock)), "ENOENT");
  for (const draft of drafts) {
    const [pid = 0, since = 0] = draft.split("-").map(Number);
    const isHeld = Math.abs(Date.now() - since) < STALE_MS && attempt(() => process.kill(pid, 0), "ESRCH", "EPERM");
    if (!isHeld) rmSync(path.join(lock, draft), { force: true, recursive: true });
  }
  release(lock);
}

/** Gives the path of the draft if the lock was free. The lock is never there without its draft. */
function acquire(lock: string): string | undefined {
  const draft = `${process.pid}-${Date.now()}-${Math.random().toString(36).slice(2)}`;
  const prepared = `${lock}.${draft}`;
  mkdirSync(prepared, { recursive: true, mode: 0o700 });
  try {
    writeFileSync(path.join(prepared, draft), "", { mode: 0o600 });
    return attempt(() => renameSync(prepared, lock), "ENOTEMPTY", "EEXIST", "EPERM")
      ? path.join(lock, draft)
      : undefined;
  } finally {
    rmSync(prepared, { force: true, recursive: true });
  }
}

/**
 * Replaces a file with the text that `next` gives, if any, while no other process does. The lock is a folder that holds
 * the writer's draft. Breaking a lock deletes that draft, so a writer that was only slow cannot overwrite a newer text:
 * its `next` is called again.
 */
export function replaceLocked(file: string, next: () => string | undefined): void {
  const lock = `${file}.lock`;
  for (const start = Date.now(); Date.now() - start < GIVE_UP_MS; pause(1 + Math.random() * 4)) {
    const draft = acquire(lock);
    if (!draft) {
      breakIfStale(lock);
      continue;
    }
    try {
      const text = next();
      if (text === undefined) return;
      const commit = (): void => {
        writeFileSync(draft, text, { flag: "r+" });
        renameSync(draft, file);
      };
      if (attempt(commit, "ENOENT", "EPERM")) return;
    } finally {
      rmSync(draft, { force: true });
      release(lock);
    }
  }
  throw new Error(`${file} stayed locked for ${GIVE_UP_MS / 1000} s`);
}
