import { readdirSync } from "node:fs";
import path from "node:path";
import { expandHome, isWithin } from "@toolsense/support/paths";
import { oneLine } from "@toolsense/support/text";
import { messageOf } from "@toolsense/support/values";
import { appendLine, ensureFolder } from "./private-file.ts";
import { rotate } from "./rotate.ts";

/** The most records that wait in memory, for an empty project to get content or for a fault to pass. */
const MAX_WAITING_RECORDS = 5000;

export interface RecordFileOptions {
  cwd: string;
  /** Relative to `cwd`, absolute, or under `~`. */
  file: string;
  maxBytes: number;
  maxFiles: number;
  /** Called for the first fault only. */
  onProblem(message: string): void;
}

/** Files whose records wait. A host that never says that its session ended still gets them written. */
const unflushed = new Set<RecordFile>();

function flushAll(): void {
  for (const file of unflushed) file.close();
}

/** A private, rotated file of JSON lines. It never throws. */
export interface RecordWriter {
  readonly path: string;
  append(record: object): void;
  /** Writes what is waiting. */
  close(): void;
}

export class RecordFile implements RecordWriter {
  readonly path: string;
  readonly #options: RecordFileOptions;
  readonly #waiting: string[] = [];
  #mayCreate: boolean;
  #failed = false;

  constructor(options: RecordFileOptions) {
    this.#options = options;
    this.path = path.resolve(options.cwd, expandHome(options.file));
    this.#mayCreate = !isWithin(options.cwd, this.path);
  }

  append(record: object): void {
    this.#waiting.push(JSON.stringify(record));
    this.#write(this.#waiting.length >= MAX_WAITING_RECORDS);
    if (this.#waiting.length > MAX_WAITING_RECORDS) this.#waiting.shift();
    this.#watchExit(this.#waiting.length > 0 && !this.#failed);
  }

  /** Writes what waits, also into an empty project. */
  close(): void {
    this.#write(true);
    this.#watchExit(false);
  }

  #write(force: boolean): void {
    const { cwd, maxBytes, maxFiles, onProblem } = this.#options;
    if (this.#waiting.length === 0) return;
    let written = 0;
    try {
      // `git clone URL .` and project generators need an empty folder to stay empty.
      this.#mayCreate ||= force || readdirSync(cwd).length > 0;
      if (!this.#mayCreate) return;
      for (const line of this.#waiting) {
        const { size, ino } = appendLine(this.path, line, () => ensureFolder(path.dirname(this.path), cwd));
        written++;
        if (size >= maxBytes) rotate(this.path, ino, maxBytes * maxFiles);
      }
    } catch (error) {
      if (!this.#failed && !force)
        onProblem(`${this.path} cannot be written: ${oneLine(messageOf(error))}. Tool calls are not affected.`);
      this.#failed = true;
    } finally {
      this.#waiting.splice(0, written);
    }
  }

  #watchExit(waits: boolean): void {
    if (waits === unflushed.has(this)) return;
    if (waits) unflushed.add(this);
    else unflushed.delete(this);
    process.off("exit", flushAll);
    if (unflushed.size > 0) process.on("exit", flushAll);
  }
}
