import type { Finding } from "@toolsense/envelope-types";
import { changesFolder, commandsWithFolders } from "@toolsense/shell-parse";
import { findHiddenFailure } from "./hidden/failed-run.ts";
import { reportedStatus } from "./hidden/reported-status.ts";
import type { Observation } from "./observe.ts";
import { closedPipe } from "./observed/closed-pipe.ts";
import { codesOf } from "./observed/endings.ts";
import { readTally } from "./prose/tally.ts";
import { type CheckKind, checkKind } from "./shell/purpose.ts";
import { type Actor, isRunner, type Scene, sceneOf } from "./shell/scene.ts";
import { closingLines, isWindowed } from "./shell/window.ts";
import { familyOf, search } from "./signatures/index.ts";

/** One check that a shell line ran, and how it ended. */
export interface CheckRun {
  kind: CheckKind;
  /** The one command, as written. */
  command: string;
  /** Where it ran, if the line changed folder first. */
  folder?: string;
  /** `empty`: it ran, but on no test or no file. `unknown`: the result does not show, or it may not have run. */
  outcome: "passed" | "failed" | "empty" | "unknown";
  /** From the summary of a test run, where the line has only one. */
  counts?: { passed?: number; failed?: number; skipped?: number };
}

/** The worst code that the shell reported, unless a closed pipe may have caused it. */
function observedCode(scene: Scene, check: Actor): number | undefined {
  const codes = codesOf(scene, check);
  const code = codes.find(Boolean) ?? codes[0];
  return code === undefined || closedPipe(scene, check, code) !== "no" ? undefined : code;
}

function outcomeOf(scene: Scene, check: Actor, kind: CheckKind, findings: readonly Finding[]): CheckRun["outcome"] {
  const { run, actors, report } = scene;
  const found = (code: string): boolean => findings.some((finding) => finding.code === code);
  if (run.ending !== "exit") return "unknown";
  const alone = actors.filter(isRunner).length === 1;
  if ((kind === "tests" || alone) && found("no-tests-ran")) return "empty";
  const printed = reportedStatus(scene);
  const code = observedCode(scene, check) ?? (printed?.actor === check ? printed.code : undefined);
  const cutOff = scene.downstream(check).some(({ name }) => name === "head");
  if (code) return "failed";
  const failure = run.exitCode !== 0 || found("masked-failure") ? findHiddenFailure(scene, true) : undefined;
  if (failure?.actor === check && !failure.doubtful) return "failed";
  if (code === 0) return "passed";
  const deciding = actors.filter(({ hidden, name }) => !hidden && !changesFolder({ name }) && name !== "echo");
  if (!check.hidden && run.exitCode !== 0) return deciding.length === 1 ? "failed" : "unknown";
  if (!check.hidden && check.command.after !== "||") return found("masked-failure") && alone ? "unknown" : "passed";
  if (failure && !failure.actor) return "unknown";
  if (search("passes", report, 0, familyOf(check.name)) && (alone || kind === "tests")) return "passed";
  // Compilers and linters say nothing when all is well.
  const unfiltered = scene.downstream(check).every(({ name }) => /^(?:tail|head|tee|cat)$/.test(name));
  const shown = unfiltered && check.command.redirects.every(({ operator }) => operator === ">&");
  return kind !== "tests" && shown && run.exitCode === 0 && !failure && !(cutOff && isWindowed(scene))
    ? "passed"
    : "unknown";
}

function countsIn(scene: Scene): CheckRun["counts"] {
  const tally = readTally(closingLines(scene));
  const columns = (["passed", "failed", "skipped"] as const).filter((column) => tally[column]);
  return columns.length > 0 ? Object.fromEntries(columns.map((column) => [column, tally[column]?.count])) : undefined;
}

/**
 * The tests, builds, type checks and linters that a shell line ran, in its order, and how each ended. `findings` are
 * those of `detect` for the same observation.
 */
export function checksIn({ shell }: Observation, findings: readonly Finding[]): CheckRun[] {
  if (!shell) return [];
  const scene = sceneOf(shell);
  const checks = scene.actors.flatMap((actor) => {
    const kind = checkKind(actor);
    return kind ? [{ actor, kind }] : [];
  });
  const placed = shell.script && checks.length > 0 ? commandsWithFolders(shell.script) : [];
  const testRuns = checks.filter(({ kind }) => kind === "tests").length;
  return checks.map(({ actor, kind }) => {
    const counts = kind === "tests" && testRuns === 1 && !scene.foreign ? countsIn(scene) : undefined;
    const outcome = outcomeOf(scene, actor, kind, findings);
    const { folder = "." } = placed.find(({ command }) => command === actor.command) ?? {};
    return { kind, command: actor.command.text, ...(folder !== "." && { folder }), outcome, ...(counts && { counts }) };
  });
}

const CHECK_LIKE = /(?:^|[^a-z])(?:tests?|spec|check|verify|validate|ci|gate|lint|build)(?:$|[^a-z])/i;

/** Whether a program that is not known as a check is named like one: `./verify.sh`, `docker compose run app test`. */
function isNamedLikeCheck(actor: Actor): boolean {
  const written = actor.command.program?.value ?? "";
  if (/\/test$/.test(written)) return true;
  if (!isRunner(actor) || actor.kind === "inline" || /\.(?:py|rb|[cm]?[jt]s)$|^(?:fmt|install)$/.test(actor.verb))
    return false;
  return [actor.name, ...actor.args].some(
    (word) => !word.startsWith("-") && CHECK_LIKE.test(word.slice(-60).replace(/^\S*\//, "")),
  );
}

/** Whether a shell line may have run checks that `checksIn` does not know, or shows that some passed, as a log does. */
export function mayHideChecks({ shell }: Observation): boolean {
  if (!shell) return false;
  const scene = sceneOf(shell);
  const kinds = scene.actors.map(checkKind);
  if (scene.actors.some((actor, index) => !kinds[index] && isNamedLikeCheck(actor))) return true;
  return !kinds.includes("tests") && search("passes", scene.report) !== null;
}
