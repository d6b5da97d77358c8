// Where a destructive part acts, as far as its words and the disk tell.
import path from "node:path";
import type { ClassifiedPart, PathRef } from "@toolsense/safety-registry";
import { changesFolder, invocationOf, type Scope } from "@toolsense/shell-parse";
import { entryPath, isWithin, realPath, statOf } from "@toolsense/support/paths";
import { expandGlob } from "../../call/expand-glob.ts";
import { clearedByGit, deletesByName, renames, unlinks } from "../../call/part-shape.ts";
import { globBase, hasGlob, nameMatcher } from "../../config/globs.ts";
import { commitsStay, currentBranch, repositoryOf } from "../../copies/git.ts";
import type { Work } from "../../copies/work.ts";

/** Each deletion is compared with all that comes before it. */
const MAX_PARTS = 200;
const MAX_PATHS = 2000;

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

/** The folder that a git command runs in, unless a `cd` or an option makes that uncertain. */
function folderOf({ command }: ClassifiedPart, earlier: readonly ClassifiedPart[], cwd: string): string | undefined {
  if (!command || command.assignments.length > 0 || command.moreArgs || command.args.some(({ literal }) => !literal))
    return undefined;
  if (command.wrappers.some(({ args }) => args.some(({ value }) => /^-(?:C|D|-chdir|execdir)|^GIT_/.test(value))))
    return undefined;
  let folder = cwd;
  for (const { command: other, text } of earlier) {
    if (/\bGIT_(?:DIR|WORK_TREE)=/.test(text)) return undefined;
    if (!other || !changesFolder(other)) continue;
    const [target, ...more] = other.args;
    const isCertain =
      other.after !== "||" &&
      ownsFolder(other.place.scope).every((scope) => ownsFolder(command.place.scope).includes(scope));
    if (!target || more.length > 0 || !isCertain || !(target.literal || /^~[\w/.-]*$/.test(target.value)))
      return undefined;
    folder = realPath(folder, target.value);
    if (!statOf(folder)) return undefined;
  }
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
  return { paths: [subcommand === "clean" ? folder : top], takes: takenByGit(states, top, rest), dropsCommits };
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

/** Undefined if there is no telling what the part destroys. */
export async function targetsOf(
  part: ClassifiedPart,
  parts: readonly ClassifiedPart[],
  cwd: string,
): Promise<Targets | undefined> {
  if (parts.length > MAX_PARTS || (part.loses?.length ?? 0) > MAX_PATHS) return undefined;
  const earlier = parts.slice(0, parts.indexOf(part));
  // With `-exec rm {}`, only the words of `find` tell where.
  const staysHere = !earlier.some(({ command }) => command && changesFolder(command));
  const swept = staysHere
    ? deletesByName(part)?.folders.map((path): PathRef => ({ path, kind: "literal" }))
    : undefined;
  const loses = swept ?? part.loses;
  const targets = loses?.length ? await namedBy(part, loses, cwd) : await wholeTree(part, earlier, cwd);
  const movers = earlier.filter(renames);
  if (!targets || movers.length === 0) return targets;

  // The disk does not yet show what the same line moves there, so whatever it moves may go too.
  const moved = await Promise.all(movers.flatMap(({ writes }) => writes).map((ref) => locate(ref, part, cwd)));
  if (movers.some(({ writes }) => writes.length === 0) || moved.includes(undefined)) return undefined;
  const overlaps = (a: string, b: string): boolean => isWithin(a, b) || isWithin(b, a);
  const reach = [
    ...targets.paths,
    ...(part.loses ?? []).filter(({ kind }) => kind === "glob").map((ref) => realPath(cwd, globBase(ref.path) || ".")),
  ];
  const sources = moved.flatMap((some) => some ?? []);
  if (!sources.some((file) => reach.some((target) => overlaps(file, target)))) return targets;
  return movers.some(({ command }) => command?.name === "ln") ? undefined : { paths: [...targets.paths, ...sources] };
}

async function namedBy(part: ClassifiedPart, loses: PathRef[], cwd: string): Promise<Targets | undefined> {
  const located = await Promise.all(loses.map((ref) => locate(ref, part, cwd)));
  if (located.includes(undefined)) return undefined;
  const paths = located.flatMap((some) => some ?? []);
  const name = deletesByName(part)?.name;
  if (name) {
    const isSwept = await nameMatcher([name]);
    const namesOf = (file: string): string[] =>
      paths
        .filter((folder) => isWithin(folder, file))
        .flatMap((folder) => path.relative(path.dirname(folder), file).split(path.sep));
    return { paths, takes: ({ file }) => namesOf(file).some((each) => isSwept(each)) };
  }
  const states = clearedByGit(part);
  if (states.length === 0 || !part.command) return { paths };
  const isTaken = takenByGit(states, paths[0] && repositoryOf(paths[0]), invocationOf(part.command).rest);
  return { paths, takes: (work) => isTaken(work) || (states.includes("edited") && paths.includes(work.file)) };
}
