import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { decodeText } from "@toolsense/support/decode";
import { oneLine } from "@toolsense/support/text";
import { isRecord, messageOf } from "@toolsense/support/values";
import { stateDirectory } from "./folders.ts";

const VERSION = 1;

/** A small versioned JSON file, `{ v, entries }`. One that cannot be understood counts as empty and is never overwritten. */
export class JsonStore {
  readonly #file: string;
  readonly #onProblem: (message: string) => void;

  constructor(agentDir: string, name: string, onProblem: (message: string) => void) {
    this.#file = path.join(stateDirectory(agentDir), name);
    this.#onProblem = onProblem;
  }

  get(key: string): unknown {
    try {
      return this.#read()[key];
    } catch (error) {
      this.#onProblem(messageOf(error));
      return undefined;
    }
  }

  /** `undefined` removes the key. Throws if the file cannot be read or written. */
  set(key: string, value: unknown): void {
    const text = JSON.stringify({ v: VERSION, entries: { ...this.#read(), [key]: value } }, null, 2);
    const draft = `${this.#file}.${process.pid}.tmp`;
    mkdirSync(path.dirname(this.#file), { recursive: true, mode: 0o700 });
    writeFileSync(draft, `${text}\n`, { mode: 0o600 });
    renameSync(draft, this.#file);
  }

  #read(): Record<string, unknown> {
    try {
      const stored: unknown = JSON.parse(decodeText(readFileSync(this.#file)));
      if (!isRecord(stored) || stored.v !== VERSION || !isRecord(stored.entries)) {
        throw new Error(`it is not in format version ${VERSION}`);
      }
      return stored.entries;
    } catch (error) {
      if (isRecord(error) && error.code === "ENOENT") return {};
      throw new Error(`${this.#file} cannot be used: ${oneLine(messageOf(error))}. Repair or delete it.`, {
        cause: error,
      });
    }
  }
}
