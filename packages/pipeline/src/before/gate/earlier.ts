// What the earlier commands of a line are sure to have done by the time that a later one runs.
import { accessSync, constants } from "node:fs";
import path from "node:path";
import type { ClassifiedPart } from "@toolsense/safety-registry";
import { changesFolder, type Scope, type SimpleCommand } from "@toolsense/shell-parse";
import { realPath, statOf } from "@toolsense/support/paths";
import { lineage } from "../../copies/files.ts";

const scopesOf = (scope: Scope | undefined): Scope[] => (scope ? [scope, ...scopesOf(scope.parent)] : []);

/** Whether `later` runs only if `earlier` has succeeded, as in `earlier && later`. */
export const hasSucceeded = (earlier: SimpleCommand | undefined, later: SimpleCommand | undefined): boolean =>
  earlier !== undefined &&
  scopesOf(later?.place.scope).some(({ kind, step }) => kind === "branch" && step === earlier.place.step);

/** The scopes around a command that may not run or have a folder of their own. The right side of `&&` is neither. */
const ownsFolder = (scope: Scope | undefined): Scope[] =>
  scopesOf(scope).filter(({ kind, step }) => kind !== "branch" || step === undefined);

function isWritableFolder(folder: string): boolean {
  try {
    accessSync(`${folder}/.`, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** The folders that a command, run in `cwd`, is sure to make. */
function madeBy({ name, args, after, place }: SimpleCommand, cwd: string): string[] {
  if (name !== "mkdir" || after !== undefined || place.scope || !args.every(({ literal }) => literal)) return [];
  const names = args.map(({ value }) => value).filter((word) => word !== "-p");
  if (names.some((word) => word.startsWith("-"))) return [];
  const makesParents = names.length < args.length;
  return names
    .map((each) => realPath(cwd, each))
    .filter((folder) => isWritableFolder((makesParents && [...lineage(folder)].find(statOf)) || path.dirname(folder)));
}

/** The folder that a command runs in, if each `cd` before it is sure to run and to succeed. */
export function folderAfter(
  earlier: readonly ClassifiedPart[],
  command: SimpleCommand,
  cwd: string,
): string | undefined {
  const scopes = ownsFolder(command.place.scope);
  if (command.wrappers.some(({ args }) => args.some(({ value }) => /^-(?:C|D|-chdir|execdir)/.test(value))))
    return undefined;
  const made: string[] = [];
  let folder = cwd;
  for (const { command: other } of earlier) {
    if (other) made.push(...madeBy(other, folder));
    if (!other || !changesFolder(other)) continue;
    const [target, ...more] = other.args;
    const isCertain = other.after === undefined || command.after === "&&";
    if (
      !target ||
      more.length > 0 ||
      !isCertain ||
      !ownsFolder(other.place.scope).every((scope) => scopes.includes(scope))
    )
      return undefined;
    folder = realPath(folder, target.value);
    const isThere = statOf(folder)?.isDirectory() ?? made.includes(folder);
    if (!(target.literal || /^~[\w/.-]*$/.test(target.value)) || !isThere) return undefined;
  }
  return folder;
}
