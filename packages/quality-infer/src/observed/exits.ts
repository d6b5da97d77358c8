import type { CommandStatus } from "@toolsense/envelope-types";
import { parseShell } from "@toolsense/shell-parse";
import { type Program, type ShellLine, shellLineOf } from "../shell/shell-line.ts";
import { closedPipe } from "./closed-pipe.ts";

/** A status from the shell, with the command that it belongs to. */
export interface Exit extends CommandStatus {
  program: Program;
}

function programOf({ run, programs }: ShellLine, { command, index }: CommandStatus): Program | undefined {
  if (index !== undefined) return programs.find((program) => program.command === run.script?.commands[index]);
  // `bash -c "a; b"` and `(a; b)` end as their last command does.
  const same = (text: string | undefined) => programs.find((program) => program.command.text === text);
  return same(command) ?? same(parseShell(command).commands.at(-1)?.text);
}

const known = new WeakMap<ShellLine, Exit[]>();

/** How the commands of the whole line ended, in order. Empty where the shell was not asked. */
export function exitsOf({ run }: ShellLine): readonly Exit[] {
  if (!run.statuses) return [];
  const shellLine = shellLineOf(run);
  const exits =
    known.get(shellLine) ??
    run.statuses.flatMap((status) => {
      const program = programOf(shellLine, status);
      return program ? [{ ...status, program }] : [];
    });
  known.set(shellLine, exits);
  return exits;
}

export const codesOf = (shellLine: ShellLine, program: Program): number[] =>
  exitsOf(shellLine).flatMap((exit) => (exit.program === program ? [exit.exitCode] : []));

/** Whether the shell has said all there is to say of this command's success, so that the text is not asked. */
export function isSettled(shellLine: ShellLine, program: Program): boolean {
  if (!shellLine.run.statuses?.length || program.dropsExitCode) return false;
  const codes = new Set(codesOf(shellLine, program));
  if (codes.size > 0) return [...codes].every((code) => closedPipe(shellLineOf(shellLine.run), program, code) === "no");
  // A fallback after a success was not needed.
  const before = shellLine.programs[shellLine.programs.indexOf(program) - 1];
  return (
    program.command.after === "||" &&
    before !== undefined &&
    codesOf(shellLine, before).at(-1) === 0 &&
    before.command.before === "||"
  );
}

/** The failure that gave the line its exit code. `exit` only hands one on. */
export const decidingExit = (shellLine: ShellLine): Exit | undefined =>
  shellLine.run.exitCode
    ? exitsOf(shellLine).findLast(({ exitCode, program }) => exitCode === shellLine.run.exitCode && !handsOn(program))
    : undefined;

/** Whether a command's status is that of another: `x=$(cmd)` or `exit $?`. */
export const handsOn = ({ name, args, command }: Program): boolean =>
  /^(?:exit|return)$/.test(name) ? !/^\d+$/.test(args[0] ?? "") : !command.program && command.assignments.length > 0;
