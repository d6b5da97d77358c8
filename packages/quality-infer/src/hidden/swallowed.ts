import { codesOf, exitsOf, isSettled } from "../observed/exits.ts";
import { complaintIn } from "../prose/complaint.ts";
import { failedBesidePasses, readTally } from "../prose/tally.ts";
import { answersWith } from "../shell/intent.ts";
import { describes, runsChecks, runsTests } from "../shell/purpose.ts";
import type { Program, ShellLine } from "../shell/shell-line.ts";
import { closingLines, showsEnd } from "../shell/window.ts";
import { ANY_ERROR, FAILED_STEP, LINT_REMARK, SAYS_PASSED, STACK_FRAME } from "../signatures/general.ts";
import { search, tellingIndex } from "../signatures/index.ts";
import { lineAt } from "../text.ts";
import { type Clue, clueAt, errorObject, finalFrame, signed } from "./clues.ts";
import type { Evidence } from "./evidence.ts";

/** A task, or a program of the project's own: `./deploy`, `uv run deploy`. */
const isScript = ({ kind, command, launchers }: Program): boolean =>
  kind === "task" || (kind === "unknown" && (command.text.startsWith("./") || launchers.length > 0));

/** A script that catches its error prints it last, with a stack or a reason. */
function lastError(shellLine: ShellLine): number | undefined {
  const { report } = shellLine;
  const last = closingLines(shellLine).find(({ index }) => !STACK_FRAME.test(lineAt(report, index)));
  // npm shows the script that it runs, and so any message that the script only echoes.
  if (!last || report.indexOf(last.text) < last.index) return undefined;
  const labelled = ANY_ERROR.test(last.text);
  const reason = complaintIn(labelled ? last.text.replace(/^\S+: /, "") : last.text);
  const loud = labelled && (finalFrame(shellLine) !== undefined || /^(?:ERROR|FATAL)/.test(last.text));
  return loud || (reason && (labelled || /^(?:failed|unable) to /i.test(last.text))) ? last.index : undefined;
}

function* collectClues(shellLine: ShellLine, script: Program, checks: boolean): Generator<Clue> {
  if (script.kind === "task") yield* signed(shellLine.report, "verdicts");
  yield* signed(shellLine.report, "crashes");
  yield* clueAt("error", FAILED_STEP.exec(shellLine.report)?.index);
  if (checks) yield* clueAt("count", failedBesidePasses(readTally(closingLines(shellLine)))?.index);
  if (
    shellLine.programs.findLast(({ command }) => command.stage === 0) === script &&
    !runsTests(script) &&
    !describes(script)
  )
    yield* clueAt("error", errorObject(shellLine) ?? lastError(shellLine));
}

/** An error that a script or a task printed before it went on to exit 0. */
export function findSwallowedFailure(shellLine: ShellLine): Evidence | undefined {
  const { programs, report } = shellLine;
  const exitedZero = (program: Program): boolean =>
    isSettled(shellLine, program) ? codesOf(shellLine, program).every((code) => code === 0) : !program.hidden;
  const script = programs.find((program) => isScript(program) && exitedZero(program));
  // The errors of a failure that was foreseen are not the script's.
  if (exitsOf(shellLine).some(({ program, exitCode }) => exitCode !== 0 && !answersWith(program, exitCode)))
    return undefined;
  if (!script || shellLine.foreign || programs.some((program) => shellLine.recovered(program))) return undefined;
  const checks = runsTests(script) || runsChecks(script);
  const passedTests = script.hidden && runsTests(script);
  if (passedTests && (!showsEnd(shellLine) || SAYS_PASSED.test(closingLines(shellLine)[0]?.text ?? "")))
    return undefined;
  for (const { kind, index } of collectClues(shellLine, script, checks)) {
    const doubtful = kind !== "verdicts";
    const line = lineAt(report, tellingIndex(report, index));
    if (shellLine.echoed(lineAt(report, index)) || search("passes", report, doubtful ? 0 : index)) continue;
    if (doubtful && kind !== "count" && (passedTests || search("ran", report))) continue;
    // A task that is no check may run a linter only to list its remarks.
    if (checks || script.args.length === 0 || !LINT_REMARK.test(line))
      return { line, program: script, doubtful, swallowed: true };
  }
  return undefined;
}
