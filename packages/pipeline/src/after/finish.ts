import type { Finding } from "@toolsense/envelope-types";
import { quote } from "@toolsense/quality-infer";
import { clip } from "@toolsense/support/text";
import { MAX_SUBJECT_CHARS, shellOf, subjectOf } from "../call/action.ts";
import { textOf, textsOf } from "../call/content.ts";
import type { OpenCall } from "../call/open-call.ts";
import { type JudgedResult, judgedInside, shareCall } from "../call/shared-call.ts";
import type { Outcome, ResultContext, ToolCall, ToolResult } from "../call/types.ts";
import type { StartedCall } from "../session/memory.ts";
import type { SessionParts } from "../session/open-session.ts";

export const notRun = (reason: string): Finding => ({
  code: "call-blocked",
  severity: "error",
  message: `This call was not run: ${reason}`,
});

/** Looks at the user's files after a call. Never rejects. */
export function lossBy(
  { copies, scan, stale }: SessionParts,
  call: ToolCall,
  invocation: number,
): Promise<Finding | undefined> {
  const subject = (): string => (shellOf(call) ? subjectOf(call) : `${call.tool} ${subjectOf(call)}`);
  return copies.end(invocation, {
    describe: async () => clip(await scan.clean(subject().slice(0, 20_000)), MAX_SUBJECT_CHARS),
    hasRead: (content) => stale.hasReadWhole(content),
  });
}

/** The steps for a call that ran: what it did to the disk, the judgement of its result, and the records of both. */
export async function finishCall(
  parts: SessionParts,
  open: OpenCall,
  { started, result, context }: { started: StartedCall; result: ToolResult; context: ResultContext },
): Promise<Outcome> {
  const { call, shared } = open;
  const loss = started.watched ? await lossBy(parts, call, started.invocation) : undefined;
  shared.judged ??= judgedInside(shared, result);
  if (shared.judged) {
    if (!shared.settled.has(parts)) parts.work.after({ call, started, isError: result.isError }, shared.judged.step);
    return passOn(parts, open, shared.judged, result);
  }
  const { timestamp = new Date(started.startedAt).toISOString(), latencyMs = Date.now() - started.startedAt } =
    context.recorded ?? {};
  const carried = parts.nested.take(call.id);
  const stale =
    started.files && !result.isError ? parts.stale.after(started.files, context.cut ? "" : textOf(result.content)) : [];
  const findings = [...(loss ? [loss] : []), ...shared.findings, ...stale, ...(carried?.findings ?? [])];
  if (loss)
    parts.tell(parts.scan.mask(`${loss.message} ${loss.suggestion?.replace(/^Tell the user\. /, "")}`), "error");
  const meta = { ...open.meta, timestamp, latency_ms: Math.max(0, Math.round(latencyMs)) };
  const judged = await parts.judge.result({ ...open, started, meta, known: { ...carried, findings } }, result, context);
  return conclude(parts, open, judged);
}

/** For a call that was admitted, and that the host did not run. `content` is what it told the model. */
export async function finishStopped(parts: SessionParts, open: OpenCall, { content }: ToolResult): Promise<Outcome> {
  const judged = await parts.judge.replacement(open, notRun(quote(await parts.scan.clean(textOf(content)), 200)));
  return conclude(parts, open, { ...judged, outcome: { ...judged.outcome, content } });
}

/** Remembers and logs a result that this session has judged. */
export async function conclude(parts: SessionParts, open: OpenCall, judged: JudgedResult): Promise<Outcome> {
  const { call, shared } = open;
  shared.judged = judged;
  if (!parts.options.replay) shareCall(judged.outcome.content, shared);
  noteOutcome(parts, open, judged);
  await parts.recorder.call(call, judged, shared.gate, !parts.isQuiet(call.tool));
  return judged.outcome;
}

/** For a result that another layer has judged already. */
function passOn(parts: SessionParts, open: OpenCall, judged: JudgedResult, result: ToolResult): Outcome {
  parts.secrets.redactors.add(judged.redactor);
  parts.secrets.noteShown(open.call, judged.outcome.content);
  noteOutcome(parts, open, judged);
  const { awareness, reminder, endRun } = judged.outcome;
  return { ...result, awareness, reminder, endRun };
}

/** What the scans of a result change for the rest of the session. */
export function noteScans({ memory, loaded }: SessionParts, findings: readonly Finding[]): void {
  const found = (wanted: string): boolean => findings.some(({ code }) => code === wanted);
  if (found("result-withheld")) memory.set({ denied: true });
  if (loaded.config.scan.askAfterInjection && found("planted-instructions")) memory.set({ wary: true });
}

/** What the session keeps of an outcome, whichever layer judged it. */
function noteOutcome(parts: SessionParts, open: OpenCall, judged: JudgedResult): void {
  const { call, shared } = open;
  const { awareness } = judged.outcome;
  if (!awareness || shared.settled.has(parts)) return;
  shared.settled.add(parts);
  parts.tally.addCall(awareness, judged.subject, shared.gate);
  parts.work.noteHarms(awareness.findings);
  if (judged.outcome.isError) parts.secrets.noteFailure(call);
  if (shared.gate?.by === "scan") parts.memory.set({ denied: true });
  noteScans(parts, awareness.findings);
  if (shared.parentId !== undefined) parts.nested.carry(shared.parentId, call.tool, judged);
  else if (parts.seen.active) expectInRequest(parts, open, judged);
}

function expectInRequest({ seen }: SessionParts, { call, shared, meta }: OpenCall, judged: JudgedResult): void {
  // Once a call is aborted, a host says so in its own words, in place of our refusal.
  if (call.signal?.aborted && shared.gate?.decision === "blocked") return;
  const { awareness, reminder, content } = judged.outcome;
  const first = textsOf(content);
  const texts = reminder && first[0] !== undefined ? first.with(0, first[0].slice(reminder.length + 2)) : first;
  seen.expect(call.id, {
    tool: call.tool,
    invocationId: (awareness?.meta ?? meta).invocation_id,
    subject: subjectOf(call).slice(0, 2000),
    texts: judged.originalText === undefined ? texts : [judged.originalText],
    reminder,
  });
}
