import type { ClassifiedPart } from "@toolsense/safety-registry";
import { parseShell } from "@toolsense/shell-parse";
import type { Uncommitted } from "./git.ts";

/** What the gate needs to know of a part's program, beyond the classifier's verdict. */

/** Tests the program that a part runs, with its wrappers taken off, and for git the subcommand too. */
function runs(programs: RegExp): (part: ClassifiedPart) => boolean {
  return ({ text }) => {
    const { name = "", args = [] } = parseShell(text).commands.at(-1) ?? {};
    return programs.test(name === "git" ? `git ${args.find(({ value }) => /^[a-z]+$/.test(value))?.value}` : name);
  };
}

/** It gives a new name to data that the agent did not make. The last choice is for tools such as `move_file`. */
export const renames = runs(/^(?:g?mv|git mv|ln|rename|rsync|(?:\w*_)?(?:move|rename)(?:_\w+)?)$/);
export const copies = runs(/^(?:g?cp|g?mv|ln|install|rsync)$/);
/** What it does to a folder, it does to all that is in it. */
export const recurses = runs(/^(?:g?mv|git (?:mv|rm)|chmod|chown|rsync)$/);

const removes = runs(/^(?:g?rm|unlink|git \w+)$/);

/** Whether it acts on a link itself. Truncating one empties what it points to, and so does removing `link/`. */
export const unlinks = (part: ClassifiedPart): boolean => removes(part) && !/\/\.?["']?(?:\s|$)/.test(part.text);

/** `rm -f FILE` is how a script clears away what may be left from an earlier run. */
export const clearsFiles = ({ text }: ClassifiedPart): boolean => /^rm -f (?!.*(?:^|\s)-)/.test(text);

/** For a git command that names no file and clears the whole working tree: which uncommitted files it takes. */
export function clearedByGit({ text, writes, destructive }: ClassifiedPart): Uncommitted["state"][] {
  const { name, args = [] } = (writes.length === 0 && text.includes("git") && parseShell(text).commands.at(-1)) || {};
  const words = name === "git" ? args.map(({ value }) => value) : [];
  const at = words.findIndex((word, index) => !word.startsWith("-") && !/^-[Cc]$/.test(words[index - 1] ?? ""));
  const rest = words.slice(at + 1);
  const has = (flag: RegExp): boolean => rest.some((word) => flag.test(word));
  if (words[at] === "clean")
    return has(/^-\w*X/) ? ["ignored"] : has(/^-\w*x/) ? ["untracked", "ignored"] : ["untracked"];
  if (words[at] !== "stash")
    return destructive && /^(?:reset|checkout|switch)$/.test(words[at] ?? "") ? ["edited"] : [];

  const operands = rest.filter(
    (word, index) => !word.startsWith("-") && !/^(?:-\w*m|--message)$/.test(rest[index - 1] ?? ""),
  );
  if (operands[0] !== "save" && operands.some((word) => word !== "push" && word !== ".")) return [];
  if (has(/^(?:-[a-z]*a|--all$)/)) return ["edited", "untracked", "ignored"];
  return has(/^(?:-[a-z]*u|--include-u)/) ? ["edited", "untracked"] : ["edited"];
}

const FIND_BY_NAME =
  /^find ((?:[^\s-]\S* )*)(?:-(?:type|maxdepth|mindepth) \w+ )*-name (\S+) (?:-type \w+ |-prune )*(?:-delete|-exec rm (?:-\w+ )*\{\} [+;])$/;

/** For a `find` that only deletes by one name: where it looks, and that name. */
export function deletesByName({ text }: ClassifiedPart): { folders: string[]; name: string } | undefined {
  const [find] = text.startsWith("find ") && text.length < 1000 ? parseShell(text).commands : [];
  const words = find?.args.every(({ literal, value }) => literal && !/\s/.test(value))
    ? find.args.map(({ value }) => value)
    : [];
  const [, folders, name] = FIND_BY_NAME.exec(["find", ...words].join(" ")) ?? [];
  return folders && name ? { folders: folders.trim().split(" "), name } : undefined;
}
