import { basename, dirname } from "node:path";
import { LOG_VERSION, type LogRecord } from "@toolsense/envelope-types";
import { listFiles } from "../../io/list-files.ts";
import { readLines } from "../../io/read-lines.ts";

/** One line of a log that is not blank. */
export type LogLine = { file: string; line: number } & (
  | { type: "record"; record: LogRecord }
  /** An object with no version, as other programs write. */
  | { type: "unversioned"; fields: Record<string, unknown> }
  | { type: "newer"; version: number }
  | { type: "damaged" }
);

/** A log and its rotated files (`NAME.*`), oldest first. */
export function logFiles(path: string): string[] {
  const log = basename(path);
  const isRotated = (name: string): boolean =>
    name.startsWith(`${log}.`) && !/\.(?:lock|tmp|gz|zst|xz|bz2)$/.test(name);
  const files = listFiles(dirname(path), (name) => name === log || isRotated(name));
  return files.sort((a, b) => Number(a.name === log) - Number(b.name === log)).map((file) => file.path);
}

const isStrings = (value: unknown): boolean => Array.isArray(value) && value.every((item) => typeof item === "string");
const isRanges = (value: unknown): boolean =>
  Array.isArray(value) &&
  value.every((range) => Array.isArray(range) && range.length === 2 && range.every(Number.isFinite));

/** Checks the fields that readers rely on. Loading the schema would take longer than reading most logs. */
function isRecord(fields: Record<string, unknown>): boolean {
  if (!isStrings([fields.timestamp, fields.session, fields.tool, fields.invocation_id])) return false;
  if (fields.type === "call") {
    return typeof fields.status === "string" && typeof fields.latency_ms === "number" && isStrings(fields.codes);
  }
  return (
    fields.type === "seen" &&
    isStrings([fields.kind, fields.position ?? "", fields.cause ?? ""]) &&
    [fields.original_chars, fields.seen_chars].every(Number.isFinite) &&
    isRanges(fields.lost ?? []) &&
    isStrings(fields.lost_keys ?? [])
  );
}

function parseLine(text: string, file: string, line: number): LogLine {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return { file, line, type: "damaged" };
  }
  if (typeof value !== "object" || value === null || Array.isArray(value)) return { file, line, type: "damaged" };
  const fields = value as Record<string, unknown>;
  if (fields.v === undefined) return { file, line, type: "unversioned", fields };
  if (typeof fields.v === "number" && fields.v > LOG_VERSION) return { file, line, type: "newer", version: fields.v };
  if (fields.v !== LOG_VERSION || !isRecord(fields)) return { file, line, type: "damaged" };
  return { file, line, type: "record", record: value as LogRecord };
}

/** Streams the lines of log files. What to do about a line that is no record is left to the caller. */
export function* readLog(files: readonly string[], onRead?: (bytes: number) => void): Generator<LogLine> {
  for (const file of files) {
    let line = 0;
    for (const text of readLines(file, onRead)) {
      line++;
      if (text.trim() !== "") yield parseLine(text, file, line);
    }
  }
}
