import { accessSync, constants, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { decodeText } from "@toolsense/support/decode";
import { attempt, fields } from "@toolsense/support/values";

/** A larger manifest is not read. */
const MAX_FILE_BYTES = 1024 * 1024;
/** How many folders are searched, from the working directory upwards. */
const MAX_PROJECT_DEPTH = 12;

export const exists = (file: string): boolean => attempt(() => statSync(file, { throwIfNoEntry: false })) !== undefined;

export const list = (folder: string): string[] => attempt(() => readdirSync(folder)) ?? [];

export function isFile(file: string, { executable }: { executable: boolean }): boolean {
  const found = attempt(() => {
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
    if (executable) accessSync(file, constants.X_OK);
    return true;
  });
  return found ?? false;
}

/** A small text file in UTF-8 or UTF-16, as PowerShell's `pip freeze >` writes it. */
export function readText(file: string): string | undefined {
  return attempt(() => {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.size > MAX_FILE_BYTES) return undefined;
    return decodeText(readFileSync(file));
  });
}

export const readJson = (file: string): Record<string, unknown> =>
  fields(attempt(() => JSON.parse(readText(file) ?? "")));

/** The working directory and those above it, up to the repository's root. */
export function projectFolders(cwd: string): string[] {
  const folders = [];
  for (let folder = path.resolve(cwd); folders.length < MAX_PROJECT_DEPTH; folder = path.dirname(folder)) {
    folders.push(folder);
    if (folder === path.dirname(folder) || exists(path.join(folder, ".git"))) break;
  }
  return folders;
}
