import { closeSync, constants, fstatSync, mkdirSync, openSync, readSync, writeFileSync, writeSync } from "node:fs";
import path from "node:path";
import { isWithin, statOf } from "@toolsense/support/paths";
import { isRecord } from "@toolsense/support/values";

// Windows has neither O_NOFOLLOW nor O_NONBLOCK. The latter keeps a named pipe in the log's place from hanging us.
const APPEND =
  constants.O_RDWR | constants.O_APPEND | constants.O_CREAT | (constants.O_NOFOLLOW ?? 0) | (constants.O_NONBLOCK ?? 0);

function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { mode: 0o700 });
    writeFileSync(path.join(folder, ".gitignore"), "*\n", { mode: 0o600, flag: "wx" });
  } catch (error) {
    if (!isRecord(error) || error.code !== "EEXIST") throw error;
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

/**
 * Appends one line with one write, which keeps the lines of several processes apart.
 * `knownSize` is the size that the caller's last append returned.
 */
export function appendLine(file: string, line: string, knownSize: number): { size: number; ino: number } {
  if (!constants.O_NOFOLLOW && statOf(file)?.isSymbolicLink()) throw new Error(`${file} is a symbolic link`);
  let fd: number;
  try {
    fd = openSync(file, APPEND, 0o600);
  } catch (error) {
    throw isRecord(error) && error.code === "ELOOP" ? new Error(`${file} is a symbolic link`) : error;
  }
  try {
    const stats = fstatSync(fd);
    if (!stats.isFile()) throw new Error(`${file} is not a regular file`);
    const bytes = Buffer.from(stats.size !== knownSize && endsTorn(fd, stats.size) ? `\n${line}\n` : `${line}\n`);
    if (writeSync(fd, bytes) < bytes.length) throw new Error("the disk is full");
    return { size: stats.size + bytes.length, ino: stats.ino };
  } finally {
    closeSync(fd);
  }
}
