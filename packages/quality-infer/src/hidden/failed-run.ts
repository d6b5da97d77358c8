import { isSettled } from "../observed/exits.ts";
import { isProbe } from "../shell/intent.ts";
import { runsChecks, runsTests } from "../shell/purpose.ts";
import { sectionsOf } from "../shell/sections.ts";
import { isRunner, type Program, type ShellLine } from "../shell/shell-line.ts";
import { ONLY_REPORTS, OWN_FRAME, READS_FILES } from "../signatures/general.ts";
import { mayHavePrinted, tellingIndex } from "../signatures/index.ts";
import { lineAt } from "../text.ts";
import { type Clue, collectClues, type Suspects } from "./clues.ts";
import type { Evidence } from "./evidence.ts";
import { isExcused } from "./excuses.ts";

const MODULE_ERROR = /^([a-z]\w{1,40})\.[\w.]{1,80}(?:Error|Exception): /m;

/** Inline code that reads files may print their errors. Its own come from its frames, or from a module that it names. */
function onlyQuotes(shellLine: ShellLine, { args, command }: Program): boolean {
  const code = [...args, ...command.redirects.map((redirect) => redirect.target.value)].join(" ");
  if ((!shellLine.foreign && !READS_FILES.test(code)) || OWN_FRAME.test(shellLine.text)) return false;
  const module = MODULE_ERROR.exec(shellLine.text)?.[1];
  return module === undefined || !code.includes(`${module}.`);
}

function suspectsIn(shellLine: ShellLine, anyRunner: boolean): Suspects {
  const all = shellLine.programs.filter(isRunner);
  const runners = all.filter((program) => {
    if (!anyRunner && (!program.hidden || isSettled(shellLine, program))) return false;
    if (isProbe(program) || shellLine.recovered(program)) return false;
    return program.kind === "inline"
      ? !onlyQuotes(shellLine, program)
      : !program.args.some((arg) => ONLY_REPORTS.test(arg));
  });
  return { shellLine, runners, all, testing: all.some(runsTests), checking: runners.some(runsChecks) };
}

/** Whether the program may have printed this and gone on to succeed. */
function isDoubtful({ kind }: Clue, { runners, testing, checking }: Suspects): boolean {
  if (kind === "error") return !testing && runners.every((runner) => runner.kind !== "tool");
  if (kind === "count") return !testing && !checking;
  return kind === "complaint" && runners.some((runner) => runner.kind !== "tool");
}

/** The runner that printed a line, where only one can have. */
function blame({ index }: Clue, { shellLine, runners }: Suspects): Program | undefined {
  const possible = runners.filter(({ name }) => runners.length === 1 || mayHavePrinted(name, shellLine.report, index));
  return possible.length === 1 ? possible[0] : undefined;
}

/**
 * Collects the clues and drops the excused ones. Of the rest, the first that leaves no doubt ranks highest.
 */
function judgeReport(shellLine: ShellLine, anyRunner: boolean): Evidence | undefined {
  const suspects = suspectsIn(shellLine, anyRunner);
  if (suspects.runners.length === 0) return undefined;
  let best: Evidence | undefined;
  for (const clue of collectClues(suspects)) {
    if (isExcused(clue, suspects)) continue;
    const line = lineAt(shellLine.report, tellingIndex(shellLine.report, clue.index));
    const evidence = { line, program: blame(clue, suspects), doubtful: isDoubtful(clue, suspects) };
    if (!evidence.doubtful) return evidence;
    best ??= evidence;
  }
  return best;
}

/**
 * The report of a build, a test run or a program whose failure the exit code would not show. Where the line prints
 * headings, each part is read alone first, so that one check's pass or a printed file does not excuse another's failure.
 */
export function findHiddenFailure(shellLine: ShellLine, anyRunner = false): Evidence | undefined {
  const parts = shellLine.programs.some(isRunner) ? sectionsOf(shellLine) : [];
  const found = [...parts, shellLine].map((part) => judgeReport(part, anyRunner));
  return found.find((evidence) => evidence && !evidence.doubtful) ?? found.find(Boolean);
}
