import type { Finding, GateRecord } from "@toolsense/envelope-types";
import type { RepeatedFailures } from "@toolsense/quality-infer";
import type { Recording } from "@toolsense/shell-parse/node";
import { isRecord } from "@toolsense/support/values";
import { type FileChange, noWork, type Work } from "../ending/work.ts";
import { memoryStore, type SessionData, type SessionStore } from "./store.ts";

/** What a call is about to do to files that the agent may have read. */
export interface FileUse {
  /** It overwrites these, which changed on disk since the agent last saw them. */
  stale: string[];
  /** The agent knows the content of these once the call has run. */
  known: string[];
  /** It reads these, perhaps only in part. */
  read?: string[];
  /** The agent knows all of these once it has run: it writes them, or edits what it has read whole. */
  whole?: string[];
}

/** What the step after a result needs to know from the step before the call. */
export interface StartedCall {
  invocation: number;
  /** Milliseconds since 1970. */
  startedAt: number;
  recording?: Recording | undefined;
  files?: FileUse | undefined;
  changes?: FileChange[] | undefined;
  /** The user's files are to be looked at when it ends. */
  watched?: boolean;
}

/** A call whose result will come to another process. */
export interface DeferredCall extends StartedCall {
  id: string;
  tool: string;
  /** A digest of its command or arguments, since providers send empty and repeated ids. */
  subject: string;
  findings: Finding[];
  gate?: GateRecord | undefined;
}

/** A secret that the model was shown as a placeholder. The placeholder's id is a keyed hash of the value. */
export interface ShownSecret {
  /** The files that held it. */
  files: string[];
  /** What `Redactor.recall` knows it by. */
  marks: string[];
  /** The latest attempt to write it to a file that did not hold it. */
  move?: Move | undefined;
}

export interface Move {
  to: string;
  failed: boolean;
  turn: number;
  call: number;
}

/**
 * What a session knows. It is stored, so it holds no secret and no `null`, each field is bounded, and a field is never
 * given another meaning. Pi stores what changed in a record, but all of an array: keep what grows in records.
 */
export interface Memory extends Work {
  deferred: DeferredCall[];
  failures: RepeatedFailures;
  /** By path, a digest of each file as the agent last saw it. */
  seenFiles: Record<string, string>;
  /** The digests of contents that the agent has read whole, or made from such. */
  readWhole: Record<string, true>;
  /** The commands that the user has been told are not installed. */
  missing: string[];
  /** By a digest of the question, when the user last said no to it, and how often. */
  refusals: Record<string, { turn: number; at: number; times: number }>;
  /** Planted instructions were seen, and the user wants writes confirmed from then on. */
  wary: boolean;
  /** A scan has stopped a call or withheld a result. */
  denied: boolean;
  /** By placeholder. */
  secrets: Record<string, ShownSecret>;
  /** Keyed hashes of values that look like secrets, and that the model wrote itself. */
  ownValues: Record<string, true>;
  /** The files of uncut output in which secrets were replaced. */
  redactedOutputs: Record<string, true>;
}

const emptyMemory = (): Memory => ({
  ...noWork(),
  deferred: [],
  failures: {},
  seenFiles: {},
  readWhole: {},
  missing: [],
  refusals: {},
  wary: false,
  denied: false,
  secrets: {},
  ownValues: {},
  redactedOutputs: {},
});

const typeOf = (value: unknown): string => (isRecord(value) ? "record" : Array.isArray(value) ? "list" : typeof value);

/** Sets a key of a record as its newest, and drops the oldest ones past `limit`. */
export function keep<Value>(record: Record<string, Value>, key: string, value: Value, limit: number): void {
  const isNew = !Object.hasOwn(record, key);
  delete record[key];
  record[key] = value;
  if (isNew) for (const oldest of Object.keys(record).slice(0, -limit)) delete record[oldest];
}

/** A session's memory. If its store fails, that is reported, and the memory lasts as long as this process. */
export class SessionMemory {
  #store: SessionStore;
  #latest: SessionData | undefined;
  readonly #onFault: (error: unknown) => void;

  constructor(store: SessionStore | undefined, onFault: (error: unknown) => void) {
    this.#store = store ?? memoryStore();
    this.#onFault = onFault;
  }

  read(): Readonly<Memory> {
    try {
      return this.#filled(this.#store.read());
    } catch (error) {
      this.#giveUpStore(error);
      return this.read();
    }
  }

  /** Changes the memory in place, and gives what `change` returns. It may run twice, so it does nothing else. */
  update<Value>(change: (memory: Memory) => Value): Value {
    let done: { value: Value } | "running" | undefined;
    try {
      this.#store.update((data) => {
        done = "running";
        done = { value: change(this.#filled(data)) };
      });
    } catch (error) {
      if (done === "running") throw error;
      this.#giveUpStore(error);
    }
    return typeof done === "object" ? done.value : this.update(change);
  }

  set(fields: Partial<Memory>): void {
    this.update((memory) => Object.assign(memory, fields));
  }

  /** A field that an earlier release did not have, or that is damaged, starts empty. */
  #filled(data: SessionData): Memory {
    if (data !== this.#latest) {
      for (const [key, empty] of Object.entries(emptyMemory()))
        if (typeOf(data[key]) !== typeOf(empty)) data[key] = empty;
      this.#latest = data;
    }
    return data as unknown as Memory;
  }

  #giveUpStore(error: unknown): void {
    this.#onFault(error);
    this.#store = memoryStore(this.#latest);
  }
}
