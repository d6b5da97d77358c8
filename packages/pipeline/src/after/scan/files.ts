// Which files a result shows, and what they hold.
import { readFileSync } from "node:fs";
import path from "node:path";
import { classify } from "@toolsense/safety-registry";
import { commandsWithFolders, inFolder, parseShell, type SimpleCommand, viewsFiles } from "@toolsense/shell-parse";
import { isWithin, realPath, statOf } from "@toolsense/support/paths";
import { actionOf, isFileWriter, pathsOf, shellOf } from "../../call/action.ts";
import type { ToolCall } from "../../call/types.ts";

const MAX_FILE_BYTES = 16_000_000;

/** A file's bytes, unless it is absent, unreadable or too large. */
export function bytesOf(file: string): Buffer | undefined {
  try {
    const stats = statOf(file);
    return stats?.isFile() && stats.size <= MAX_FILE_BYTES ? readFileSync(file) : undefined;
  } catch {
    return undefined;
  }
}

/** `grep -r` with only a pattern searches the project, and jq can print the environment. */
function isViewer({ name, args, redirects }: SimpleCommand): boolean {
  if (!viewsFiles(name) || redirects.length > 0 || !args.every(({ literal }) => literal)) return false;
  const has = (pattern: RegExp): boolean => args.some(({ value }) => pattern.test(value));
  if (name === "jq") return !has(/(?<![\w./])env\b|\$ENV/);
  const operands = args.filter(({ value }) => !value.startsWith("-"));
  return name !== "grep" || operands.length > 1 || !has(/^-[a-zA-Z]*[rR]|^--(?:dereference-)?rec|recurse$/);
}

/** The files whose content a call shows, where it shows nothing else. */
export function filesShown(call: ToolCall, cwd: string): string[] {
  const shell = shellOf(call);
  if (!shell) return actionOf(call).kind === "other" ? [] : filesNamed(call, cwd);
  const commands = shell.dialect === "posix" ? parseShell(shell.command).commands : [];
  if (!commands.every(isViewer)) return [];
  const shown = commands.map(({ args }) => args.map(({ value }) => realPath(cwd, value)).filter(statOf));
  return commands.every(({ stage }, index) => stage > 0 || shown[index]?.length) ? shown.flat() : [];
}

/** Every word of a call that may be a path. */
export function filesNamed(call: ToolCall, cwd: string): string[] {
  const shell = shellOf(call);
  const named = shell
    ? [...commandsWithFolders(parseShell(shell.command, { dialect: shell.dialect }))].flatMap(({ command, folder }) =>
        [...command.args, ...command.redirects.map(({ target }) => target)].map(({ value }) => inFolder(folder, value)),
      )
    : pathsOf(call);
  return [...new Set(named.map((given) => realPath(cwd, given)))];
}

export const shortPath = (cwd: string, file: string): string => (isWithin(cwd, file) ? path.relative(cwd, file) : file);

/** The files that a call is known to write, move or delete. */
export function filesWritten(call: ToolCall, cwd: string): string[] {
  const action = actionOf(call);
  const given =
    action.kind === "shell"
      ? classify(action.command, { dialect: action.dialect }).writes
      : isFileWriter(call)
        ? action.paths
        : [];
  return given.map((each) => realPath(cwd, each));
}
