import {
  chmodSync,
  constants,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  rmSync,
  type Stats,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { codeOf, isRecord } from "@toolsense/support/values";
import { appendLine } from "../log/private-file.ts";

/** The version of every record in the store. */
const VERSION = 1;

export const isLink = (mode: number): boolean => (mode & constants.S_IFMT) === constants.S_IFLNK;

/** A file's bytes, or what a link points to. */
export const contentOf = (file: string, mode: number): Buffer =>
  isLink(mode) ? readlinkSync(file, "buffer") : readFileSync(file);

/** `node:crypto` is loaded only when a file has to be read, which most calls do not need. */
export const hashOf = (content: Uint8Array, algorithm = "sha256"): string =>
  process.getBuiltinModule("node:crypto").createHash(algorithm).update(content).digest("hex");

export const isContent = (stats: Stats | undefined): stats is Stats =>
  stats !== undefined && (stats.isFile() || stats.isSymbolicLink());

/** As `contentOf`, but undefined for what cannot be read. */
export function contentAt(file: string, stats: Stats | undefined): Buffer | undefined {
  try {
    return isContent(stats) ? contentOf(file, stats.mode) : undefined;
  } catch {
    return undefined;
  }
}

export function hashAt(file: string, stats: Stats | undefined): string | undefined {
  const content = contentAt(file, stats);
  return content && hashOf(content);
}

/** The path and each of its folders, innermost first. */
export function* lineage(file: string): Generator<string> {
  for (let at = file, last = ""; at !== last; [last, at] = [at, path.dirname(at)]) yield at;
}

/** Puts a file or link in place in one step, so that a kill or a full disk leaves what was there. */
export function replaceFile(file: string, content: Buffer, mode = 0o600): void {
  const draft = path.join(path.dirname(file), `.toolsense-${process.pid}-${Math.random().toString(36).slice(2)}`);
  try {
    if (isLink(mode)) symlinkSync(content, draft);
    else {
      writeFileSync(draft, content, { mode: 0o600, flag: "wx" });
      if (mode !== 0o600) chmodSync(draft, mode & 0o7777);
    }
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** Runs a write, and makes its folder, private to the user, if that is missing. */
export function inPrivateFolder<Result>(file: string, write: () => Result): Result {
  try {
    return write();
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
    mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
    return write();
  }
}

/** The paths of what is in a folder, by name. None if it cannot be read. */
export function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .sort()
      .map((name) => path.join(folder, name));
  } catch {
    return [];
  }
}

/** Appends records with one write, which keeps those of several processes apart. */
export function appendRecords(file: string, records: readonly object[]): { size: number; added: number } {
  const lines = records.map((record) => JSON.stringify({ v: VERSION, ...record })).join("\n");
  const { size } = inPrivateFolder(file, () => appendLine(file, lines));
  return { size, added: Buffer.byteLength(lines) + 1 };
}

/** The records of a text, without damaged lines and those of another version. */
export function parseRecords(text: string): Record<string, unknown>[] {
  return text.split("\n").flatMap((line) => {
    try {
      const record: unknown = line && JSON.parse(line);
      return isRecord(record) && record.v === VERSION ? [record] : [];
    } catch {
      return [];
    }
  });
}

export function readRecords(file: string): Record<string, unknown>[] {
  try {
    return parseRecords(readFileSync(file, "utf8"));
  } catch {
    return [];
  }
}
