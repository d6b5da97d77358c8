import { existsSync, lstatSync, readlinkSync, realpathSync, type Stats } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { attempt } from "./values.ts";

const MAX_LINK_HOPS = 16;
/** No system opens a longer path. */
export const MAX_PATH_CHARS = 4096;

export const expandHome = (given: string): string => given.replace(/^~(?=$|[/\\])/, () => homedir());

export const toPosix = (file: string): string => (path.sep === "/" ? file : file.replaceAll(path.sep, "/"));

/** Whether `file` is `folder` or lies below it. Both are absolute. */
export function isWithin(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative !== ".." && !relative.startsWith(`..${path.sep}`) && !path.isAbsolute(relative);
}

export const statOf = (file: string): Stats | undefined => attempt(() => lstatSync(file, { throwIfNoEntry: false }));

function follow(file: string, hops: number): string {
  try {
    // Most paths that are asked about do not exist yet, and an exception costs more than a look.
    if (existsSync(file)) return realpathSync.native(file);
  } catch {
    // It went away, or cannot be reached.
  }
  const parent = path.dirname(file);
  if (parent === file || file.length > MAX_PATH_CHARS) return path.resolve(file);
  const here = path.join(follow(parent, hops), path.basename(file));
  // A write through a dangling link creates the link's target.
  const dangling = hops < MAX_LINK_HOPS && statOf(here)?.isSymbolicLink();
  return dangling ? follow(path.resolve(path.dirname(here), readlinkSync(here)), hops + 1) : here;
}

/** Joins without normalising, because `link/..` is not where the text says it is. */
function absolute(cwd: string, given: string): string {
  const file = expandHome(given);
  return path.isAbsolute(file) ? file : `${cwd}${path.sep}${file}`;
}

/** The file that a write to `given` changes: every link is followed. It need not exist. */
export const realPath = (cwd: string, given: string): string => follow(absolute(cwd, given), 0);

/** The entry that deleting `given` removes: a final link is not followed, unless a slash comes after it. */
export function entryPath(cwd: string, given: string): string {
  const file = absolute(cwd, given);
  if (/[/\\]\.{0,2}$/.test(file)) return follow(file, 0);
  return path.join(follow(path.dirname(file), 0), path.basename(file));
}

/** A file tool's path argument as the tool reads it: models write `@file` and `file://` too. */
export function toolPath(given: string): string {
  const plain = given.replace(/^@/, "").replace(/[\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, " ");
  return plain.startsWith("file://") ? (attempt(() => fileURLToPath(plain)) ?? plain) : plain;
}
