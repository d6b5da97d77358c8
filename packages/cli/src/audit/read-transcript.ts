import { basename } from "node:path";
import {
  type Fields,
  FORMATS,
  itemsOf,
  parseFields,
  type Reader,
  type Recorded,
  sessionEntries,
} from "@toolsense/harnesses/transcripts";
import { fileError, UserError } from "../exit.ts";
import { readLines } from "../io/read-lines.ts";

/** How many lines may pass before one shows the format. */
const MAX_UNRECOGNISED_LINES = 200;

/** A file that is none of the formats. */
export class UnknownFormat extends UserError {}

/** One session of OpenCode's database: `opencode.db#ses_1`. */
export const IN_DATABASE = /^(.*\.db)#(ses_\w+)$/s;

/** Gemini CLI once wrote a session as one object, as `opencode export` does. Each message counts as a line. */
function* split(whole: Fields): Generator<Fields> {
  const { messages, ...header } = whole;
  yield header;
  yield* itemsOf(messages);
}

/** Each line of a transcript: its entry, or its text if it holds none. */
export function* entriesOf(file: string, onRead?: (bytes: number) => void): Generator<Fields | string> {
  const [, database, session] = IN_DATABASE.exec(file) ?? [];
  if (database && session) {
    try {
      onRead?.(1);
      return yield* sessionEntries(database, session);
    } catch (error) {
      throw fileError("read", file, error);
    }
  }
  const lines = readLines(file, onRead);
  let isFirst = true;
  for (const line of lines) {
    const entry = parseFields(isFirst && line.trim() === "{" ? [line, ...lines].join("\n") : line);
    if (isFirst && Array.isArray(entry?.messages)) yield* split(entry);
    else yield entry ?? line;
    isFirst = false;
  }
}

/** What a file seems to be, by its first lines. */
function describe(start: string[]): string {
  const [first = ""] = start;
  const entry = start.map(parseFields).find(Boolean);
  const text = start.join("\n");
  if (/^\s*(?:\[|\{\s*$)/.test(first)) return "a JSON document that is cut short, or of an unknown kind";
  if (entry && "invocation_id" in entry) return "a toolsense log, which toolsense stats reads";
  if (entry) return "JSON lines of an unknown kind";
  if (/\}\r\{/.test(first)) return "JSON lines that end in a carriage return alone";
  if (first.startsWith("\x1f\ufffd")) return "compressed with gzip";
  return /[\0\ufffd]/.test(text) ? "binary data" : "text that is not JSON";
}

export interface ReadListener {
  onDamaged(line: number): void;
  onRead(bytes: number): void;
}

/** Streams the calls, prompts and replies of a transcript. Throws `UnknownFormat`, or a `UserError` if the file cannot be read. */
export function* readTranscript(file: string, { onDamaged, onRead }: ReadListener): Generator<Recorded> {
  let reader: Reader | undefined;
  const start: string[] = [];
  const damagedAtStart: number[] = [];
  let line = 0;
  for (const item of entriesOf(file, onRead)) {
    line++;
    const entry = typeof item === "string" ? undefined : item;
    if (typeof item === "string" && item.trim() === "") continue;
    if (!reader) {
      reader = entry && FORMATS.find((format) => format.recognises(entry))?.open(basename(file, ".jsonl"));
      if (reader) for (const damaged of damagedAtStart) onDamaged(damaged);
      else {
        if (!entry) damagedAtStart.push(line);
        const text = typeof item === "string" ? item.slice(0, 2000) : JSON.stringify(item);
        if (start.push(text) >= MAX_UNRECOGNISED_LINES) break;
        continue;
      }
    }
    if (entry) yield* reader.read(entry, line);
    else onDamaged(line);
  }
  if (!reader && start.length > 0) {
    throw new UnknownFormat(
      `not a transcript of Pi, Claude Code, Codex, Gemini CLI or OpenCode; it looks like ${describe(start)}`,
    );
  }
}
