import { parseShell } from "../parse.ts";
import type { SimpleCommand } from "../types.ts";

const HIDDEN = new Set(["pipe", "sequence", "or", "substitution"]);

/** A line that looks at the shell's traps, options or names would see the recorder. */
const SEES_VARIABLES = /\$\{?-|\$\{!\w*[*@]|\b(?:SHELLOPTS|BASH_COMMAND|BASH_XTRACEFD|TRAP[A-Z]{3,}|zshexit\w*)\b/;
const SEES_ARGUMENTS = new Map([
  ["trap", /^(?:-p\b.*)?$|\b(?:DEBUG|RETURN|Z?ERR)\b/i],
  ["set", /^(?:[-+]o)?$|(?:^| )[-+][a-zA-Z]*[vT]|\b(?:verbose|functrace)\b/],
  ["shopt", /^(?!-[su] )|extdebug|-o/],
  ["declare", /^(?:[-+]\w+ ?)*$/],
  ["typeset", /^(?:[-+]\w+ ?)*$/],
  // A limit on the size of files, or a low one on their number, would hit the reports.
  ["ulimit", /^(?!-[HS]?(?:[acmnstuv]|[cmstuv] \S+|n \d{2,})$)/],
  ...["compgen", "enable", "functions", "setopt"].map((name) => [name, /^/] as const),
]);

const seesRecorder = ({ name, args }: Pick<SimpleCommand, "name" | "args">): boolean =>
  SEES_ARGUMENTS.get(name)?.test(args.map(({ value }) => value).join(" ")) === true;

/** True for a command of the line's own shell, and false for one that `bash -c`, `eval` or `find` runs. */
export const isOwnCommand = ({ wrappers }: SimpleCommand): boolean =>
  !wrappers.some(({ name, script }) => script !== undefined || name === "find");

/** With other options, bash reads no `BASH_ENV`, or shows it. */
const PLAIN_OPTIONS = /^(?:-[leu]+ |--login |-[eu]*o pipefail )*-[leu]*c[leu]*$/;

/** The text whose commands are recorded: the line, or `a | b` where the line is `cd app && bash -lc 'a | b'`. */
export function recordedText(line: string): string {
  if (!line.includes("bash ")) return line;
  const { commands } = parseShell(line);
  const shell = commands.at(-1)?.wrappers[0];
  if (shell?.name !== "bash" || !shell.script?.literal) return line;
  const options = shell.args.filter((arg) => arg !== shell.script).map(({ value }) => value);
  const isAlone = commands.every(({ name, wrappers }) => (wrappers[0] ? wrappers[0] === shell : name === "cd"));
  return isAlone && PLAIN_OPTIONS.test(options.join(" ")) && !/BASH_ENV/.test(line) ? shell.script.value : line;
}

/** True if the line can hide a command's exit status, and recording it cannot change what it does. */
export function canRecord(line: string): boolean {
  if (!/[|;\n`]|\$\(/.test(line) || process.platform === "win32") return false;
  const { commands, problems } = parseShell(recordedText(line));
  // What `bash -c 'a | b'` hides, it hides in another shell.
  const hasNeighbour = ({ wrappers }: SimpleCommand) => commands.some((other) => other.wrappers[0] !== wrappers[0]);
  return (
    commands.some((command) => HIDDEN.has(command.exit) && (isOwnCommand(command) || hasNeighbour(command))) &&
    problems.every((problem) => problem.endsWith("only known when it runs")) &&
    !SEES_VARIABLES.test(line) &&
    !commands.some((command) => [command, ...command.wrappers].some(seesRecorder))
  );
}
