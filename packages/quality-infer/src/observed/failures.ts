import { ownError } from "../hidden/diagnostics.ts";
import type { Evidence } from "../hidden/evidence.ts";
import { findHiddenFailure } from "../hidden/failed-run.ts";
import { shellError } from "../hidden/shell-errors.ts";
import { answersWith } from "../shell/intent.ts";
import { checkKind } from "../shell/purpose.ts";
import { sectionOf } from "../shell/sections.ts";
import { isRunner, type Program, type ShellLine, saysText } from "../shell/shell-line.ts";
import { closingLines } from "../shell/window.ts";
import { closedPipe } from "./closed-pipe.ts";
import { decidingExit, type Exit, exitsOf, handsOn } from "./exits.ts";
import { isForeseen } from "./foreseen.ts";

/** How many statuses other than 0 are examined for each command. A loop may give thousands. */
const MAX_TURNS = 8;

/** Whether the line's exit code is an answer or a closed pipe. Undefined where the shell did not say whose it is. */
export function endsInAnswer(shellLine: ShellLine): boolean | undefined {
  const last = decidingExit(shellLine);
  return (
    last && (answersWith(last.program, last.exitCode) || closedPipe(shellLine, last.program, last.exitCode) === "yes")
  );
}

/** The commands that failed, that mattered, and whose exit code is not the line's. Checks come first. */
export function observedFailures(shellLine: ShellLine): Exit[] {
  const exits = exitsOf(shellLine);
  const deciding = decidingExit(shellLine);
  const failedOpenly = shellLine.run.exitCode !== 0 && !endsInAnswer(shellLine);
  const passedOn = new Set(exits.flatMap(({ program, exitCode }) => (handsOn(program) ? [] : [exitCode])));
  const turns = new Map<Program, number>();
  const failures: Exit[] = [];
  for (const exit of exits) {
    const { program, exitCode } = exit;
    if (exitCode === 0 || exit === deciding || (failedOpenly && program.command.exit === "decides")) continue;
    // What is handed on is judged where it came from, and `exit 1` adds nothing to a failure before it.
    if (handsOn(program) && passedOn.has(exitCode)) continue;
    if (/^(?:exit|return)$/.test(program.name) && failures.length > 0) continue;
    turns.set(program, (turns.get(program) ?? 0) + 1);
    if ((turns.get(program) ?? 0) > MAX_TURNS || failures.some((failure) => failure.program === program)) continue;
    if (!isForeseen(shellLine, exit)) failures.push(exit);
  }
  return failures.sort((a, b) => Number(!checkKind(a.program)) - Number(!checkKind(b.program)));
}

/** The line of output that best explains a command's failure. It is empty where none is known to be its own. */
export function quotationFor(shellLine: ShellLine, program: Program): Evidence {
  const section = sectionOf(shellLine, program);
  const fromShell = shellError(shellLine, (other) => other !== program);
  const report = isRunner(program) ? findHiddenFailure(section, true) : undefined;
  const alone = section.programs.every(
    (other) =>
      other === program || other.command.stage > 0 || saysText(other.name) || /^(?:cd|true|set|:)$/.test(other.name),
  );
  const line =
    (fromShell?.program === program ? fromShell.line : undefined) ??
    ownError(shellLine, program) ??
    (report?.program === program ? report.line : undefined) ??
    (alone ? closingLines(section)[0]?.text : undefined);
  return { line: line ?? "", program };
}
