import { existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { FORMATS, type Store, sessionsIn } from "@toolsense/harnesses/transcripts";
import { messageOf } from "@toolsense/support/values";
import { fileError, UserError } from "../exit.ts";
import { warn } from "../io/print.ts";
import { entriesOf, IN_DATABASE } from "./read-transcript.ts";

const TRANSCRIPT_NAME = /\.(?:jsonl|ndjson)$|^(?:session-|ses_).*\.json$/i;
/** How far into a transcript its project is looked for. */
const MAX_OPENING_LINES = 50;

export interface Transcript {
  file: string;
  bytes: number;
  /** The user named this very file. */
  named: boolean;
}

export const bytesIn = (transcripts: readonly Transcript[]): number =>
  transcripts.reduce((sum, { bytes }) => sum + bytes, 0);

/** Sorted by name, which for Pi is by age. Links to folders are not followed. */
function walk(folder: string): Transcript[] {
  try {
    const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    return entries.flatMap((entry) => {
      const file = join(folder, entry.name);
      if (entry.isDirectory()) return entry.name === "node_modules" || entry.name === ".git" ? [] : walk(file);
      const stats = TRANSCRIPT_NAME.test(entry.name) ? statSync(file, { throwIfNoEntry: false }) : undefined;
      return stats?.isFile() ? [{ file, bytes: stats.size, named: false }] : [];
    });
  } catch (error) {
    throw error instanceof UserError ? error : fileError("read", folder, error);
  }
}

function inDatabase(path: string, holds: Store["holds"]): Transcript[] {
  const sessions = sessionsIn(path);
  const bytes = Math.ceil(statSync(path).size / sessions.length);
  return sessions.flatMap(({ id, header }) =>
    !holds || holds(header) ? [{ file: `${path}#${id}`, bytes, named: false }] : [],
  );
}

function atPath(path: string): Transcript[] {
  let found: Transcript[];
  try {
    const stats = statSync(IN_DATABASE.exec(path)?.[1] ?? path);
    if (stats.isDirectory()) found = walk(path);
    else found = path.endsWith(".db") ? inDatabase(path, undefined) : [{ file: path, bytes: stats.size, named: true }];
  } catch (error) {
    throw error instanceof UserError ? error : fileError("read", path, error);
  }
  if (found.length === 0) throw new UserError(`${path} holds no ${path.endsWith(".db") ? "session" : ".jsonl file"}`);
  return found;
}

function isHeld(file: string, holds: NonNullable<Store["holds"]>): boolean {
  let left = MAX_OPENING_LINES;
  for (const entry of entriesOf(file)) {
    const held = typeof entry === "string" ? undefined : holds(entry);
    if (held !== undefined || --left === 0) return held === true;
  }
  return false;
}

/** A database that cannot be read costs only its own host's sessions. */
function inStore({ path, holds }: Store): Transcript[] {
  if (!existsSync(path)) return [];
  if (!path.endsWith(".db")) return walk(path).filter(({ file }) => !holds || isHeld(file, holds));
  try {
    return inDatabase(path, holds);
  } catch (error) {
    warn(`skipped ${path}: ${messageOf(error)}`);
    return [];
  }
}

function inUsualPlaces(all: boolean): Transcript[] {
  const found = FORMATS.flatMap((format) => format.stores(all ? undefined : process.cwd())).flatMap(inStore);
  if (found.length > 0) return found;
  const hosts = "Pi, Claude Code, Codex, Gemini CLI or OpenCode";
  throw new UserError(
    all
      ? `no session of ${hosts} was found; give the path of a transcript`
      : `this project has no session of ${hosts}; try --all, or give the path of a transcript`,
  );
}

/** The transcripts at `paths`; without any, those of this project or of all. Each file comes once. */
export function findTranscripts(paths: readonly string[], all: boolean): Transcript[] {
  const found = paths.length > 0 ? paths.flatMap(atPath) : inUsualPlaces(all);
  return [...new Map(found.map((transcript) => [resolve(transcript.file), transcript])).values()];
}
