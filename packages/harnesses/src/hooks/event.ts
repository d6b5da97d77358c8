import { type BeforeOptions, type Outcome, subjectOf } from "@toolsense/pipeline";
import { oneLine } from "@toolsense/support/text";
import type { HostCall, Returned } from "../calls.ts";
import { type Fields, textOr } from "../fields.ts";

export interface Origin {
  /** Subagents share their parent's. */
  session: string;
  /** Where the call runs. */
  cwd: string;
  /** Where the session began, if the event says. */
  project?: string | undefined;
}

export interface CallEvent extends Origin {
  id: string;
  call: HostCall;
}

export interface BeforeEvent extends CallEvent, Pick<BeforeOptions, "recorder"> {
  kind: "before";
  /** The host can put a question to the user. */
  canAsk: boolean;
}

/** What a host's hook tells, in the same words for every host. */
export type HookEvent =
  | (Origin & { kind: "start" })
  | (Origin & { kind: "prompt"; text: string })
  | BeforeEvent
  | (CallEvent & { kind: "after"; returned: Returned })
  | (Origin & { kind: "end" /** The agent's last message. */; said: string });

/** What toolsense wants done. It has no way to allow a call: without an objection, the host's own rules decide. */
export interface Answer {
  /** Stops the call, or sends the agent back to work at the end of a turn. The model reads it. */
  block?: string | undefined;
  /** The question that the user must say yes to. */
  ask?: string | undefined;
  /** What to run the call with, where placeholders were put back. */
  input?: unknown;
  /** For the model, beside the prompt or the result. */
  note?: string | undefined;
  /** What the model gets in place of the result, without the note. */
  content?: Outcome["content"] | undefined;
  /** Ends the agent's run, as `missing.action: abort` asks. */
  endRun?: boolean | undefined;
  /** For the user. */
  notice?: string | undefined;
}

/** A host that starts a process for each event, with JSON on its standard input and output. */
export interface CommandHooks {
  /** Undefined for an event that toolsense does not need or know. */
  read(payload: Fields): HookEvent | undefined;
  /** All but the notice, which every host takes as `systemMessage`. */
  write(answer: Answer, payload: Fields, event: HookEvent): Fields | undefined;
}

export function originOf(payload: Fields): Origin {
  return { session: textOr(payload.session_id, "") || "unknown", cwd: textOr(payload.cwd, "") || process.cwd() };
}

/** The part of a reply that belongs to one kind of event, unless it would be empty. */
export function specific({ hook_event_name: hookEventName }: Fields, fields: Fields): Fields | undefined {
  return Object.values(fields).some(Boolean) ? { hookSpecificOutput: { hookEventName, ...fields } } : undefined;
}

/** A note that reaches the model apart from the result must say which of several parallel calls it means. */
export function addressed(note: string | undefined, event: HookEvent): string | undefined {
  if (!note || event.kind !== "after") return note;
  const { call } = event;
  const tool = call.action.kind === "shell" ? "" : `${call.alias ?? call.tool} `;
  return `About \`${oneLine(tool + subjectOf(call), 100)}\`:\n${note}`;
}
