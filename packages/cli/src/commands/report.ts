import type { SeenRecord } from "@toolsense/envelope-types";
import { textOr } from "@toolsense/harnesses/transcripts";
import { type CompareOptions, formatVerdict, type Verdict } from "@toolsense/result-diff";
import { reportSession, SessionError } from "@toolsense/result-diff/node";
import { findSession, type RecordedSession } from "../audit/logs/sessions.ts";
import { EXIT, UserError } from "../exit.ts";
import { paint } from "../io/colour.ts";
import { counted, print, printJson, warn } from "../io/print.ts";
import { readLines } from "../io/read-lines.ts";
import { safeLine } from "../io/safe-text.ts";
import { verdictLines } from "../io/verdicts.ts";
import { configuredLog } from "./settings.ts";

/** A log keeps only part of a verdict, and knows a further kind. */
type Row = Partial<Omit<Verdict, "kind" | "position">> & {
  id: string;
  kind: string;
  position?: string;
  command?: string;
};

const NO_FAULT = new Set(["OK", "COMPACTED", "THREW"]);

const EXPLANATIONS = new Map([
  ["NEVER_SEEN", "never seen: saw() was not called for it"],
  ["THREW", "the tool threw, so there is no result"],
]);

function recordedRows({ file }: RecordedSession, options: CompareOptions): Row[] {
  try {
    const rows = reportSession(readLines(file), options).map(([id, verdict]) => ({ id, ...verdict }));
    if (rows.length === 0) throw new UserError(`${file} holds no call`);
    return rows;
  } catch (error) {
    throw error instanceof SessionError ? new UserError(`${file} is not a readable session: ${error.message}`) : error;
  }
}

function loggedRow(record: SeenRecord): Row {
  const { lost = [], original_chars: originalChars, seen_chars: seenChars } = record;
  const measured = lost.reduce((sum, [start, end]) => sum + end - start, 0);
  return {
    id: `${record.tool}#${record.invocation_id}`,
    kind: record.kind,
    command: textOr(record.command, undefined),
    originalChars,
    seenChars,
    droppedChars: record.lost ? measured : Math.max(0, originalChars - seenChars),
    position: record.position,
    lost,
    cause: record.cause,
    lostKeys: record.lost_keys ?? [],
  };
}

function rowLines(row: Row): string[] {
  const explanation = EXPLANATIONS.get(row.kind);
  const blank = { addedKeys: [], changed: [], unlisted: { lostKeys: 0, addedKeys: 0, changed: 0 } };
  const text = explanation ? `${row.kind} (${explanation})` : formatVerdict({ ...blank, ...row } as Verdict);
  const [headline, ...details] = verdictLines(row.kind, text);
  const shown = row.kind === "OK" ? [] : details.filter((line) => !line.startsWith("mode:"));
  const call = row.command ? [`call:     ${safeLine(row.command)}`] : [];
  return [`${paint("bold", safeLine(row.id))}  ${headline}`, ...[...call, ...shown].map((line) => `  ${line}`)];
}

export async function run(
  wanted: string | undefined,
  options: CompareOptions & { json?: true; log?: string },
): Promise<number> {
  const session = findSession(wanted, options.log, await configuredLog());
  const rows = session.source === "recording" ? recordedRows(session, options) : session.seen.map(loggedRow);
  const calls = session.source === "recording" ? rows.length : session.calls;
  const faults = rows.filter(({ kind }) => !NO_FAULT.has(kind)).length;
  if (session.source === "log" && (options.threshold !== undefined || options.ignoreWs)) {
    warn("--threshold and --ignore-ws apply to recordings only; these verdicts were made when they were logged");
  }

  if (options.json) printJson({ session: session.id, source: session.source, ok: faults === 0, calls, verdicts: rows });
  else {
    const outcome = faults === 0 ? "no loss recorded" : `${counted(faults, "result")} not seen as returned`;
    const summary = `session ${safeLine(session.id)}: ${counted(calls, "call")}, ${outcome}`;
    print([...rows.flatMap(rowLines), ...(rows.length > 0 ? [""] : []), summary]);
  }
  return faults === 0 ? EXIT.ok : EXIT.found;
}
