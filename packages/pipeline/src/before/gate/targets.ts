// Where a destructive part acts, as far as its words and the disk tell.
import path from "node:path";
import type { ClassifiedPart, PathRef } from "@toolsense/safety-registry";
import { changesFolder, invocationOf, type Scope, type SimpleCommand } from "@toolsense/shell-parse";
import { entryPath, isWithin, realPath, statOf } from "@toolsense/support/paths";
import { runCommand } from "@toolsense/support/run-command";
import { expandGlob } from "../../call/expand-glob.ts";
import { clearedByGit, listingFind, renames, unlinks } from "../../call/part-shape.ts";
import { globBase, hasGlob } from "../../config/globs.ts";
import { commitsStay, currentBranch, repositoryOf } from "../../copies/git.ts";
import type { Work } from "../../copies/work.ts";

/** Each deletion is compared with all that comes before it. */
const MAX_PARTS = 200;
const MAX_PATHS = 2000;
const FIND_TIMEOUT_MS = 3000;

export interface Targets {
  /** Real paths. All at or below them may go. */
  paths: string[];
  /** Narrows that, as `git checkout .` takes only edits. */
  takes?: (work: Work) => boolean;
  /** It also takes commits that are nowhere else. */
  dropsCommits?: boolean;
}

const ownsFolder = (scope: Scope | undefined): Scope[] =>
  scope ? [...(scope.kind === "branch" && scope.step !== undefined ? [] : [scope]), ...ownsFolder(scope.parent)] : [];

/** The folder that a command runs in, if each `cd` before it is sure to run and to succeed. */
function folderAfter(earlier: readonly ClassifiedPart[], command: SimpleCommand, cwd: string): string | undefined {
  const scopes = ownsFolder(command.place.scope);
  if (command.wrappers.some(({ args }) => args.some(({ value }) => /^-(?:C|D|-chdir|execdir)/.test(value))))
    return undefined;
  let folder = cwd;
  for (const { command: other } of earlier) {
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
    if (!(target.literal || /^~[\w/.-]*$/.test(target.value)) || !statOf(folder)?.isDirectory()) return undefined;
  }
  return folder;
}

/** The folder that a git command acts in, unless an option or a variable makes that uncertain. */
function folderOf(part: ClassifiedPart, earlier: readonly ClassifiedPart[], cwd: string): string | undefined {
  const { command } = part;
  if (!command || command.moreArgs || command.args.some(({ literal }) => !literal)) return undefined;
  let folder = folderAfter(earlier, command, cwd);
  if (!folder || [...earlier, part].some(({ text }) => /\bGIT_(?:DIR|WORK_TREE)=/.test(text))) return undefined;
  const { args, rest } = invocationOf(command);
  const options = args.slice(0, -rest.length - 1);
  if (options.some((word) => /^--(?:git-dir|work-tree)/.test(word))) return undefined;
  for (const [index, word] of options.entries()) if (options[index - 1] === "-C") folder = realPath(folder, word);
  return folder;
}

const operandsOf = (words: readonly string[]): string[] => words.filter((word) => !word.startsWith("-"));

function branchesDeletedBy({ command, destructive }: ClassifiedPart): string[] {
  const { name, subcommand, rest } = invocationOf(command ?? { name: "", args: [] });
  const onlyDeletes = rest.every((word) => /^(?:[^-]|-[dDfq]+$|--(?:delete|force|quiet)$)/.test(word));
  return destructive &&
    name === "git" &&
    subcommand === "branch" &&
    onlyDeletes &&
    rest.some((word) => /^-\w*d|^--delete/i.test(word))
    ? operandsOf(rest)
    : [];
}

/** For git commands that name no file. */
async function wholeTree(
  part: ClassifiedPart,
  earlier: readonly ClassifiedPart[],
  cwd: string,
): Promise<Targets | undefined> {
  const [states, branches] = [clearedByGit(part), branchesDeletedBy(part)];
  const folder = states.length + branches.length > 0 ? folderOf(part, earlier, cwd) : undefined;
  const top = folder && repositoryOf(folder);
  if (!folder || !top || !part.command) return undefined;
  if (branches.length > 0) {
    const tips = branches.map((name) => `refs/heads/${name}`);
    const going = [...earlier.flatMap(branchesDeletedBy), ...branches];
    const isCheckedOut = branches.includes(await currentBranch(folder));
    return !isCheckedOut && (await commitsStay(folder, { tips, going, kept: ["HEAD"] })) ? { paths: [] } : undefined;
  }
  const { subcommand, rest } = invocationOf(part.command);
  if (subcommand === "stash" || rest.some((word) => /^-[BC]|^--(?:force-create|recurse|pathspec)/.test(word)))
    return undefined;
  const kept = subcommand === "reset" ? operandsOf(rest).filter((name) => name !== "HEAD") : [];
  const dropsCommits =
    kept.length > 0 &&
    !(await commitsStay(folder, { tips: ["HEAD"], going: [await currentBranch(folder)].filter(Boolean), kept }));
  const isTaken = takenByGit(states, top, rest);
  if (subcommand !== "clean") return { paths: [top], takes: isTaken, dropsCommits };
  const entersFolders = rest.some((word) => /^-\w*[dX]/.test(word));
  return { paths: [folder], takes: (work) => isTaken(work) && (entersFolders || !work.inNewFolder) };
}

