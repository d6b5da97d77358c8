// What git's commands take when they name no file: the working tree, a branch, a stash or another worktree.
import path from "node:path";
import type { ClassifiedPart } from "@toolsense/safety-registry";
import { invocationOf } from "@toolsense/shell-parse";
import { realPath, statOf } from "@toolsense/support/paths";
import { clearedByGit } from "../../call/part-shape.ts";
import { commitsStay, currentBranch, hasStash, repositoryOf } from "../../copies/git.ts";
import type { Work } from "../../copies/work.ts";
import { folderAfter, hasSucceeded } from "./earlier.ts";

export interface Targets {
  /** Real paths. All at or below them may go. */
  paths: string[];
  /** Narrows that, as `git checkout .` takes only edits. */
  takes?: (work: Work) => boolean;
  /** It also takes commits that are nowhere else. */
  dropsCommits?: boolean;
}

/** These add no commit to the branch that was checked out when the line began. */
const KEEPS_BRANCHES = /^(?:checkout|switch|branch|fetch)$/;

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

const gitCall = ({ command }: ClassifiedPart): { subcommand: string; rest: readonly string[] } =>
  command?.name === "git" ? invocationOf(command) : { subcommand: "", rest: [] };

function branchesDeletedBy(part: ClassifiedPart): string[] {
  const { subcommand, rest } = gitCall(part);
  const onlyDeletes = rest.every((word) => /^(?:[^-]|-[dDfq]+$|--(?:delete|force|quiet)$)/.test(word));
  return part.destructive &&
    subcommand === "branch" &&
    onlyDeletes &&
    rest.some((word) => /^-\w*d|^--delete/i.test(word))
    ? operandsOf(rest)
    : [];
}

/** The branches that an earlier `git merge &&` of the same line has merged. */
function mergedBy(earlier: readonly ClassifiedPart[], part: ClassifiedPart): string[] {
  return earlier.flatMap((other) => {
    const { subcommand, rest } = gitCall(other);
    const words = rest.filter((word, index) => word !== "-m" && rest[index - 1] !== "-m");
    const isPlain = words.every((word) => /^(?:[^-]|-q$|--(?:quiet|no-edit|no-ff|ff|ff-only)$)/.test(word));
    return subcommand === "merge" && isPlain && hasSucceeded(other.command, part.command) ? operandsOf(words) : [];
  });
}

async function worktreeTargets(worktree: string): Promise<Targets | undefined> {
  if (!statOf(path.join(worktree, ".git"))?.isFile()) return undefined;
  return { paths: [worktree], dropsCommits: !(await commitsStay(worktree, { tips: ["HEAD"], going: [], kept: [] })) };
}

/** Undefined if there is no telling, or if the part is no such command. */
export async function gitTargets(
  part: ClassifiedPart,
  earlier: readonly ClassifiedPart[],
  cwd: string,
): Promise<Targets | undefined> {
  const [states, branches] = [clearedByGit(part), branchesDeletedBy(part)];
  const { subcommand, rest } = gitCall(part);
  const folder = subcommand ? folderOf(part, earlier, cwd) : undefined;
  const top = folder && repositoryOf(folder);
  if (!folder || !top) return undefined;
  const [action, ...names] = operandsOf(rest);
  if (subcommand === "worktree" && action === "remove" && names.length === 1)
    return worktreeTargets(realPath(folder, names[0] as string));
  if (subcommand === "stash") {
    const mayStash = earlier.some(({ level }) => level !== "READ");
    return mayStash || (await hasStash(folder)) ? undefined : { paths: [] };
  }
  if (branches.length > 0) {
    const going = [...earlier.flatMap(branchesDeletedBy), ...branches];
    // With several going, one may have been merged only into another.
    if (going.length === 1 && mergedBy(earlier, part).includes(going[0] as string)) return { paths: [] };
    const tips = branches.map((name) => `refs/heads/${name}`);
    const kept = branches.includes(await currentBranch(folder)) ? [] : ["HEAD"];
    // git does not yet show what the same line commits.
    const mayCommit = earlier.some(
      (other) => other.level !== "READ" && !KEEPS_BRANCHES.test(gitCall(other).subcommand),
    );
    const commits = earlier.some((other) => gitCall(other).subcommand === "commit");
    if (commits || (kept.length === 0 && mayCommit)) return undefined;
    return (await commitsStay(folder, { tips, going, kept })) ? { paths: [] } : undefined;
  }
  if (states.length === 0 || rest.some((word) => /^-[BC]|^--(?:force-create|recurse|pathspec)/.test(word)))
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
export function takenByGit(
  states: string[],
  top: string | undefined,
  words: readonly string[],
): (work: Work) => boolean {
  const isForcedTwice =
    words
      .filter((word) => /^-\w|^--force/.test(word))
      .join("")
      .split("f").length > 2;
  return ({ file, state }) =>
    repositoryOf(state === "history" ? path.dirname(file) : file) === top ? states.includes(state) : isForcedTwice;
}

/** What an earlier `git stash &&` of the same line has put in safety. */
export function stashedBy(
  earlier: readonly ClassifiedPart[],
  part: ClassifiedPart,
  cwd: string,
): (work: Work) => boolean {
  const tests = earlier.flatMap((other, index) => {
    const { rest } = gitCall(other);
    const isWhole = !rest.some((word) => /^(?:\.|-[a-z]*[pkS]|--(?:patch|keep-index|staged|pathspec.*))$/.test(word));
    const isLast = earlier.findLast((each) => gitCall(each).subcommand === "stash") === other;
    const isSure = isLast && isWhole && hasSucceeded(other.command, part.command);
    const folder = isSure ? folderOf(other, earlier.slice(0, index), cwd) : undefined;
    return folder ? [takenByGit(clearedByGit(other), repositoryOf(folder), [])] : [];
  });
  return (work) => tests.some((isStashed) => isStashed(work));
}
