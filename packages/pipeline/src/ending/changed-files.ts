// The files that a call changes, by whichever tool.
import { existsSync } from "node:fs";
import path from "node:path";
import type { Action } from "@toolsense/quality-infer";
import type { ClassifiedPart } from "@toolsense/safety-registry";
import { wordList } from "@toolsense/shell-parse";
import { expandHome, isWithin, toPosix } from "@toolsense/support/paths";
import type { FileChange } from "./work.ts";

const MAX_FILES = 20;

const deletes = wordList("rm unlink Remove-Item");
/** These leave what a file does as it was. */
const keepsMeaning = /^(?:chmod|chown|mkdir|touch|prettier|black|isort|ruff|biome|eslint)$|fmt|format/;

function changesOf({ command, writes }: ClassifiedPart): FileChange[] {
  if (!command || keepsMeaning.test(command.name)) return [];
  const verb = command.name === "git" ? (command.args[0]?.value ?? "") : command.name;
  const replaces = command.redirects.some(({ operator }) => operator === ">");
  const how = deletes(verb) ? "deleted" : replaces ? "made" : "edited";
  return writes.filter(({ path }) => !/[*?]|^\/dev\//.test(path)).map(({ path }) => ({ file: path, how }));
}

function namedBy(action: Action, parts: readonly ClassifiedPart[]): FileChange[] {
  if (action.kind === "shell") return parts.flatMap(changesOf);
  if (action.kind !== "write" && action.kind !== "edit") return [];
  return action.paths.map((file) => ({ file, how: action.kind === "write" ? "made" : "edited" }));
}

/** `cwd` is absent for a transcript, where a file that is written whole counts as new. */
export function changedFiles(action: Action, parts: readonly ClassifiedPart[], cwd: string | undefined): FileChange[] {
  return namedBy(action, parts)
    .slice(0, MAX_FILES)
    .map(({ file, how }) => {
      if (cwd === undefined) return { file: file.replaceAll("\\", "/"), how };
      const whole = path.resolve(cwd, expandHome(file));
      const shown = toPosix(isWithin(cwd, whole) ? path.relative(cwd, whole) : whole);
      return { file: shown, how: how === "deleted" ? how : existsSync(whole) ? "edited" : "made" };
    });
}
