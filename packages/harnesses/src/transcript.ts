import type { Finding } from "@toolsense/envelope-types";
import type { ToolResult } from "@toolsense/pipeline";
import { quote } from "@toolsense/quality-infer";
import { remember } from "@toolsense/support/values";
import type { Cut } from "./cut.ts";

export type Fields = Record<string, unknown>;

/** A verdict that needs no replay: toolsense gave it at the time, or the transcript holds no output to judge. */
export interface Verdict {
  status: string;
  findings: Finding[];
  reminder?: string | undefined;
  live: boolean;
}

/** A finished call of any agent, in Pi's names and shapes. */
export interface RecordedCall {
  /** The same in each copy of this call. */
  key: string;
  /** Copies may stand in other sessions, because the key is unique or this session began as a copy. */
  shared: boolean;
  session: string;
  /** A branch or a subagent. Calls of different threads make no loop together. */
  thread: string;
  tool: string;
  /** The agent's own name for the tool, where that differs. */
  alias?: string;
  input: Fields;
  /** The line of the result. */
  line: number;
  time: number | undefined;
  latencyMs: number | undefined;
  /** False if it was refused or skipped. */
  ran: boolean;
  /** Put off, so that nothing is spent on the output of a copy. */
  outcome(): { result: ToolResult; cut?: Cut | undefined } | { verdict: Verdict };
}

export function unjudged(status: string, finding?: Finding): ReturnType<RecordedCall["outcome"]> {
  return { verdict: { status, findings: finding ? [finding] : [], live: false } };
}

export const invented = (tool: string): ReturnType<RecordedCall["outcome"]> =>
  unjudged("failure", {
    code: "unknown-tool",
    severity: "error",
    message: `There is no tool named ${quote(tool, 64)}.`,
  });

/** Reads the entries of one file, in order. */
export interface Reader {
  /** The calls that this entry finishes. */
  read(entry: Fields, line: number): RecordedCall[];
}

export interface Format {
  recognises(entry: Fields): boolean;
  /** `name` stands for the session if the file gives no id. */
  open(name: string): Reader;
}

/** How many ids of a file may wait for their results. */
const MAX_WAITING_IDS = 1000;

interface Asked {
  name: string;
  input: Fields;
  time: number | undefined;
  /** The same for all calls of one message of the model. */
  turn: unknown;
}

/** Calls that wait for their results. Providers send empty and repeated ids, so those of one id are answered in order. */
export class Waiting {
  readonly #byId = new Map<string, Asked[]>();

  add(id: string, call: Asked): void {
    // A call of an earlier turn that is still here was interrupted, and will get no result.
    const ofThisTurn = this.#byId.get(id)?.filter(({ turn }) => turn === call.turn) ?? [];
    remember(this.#byId, id, [...ofThisTurn, call], MAX_WAITING_IDS);
  }

  /** `name` is the tool's, where a result tells it. */
  take(id: string, name?: string): Asked | undefined {
    const calls = this.#byId.get(id) ?? [];
    const first = calls.findIndex((call) => call.name === name);
    const [call] = calls.splice(Math.max(0, first), 1);
    if (calls.length === 0) this.#byId.delete(id);
    return call;
  }
}

export const elapsed = (from: number | undefined, to: number | undefined): number | undefined =>
  from !== undefined && to !== undefined && to >= from ? to - from : undefined;
