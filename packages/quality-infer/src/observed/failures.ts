import { ownError } from "../hidden/diagnostics.ts";
import type { Evidence } from "../hidden/evidence.ts";
import { findHiddenFailure } from "../hidden/failed-run.ts";
import { shellError } from "../hidden/shell-errors.ts";
import { answersWith } from "../shell/intent.ts";
import { checkKind } from "../shell/purpose.ts";
import { type Actor, isRunner, type Scene, saysText } from "../shell/scene.ts";
import { sectionOf } from "../shell/sections.ts";
import { closingLines } from "../shell/window.ts";
import { closedPipe } from "./closed-pipe.ts";
import { decidingEnding, type Ending, endingsOf, handsOn } from "./endings.ts";
import { isForeseen } from "./foreseen.ts";

/** How many statuses other than 0 are examined for each command. A loop may give thousands. */
const MAX_TURNS = 8;

/** Whether the line's exit code is an answer or a closed pipe. Undefined where the shell did not say whose it is. */
export function endsInAnswer(scene: Scene): boolean | undefined {
  const last = decidingEnding(scene);
  return last && (answersWith(last.actor, last.exitCode) || closedPipe(scene, last.actor, last.exitCode) === "yes");
}

/** The commands that failed, that mattered, and whose exit code is not the line's. Checks come first. */
export function observedFailures(scene: Scene): Ending[] {
  const endings = endingsOf(scene);
  const deciding = decidingEnding(scene);
  const failedOpenly = scene.run.exitCode !== 0 && !endsInAnswer(scene);
  const passedOn = new Set(endings.flatMap(({ actor, exitCode }) => (handsOn(actor) ? [] : [exitCode])));
  const turns = new Map<Actor, number>();
  const failures: Ending[] = [];
  for (const ending of endings) {
    const { actor, exitCode } = ending;
    if (exitCode === 0 || ending === deciding || (failedOpenly && actor.command.exit === "decides")) continue;
    // What is handed on is judged where it came from, and `exit 1` adds nothing to a failure before it.
    if (handsOn(actor) && passedOn.has(exitCode)) continue;
    if (/^(?:exit|return)$/.test(actor.name) && failures.length > 0) continue;
    turns.set(actor, (turns.get(actor) ?? 0) + 1);
    if ((turns.get(actor) ?? 0) > MAX_TURNS || failures.some((failure) => failure.actor === actor)) continue;
    if (!isForeseen(scene, ending)) failures.push(ending);
  }
  return failures.sort((a, b) => Number(!checkKind(a.actor)) - Number(!checkKind(b.actor)));
}

/** The line of output that best explains a command's failure. It is empty where none is known to be its own. */
export function quotationFor(scene: Scene, actor: Actor): Evidence {
  const section = sectionOf(scene, actor);
  const fromShell = shellError(scene, (other) => other !== actor);
  const report = isRunner(actor) ? findHiddenFailure(section, true) : undefined;
  const alone = section.actors.every(
    (other) =>
      other === actor || other.command.stage > 0 || saysText(other.name) || /^(?:cd|true|set|:)$/.test(other.name),
  );
  const line =
    (fromShell?.actor === actor ? fromShell.line : undefined) ??
    ownError(scene, actor) ??
    (report?.actor === actor ? report.line : undefined) ??
    (alone ? closingLines(section)[0]?.text : undefined);
  return { line: line ?? "", actor };
}
