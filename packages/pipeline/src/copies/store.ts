import { readFileSync, rmSync, utimesSync } from "node:fs";
import path from "node:path";
import { statOf } from "@toolsense/support/paths";
import { isRecord } from "@toolsense/support/values";
import { stateDirectory } from "../config/folders.ts";
import type { Config } from "../config/types.ts";
import { appendRecords, filesIn, hashOf, inPrivateFolder, readRecords, replaceFile } from "./files.ts";

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
/** A copy that was used this recently may belong to a running session, so it never gives way to a new one. */
const IN_USE_MS = 60 * MINUTE_MS;

/** A file as it once was. */
export interface Copy {
  /** Absolute, with the links among its folders resolved. */
  file: string;
  /** The SHA-256 of its content, which is the copy's name in the store. */
  hash: string;
  mode: number;
}

/** What happened to a file of which there is a copy. */
export interface Change extends Copy {
  /**
   * - `deleted`, `emptied`, `replaced`: a call lost it.
   * - `changed`: a call edited or moved it, or it was not the user's.
   * - `undone`: an undo wrote over it.
   * - `restored`: an undo brought it back.
   */
  how: "deleted" | "emptied" | "replaced" | "changed" | "undone" | "restored";
  at: number;
  /** The call, without its secrets. */
  by: string;
  /** The working directory of that call. */
  project: string;
}

export const isLoss = ({ how }: Pick<Change, "how">): boolean => /^(?:deleted|emptied|replaced)$/.test(how);

export const isCopy = (value: unknown): value is Copy =>
  isRecord(value) &&
  typeof value.file === "string" &&
  path.isAbsolute(value.file) &&
  typeof value.mode === "number" &&
  /^[0-9a-f]{64}$/.test(String(value.hash));

const isChange = (value: unknown): value is Change =>
  isRecord(value) &&
  typeof value.at === "number" &&
  [value.how, value.by, value.project].every((field) => typeof field === "string") &&
  isCopy(value);

/** About how much is stored. Sessions update it without a lock, and pruning counts anew. */
interface Usage {
  bytes: number;
  prunedAt: number;
  /** The last pruning was for room. */
  wasFull?: boolean;
}

/**
 * The kept copies of all sessions and projects. Content is written under another name and then renamed, and records
 * are only appended, so sessions share it without a lock and a failed write harms nothing earlier.
 */
export class CopyStore {
  readonly folder: string;
  readonly limits: Config["undo"];
  #usage: Usage | undefined;

  constructor(agentDir: string, limits: Config["undo"]) {
    this.folder = path.join(stateDirectory(agentDir), "copies");
    this.limits = limits;
  }

  /** Stores content and gives its hash. Throws, naming the cause, if it cannot. Call `saveUsage` after the last one. */
  keep(content: Buffer, { pastLimit = false } = {}): string {
    const hash = hashOf(content);
    if (this.#read(hash)?.equals(content) && this.renew(hash)) return hash;
    if (!pastLimit && !this.#hasRoomFor(content.length)) throw new Error("the copies have reached undo.maxTotalBytes");
    const file = this.#pathOf(hash);
    inPrivateFolder(file, () => replaceFile(file, content));
    if (this.#usage) this.#usage.bytes += content.length;
    return hash;
  }

  /** Counts a copy's age from now. False if it is gone. */
  renew(hash: string): boolean {
    try {
      utimesSync(this.#pathOf(hash), new Date(), new Date());
      return true;
    } catch {
      return false;
    }
  }

  /** The content with this hash, unless its copy is gone or damaged. */
  read(hash: string): Buffer | undefined {
    const content = this.#read(hash);
    return content && hashOf(content) === hash ? content : undefined;
  }

  has(hash: string): boolean {
    return statOf(this.#pathOf(hash)) !== undefined;
  }

  record(changes: readonly Change[]): void {
    if (changes.length === 0) return;
    for (const { hash } of changes) this.renew(hash);
    appendRecords(path.join(this.folder, "changes", `${new Date().toISOString().slice(0, 10)}.jsonl`), changes);
  }

  /** Oldest first. */
  changes(): Change[] {
    return filesIn(path.join(this.folder, "changes")).flatMap<unknown>(readRecords).filter(isChange);
  }

  /** Lets other sessions know what was added. Once a day, it also deletes what is too old. */
  saveUsage(): void {
    const file = path.join(this.folder, "usage.json");
    try {
      const stored = this.#usage ?? this.#storedUsage();
      const usage = Date.now() - stored.prunedAt > DAY_MS ? this.#prune(0) : stored;
      if (this.#usage || usage !== stored) replaceFile(file, Buffer.from(`${JSON.stringify({ v: 1, ...usage })}\n`));
    } catch {
      // The next pruning counts again.
    }
    this.#usage = undefined;
  }

  #pathOf(hash: string): string {
    return path.join(this.folder, "content", hash);
  }

  #read(hash: string): Buffer | undefined {
    try {
      return statOf(this.#pathOf(hash))?.isFile() ? readFileSync(this.#pathOf(hash)) : undefined;
    } catch {
      return undefined;
    }
  }

  #storedUsage(): Usage {
    const [{ bytes, prunedAt, wasFull } = {}] = readRecords(path.join(this.folder, "usage.json"));
    return typeof bytes === "number" && typeof prunedAt === "number"
      ? { bytes, prunedAt, wasFull: wasFull === true }
      : this.#prune(0);
  }

  #hasRoomFor(size: number): boolean {
    const fits = ({ bytes }: Usage): boolean => bytes + size <= this.limits.maxTotalBytes;
    this.#usage ??= this.#storedUsage();
    if (!fits(this.#usage) && (!this.#usage.wasFull || Date.now() - this.#usage.prunedAt > MINUTE_MS))
      this.#usage = this.#prune(size + this.limits.maxTotalBytes / 10);
    return fits(this.#usage);
  }

  /** Deletes what is too old, and then the oldest until `room` is free. The copy of a loss goes by age alone. */
  #prune(room: number): Usage {
    const now = Date.now();
    const stored = ["content", "sessions", "changes"]
      .flatMap((name) => filesIn(path.join(this.folder, name)))
      .map((file) => ({ file, stats: statOf(file) }))
      .map(({ file, stats }) => ({ file, size: stats?.size ?? 0, age: now - (stats?.mtimeMs ?? now) }))
      .sort((a, b) => b.age - a.age);
    const lost = room > 0 ? this.changes().filter((change) => isLoss(change) || change.how === "undone") : [];
    const needed = new Set([
      ...lost.map(({ hash }) => this.#pathOf(hash)),
      ...filesIn(path.join(this.folder, "changes")),
    ]);
    let bytes = stored.reduce((sum, { size }) => sum + size, 0);
    for (const { file, size, age } of stored) {
      const givesWay = room > 0 && bytes + room > this.limits.maxTotalBytes && age > IN_USE_MS && !needed.has(file);
      if (!givesWay && age <= this.limits.maxAgeDays * DAY_MS) continue;
      rmSync(file, { force: true, recursive: true });
      bytes -= size;
    }
    this.#usage = { bytes, prunedAt: now, wasFull: room > 0 };
    return this.#usage;
  }
}
