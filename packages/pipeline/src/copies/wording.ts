import path from "node:path";
import { quoteWord } from "@toolsense/shell-parse";
import { isWithin, realPath } from "@toolsense/support/paths";
import { oneLine, visible } from "@toolsense/support/text";
import type { Change } from "./store.ts";
import type { UndoOutcome } from "./undo.ts";

const MAX_NAMES_SHOWN = 5;
const VERSION_CHARS = 8;

/** A path as the user would type it in the project. */
export const nameIn = (root: string, file: string): string =>
  isWithin(root, file) ? path.relative(root, file) || "." : file;

/** Such as "a, b and 3 more". */
export function listOf(names: readonly string[]): string {
  const more = names.length - MAX_NAMES_SHOWN;
  return names.slice(0, MAX_NAMES_SHOWN).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** Paths as arguments of a command. */
export const argumentsOf = (names: readonly string[]): string =>
  names.map((name) => quoteWord(/^[-~]/.test(name) ? `./${name}` : name)).join(" ");

const shown = (text: string): string => visible(text).replaceAll("\n", "\\n");

function timeOf(at: number): string {
  const local = new Date(at - new Date(at).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace("T", " ");
}

/** A list of copies, safe to print. `command` is how the user runs an undo. */
export function describeCopies(copies: readonly Change[], cwd: string, command: string): string[] {
  const root = realPath(cwd, ".");
  if (copies.length === 0)
    return ['Nothing was lost here. "toolsense undo --all" lists every kept version, of every project.'];
  const lines = copies.flatMap(({ file, hash, how, at, by }, index) => {
    const isSameCall = copies[index - 1]?.at === at && copies[index - 1]?.by === by;
    const line = `  ${hash.slice(0, VERSION_CHARS)}  ${(how === "undone" ? "replaced" : how).padEnd(8)}  ${shown(nameIn(root, file))}`;
    return isSameCall ? [line] : [`${timeOf(at)}  ${oneLine(by, 100)}`, line];
  });
  return [...lines, "", `Restore a file or a folder with: ${command} PATH`];
}

/** What an undo did with one file, safe to print. */
export function describeUndo({ file, restored, replaced, problem }: UndoOutcome, cwd: string): string {
  const name = shown(nameIn(realPath(cwd, "."), file));
  if (!restored) return `cannot restore ${name}: ${shown(problem ?? "")}`;
  if (restored.how === "undone") return `Took back the last undo of ${name}. To restore it again, repeat the command.`;
  return `Restored ${name} as it was before: ${oneLine(restored.by, 100)}${replaced ? "\n  What it replaced is kept too." : ""}`;
}
