import { recordStatuses } from "../call/statuses.ts";
import type { BeforeOptions, ToolCall } from "../call/types.ts";
import type { StartedCall } from "../session/memory.ts";
import type { SessionParts } from "../session/open-session.ts";
import type { CheckedCall } from "./check-call.ts";

export interface Admitted extends Pick<BeforeOptions, "recorder"> {
  call: ToolCall;
  checked: CheckedCall;
  invocation: number;
  /** An outer layer of the same session has started this call already. */
  isInner: boolean;
}

/** The steps between the gate and the tool: note what the call will touch, keep copies, and get ready to ask the shell. */
export async function startCall(session: SessionParts, admitted: Admitted): Promise<StartedCall> {
  const { attempt, fault, copies, gate, stale, work, loaded, options } = session;
  const { call, checked, invocation, isInner, recorder } = admitted;
  const parts = checked.parts ?? attempt("reading a call", () => gate.assess(call).parts) ?? [];
  const changes = await work.before(call, parts).catch((error) => void fault("looking at a call's edits", error));
  // The files of a replayed call are not here.
  if (options.replay) return { invocation, startedAt: Date.now(), changes };

  const files = attempt("looking at a call's files", () => stale.before(call, parts));
  const observes = recorder && loaded.config.shell.observe;
  const recording = observes
    ? attempt("asking the shell", () => recordStatuses(call, checked.input, recorder))
    : undefined;
  const watched = isInner ? copies.isWatching(invocation) : parts.some(({ level }) => level !== "READ");
  if (watched && !isInner) await copies.begin(invocation, call, parts, checked.approvedLoss ?? []);
  return { invocation, startedAt: Date.now(), changes, files, recording, watched };
}
