import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileError } from "../exit.ts";

export interface ListedFile {
  name: string;
  path: string;
  /** Milliseconds since the epoch. */
  modified: number;
}

/** The files of a folder whose names are wanted, oldest first. A folder that does not exist has none. */
export function listFiles(directory: string, wanted: (name: string) => boolean): ListedFile[] {
  try {
    const files = readdirSync(directory).flatMap((name) => {
      const path = join(directory, name);
      const stats = wanted(name) ? statSync(path, { throwIfNoEntry: false }) : undefined;
      return stats?.isFile() ? [{ name, path, modified: stats.mtimeMs }] : [];
    });
    return files.sort((a, b) => a.modified - b.modified);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return [];
    throw fileError("read", directory, error);
  }
}
