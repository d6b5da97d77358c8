import { quoteWord, type SimpleCommand, type Word } from "@toolsense/shell-parse";
import type { Line } from "./line/line.ts";
import { folderOf } from "./line/paths.ts";
import type { PathRef } from "./types.ts";

function spell(word: Word): string | undefined {
  if (word.literal) return quoteWord(word.value);
  const [first, second, third] = word.pieces ?? [];
  if (first?.kind !== "home" || third || (second && second.kind !== "text")) return undefined;
  return second ? `~/${quoteWord(second.value.slice(1))}` : "~";
}

/** The variables and wrappers before the program. */
function prefixOf({ assignments, wrappers }: SimpleCommand, line: Line): (string | undefined)[] {
  const words: (string | undefined)[] = [];
  if (!line.spend(assignments.length)) return [undefined];
  for (const { name, value } of assignments) {
    const text = spell(value);
    words.push(text === undefined ? undefined : `${name}=${text}`);
  }
  for (const { program, args } of wrappers) {
    if (!line.spend(args.length)) return [undefined];
    words.push(spell(program));
    for (const arg of args) words.push(spell(arg));
  }
  return words;
}

/** What an approval of the part covers. `wide` is its program and subcommand, when the other words do not matter. */
export function formOf(
  command: SimpleCommand,
  line: Line,
  wide: string | undefined,
  destructive: boolean,
  outputs: PathRef[],
): string | undefined {
  const bare = command.assignments.length === 0 && command.wrappers.length === 0;
  if (wide !== undefined && bare && outputs.length === 0) return wide;
  const words = bare ? [] : prefixOf(command, line);
  if (wide !== undefined) words.push(wide);
  else {
    // What it reads from its input may be code, or the list of what it deletes.
    const fed =
      command.stage > 0 ||
      command.redirects.some(({ operator, target }) => operator[0] === "<" && target.value !== "/dev/null");
    if (fed || command.moreArgs) return undefined;
    if (command.program) words.push(spell(command.program));
    for (const arg of command.args) words.push(spell(arg));
    const folder = destructive ? folderOf(command, line) : undefined;
    if (folder && folder.kind !== "literal") return undefined;
    if (folder && folder.path !== ".") words.unshift("cd", quoteWord(folder.path), "&&");
  }
  for (const { path, kind } of outputs) words.push(">", kind === "literal" ? quoteWord(path) : undefined);
  return words.includes(undefined) ? undefined : words.join(" ");
}
