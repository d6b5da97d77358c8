import { existsSync } from "node:fs";
import { basename } from "node:path";
import { LOG_VERSION, type SeenRecord } from "@toolsense/envelope-types";
import { UserError } from "../../exit.ts";
import { listFiles } from "../../io/list-files.ts";
import { counted, warn } from "../../io/print.ts";
import { readLines } from "../../io/read-lines.ts";
import { logFiles, readLog } from "./envelope-log.ts";

const RECORDINGS = ".awareness";
const RECORDING_NAME = /^session-(.+)\.jsonl$/;
const MAX_IDS_SHOWN = 5;

interface SessionBase {
  id: string;
  /** The time of its last event, in milliseconds since the epoch. */
  ended: number;
}

/** A file written by `watchCall` and `saw`. */
export interface RecordedSession extends SessionBase {
  source: "recording";
  file: string;
}

/** The lines of an envelope log that share a session id. */
export interface LoggedSession extends SessionBase {
  source: "log";
  calls: number;
  seen: SeenRecord[];
}

export type Session = RecordedSession | LoggedSession;

function loggedSessions(files: readonly string[]): LoggedSession[] {
  const sessions = new Map<string, LoggedSession>();
  let skipped = 0;
  let firstSkipped: string | undefined;
  for (const entry of readLog(files)) {
    if (entry.type === "newer") {
      throw new UserError(
        `${entry.file}: line ${entry.line} has format version ${entry.version}, and this toolsense reads version ${LOG_VERSION}`,
      );
    }
    if (entry.type === "damaged") {
      skipped++;
      firstSkipped ??= `line ${entry.line} of ${entry.file}`;
    }
    if (entry.type !== "record") continue;
    const { record } = entry;
    const session = sessions.get(record.session) ?? { source: "log", id: record.session, ended: 0, calls: 0, seen: [] };
    sessions.set(session.id, session);
    session.ended = Math.max(session.ended, Date.parse(record.timestamp) || 0);
    if (record.type === "seen") session.seen.push({ ...record, text: undefined });
    else if (!record.answer) session.calls++;
  }
  if (skipped > 0) warn(`skipped ${counted(skipped, "damaged line")}, starting with ${firstSkipped}`);
  return [...sessions.values()];
}

function recordedSession(file: string, ended: number): RecordedSession {
  return { source: "recording", id: RECORDING_NAME.exec(basename(file))?.[1] ?? basename(file), ended, file };
}

/** Of two that ended together, the later in the list. */
function newest(sessions: readonly Session[]): Session | undefined {
  return sessions.toSorted((a, b) => a.ended - b.ended).at(-1);
}

/** Tells a log from a recording by the first line that parses. */
function isLog(file: string): boolean {
  for (const line of readLines(file)) {
    try {
      return "invocation_id" in JSON.parse(line);
    } catch {}
  }
  return false;
}

function sessionInFile(file: string): Session {
  if (!isLog(file)) return recordedSession(file, 0);
  const rotated = logFiles(file);
  const session = newest(loggedSessions(rotated.length > 0 ? rotated : [file]));
  if (!session) throw new UserError(`${file} holds no record that toolsense wrote`);
  return session;
}

/** The session that a file, an id or the start of an id names; without one, the newest. */
export function findSession(wanted: string | undefined, logPath: string | undefined, usualLog: string): Session {
  if (wanted === "") throw new UserError("the session is an empty string; give a file or an id, or leave it out");
  if (wanted !== undefined && existsSync(wanted)) return sessionInFile(wanted);

  const logs = logFiles(logPath ?? usualLog);
  if (logPath !== undefined && logs.length === 0) throw new UserError(`cannot read ${logPath}: no such file`);
  const recordings = logPath === undefined ? listFiles(RECORDINGS, (name) => RECORDING_NAME.test(name)) : [];
  const sessions = [
    ...loggedSessions(logs),
    ...recordings.map(({ path, modified }) => recordedSession(path, modified)),
  ];
  const place = logPath ?? `${RECORDINGS}/`;
  if (wanted === undefined) {
    const session = newest(sessions);
    if (session) return session;
    throw new UserError(`no session in ${place}: run this where Pi ran with toolsense, or where watchCall recorded`);
  }

  const prefix = wanted.replace(/^session-/, "").replace(/\.jsonl$/, "");
  const exact = sessions.filter(({ id }) => id === wanted || id === prefix);
  const matches =
    exact.length > 0 ? exact : sessions.filter(({ id }) => id.startsWith(wanted) || id.startsWith(prefix));
  if (matches.length > 1) {
    const ids = matches.slice(0, MAX_IDS_SHOWN).map(({ id }) => id);
    throw new UserError(`${wanted} fits ${matches.length} sessions, such as ${ids.join(", ")}; give more of the id`);
  }
  if (!matches[0]) throw new UserError(`${wanted} is no file, and no session in ${place} has an id that starts so`);
  return matches[0];
}
