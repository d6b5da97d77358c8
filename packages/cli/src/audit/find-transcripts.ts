import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { textOr } from "@toolsense/harnesses/transcripts";
import { piDirectory } from "@toolsense/pipeline/config";
import { decodeText } from "@toolsense/support/decode";
import { realPath } from "@toolsense/support/paths";
import { fileError, UserError } from "../exit.ts";
import { readLines } from "../io/read-lines.ts";
import { shortPath } from "./history/terminal.ts";
import { parseEntry } from "./read-transcript.ts";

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
      const stats = /\.(?:jsonl|ndjson)$/i.test(entry.name) ? statSync(file, { throwIfNoEntry: false }) : undefined;
      return stats?.isFile() ? [{ file, bytes: stats.size, named: false }] : [];
    });
  } catch (error) {
    throw error instanceof UserError ? error : fileError("read", folder, error);
  }
}

function atPath(path: string): Transcript[] {
  let found: Transcript[];
  try {
    const stats = statSync(path);
    found = stats.isDirectory() ? walk(path) : [{ file: path, bytes: stats.size, named: true }];
  } catch (error) {
    throw error instanceof UserError ? error : fileError("read", path, error);
  }
  if (found.length === 0) throw new UserError(`${path} holds no .jsonl file`);
  return found;
}

/** The folder that Pi was told to keep sessions in. It may hold those of several projects side by side. */
function chosenPiFolder(cwd: string): string | undefined {
  const setting = (folder: string): string | undefined => {
    try {
      return textOr(JSON.parse(decodeText(readFileSync(join(folder, "settings.json")))).sessionDir, undefined);
    } catch {
      return undefined;
    }
  };
  const chosen = process.env.PI_CODING_AGENT_SESSION_DIR || setting(join(cwd, ".pi")) || setting(piDirectory());
  return chosen ? realPath(cwd, chosen) : undefined;
}

function startedIn(cwd: string, file: string): boolean {
  const [header = ""] = readLines(file);
  return resolve(textOr(parseEntry(header)?.cwd, "/")) === cwd;
}

function inUsualPlaces(all: boolean): Transcript[] {
  const cwd = process.cwd();
  const pi = join(piDirectory(), "sessions");
  const claude = join(process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude"), "projects");
  const folders = all
    ? [pi, claude]
    : [
        join(pi, `--${cwd.replace(/^[/\\]/, "").replace(/[/\\:]/g, "-")}--`),
        join(claude, cwd.replace(/[^a-zA-Z0-9]/g, "-")),
      ];
  const chosen = chosenPiFolder(cwd);
  const inChosen = chosen && existsSync(chosen) ? walk(chosen).filter(({ file }) => all || startedIn(cwd, file)) : [];
  const found = [...folders.filter(existsSync).flatMap(walk), ...inChosen];
  if (found.length > 0) return found;
  const places = [chosen ?? pi, claude].map(shortPath).join(" or ");
  throw new UserError(
    all
      ? `no session in ${places}; give the path of a transcript`
      : `no session of this project in ${places}; try --all, or give the path of a transcript`,
  );
}

/** The transcripts at `paths`; without any, those of this project or of all. Each file comes once. */
export function findTranscripts(paths: readonly string[], all: boolean): Transcript[] {
  const found = paths.length > 0 ? paths.flatMap(atPath) : inUsualPlaces(all);
  return [...new Map(found.map((transcript) => [resolve(transcript.file), transcript])).values()];
}
