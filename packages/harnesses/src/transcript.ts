import type { Finding } from "@toolsense/envelope-types";
import { quote } from "@toolsense/quality-infer";
import { remember } from "@toolsense/support/values";
import type { HostCall, Returned } from "./calls.ts";
import { type Fields, textOr } from "./fields.ts";

/** A verdict that needs no replay: toolsense gave it at the time, or the transcript holds no output to judge. */
export interface Verdict {
  status: string;
  findings: Finding[];
  reminder?: string | undefined;
  live: boolean;
}

/** Where and when an entry of a transcript stands. */
export interface Place {
  /** The same in each copy of this entry. */
  key: string;
  /** Copies may stand in other sessions, because the key is unique or this session began as a copy. */
  shared: boolean;
  session: string;
  /** A branch or a subagent. Calls of different threads make no loop together. */
  thread: string;
  /** For a call, the line of its result. */
  line: number;
  time: number | undefined;
}

/** `returned` is the result that a verdict was given on, where the transcript has it. */
export type CallOutcome = Returned | { verdict: Verdict; returned?: Returned };

/** A finished call of any agent. */
export interface RecordedCall extends Place, HostCall {
  kind: "call";
  latencyMs: number | undefined;
  /** False if it was refused or skipped. */
  ran: boolean;
  /** Put off, so that nothing is spent on the output of a copy. */
  outcome(): CallOutcome;
}

/** What a transcript tells of its session. A later title takes an earlier one's place. */
export interface About {
  kind: "about";
  host: string;
  project?: string | undefined;
  title?: string | undefined;
}

/** A finished call, a message of the user's, a text that the agent wrote to the user, or facts of the session. */
export type Recorded =
  RecordedCall | (Place & ({ kind: "prompt"; text: string } | { kind: "said"; text: string } | About));

export const about = (place: Place, host: string, project: unknown, title?: unknown): Recorded => ({
  ...place,
  kind: "about",
  host,
  project: textOr(project, undefined),
  title: textOr(title, undefined),
});

/** The entry for a text of the agent's, unless that is blank. */
export const said = (place: Place, text: string): Recorded[] =>
  text.trim() === "" ? [] : [{ ...place, kind: "said", text }];

/** The entry for a message that a hook sent, if it is toolsense's correction: the answer before it was the agent's last. */
export const correction = (place: Place, text: string): Recorded[] =>
  text.includes("⚠️ [toolsense] The answer says") ? [{ ...place, kind: "prompt", text }] : [];

export function unjudged(status: string, finding?: Finding): CallOutcome {
  return { verdict: { status, findings: finding ? [finding] : [], live: false } };
}

export const refused = (): CallOutcome =>
  unjudged("unauthorized", { code: "call-blocked", severity: "error", message: "The call was refused." });

export const cancelled = (): CallOutcome =>
  unjudged("failure", { code: "aborted", severity: "error", message: "The call was cancelled." });

export const invented = (tool: string): CallOutcome =>
  unjudged("failure", {
    code: "unknown-tool",
    severity: "error",
    message: `There is no tool named ${quote(tool, 64)}.`,
  });

/** Reads the entries of one file, in order. */
export interface Reader {
  /** What this entry says or finishes. */
  read(entry: Fields, line: number): Recorded[];
}

/** A folder or a database in which a host keeps transcripts. */
export interface Store {
  path: string;
  /** Whether the transcript with this entry is of the project; undefined if the entry does not say. Default: all are. */
  holds?: ((entry: Fields) => boolean | undefined) | undefined;
}

/** For a store of every project's transcripts, which name the folder in which they began. */
export const begunIn = (project: string | undefined, folderOf: (entry: Fields) => unknown): Store["holds"] =>
  project === undefined
    ? undefined
    : (entry) => (typeof folderOf(entry) === "string" ? folderOf(entry) === project : undefined);

const REMINDER = /^(?:⚠️|⛔) \[(?:toolsense\] |[^\]\n]{1,80}\] conf:\d)/;

/** What toolsense put before a result at the time, if anything. */
export const reminderIn = (text: string): string | undefined =>
  REMINDER.test(text) ? text.split("\n\n", 1)[0] : undefined;

export const withoutReminder = (text: string): string => text.slice((reminderIn(text)?.length ?? -2) + 2);

export interface Format {
  /** Where the host keeps the transcripts of one project, or of all. */
  stores(project: string | undefined): Store[];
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
