import { basename } from "node:path";
import type { Fields, Reader, Recorded } from "@toolsense/harnesses/transcripts";
import { FORMATS } from "@toolsense/harnesses/transcripts";
import { isRecord } from "@toolsense/support/values";
import { UserError } from "../exit.ts";
import { readLines } from "../io/read-lines.ts";

/** How many lines may pass before one shows the format. */
const MAX_UNRECOGNISED_LINES = 200;

/** A file that is neither of the formats. */
export class UnknownFormat extends UserError {}

export function parseEntry(text: string): Fields | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return isRecord(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** What a file seems to be, by its first lines. */
function describe(start: string[]): string {
  const [first = ""] = start;
  const entry = start.map(parseEntry).find(Boolean);
  const text = start.join("\n");
  if (/"(?:projectHash|gemini)"/.test(text)) return "a Gemini CLI session";
  if (/^\s*(?:\[|\{\s*$)/.test(first)) return "a JSON document, not one JSON object a line";
  if (/"type": ?"(?:session_meta|response_item)"/.test(text)) return "a Codex session";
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
  for (const text of readLines(file, onRead)) {
    line++;
    const entry = parseEntry(text);
    if (!entry && text.trim() === "") continue;
    if (!reader) {
      reader = entry && FORMATS.find((format) => format.recognises(entry))?.open(basename(file, ".jsonl"));
      if (reader) for (const damaged of damagedAtStart) onDamaged(damaged);
      else {
        if (!entry) damagedAtStart.push(line);
        if (start.push(text.slice(0, 2000)) >= MAX_UNRECOGNISED_LINES) break;
        continue;
      }
    }
    if (entry) yield* reader.read(entry, line);
    else onDamaged(line);
  }
  if (!reader && start.length > 0) {
    throw new UnknownFormat(`not a Pi or Claude Code transcript; it looks like ${describe(start)}`);
  }
}
