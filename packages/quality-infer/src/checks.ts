import type { Finding } from "@toolsense/envelope-types";
import { changesFolder, commandsWithFolders } from "@toolsense/shell-parse";
import { findHiddenFailure } from "./hidden/failed-run.ts";
import { reportedStatus } from "./hidden/reported-status.ts";
import type { Observation } from "./observe.ts";
import { closedPipe } from "./observed/closed-pipe.ts";
import { codesOf } from "./observed/exits.ts";
import { readTally } from "./prose/tally.ts";
import { type CheckKind, checkKind } from "./shell/purpose.ts";
import { isRunner, type Program, type ShellLine, shellLineOf } from "./shell/shell-line.ts";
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
function observedCode(shellLine: ShellLine, check: Program): number | undefined {
  const codes = codesOf(shellLine, check);
  const code = codes.find(Boolean) ?? codes[0];
  return code === undefined || closedPipe(shellLine, check, code) !== "no" ? undefined : code;
}

function outcomeOf(
  shellLine: ShellLine,
  check: Program,
  kind: CheckKind,
  findings: readonly Finding[],
): CheckRun["outcome"] {
  const { run, programs, report } = shellLine;
  const found = (code: string): boolean => findings.some((finding) => finding.code === code);
  if (run.ending !== "exit") return "unknown";
  const alone = programs.filter(isRunner).length === 1;
  if ((kind === "tests" || alone) && found("no-tests-ran")) return "empty";
  const printed = reportedStatus(shellLine);
  const code = observedCode(shellLine, check) ?? (printed?.program === check ? printed.code : undefined);
  const cutOff = shellLine.downstream(check).some(({ name }) => name === "head");
  if (code) return "failed";
  const failure = run.exitCode !== 0 || found("masked-failure") ? findHiddenFailure(shellLine, true) : undefined;
  if (failure?.program === check && !failure.doubtful) return "failed";
  if (code === 0) return "passed";
  const deciding = programs.filter(({ hidden, name }) => !hidden && !changesFolder({ name }) && name !== "echo");
  if (!check.hidden && run.exitCode !== 0) return deciding.length === 1 ? "failed" : "unknown";
  if (!check.hidden && check.command.after !== "||") return found("masked-failure") && alone ? "unknown" : "passed";
  if (failure && !failure.program) return "unknown";
  if (search("passes", report, 0, familyOf(check.name)) && (alone || kind === "tests")) return "passed";
  // Compilers and linters say nothing when all is well.
  const unfiltered = shellLine.downstream(check).every(({ name }) => /^(?:tail|head|tee|cat)$/.test(name));
  const shown = unfiltered && check.command.redirects.every(({ operator }) => operator === ">&");
  const isClear = !failure && findings.every(({ severity }) => severity !== "error");
  return kind !== "tests" && shown && run.exitCode === 0 && isClear && !(cutOff && isWindowed(shellLine))
    ? "passed"
    : "unknown";
}

/** TAP gives each count a line of its own, and the details of failures may follow them. */
const COUNT_ROW = /^[ℹ#] (pass|fail|skipped|skip|todo) +(\d+)$/gm;

function countsIn(shellLine: ShellLine): CheckRun["counts"] {
  const rows = [...shellLine.report.matchAll(COUNT_ROW)].map(({ 1: label, 2: count, index }) => ({
    text: `${label}: ${count}`,
    index,
  }));
  const { passed, failed, skipped, errors, total } = readTally(rows.length > 0 ? rows : closingLines(shellLine));
  const others = (failed?.count ?? 0) + (skipped?.count ?? 0) + (errors?.count ?? 0);
  const rest = total && total.count >= others ? total.count - others : undefined;
  const counts = { passed: passed?.count ?? rest, failed: failed?.count, skipped: skipped?.count };
  const known = Object.entries(counts).filter(([, count]) => count !== undefined);
  return known.length > 0 ? Object.fromEntries(known) : undefined;
}

/**
 * The tests, builds, type checks and linters that a shell line ran, in its order, and how each ended. `findings` are
 * those of `detect` for the same observation.
 */
export function checksIn({ shell }: Observation, findings: readonly Finding[]): CheckRun[] {
  if (!shell) return [];
  const shellLine = shellLineOf(shell);
  const checks = shellLine.programs.flatMap((program) => {
    const kind = checkKind(program);
    return kind ? [{ program, kind }] : [];
  });
  const placed = shell.script && checks.length > 0 ? commandsWithFolders(shell.script) : [];
  const testRuns = checks.filter(({ kind }) => kind === "tests").length;
  const tallied = testRuns === 1 && !shellLine.foreign ? countsIn(shellLine) : undefined;
  // In `build && test`, a count of failed tests shows which of the two failed.
  const failed = tallied?.failed && shell.exitCode ? checks.find(({ kind }) => kind === "tests")?.program : undefined;
  const { programs } = shellLine;
  const ledTo = (program: Program): boolean =>
    failed !== undefined && !failed.hidden && !program.hidden && programs.indexOf(program) < programs.indexOf(failed);
  return checks.map(({ program, kind }) => {
    const counts = kind === "tests" ? tallied : undefined;
    const read = outcomeOf(shellLine, program, kind, findings);
    const outcome = read !== "unknown" ? read : program === failed ? "failed" : ledTo(program) ? "passed" : read;
    const { folder = "." } = placed.find(({ command }) => command === program.command) ?? {};
    return {
      kind,
      command: program.command.text,
      ...(folder !== "." && { folder }),
      outcome,
      ...(counts && { counts }),
    };
  });
}

const CHECK_LIKE = /(?:^|[^a-z])(?:tests?|spec|check|verify|validate|ci|gate|lint|build)(?:$|[^a-z])/i;

/** Whether a program that is not known as a check is named like one: `./verify.sh`, `docker compose run app test`. */
function isNamedLikeCheck(program: Program): boolean {
  if (!isRunner(program) || program.kind === "inline" || /\.(?:py|rb|[cm]?[jt]s)$|^(?:fmt|install)$/.test(program.verb))
    return false;
  return [program.name, ...program.args].some(
    (word) => !word.startsWith("-") && CHECK_LIKE.test(word.slice(-60).replace(/^\S*\//, "")),
  );
}

/** Whether a shell line may have run checks that `checksIn` does not know, or shows that some passed, as a log does. */
export function mayHideChecks({ shell }: Observation): boolean {
  if (!shell) return false;
  const shellLine = shellLineOf(shell);
  const kinds = shellLine.programs.map(checkKind);
  if (shellLine.programs.some((program, index) => !kinds[index] && isNamedLikeCheck(program))) return true;
  return !kinds.includes("tests") && search("passes", shellLine.report) !== null;
}
