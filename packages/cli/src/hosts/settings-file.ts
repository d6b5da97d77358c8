import { isUtf8 } from "node:buffer";
import { existsSync, mkdirSync, readFileSync, renameSync, rmdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Launch, Setup } from "@toolsense/harnesses/setups";
import { realPath } from "@toolsense/support/paths";
import { fileError, UserError } from "../exit.ts";

export const folderOf = (setup: Setup, scope: Launch["scope"]): string =>
  scope === "user" ? setup.folder() : path.resolve(setup.projectFolder);

/** Empty if there is no such file. */
export function readSettings(file: string): string {
  let bytes: Buffer;
  try {
    bytes = existsSync(file) ? readFileSync(file) : Buffer.alloc(0);
  } catch (error) {
    throw fileError("read", file, error);
  }
  if (!isUtf8(bytes)) throw new UserError(`${file} is not UTF-8, which its program expects; save it as UTF-8`);
  return bytes.toString();
}

function removeIfEmpty(folder: string, upTo: string): void {
  try {
    rmdirSync(folder);
    if (folder !== upTo) removeIfEmpty(path.dirname(folder), upTo);
  } catch {
    // It holds other files.
  }
}

/** Writes all of the text or none, through any link, and keeps the file's mode. An empty text removes the file. */
export function writeSettings(file: string, text: string, folder: string): void {
  const real = realPath(".", file);
  const draft = `${real}.${process.pid}.tmp`;
  try {
    if (text === "") {
      rmSync(real);
      removeIfEmpty(path.dirname(file), folder);
    } else {
      mkdirSync(path.dirname(real), { recursive: true });
      writeFileSync(draft, text, { mode: statSync(real, { throwIfNoEntry: false })?.mode });
      renameSync(draft, real);
    }
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw fileError("write", file, error);
  }
}
