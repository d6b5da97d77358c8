// How the commands of two checks compare.
import type { CheckRun } from "@toolsense/quality-infer";
import { invocationOf, parseShell, wordList } from "@toolsense/shell-parse";
import { digest } from "@toolsense/support/text";
import { nameOf } from "./file-kinds.ts";

/** A check's command without its launchers, redirects and options for what it prints. */
export interface Command {
  program: string;
  words: string[];
  /** The files, filters and tasks that make it check less than everything. */
  targets: string[];
}

const ONLY_SHAPES_OUTPUT =
  /^(?:run|--|-[qvsx]+|--(?:quiet|silent|verbose|nocapture|nologo|(?:tb|colou?r|reporter)=.*))$/;
const meansEverything = wordList("test tests tests/ test/ t build lint check typecheck all . ./...");

export function commandOf(text: string): Command {
  const [first] = parseShell(text).commands;
  const { name, args } = first ? invocationOf(first) : { name: "", args: [] };
  const words = args.filter((arg) => !ONLY_SHAPES_OUTPUT.test(arg));
  return { program: name, words, targets: words.filter((word) => !word.startsWith("-") && !meansEverything(word)) };
}

/** Whether `part` checks only some of what `whole` does: `pytest tests/a.py::one` beside `pytest tests/a.py`. */
export const isNarrower = (part: Command, whole: Command): boolean =>
  whole.targets.every((target) => part.targets.some((own) => own.startsWith(target))) &&
  part.targets.some((own) => !whole.targets.includes(own));

/** Whether the command runs the file, or is given it. */
export const names = ({ program, targets }: Command, file: string): boolean =>
  [program, ...targets].some((target) => nameOf(target.replace(/::.*/, "")) === nameOf(file));

/** `ruff format` and `npm run format:check` say nothing of what a linter finds. */
export const onlyFormats = (command: string): boolean =>
  /^(?:\S+ ){1,3}(?:format|fmt)(?::check)?(?: |$)/.test(command) &&
  !/test|lint/.test(command.split(/format|fmt/)[0] ?? "");

/** The same for each run of one check. */
export function keyOf({ command, folder }: CheckRun): string {
  const { program, words } = commandOf(command);
  return digest([folder, program, ...words].join("\0"));
}