/** git leaves other repositories alone, unless `clean` is forced twice. */
function takenByGit(states: string[], top: string | undefined, words: readonly string[]): (work: Work) => boolean {
  const isForcedTwice =
    words
      .filter((word) => /^-\w|^--force/.test(word))
      .join("")
      .split("f").length > 2;
  return ({ file, state }) =>
    repositoryOf(state === "history" ? path.dirname(file) : file) === top ? states.includes(state) : isForcedTwice;
}

async function locate(
  { path: given, kind }: PathRef,
  part: ClassifiedPart,
  cwd: string,
): Promise<string[] | undefined> {
  // Under WSL, a Windows program can reach a drive that has another name here.
  if (kind === "unknown" || (process.platform !== "win32" && /^[A-Za-z]:[/\\]/.test(given))) return undefined;
  const at = (each: string): string => (unlinks(part) ? entryPath : realPath)(cwd, each);
  const matches = kind === "glob" ? await expandGlob(cwd, given) : undefined;
  if (kind === "glob" && !matches) return unlinks(part) ? [realPath(cwd, globBase(given) || ".")] : undefined;
  if (matches?.length) return matches.map(at);
  // git expands patterns by itself, at any depth, and so does PowerShell.
  const isPattern = part.command?.name !== "rm" && (hasGlob(given) || /(?:^|\/):/.test(given)) && !statOf(at(given));
  if (!isPattern || (kind === "glob" && part.command?.name !== "git")) return [at(given)];
  return [/(?:^|\/):/.test(given) ? (repositoryOf(cwd) ?? cwd) : realPath(cwd, globBase(given) || ".")];
}

/** In `cd a; rm b`, the path is unknown only because `cd` may fail. The disk tells whether it will. */
function settled(ref: PathRef, part: ClassifiedPart, parts: readonly ClassifiedPart[], cwd: string): PathRef {
  const { command } = part;
  if (ref.kind !== "unknown" || !command || command.place.scope || command.moreArgs || command.wrappers.length > 0)
    return ref;
  const folder = folderAfter(parts.slice(0, parts.indexOf(part)), command, cwd);
  const word = command.args.find(({ value }) => folder && entryPath(folder, value) === entryPath(cwd, ref.path));
  const isGlob = word?.pieces?.every(({ kind }) => kind === "text" || kind === "glob");
  return word?.literal || isGlob ? { path: ref.path, kind: isGlob ? "glob" : "literal" } : ref;
}

/** `find` is asked what it would delete. */
async function foundBy(
  part: ClassifiedPart,
  earlier: readonly ClassifiedPart[],
  cwd: string,
): Promise<Targets | undefined> {
  const words = listingFind(part);
  const folder = words && part.command && folderAfter(earlier, part.command, cwd);
  if (!words || !folder || earlier.some(renames)) return undefined;
  const listed = await runCommand(["find", ...words], { cwd: folder, timeoutMs: FIND_TIMEOUT_MS }).catch(
    () => undefined,
  );
  if (listed === undefined) return undefined;
  const found = listed
    .split("\0")
    .filter(Boolean)
    .map((file) => entryPath(folder, file.replace(/^~/, "./~")));
  return { paths: found };
}

/** Undefined if there is no telling what the part destroys. */
export async function targetsOf(
  part: ClassifiedPart,
  parts: readonly ClassifiedPart[],
  cwd: string,
): Promise<Targets | undefined> {
  if (parts.length > MAX_PARTS || (part.loses?.length ?? 0) > MAX_PATHS) return undefined;
  const earlier = parts.slice(0, parts.indexOf(part));
  const loses = part.loses?.map((ref) => settled(ref, part, parts, cwd));
  const targets =
    (await foundBy(part, earlier, cwd)) ??
    (loses?.length ? await namedBy(part, loses, cwd) : await wholeTree(part, earlier, cwd));
  const movers = earlier.filter(renames);
  if (!targets || movers.length === 0) return targets;

  // The disk does not yet show what the same line moves there, so whatever it moves may go too.
  const moved = await Promise.all(movers.flatMap(({ writes }) => writes).map((ref) => locate(ref, part, cwd)));
  if (movers.some(({ writes }) => writes.length === 0) || moved.includes(undefined)) return undefined;
  const overlaps = (a: string, b: string): boolean => isWithin(a, b) || isWithin(b, a);
  const reach = [
    ...targets.paths,
    ...(loses ?? []).filter(({ kind }) => kind === "glob").map((ref) => realPath(cwd, globBase(ref.path) || ".")),
  ];
  const sources = moved.flatMap((some) => some ?? []);
  if (!sources.some((file) => reach.some((target) => overlaps(file, target)))) return targets;
  return movers.some(({ command }) => command?.name === "ln") ? undefined : { paths: [...targets.paths, ...sources] };
}

async function namedBy(part: ClassifiedPart, loses: PathRef[], cwd: string): Promise<Targets | undefined> {
  const located = await Promise.all(loses.map((ref) => locate(ref, part, cwd)));
  if (located.includes(undefined)) return undefined;
  const paths = located.flatMap((some) => some ?? []);
  const states = clearedByGit(part);
  if (states.length === 0 || !part.command) return { paths };
  const isTaken = takenByGit(states, paths[0] && repositoryOf(paths[0]), invocationOf(part.command).rest);
  return { paths, takes: (work) => isTaken(work) || (states.includes("edited") && paths.includes(work.file)) };
}
