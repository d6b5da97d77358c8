import { wordList } from "@toolsense/shell-parse";
import { lazy } from "@toolsense/support/values";
import type { Program, ShellLine } from "../shell/shell-line.ts";
import { clientErrors } from "../signatures/clients.ts";
import { lineAt } from "../text.ts";

const known = lazy(() => clientErrors().map((error) => ({ ...error, isOf: wordList(error.programs) })));

/** git translates these words. */
const GENERAL =
  /^(?:(?:fatal|error|Error|ERROR|Fehler|Schwerwiegend|erreur|errore|erro|ошибка)[ \u00a0]?: |(?:致命)?错误：|✘ \[ERROR\] )\S/m;
/** How the option parsers of Rust, git and Go refuse an option. */
const BAD_OPTION =
  /^error: (?:unexpected argument|Found argument|unknown (?:option|switch|flag)) ['`]-*([\w-]{1,60})'|^(?:Error: .{0,40})?unknown (?:flag: |shorthand flag: '.' in )(-[\w-]{1,60})$/m;

const runsHooks = ({ name, verb }: Program): boolean => name === "git" && (verb === "commit" || verb === "push");

function inItsOwnWords(
  shellLine: ShellLine,
  { name, verb, args }: Program,
  ofSubcommand = false,
): RegExpExecArray | undefined {
  for (const { says, given, unless, common } of known().filter(({ isOf }) => isOf(name))) {
    if ((ofSubcommand && !given) || (common && shellLine.foreign) || unless?.test(shellLine.run.command)) continue;
    const match = given?.test(`${verb} ${args.join(" ").slice(0, 400)}`) === false ? null : says.exec(shellLine.text);
    if (match) return match;
  }
  return undefined;
}

function inGeneralWords({ programs, text, foreign }: ShellLine, program: Program): RegExpExecArray | null {
  // A help text does not open with an error.
  if (program.args.includes("--help") && programs[0] === program) return /^(?:fatal|[Ee]rror): \S/.exec(text);
  if (program.kind !== "client") return null;
  // With a test run in the same line or in a hook, a bare `error:` may be a passing test's log.
  if (!foreign && programs.every((other) => other.kind !== "tool" && other.kind !== "task" && !runsHooks(other)))
    return GENERAL.exec(text);
  // Before any file is printed, the first line can only be this command's.
  const first = programs.slice(0, programs.indexOf(program)).every(({ kind }) => kind === "utility");
  return first ? /^(?:fatal|error): \S/.exec(text) : null;
}

/** A command that names one of its options as wrong, or shows the usage of its subcommand unasked. */
function refusedOption({ text }: ShellLine, { name, verb, kind, args }: Program): { index: number } | null {
  const asked = args.includes("-h") || args.includes("--help");
  const usage = kind === "client" && verb && !asked ? `\n${text}`.indexOf(`\nusage: ${name} ${verb} `) : -1;
  if (usage >= 0) return { index: usage };
  const match = /rror: |flag: /.test(text) ? BAD_OPTION.exec(text) : null;
  return match && args.some((arg) => arg.startsWith("-") && arg.includes(match[1] ?? match[2] ?? "")) ? match : null;
}

/** The error of a client or a utility that does not put its name before it. */
export function clientError(shellLine: ShellLine, program: Program): string | undefined {
  // A conflict is the merge's, and so is the `error:` that comes with it, whatever other git command stands before.
  const particular = (one: Program) => inItsOwnWords(shellLine, one, true) ?? refusedOption(shellLine, one);
  const anothers = shellLine.programs.some(
    (twin) => twin.name === program.name && twin.verb !== program.verb && particular(twin),
  );
  const match = anothers
    ? particular(program)
    : (inItsOwnWords(shellLine, program) ?? inGeneralWords(shellLine, program) ?? refusedOption(shellLine, program));
  const line = match ? lineAt(shellLine.text, match.index) : undefined;
  return line === undefined || shellLine.echoed(line) ? undefined : line;
}
