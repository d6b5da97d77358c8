import { codesOf, endingsOf, isSettled } from "../observed/endings.ts";
import { complaintIn } from "../prose/complaint.ts";
import { failedBesidePasses, readTally } from "../prose/tally.ts";
import { answersWith } from "../shell/intent.ts";
import { describes, runsChecks, runsTests } from "../shell/purpose.ts";
import type { Actor, Scene } from "../shell/scene.ts";
import { closingLines, showsEnd } from "../shell/window.ts";
import { ANY_ERROR, FAILED_STEP, LINT_REMARK, SAYS_PASSED, STACK_FRAME } from "../signatures/general.ts";
import { search, tellingIndex } from "../signatures/index.ts";
import { lineAt } from "../text.ts";
import { type Clue, clueAt, errorObject, finalFrame, signed } from "./clues.ts";
import type { Evidence } from "./evidence.ts";

/** A task, or a program of the project's own: `./deploy`, `uv run deploy`. */
const isScript = ({ kind, command, launchers }: Actor): boolean =>
  kind === "task" || (kind === "unknown" && (command.text.startsWith("./") || launchers.length > 0));

/** A script that catches its error prints it last, with a stack or a reason. */
function lastError(scene: Scene): number | undefined {
  const { report } = scene;
  const last = closingLines(scene).find(({ index }) => !STACK_FRAME.test(lineAt(report, index)));
  // npm shows the script that it runs, and so any message that the script only echoes.
  if (!last || report.indexOf(last.text) < last.index) return undefined;
  const labelled = ANY_ERROR.test(last.text);
  const reason = complaintIn(labelled ? last.text.replace(/^\S+: /, "") : last.text);
  const loud = labelled && (finalFrame(scene) !== undefined || /^(?:ERROR|FATAL)/.test(last.text));
  return loud || (reason && (labelled || /^(?:failed|unable) to /i.test(last.text))) ? last.index : undefined;
}

function* collectClues(scene: Scene, script: Actor, checks: boolean): Generator<Clue> {
  if (script.kind === "task") yield* signed(scene.report, "verdicts");
  yield* signed(scene.report, "crashes");
  yield* clueAt("error", FAILED_STEP.exec(scene.report)?.index);
  if (checks) yield* clueAt("count", failedBesidePasses(readTally(closingLines(scene)))?.index);
  if (
    scene.actors.findLast(({ command }) => command.stage === 0) === script &&
    !runsTests(script) &&
    !describes(script)
  )
    yield* clueAt("error", errorObject(scene) ?? lastError(scene));
}

/** An error that a script or a task printed before it went on to exit 0. */
export function findSwallowedFailure(scene: Scene): Evidence | undefined {
  const { actors, report } = scene;
  const exitedZero = (actor: Actor): boolean =>
    isSettled(scene, actor) ? codesOf(scene, actor).every((code) => code === 0) : !actor.hidden;
  const script = actors.find((actor) => isScript(actor) && exitedZero(actor));
  // The errors of a failure that was foreseen are not the script's.
  if (endingsOf(scene).some(({ actor, exitCode }) => exitCode !== 0 && !answersWith(actor, exitCode))) return undefined;
  if (!script || scene.foreign || actors.some((actor) => scene.recovered(actor))) return undefined;
  const checks = runsTests(script) || runsChecks(script);
  const passedTests = script.hidden && runsTests(script);
  if (passedTests && (!showsEnd(scene) || SAYS_PASSED.test(closingLines(scene)[0]?.text ?? ""))) return undefined;
  for (const { kind, index } of collectClues(scene, script, checks)) {
    const doubtful = kind !== "verdicts";
    const line = lineAt(report, tellingIndex(report, index));
    if (scene.echoed(lineAt(report, index)) || search("passes", report, doubtful ? 0 : index)) continue;
    if (doubtful && kind !== "count" && (passedTests || search("ran", report))) continue;
    // A task that is no check may run a linter only to list its remarks.
    if (checks || script.args.length === 0 || !LINT_REMARK.test(line))
      return { line, actor: script, doubtful, swallowed: true };
  }
  return undefined;
}
