import { closeSync, constants, fstatSync, mkdirSync, openSync, readSync, writeFileSync, writeSync } from "node:fs";
import path from "node:path";
import { isWithin, statOf } from "@toolsense/support/paths";
import { codeOf } from "@toolsense/support/values";

// Windows has neither O_NOFOLLOW nor O_NONBLOCK. The latter keeps a named pipe in the log's place from hanging us.
const APPEND =
  constants.O_RDWR | constants.O_APPEND | constants.O_CREAT | (constants.O_NOFOLLOW ?? 0) | (constants.O_NONBLOCK ?? 0);

function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { mode: 0o700 });
    writeFileSync(path.join(folder, ".gitignore"), "*\n", { mode: 0o600, flag: "wx" });
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}

/**
 * Creates the missing folders of `folder`, private and ignored by git. Inside the project, which may be somebody
 * else's clone, no link is followed; the project's own folder is never created.
 */
export function ensureFolder(folder: string, cwd: string): void {
  if (folder === cwd) return;
  const inProject = isWithin(cwd, folder);
  const stats = statOf(folder);
  if (inProject && stats?.isSymbolicLink()) throw new Error(`${folder} is a symbolic link`);
  if (inProject || (!stats && path.dirname(folder) !== folder)) ensureFolder(path.dirname(folder), cwd);
  if (!stats) makeFolder(folder);
}

/** Whether a writer died in mid-line. A live one's line can be half visible for a moment, so look twice. */
function endsTorn(fd: number, size: number): boolean {
  const last = Buffer.alloc(1);
  if (size === 0 || readSync(fd, last, 0, 1, size - 1) === 0 || last[0] === 0x0a) return false;
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  const now = fstatSync(fd).size;
  return now === size || endsTorn(fd, now);
}

interface OpenFile {
  fd: number;
  ino: number;
  size: number;
}

/** The files that were last written stay open, since opening one costs more than the write. */
const opened = new Map<string, OpenFile>();
const MAX_OPEN_FILES = 4;

function close(file: string): void {
  const fd = opened.get(file)?.fd;
  opened.delete(file);
  if (fd !== undefined) closeSync(fd);
}

function open(file: string, beforeOpening: (() => void) | undefined): OpenFile {
  close(file);
  if (opened.size >= MAX_OPEN_FILES) close(opened.keys().next().value as string);
  beforeOpening?.();
  if (!constants.O_NOFOLLOW && statOf(file)?.isSymbolicLink()) throw new Error(`${file} is a symbolic link`);
  let fd: number;
  try {
    fd = openSync(file, APPEND, 0o600);
  } catch (error) {
    throw codeOf(error) === "ELOOP" ? new Error(`${file} is a symbolic link`) : error;
  }
  const stats = fstatSync(fd);
  if (stats.isFile()) return { fd, ino: stats.ino, size: stats.size };
  closeSync(fd);
  throw new Error(`${file} is not a regular file`);
}

/** Appends one line with one write, which keeps the lines of several processes apart. */
export function appendLine(file: string, line: string, beforeOpening?: () => void): { size: number; ino: number } {
  const kept = opened.get(file);
  const stats = kept && statOf(file);
  const isAsLeft = kept !== undefined && stats?.ino === kept.ino && stats.size === kept.size;
  const log = isAsLeft ? kept : open(file, beforeOpening);
  opened.set(file, log);
  const bytes = Buffer.from(!isAsLeft && endsTorn(log.fd, log.size) ? `\n${line}\n` : `${line}\n`);
  log.size += bytes.length;
  if (writeSync(log.fd, bytes) < bytes.length) throw new Error("the disk is full");
  return log;
}
