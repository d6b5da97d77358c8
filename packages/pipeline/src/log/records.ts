import {
  type Awareness,
  type CallRecord,
  type Finding,
  type GateRecord,
  LOG_VERSION,
  type LogRecord,
  type SeenRecord,
} from "@toolsense/envelope-types";
import { summarize } from "@toolsense/quality-infer";
import type { JudgedResult } from "../call/shared-call.ts";
import type { Outcome } from "../call/types.ts";
import type { Loss } from "../sent/seen-check.ts";

const MAX_STATUSES_LOGGED = 50;
const MAX_RANGES_LOGGED = 20;

export function callRecord(
  session: string,
  awareness: Awareness,
  { outcome, subject, statuses }: Pick<JudgedResult, "subject" | "statuses"> & { outcome: Pick<Outcome, "reminder"> },
  gate: GateRecord | undefined,
): CallRecord {
  const { status, meta, quality, limitations, warnings, suggestions, findings } = awareness;
  return {
    v: LOG_VERSION,
    type: "call",
    timestamp: meta.timestamp,
    session,
    tool: meta.tool_name,
    invocation_id: meta.invocation_id,
    status,
    latency_ms: meta.latency_ms,
    quality,
    limitations,
    warnings,
    suggestions,
    codes: findings.map(({ code }) => code),
    ...(statuses && { exit_codes: statuses.slice(0, MAX_STATUSES_LOGGED).map(({ exitCode }) => exitCode) }),
    ...(gate && { gate }),
    ...(subject !== undefined && { command: subject }),
    ...(findings.length > 0 && { findings }),
    ...(outcome.reminder && { reminder: outcome.reminder }),
  };
}

/** It has the form of a call's record, since readers of version 1 take any other type for a damaged line. */
export function answerRecord(session: string, turn: number, findings: Finding[], correction?: string): CallRecord {
  const meta = { tool_name: "answer", invocation_id: `answer_${turn}`, timestamp: new Date().toISOString() };
  const record = callRecord(session, summarize(findings, { meta }), { outcome: { reminder: correction } }, undefined);
  return { ...record, answer: true };
}

export function seenRecord(
  session: string,
  { tool, invocationId, verdict }: Loss,
  { command, text }: Pick<SeenRecord, "command" | "text">,
): LogRecord {
  return {
    v: LOG_VERSION,
    type: "seen",
    timestamp: new Date().toISOString(),
    session,
    tool,
    invocation_id: invocationId,
    kind: verdict.kind,
    command,
    position: verdict.position,
    original_chars: verdict.originalChars,
    seen_chars: verdict.seenChars,
    cause: verdict.kind === "COMPACTED" ? "compaction" : verdict.cause,
    lost: verdict.lost.slice(0, MAX_RANGES_LOGGED),
    lost_keys: verdict.lostKeys.slice(0, MAX_RANGES_LOGGED),
    text,
  };
}
