// The files that a call changes, by whichever tool.
import { existsSync } from "node:fs";
import path from "node:path";
import type { Action } from "@toolsense/quality-infer";
import type { ClassifiedPart } from "@toolsense/safety-registry";
import { wordList } from "@toolsense/shell-parse";
import { expandHome, isWithin, statOf, toPosix } from "@toolsense/support/paths";
import { expandGlob } from "../call/expand-glob.ts";
import { renames } from "../call/part-shape.ts";
import { isSource, nameOf, sourcePathsIn } from "./file-kinds.ts";
import type { FileChange } from "./work.ts";

const MAX_FILES = 20;

const deletes = wordList("rm unlink Remove-Item");
/** These leave what a file does as it was. */
const keepsMeaning = /^(?:chmod|chown|mkdir|touch|prettier|black|isort|ruff|biome|eslint)$|fmt|format/;

const mayEdit = ({ command, level }: ClassifiedPart): boolean =>
  command !== undefined && level !== "READ" && !keepsMeaning.test(command.name);

const isGlob = (file: string): boolean => /[*?]/.test(file);

/** It may edit files that the line does not name: `xargs sed -i`, `python rename.py`. */
const editsUnnamed = ({ command, level, writes }: ClassifiedPart): boolean =>
  writes.some(({ kind }) => kind === "unknown") || (level === null && isSource(command?.args[0]?.value ?? ""));

/** For `mv a.py b.py tests`, the paths that the files get. */
function movedInto(part: ClassifiedPart, cwd: string | undefined): FileChange[] {
  const files = part.writes.map(({ path }) => path);
  const folder = files.pop() ?? "";
  if (cwd === undefined || !renames(part) || !statOf(path.resolve(cwd, folder))?.isDirectory()) return [];
  return files.map((file) => ({ file: `${folder}/${nameOf(file)}`, how: "made" }));
}

function changesOf({ command, writes }: ClassifiedPart): FileChange[] {
  const verb = command?.name === "git" ? command.args[0]?.value : command?.name;
  const replaces = command?.redirects.some(({ operator }) => operator === ">");
  const how = deletes(verb ?? "") ? "deleted" : replaces ? "made" : "edited";
  return writes
    .filter(({ path }) => !isGlob(path) && !path.startsWith("/dev/"))
    .map(({ path }) => ({ file: path, how }));
}

/** What a command's globs match, and the files that its inline code names: `python -c "open('cart.py', 'w')…"`. */
async function suspectsOf({ command, writes }: ClassifiedPart, cwd: string): Promise<string[]> {
  const globs = writes.filter(({ path }) => isGlob(path)).map(({ path }) => path.replaceAll("**", "*"));
  const words = command ? [...command.args, ...command.redirects.map(({ target }) => target)] : [];
  const inline = words.filter(({ value }) => value.includes("(")).flatMap(({ value }) => sourcePathsIn(value));
  const matches = await Promise.all(globs.map((glob) => expandGlob(cwd, glob)));
  return [...matches.flatMap((files) => files ?? []), ...inline];
}

/** As the memory names a file: from the project's folder, if it is inside. */
export function projectPath(cwd: string, file: string): string {
  const whole = path.resolve(cwd, expandHome(file));
  return toPosix(isWithin(cwd, whole) ? path.relative(cwd, whole) : whole);
}

/** It differs after a change to the file. Undefined if there is no such file. */
export function stampOf(cwd: string, file: string): string | undefined {
  const stats = statOf(path.resolve(cwd, file));
  return stats?.isFile() ? `${stats.mtimeMs} ${stats.size}` : undefined;
}

interface Project {
  /** Absent for a transcript, where a file that is written whole counts as new. */
  cwd: string | undefined;
  /** The files that any command that writes is suspected of changing. */
  watched(): readonly string[];
  /** The files that the agent has worked on lately. */
  recent(): readonly string[];
}

export async function changedFiles(
  action: Action,
  all: readonly ClassifiedPart[],
  { cwd, watched, recent }: Project,
): Promise<FileChange[]> {
  const parts = action.kind === "shell" ? all.filter(mayEdit) : [];
  const byTool = action.kind === "write" || action.kind === "edit" ? action.paths : [];
  const named = [
    ...parts.flatMap((part) => [...changesOf(part), ...movedInto(part, cwd)]),
    ...byTool.map((file): FileChange => ({ file, how: action.kind === "write" ? "made" : "edited" })),
  ].slice(0, MAX_FILES);
  if (cwd === undefined) return named.map(({ file, how }) => ({ file: file.replaceAll("\\", "/"), how }));

  const changes = named.map(({ file, how }): FileChange => {
    const shown = projectPath(cwd, file);
    return { file: shown, how: how === "deleted" ? how : existsSync(path.resolve(cwd, shown)) ? "edited" : "made" };
  });
  // A test that is gone after `git switch` or `mv tests spec` was not deleted.
  if (parts.length === 0 || parts.some((part) => part.command?.name === "git" || renames(part))) return changes;
  const suspected = await Promise.all(parts.map((part) => suspectsOf(part, cwd)));
  if (parts.some(editsUnnamed)) suspected.push(recent().filter(isSource).slice(-MAX_FILES));
  const suspects = new Set([...watched(), ...suspected.flat()].map((file) => projectPath(cwd, file)));
  for (const { file } of changes) suspects.delete(file);
  const stamped = [...suspects].slice(0, 2 * MAX_FILES).map((file) => ({ file, stamp: stampOf(cwd, file) }));
  return [
    ...changes,
    ...stamped.filter(({ stamp }) => stamp).map((suspect): FileChange => ({ ...suspect, how: "edited" })),
  ];
}
