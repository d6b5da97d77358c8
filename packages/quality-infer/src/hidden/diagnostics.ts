import { isSettled } from "../observed/exits.ts";
import { confirmsRemoval, discardsErrors, isProbe, onlyLooks, operands } from "../shell/intent.ts";
import { isRunner, type Program, type ShellLine } from "../shell/shell-line.ts";
import { ERROR_WORDS, HARMLESS, SIGNS_AS } from "../signatures/general.ts";
import { lineAt } from "../text.ts";
import { clientError } from "./client-errors.ts";
import type { Evidence } from "./evidence.ts";
import { powershellError, shellError } from "./shell-errors.ts";

/** How many lines that start like a diagnostic are examined for each name. */
const MAX_CANDIDATES = 50;

const ABOUT_A_PATH =
  /no such file|permission denied|not permitted|a directory|cannot (?:access|stat|open|find)|not found/i;
/** The lines that start with `name: `, with or without a folder before it. */
export function* linesOf(text: string, name: string): Generator<{ line: string; message: string }> {
  const needle = name.includes("-") && text.includes(`${name} : `) ? `${name} : ` : `${name}: `;
  let index = text.indexOf(needle);
  for (let seen = 0; index >= 0 && seen < MAX_CANDIDATES; seen++) {
    const line = lineAt(text, index);
    const at = line.indexOf(needle);
    if (at === 0 || (at > 0 && /^\/(?:[\w.-]+\/)*s?bin\/$/.test(line.slice(0, at)))) {
      yield { line, message: line.slice(at + needle.length) };
    }
    index = text.indexOf(needle, index + needle.length);
  }
}

function isOwnError(shellLine: ShellLine, program: Program, message: string): boolean {
  // ugrep ranks a file that it cannot read as a warning.
  if (HARMLESS.test(message) && !(onlyLooks(program) && /^warning: .*: No such file/.test(message))) return false;
  const expands = program.command.args.some((arg) => !arg.literal) || program.helpers.includes("xargs");
  if (/: Is a directory$/.test(message) && (expands || /grep$/.test(program.name))) return false;
  const named = operands(program).filter((operand) => message.includes(operand));
  // `name: operand: reason` is an error in any language.
  if (!isRunner(program) && named.length > 0 && /^[^:]+: \S/.test(message)) return true;
  if (!ERROR_WORDS.test(message)) return false;
  if (program.helpers.length > 0 && message.includes(program.name)) return true;
  const walks = /^(?:find|rg|du)$/.test(program.name) || program.args.some((arg) => /^-\w{0,4}[rR]/.test(arg));
  return !shellLine.foreign || named.length > 0 || expands || walks || !ABOUT_A_PATH.test(message);
}

/** The error message that this command printed. */
export function ownError(shellLine: ShellLine, program: Program): string | undefined {
  if (!program.name || program.name === "echo" || discardsErrors(program)) return undefined;
  for (const name of [program.name, ...program.helpers, ...(SIGNS_AS.get(program.name) ?? [])]) {
    // make reports through its own signature, which tells an ignored error from a fatal one.
    if (name === "make" || name === "go") continue;
    for (const { line, message } of linesOf(shellLine.text, name)) {
      if (isOwnError(shellLine, program, message) && !shellLine.echoed(line)) return line;
    }
  }
  return clientError(shellLine, program);
}

/**
 * Whether another command of the same name is the likelier source of a line that names no operand of this one: the
 * line names one of its operands, or it does work where this one only looks.
 */
function belongsToTwin(shellLine: ShellLine, program: Program, line: string): boolean {
  const named = (twin: Program): boolean =>
    operands(twin).some((operand) => operand.length > 3 && line.includes(operand));
  const explains = (twin: Program): boolean => isProbe(twin) || (twin.hidden && ownError(shellLine, twin) === line);
  if (named(program)) return false;
  const twins = shellLine.programs.filter((twin) => twin !== program && twin.name === program.name && explains(twin));
  return twins.some((twin) => named(twin) || (onlyLooks(program) && !onlyLooks(twin) && !isProbe(twin)));
}

/** An error message of the shell or of one of the line's commands. With `all`, also of those that cannot be hidden. */
export function findDiagnostic(shellLine: ShellLine, all = false): Evidence | undefined {
  const excused = (program: Program): boolean =>
    isProbe(program) ||
    confirmsRemoval(shellLine, program) ||
    shellLine.recovered(program) ||
    (!all && isSettled(shellLine, program));
  const fromShell = shellError(shellLine, excused);
  if (fromShell) return fromShell;
  for (const program of shellLine.programs) {
    const line = all || program.hidden ? ownError(shellLine, program) : undefined;
    if (line !== undefined && !excused(program) && !belongsToTwin(shellLine, program, line)) return { line, program };
  }
  return powershellError(shellLine, excused);
}
