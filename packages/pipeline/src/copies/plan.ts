import path from "node:path";
import type { ClassifiedPart, PathRef } from "@toolsense/safety-registry";
import { changesFolder, invocationOf } from "@toolsense/shell-parse";
import { entryPath, MAX_PATH_CHARS, realPath, statOf } from "@toolsense/support/paths";
import { actionOf, isFileWriter } from "../call/action.ts";
import { expandGlob } from "../call/expand-glob.ts";
import { copies, editsInPlace, renames, typesOver, unlinks } from "../call/part-shape.ts";
import type { ToolCall } from "../call/types.ts";
import { hasGlob } from "../config/globs.ts";

const MAX_PATHS = 2000;
const MAX_ARGUMENTS = 20;
/** A path that may lead out of the project, as in `open("../a")` or `--out=/a`. */
const INNER_PATH = /(?<=["'`=])(?:\.\.|~)?\/[^"'`\n]{1,300}/g;

/**
 * What a call is known to do to a path.
 * - `edit`: it changes a part of the file.
 * - `write`: it writes the file anew, from text or a program's output.
 * - `copy`, `move`: it puts another file in its place. What is moved there is often a new version of it.
 * - `take`: it deletes or moves it, with all that is in it.
 * - `name`: it only names it.
 */
export type Use = "edit" | "write" | "copy" | "move" | "take" | "name";

export const bringsFile = (use: Use | undefined): boolean => use === "copy" || use === "move";

/** What can be told of a call before it runs. */
export interface Plan {
  /** By real path. */
  uses: Map<string, Use>;
  /** It touches no path but these. */
  isExact: boolean;
  /** It runs git, which may change what counts as committed. */
  runsGit: boolean;
  /** It brings back a stash from before, so what it changes is not the agent's own work. */
  unstashes: boolean;
  /** That stash is the project's latest. */
  unstashesLatest?: boolean;
}

async function pathsOf(cwd: string, { path: given, kind }: PathRef): Promise<string[]> {
  if (given.length > MAX_PATH_CHARS) return [];
  return kind !== "literal" && hasGlob(given) ? ((await expandGlob(cwd, given)) ?? []) : [given];
}

function mentionedBy(command: ClassifiedPart["command"]): string[] {
  const words = (command?.args ?? []).slice(0, MAX_ARGUMENTS).map(({ value }) => value);
  const texts = [...words, ...(command?.redirects ?? []).map(({ target }) => target.value)];
  return [...words, ...texts.flatMap((text) => text.match(INNER_PATH) ?? []).slice(0, MAX_ARGUMENTS)];
}

/** The paths that one part of a call names, each with what it does there. */
export async function usesOf(call: ToolCall, part: ClassifiedPart, cwd: string): Promise<[file: string, use: Use][]> {
  const { command, writes, destructive } = part;
  const words = command?.args.map(({ value }) => value) ?? [];
  const uses: [string, Use][] = [];
  const add = (given: string, use: Use, { follows = true } = {}): void => {
    const entry = entryPath(cwd, given);
    const isLink = statOf(entry)?.isSymbolicLink();
    uses.push([entry, isLink && follows ? "name" : use]);
    if (isLink && follows) uses.push([realPath(cwd, given), use]);
  };
  const { kind } = actionOf(call);
  const [isCopier, isMover] = [copies(part), renames(part)];
  for (const [index, ref] of writes.slice(0, MAX_PATHS).entries()) {
    // A move names its sources first, and then a target for each.
    const isTarget =
      isCopier && (!isMover || index === writes.length - 1 || !words.some((word) => ref.path.endsWith(word)));
    for (const given of await pathsOf(cwd, ref)) {
      if (isTarget && statOf(realPath(cwd, given))?.isDirectory()) {
        const sources = await Promise.all(
          words.slice(0, MAX_PATHS).map((word) => pathsOf(cwd, { path: word, kind: "glob" })),
        );
        const into = sources
          .flat()
          .filter((source) => !source.startsWith("-") && !given.endsWith(source.replace(/\/$/, "")));
        for (const source of into)
          add(path.join(given, path.basename(source)), isMover ? "move" : "copy", { follows: !isMover });
      } else if (isTarget) add(given, isMover ? "move" : "copy", { follows: !isMover });
      else if (destructive || isMover) add(given, "take", { follows: !isMover && !unlinks(part) });
      else if (command ? editsInPlace(part) : kind === "edit") add(given, "edit");
      else add(given, (command ? typesOver(part, ref.path) : kind === "write") ? "write" : "name");
    }
  }
  // What a script does with a file that it is given, or that its inline code names, cannot be known.
  if (part.level === null)
    for (const word of mentionedBy(command))
      if (/[/.]/.test(word) && word.length < 500 && statOf(realPath(cwd, word))?.isFile()) add(word, "name");
  return uses;
}

export async function planOf(call: ToolCall, parts: readonly ClassifiedPart[], cwd: string): Promise<Plan> {
  const uses = new Map<string, Use>();
  const acting = parts.filter(({ level }) => level !== "READ");
  for (const part of acting) {
    for (const [file, use] of await usesOf(call, part, cwd)) {
      // `sort a > b && mv b a` makes the new file from the old one.
      const isInput = (other: ClassifiedPart): boolean =>
        other !== part &&
        Boolean(other.command?.args.some(({ value }) => path.basename(value) === path.basename(file)));
      const isRework =
        bringsFile(use) &&
        parts
          .slice(0, parts.indexOf(part))
          .some((other) => isInput(other) && !copies(other) && other.writes.length > 0);
      if (uses.size < MAX_PATHS && (use !== "name" || !uses.has(file))) uses.set(file, isRework ? "edit" : use);
    }
  }
  const git = acting.flatMap(({ command }) => (command?.name === "git" ? [invocationOf(command)] : []));
  const firstStash = git.find(({ subcommand }) => subcommand === "stash");
  const [action = "", ...more] = firstStash?.rest ?? [];
  const unstashes = /^(?:pop|apply|branch)$/.test(action);
  const isHere = firstStash?.args[0] === "stash" && !parts.some(({ command }) => command && changesFolder(command));
  const isOnly = git.filter(({ subcommand }) => subcommand === "stash").length === 1;
  return {
    uses,
    isExact: isFileWriter(call) && uses.size > 0,
    runsGit: git.some(({ subcommand }) => subcommand !== "add"),
    unstashes,
    ...(unstashes && isHere && isOnly && more.every((word) => word.startsWith("-")) && { unstashesLatest: true }),
  };
}
