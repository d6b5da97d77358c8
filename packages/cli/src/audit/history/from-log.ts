import {
  type CallRecord,
  type Finding,
  type GateRecord,
  LOG_VERSION,
  type SeenRecord,
} from "@toolsense/envelope-types";
import type { Cut } from "@toolsense/harnesses/cut";
import { durationOf, fieldsOf, storedFindings, textOr, timeOf } from "@toolsense/harnesses/transcripts";
import { Redactor } from "@toolsense/result-scan";
import { mapStrings, stringsIn } from "@toolsense/support/values";
import { UserError } from "../../exit.ts";
import { readLog } from "../logs/envelope-log.ts";
import { secretsIn, withoutSecrets } from "../secrets.ts";
import { cleanCall, cutOf, NO_FINDINGS, type PastCall } from "./call.ts";
import type { Damage } from "./damage.ts";
import type { Filter } from "./filter.ts";
import { day } from "./format.ts";
import type { Progress } from "./progress.ts";

interface Place {
  file: string;
  line: number;
}

function gateOf(value: unknown): GateRecord | undefined {
  const { decision, by, reason } = fieldsOf(value);
  const valid = [decision, by, reason ?? ""].every((field) => typeof field === "string");
  return valid ? (value as GateRecord) : undefined;
}

function loggedCall(record: CallRecord, { file, line }: Place): PastCall {
  const stored = storedFindings(record.findings);
  const bare = record.codes.filter((code) => !stored.some((finding) => finding.code === code));
  const findings = [...stored, ...bare.map((code): Finding => ({ code, severity: "warning", message: code }))];
  return {
    session: record.session,
    tool: record.tool,
    time: timeOf(record.timestamp),
    latencyMs: durationOf(record.latency_ms),
    status: record.status,
    file,
    line,
    findings: findings.length > 0 ? findings : NO_FINDINGS,
    command: textOr(record.command, undefined),
    reminder: textOr(record.reminder, undefined),
    cut: cutOf(findings),
    gate: gateOf(record.gate),
    live: true,
    ...(record.answer === true && { isAnswer: true, latencyMs: undefined }),
  };
}

/** A line of `@bytesbrains/pi-tool-awareness-gate`. It has no session and no codes, so each day stands for a session. */
function unversionedCall(fields: Record<string, unknown>, { file, line }: Place): PastCall | undefined {
  const { tool, status, warnings } = fields;
  const time = timeOf(fields.timestamp);
  if (typeof tool !== "string" || typeof status !== "string" || time === undefined) return undefined;
  const said = Array.isArray(warnings) ? warnings.filter((text) => typeof text === "string") : [];
  const cut: Finding = { code: "output-truncated", severity: "warning", message: "The tool cut its output." };
  return {
    session: `unversioned log, ${day(time)}`,
    tool,
    time,
    latencyMs: durationOf(fields.latency_ms),
    status,
    file,
    line,
    findings: fieldsOf(fields.limitations).truncated === true ? [cut] : NO_FINDINGS,
    reminder: said.join("\n") || undefined,
    live: true,
  };
}

function seenCut({ lost = [], original_chars: total }: SeenRecord): Cut | undefined {
  if (lost.length === 0) return undefined;
  const ordered = lost.toSorted((a, b) => a[0] - b[0]);
  const starts = [0, ...ordered.map(([, end]) => end)];
  const kept = starts.map((start, index): [number, number] => [start, ordered[index]?.[0] ?? total]);
  return { unit: "chars", total, kept: kept.filter(([start, end]) => start < end) };
}

/** Adds to a call what the model was sent in the end. */
function addLoss(call: PastCall, record: SeenRecord): void {
  const { kind, cause } = record;
  const message = `The model was not sent what the tool returned: ${kind}${cause ? ` (${cause})` : ""}.`;
  const others = call.findings.filter(({ code }) => code !== "result-altered");
  call.findings = [...others, { code: "result-altered", severity: "warning", message }];
  call.command ??= textOr(record.command, undefined);
  call.cut = seenCut(record) ?? call.cut;
}

export interface LoggedHistory {
  calls: PastCall[];
  /** The kind of each verdict on a result that was not sent as it was returned. */
  verdicts: string[];
  /** By session, the host that its records name. */
  hosts: Map<string, string>;
  /** Whether any line was a record, whatever the filter made of it. */
  isLog: boolean;
}

/** Reads one log with its rotated files. */
export function readLogged(files: string[], filter: Filter, damage: Damage, progress: Progress): LoggedHistory {
  const history: LoggedHistory = { calls: [], verdicts: [], hosts: new Map(), isLog: false };
  const byInvocation = new Map<string, PastCall>();
  const verdicts: [kind: string, call: PastCall | undefined][] = [];
  for (const entry of readLog(files, (bytes) => progress.advance(bytes))) {
    if (entry.type === "newer") {
      throw new UserError(
        `${entry.file}:${entry.line} has format version ${entry.version}; update toolsense, which reads version ${LOG_VERSION}`,
      );
    }
    const record = entry.type === "record" ? entry.record : undefined;
    const key = `${record?.session}\0${record?.invocation_id}`;
    if (record?.type === "seen") {
      history.isLog = true;
      const call = byInvocation.get(key);
      const inScope = !filter.codes && filter.isRecent(timeOf(record.timestamp)) && filter.hasTool(record.tool);
      if (call || inScope) verdicts.push([record.kind, call]);
      if (call) call.seen = record.kind;
      if (call && record.kind !== "COMPACTED" && record.kind !== "OK") addLoss(call, record);
      continue;
    }
    const call = record
      ? loggedCall(record, entry)
      : entry.type === "unversioned" && unversionedCall(entry.fields, entry);
    if (!call) {
      damage.add(entry.file, entry.line);
      continue;
    }
    history.isLog = true;
    if (!filter.isRecent(call.time) || !filter.hasTool(call.tool)) continue;
    history.calls.push(call);
    if (record) byInvocation.set(key, call);
    const { host } = fieldsOf(record);
    if (typeof host === "string") history.hosts.set(call.session, host);
  }
  // A verdict comes after its call, so only now is it known what each call was found to have.
  history.verdicts = verdicts.filter(([, call]) => !call || filter.narrow(call)).map(([kind]) => kind);
  history.calls = history.calls.flatMap((call) => filter.narrow(call) ?? []);
  return history;
}

/** Our own log is redacted by what each session knew at the time. That of another program is not. */
export async function redactLogged(calls: readonly PastCall[]): Promise<PastCall[]> {
  const texts = new Set(
    calls.flatMap(({ command, reminder, findings, gate }) => stringsIn([command, reminder, findings, gate?.reason])),
  );
  const redactor = new Redactor();
  const redacted = new Map<string, string>();
  const secrets: [string, string][] = [];
  for (const text of texts) {
    const { text: clean, kinds } = await redactor.redact(text);
    redacted.set(text, clean);
    if (kinds.length > 0) secrets.push(...(await secretsIn(text)));
  }
  const withoutKnown = withoutSecrets(new Map(secrets));
  return calls.map((call) =>
    cleanCall(call, (value) => withoutKnown(mapStrings(value, (text) => redacted.get(text) ?? text))),
  );
}
