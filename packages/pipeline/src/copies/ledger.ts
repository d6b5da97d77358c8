import { type Stats, utimesSync } from "node:fs";
import { statOf } from "@toolsense/support/paths";
import { remember } from "@toolsense/support/values";
import { readCheckpoint, readRange, writeCheckpoint } from "./checkpoint.ts";
import { appendRecords, parseRecords } from "./files.ts";
import type { Plan, Use } from "./plan.ts";
import type { Change } from "./store.ts";

/** Of calls, and of the paths that they made. What is forgotten counts as the user's. */
const MAX_REMEMBERED = 5000;
/** A new process that had to read more lines than this leaves a checkpoint for the next. */
const CHECKPOINT_BYTES = 32_000;
export const MAX_FORMER = 200;
const MAX_RUNNING_MS = 2 * 60_000;
/** Without exact times, a file's time can lag this far behind `Date.now()`. */
const CLOCK_LAG_MS = 10;

/** One of the user's files, as it was last seen. */
export interface Item {
  file: string;
  mode: number;
  size: number;
  ino: number;
  mtimeMs: number;
  ctimeMs: number;
  /** Absent if there is no copy. */
  hash?: string | undefined;
  /** Why there is none. */
  unkept?: string | undefined;
  /** It is ignored by git, and named like a log or a cache. Its loss is not worth a word. */
  generated?: boolean | undefined;
  /** A call put the user's content here from another file. */
  moved?: boolean | undefined;
  /** The hash of the user's own version, if the agent has edited the file since. */
  original?: string | undefined;
}

export type Version = Pick<Item, "file" | "mode" | "hash">;

/** A file that lost the user's content. It is the user's again when that content comes back. */
export interface Former extends Item {
  /** The file that took the content over. */
  heir?: string | undefined;
  /** The change time of what was last seen in its place. */
  seen?: number | undefined;
}

/** When and where stock was taken. */
export interface Taking {
  root: string;
  /** The repository around the project, if that was gone through too. */
  top?: string | undefined;
  turn: number;
  at: number;
  /** How long the listing took, in milliseconds. */
  took: number;
  /** The commit that was checked out. */
  head?: string | undefined;
  /** Folders that were too large to go through. */
  unlisted: string[];
}

/** A call that was let through and has not ended. */
export interface OpenCall extends Omit<Plan, "uses"> {
  /** Its number in the session. */
  id: number;
  tool: string;
  from: number;
  uses: [file: string, use: Use][];
  /** The paths that it names and that did not exist. */
  absent: string[];
  /** The files whose loss was approved. `true` if what it deletes was approved without being known. */
  approved: string[] | true;
}

/** The end of a call, or of taking stock. */
export interface EndedCall {
  id: number;
  at: number;
  /** What changed in this time, the agent changed. */
  span?: [from: number, to: number] | undefined;
  /** The project folder's time, which shows whether somebody adds a file there before the next call. Absent if the stock is stale anyway. */
  rootTime?: number | undefined;
}

/** One line of the ledger. */
export interface Update {
  taken?: Taking;
  /** No longer the user's. */
  drop?: string[];
  former?: Former[];
  put?: Item[];
  /** Paths that a call named and created. */
  made?: string[];
  open?: OpenCall;
  end?: EndedCall;
  /** In a checkpoint, the spans of all earlier calls. */
  spans?: [from: number, to: number][];
}

export const itemOf = (file: string, { mode, size, ino, mtimeMs, ctimeMs }: Stats): Item => ({
  file,
  mode,
  size,
  ino,
  mtimeMs,
  ctimeMs,
});

export const isUnchanged = (item: Item, stats: Stats | undefined): boolean =>
  stats?.ctimeMs === item.ctimeMs &&
  stats.mtimeMs === item.mtimeMs &&
  stats.size === item.size &&
  stats.ino === item.ino;

/** The records for copies whose change no call's end has judged. */
export function changesOf(
  items: Iterable<Version>,
  {
    project,
    at,
    by,
    unfinished,
  }: { project: string; at: number; by?: string | undefined; unfinished?: OpenCall | undefined },
): Change[] {
  return [...items].flatMap(({ file, hash, mode }): Change[] => {
    if (!hash) return [];
    if (!unfinished)
      return [{ file, hash, mode, project, at, how: "changed", by: by ?? "a change outside the agent's calls" }];
    const how = statOf(file) ? "replaced" : "deleted";
    return [
      { file, hash, mode, project, at: unfinished.from, how, by: `a ${unfinished.tool} call that never finished` },
    ];
  });
}

/**
 * What one session knows of the user's files. Each change is appended to a file, so the processes that serve one
 * session share it without a lock, and it outlives a kill. If that file cannot be written, this process still knows.
 */
export class Ledger {
  readonly file: string | undefined;
  taken: Taking | undefined;
  lastEnded: EndedCall | undefined;
  readonly items = new Map<string, Item>();
  readonly former = new Map<string, Former>();
  readonly made = new Map<string, true>();
  readonly open = new Map<number, OpenCall>();
  readonly #spans: [from: number, to: number][] = [];
  readonly #onError: (error: unknown) => void;
  #bytesRead = 0;
  #isNew = true;

