import { basename } from "node:path";
import type { ClassifiedPart } from "@toolsense/safety-registry";
import { invocationOf, type SimpleCommand, type Word } from "@toolsense/shell-parse";
import type { Uncommitted } from "../copies/git.ts";

/** What the gate and the copies need to know of a part's program, beyond the classifier's verdict. */

/** Tests the program that a part runs, with its wrappers taken off, and for git the subcommand too. */
function runs(programs: RegExp): (part: ClassifiedPart) => boolean {
  return ({ command }) => {
    const { name, subcommand } = command ? invocationOf(command) : { name: "", subcommand: "" };
    return programs.test(name === "git" ? `git ${subcommand}` : name);
  };
}

const moves = runs(
  /^(?:g?mv|git mv|ln|rsync|ren|robocopy|(?:Move|Rename)-Item|.*(?:::Move|\.MoveTo)|(?:\w*_)?(?:move|rename)(?:_\w+)?)$/,
);

/** It gives a new name to data that the agent did not make. So does a tool with a name such as `move_file`. */
export const renames = (part: ClassifiedPart): boolean =>
  part.command ? moves(part) : /^(?:\w*_)?(?:move|rename)(?:_\w+)?$/.test(part.text);
export const copies = runs(/^(?:g?cp|g?mv|ln|install|rsync|copy|move|(?:Copy|Move)-Item)$/);
/** What it does to a folder, it does to all that is in it. */
export const recurses = runs(/^(?:g?mv|git (?:mv|rm)|chmod|chown|rsync|move|ren|robocopy|(?:Move|Rename)-Item)$/);

const removes = runs(/^(?:g?rm|unlink|git \w+)$/);

/** Whether it acts on a link itself. Truncating one empties what it points to, and so does removing `link/`. */
export const unlinks = (part: ClassifiedPart): boolean =>
  removes(part) && !part.command?.args.some(({ value }) => /\/\.?$/.test(value));

/** With `-i`, these change a part of each file. */
export const editsInPlace = runs(/^(?:g?sed|perl|ruby|g?awk|patch|ed|sd|yq)$/);

/** Whether it writes a file from the start, as with `>` or `tee`. */
export function typesOver({ command }: ClassifiedPart, file: string): boolean {
  const redirect = command?.redirects.find(({ target }) => basename(target.value) === basename(file));
  if (redirect) return /^(?:>\|?|&>)$/.test(redirect.operator);
  const appends = command?.args.some(({ value }) => /^(?:-a|--?append|conv=.*notrunc.*)$/i.test(value));
  return !appends && /^(?:tee|dd|curl|wget|Set-Content|Out-File)$/.test(command?.name ?? "");
}

/** For a git command that clears the working tree, or the paths that it names: which uncommitted files it takes. */
export function clearedByGit({ command, destructive }: ClassifiedPart): Uncommitted["state"][] {
  if (!command) return [];
  const { name, subcommand, rest } = invocationOf(command);
  if (name !== "git") return [];
  const has = (flag: RegExp): boolean => rest.some((word) => flag.test(word));
  if (subcommand === "clean")
    return has(/^-\w*X/) ? ["ignored"] : has(/^-\w*x/) ? ["untracked", "ignored"] : ["untracked"];
  if (subcommand !== "stash")
    return destructive && /^(?:reset|checkout|switch|restore)$/.test(subcommand) ? ["edited"] : [];

  const operands = rest.filter(
    (word, index) => !word.startsWith("-") && !/^(?:-\w*m|--message)$/.test(rest[index - 1] ?? ""),
  );
  if (operands[0] !== "save" && operands.some((word) => word !== "push" && word !== ".")) return [];
  if (has(/^(?:-[a-z]*a|--all$)/)) return ["edited", "untracked", "ignored"];
  return has(/^(?:-[a-z]*u|--include-u)/) ? ["edited", "untracked"] : ["edited"];
}

const FIND_ACTIONS = /^-(?:delete|exec|execdir|ok|okdir|f?print\w*|f?ls|quit|files0-from)$/;

/** The arguments of a `find` without those that only print, unless one is not literal. */
function withoutPrinting(args: readonly Word[]): string[] | undefined {
  if (!args.every(({ literal }) => literal)) return undefined;
  const words = args.map(({ value }) => value);
  const isPrint = (word = ""): boolean => /^-print0?$/.test(word);
  if (words.at(-2) === "-delete" && isPrint(words.at(-1))) words.pop();
  else if (words.at(-1) === "-delete" && isPrint(words.at(-2))) words.splice(-2, 1);
  return words;
}

/** For a `find` that only prints names: the arguments that make it end each with a zero byte. */
export function printingFind({ name, args, wrappers }: SimpleCommand): string[] | undefined {
  const words = args.map(({ value }) => value);
  const tests = /^-print0?$/.test(words.at(-1) ?? "") ? words.slice(0, -1) : words;
  const isPlain = !tests.some((word) => FIND_ACTIONS.test(word)) && args.every(({ literal }) => literal);
  if (name !== "find" || wrappers.length > 0 || !isPlain) return undefined;
  // Without an action, `find -name a -o -name b` prints both. With one, it prints only the second.
  const start = tests.findIndex((word) => /^[-(!]/.test(word));
  const isBare = tests === words && start >= 0;
  return [...(isBare ? [...tests.slice(0, start), "(", ...tests.slice(start), ")"] : tests), "-print0"];
}

/** For a `find` whose one action is to delete: the arguments that make it list what it would delete instead. */
export function listingFind({ command }: ClassifiedPart): string[] | undefined {
  // For `-exec rm`, the part is the `rm`, and `find` is its wrapper.
  const find = command?.name === "find" ? command : command?.wrappers.find(({ name }) => name === "find");
  const removesFound = command?.name === "rm" && command.args.every(({ value }) => /^(?:-\w+|\{\})$/.test(value));
  const words = find && withoutPrinting(find.args);
  if (!command || command.wrappers.length > (removesFound ? 1 : 0) || !words) return undefined;
  const action = words.pop();
  if (action !== (removesFound ? "-exec" : "-delete") || words.some((word) => FIND_ACTIONS.test(word)))
    return undefined;
  return [...words, ...(removesFound ? [] : ["-depth"]), "-print0"];
}
