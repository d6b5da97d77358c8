import type { Finding } from "@toolsense/envelope-types";
import { stripEscapes } from "@toolsense/support/text";
import type { Observation } from "../observe.ts";
import { nothingCounted, readTally } from "../prose/tally.ts";
import { cite, quote } from "../quote.ts";
import { checkKind, NOT_MEANT_TO_RUN, runsTests } from "../shell/purpose.ts";
import { sectionOf } from "../shell/sections.ts";
import { isRunner, type Program, type ShellLine, shellLineOf } from "../shell/shell-line.ts";
import { closingLines, isWindowed } from "../shell/window.ts";
import { NO_FILES } from "../signatures/general.ts";
import { familyOf, passedWithoutTests, search, unlabelled } from "../signatures/index.ts";
import { lineAt } from "../text.ts";

/** How much output is searched for a test that did run. Nothing is claimed of a longer one. */
const SEARCHED_CHARS = 256_000;

/** The summaries of test libraries, which show a script of any name to be a test. */
const ZERO_SUMMARY = /^(?:0 (?:runs|examples|tests), 0 |Ran 0 tests in | {2}0 passing \()/m;
const SUMMARY_CHARS = 200;
/** A checker that had nothing to check says little. */
const SHORT_CHARS = 1_000;

const mayTest = (runner: Program, output: string): boolean =>
  runsTests(runner) ||
  /^(?:t|check|verify)$/.test(runner.verb) ||
  (runner.kind === "task" && ZERO_SUMMARY.test(output.slice(-SUMMARY_CHARS)));

const onlyPrepares = ({ name, args }: Program): boolean =>
  args.some((arg) => NOT_MEANT_TO_RUN.test(arg) || (name === "go" && arg === "-c"));

/** Whether a package that ran tests may be missing from what `head`, `tail` or `grep -v` kept. */
function mayHideOthers(shellLine: ShellLine, testers: readonly Program[]): boolean {
  const dropsPasses = ({ name, args, command }: Program): boolean =>
    command.stage > 0 && /grep$|^rg$/.test(name) && args.some((arg) => /^-\w{0,4}v|^--invert|no test/.test(arg));
  if (shellLine.programs.some(dropsPasses)) return true;
  if (!isWindowed(shellLine) || testers.every(({ name, args }) => familyOf(name)?.onePackage?.(args, shellLine.report)))
    return false;
  return isWindowed(shellLine, "head") || !search("starts", shellLine.report);
}

/** A count of no tests, in the summary of a runner that has no signature. */
function zeroCount(shellLine: ShellLine, testers: readonly Program[]): string | undefined {
  if (!testers.some(runsTests) || isWindowed(shellLine, "head")) return undefined;
  return nothingCounted(readTally(closingLines(shellLine)))?.text;
}

/** A test command that ran no test: none was found, matched the filter or was left unskipped. */
export function noTestsRan({ shell }: Observation): Finding | undefined {
  if (shell?.ending !== "exit" || shell.output === "" || shell.output.length > SEARCHED_CHARS) return undefined;
  const whole = shellLineOf(shell);
  const testers = whole.programs.filter((program) => isRunner(program) && mayTest(program, shell.output));
  if (!testers[0] || testers.some(onlyPrepares)) return undefined;
  const shellLine = whole.foreign && testers.length === 1 ? sectionOf(whole, testers[0]) : whole;
  if (shellLine.foreign) return undefined;

  const { report } = shellLine;
  const skipped = passedWithoutTests(report, shell.command);
  // The quick way out for most runs. Node ticks a file in which no test matched, so there only its summary counts.
  const ticks = !skipped && !/^[ℹ#] tests /m.test(report.slice(-300));
  if (ticks && search("ran", report)) return undefined;
  const none = skipped ? null : search("empty", report);
  const part = skipped || none ? null : search("emptyPart", report);
  const match = none ?? part;
  const line = skipped ?? (match ? lineAt(report, match.index) : zeroCount(shellLine, testers));
  if (!line) return undefined;
  const all = unlabelled(stripEscapes(shell.output))
    .replaceAll("\r", "")
    .replace(/BUILD SUCCESS/g, "");
  const ticked = ticks && search("ran", all);
  const counted = !skipped && search("passes", all.replace(/^ 0 fail$|^[ℹ#] fail +0/gm, ""));
  if (ticked || counted || shellLine.echoed(line)) return undefined;
  if (search("verdicts", report) || search("signs", report)) return undefined;
  if (part && mayHideOthers(shellLine, testers)) return undefined;
  return {
    code: "no-tests-ran",
    severity: "error",
    message: `No test ran, so nothing was verified: ${cite(line)}`,
    suggestion: "Do not report that tests pass. Check the path, filter and skip conditions.",
    evidence: quote(line),
    ...(shell.exitCode !== 0 && { effect: { confidence: 0.9, remind: false } }),
  };
}

/** A linter or a type checker, alone in its line, that was given no file. */
export function noFilesChecked({ shell }: Observation): Finding | undefined {
  if (
    shell?.exitCode !== 0 ||
    shell.output.length > SHORT_CHARS ||
    !/\b(?:0|no) (?:\w+ )?(?:file|source)/i.test(shell.output)
  )
    return undefined;
  const shellLine = shellLineOf(shell);
  const [checker, second] = shellLine.programs.filter(isRunner);
  const checks = checker && (checker.kind === "tool" || checkKind(checker)) && !runsTests(checker);
  const match = checks && !second && !shellLine.foreign ? NO_FILES.exec(shellLine.report) : null;
  if (!match || /\b[1-9]\d* (?:\w+ )?(?:files?|sources?)\b/.test(shellLine.report)) return undefined;
  const line = lineAt(shellLine.report, match.index);
  return {
    code: "no-tests-ran",
    severity: "error",
    message: `No file was checked, so nothing was verified: ${cite(line)}`,
    suggestion: "Do not report that the check passes. Check the paths and what is ignored.",
    evidence: quote(line),
  };
}