  constructor(file: string | undefined, onError: (error: unknown) => void) {
    this.file = file;
    this.#onError = onError;
  }

  /** Reads what other processes have added. */
  catchUp(): void {
    const size = (this.file && statOf(this.file)?.size) || 0;
    if (!this.file || size === this.#bytesRead) return;
    try {
      if (size < this.#bytesRead) this.#writeAgain();
      else if (this.#isNew) this.#readFirst(this.file, size);
      else this.#readUpTo(this.file, size);
    } catch (error) {
      this.#onError(error);
    }
  }

  add(update: Update): void {
    if (Object.values(update).every((field) => Array.isArray(field) && field.length === 0)) return;
    this.#apply(update);
    try {
      const appended = this.file && appendRecords(this.file, [update]);
      // Otherwise another process came between, and both lines are read in their order.
      if (appended && appended.size === this.#bytesRead + appended.added) this.#bytesRead = appended.size;
    } catch (error) {
      this.#onError(error);
    }
  }

  /** The calls that may still be running. A host does not report a call that its own rules have refused. */
  running(): OpenCall[] {
    return [...this.open.values()].filter(({ from }) => Date.now() - from < MAX_RUNNING_MS);
  }

  /** Whether a call of the agent's was running at this time. */
  wasBusy(time: number): boolean {
    return this.#spans.findLast(([from, to]) => from <= time && time < to) !== undefined;
  }

  /**
   * The time by the clock that stamps files, to begin or end a call's span. A file that is touched twice in one tick
   * gets an exact time on newer systems. On others, the rest of the tick counts as part of the call.
   */
  now(edge: "from" | "to"): number {
    const now = Date.now();
    const [first, second = 0] = [this.#touch(now), this.#touch(now)];
    if (first === undefined || Math.abs(second - now) > 2 * CLOCK_LAG_MS)
      return edge === "to" ? now + 1 : now - CLOCK_LAG_MS;
    return edge === "to" && second === first ? second + 0.001 : second;
  }

  #touch(now: number): number | undefined {
    try {
      if (this.file) utimesSync(this.file, now / 1000, now / 1000);
      return this.file ? statOf(this.file)?.ctimeMs : undefined;
    } catch {
      return undefined;
    }
  }

  /** The file was deleted or cut short, perhaps with the copies. Stock is then taken anew. */
  #writeAgain(): void {
    this.#bytesRead = 0;
    this.add({ put: [...this.items.values()] });
    this.lastEnded = { id: 0, at: 0 };
  }

  #readFirst(file: string, size: number): void {
    const { upTo = 0, updates = [] } = readCheckpoint<Update>(file) ?? {};
    this.#applyAll(updates);
    this.#bytesRead = upTo;
    if (size > upTo) this.#readUpTo(file, size);
    if (this.#bytesRead - upTo < CHECKPOINT_BYTES) return;
    const [former, put, made] = [[...this.former.values()], [...this.items.values()], [...this.made.keys()]];
    const end = this.lastEnded && { ...this.lastEnded, span: undefined };
    const whole = { taken: this.taken, former, put, made, spans: this.#spans, end };
    const running = [...this.open.values()].map((open) => ({ open }));
    writeCheckpoint(file, { upTo: this.#bytesRead, updates: [whole, ...running] });
  }

  #readUpTo(file: string, size: number): void {
    const tail = readRange(file, this.#bytesRead, size);
    const whole = tail.lastIndexOf("\n") + 1;
    this.#bytesRead += whole;
    this.#applyAll(parseRecords(tail.toString("utf8", 0, whole)));
  }

  #applyAll(updates: Update[]): void {
    for (const update of updates) {
      try {
        this.#apply(update);
      } catch {
        // A damaged line costs no other line.
      }
    }
  }

  #apply({ taken, drop = [], former = [], put = [], made = [], open, end, spans = [] }: Update): void {
    this.#isNew = false;
    for (const span of spans) this.#spans.push(span);
    // A call of an earlier turn has ended, whether or not its result was seen.
    if (taken && taken.turn !== this.taken?.turn) this.open.clear();
    if (taken) this.taken = taken;
    for (const file of [...drop, ...former.map((item) => item.file)]) this.items.delete(file);
    for (const file of [...drop, ...put.map((item) => item.file)]) this.former.delete(file);
    for (const item of former) remember(this.former, item.file, item, MAX_FORMER);
    for (const item of put) this.items.set(item.file, item);
    for (const file of made) remember(this.made, file, true, MAX_REMEMBERED);
    if (open) this.open.set(open.id, open);
    if (!end) return;
    this.open.delete(end.id);
    this.lastEnded = end;
    if (end.span && this.#spans.push(end.span) > 2 * MAX_REMEMBERED) this.#spans.splice(0, MAX_REMEMBERED);
  }
}
