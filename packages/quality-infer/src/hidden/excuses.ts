import { brokePipe } from "../observed/closed-pipe.ts";
import { discardsErrors } from "../shell/intent.ts";
import type { Program } from "../shell/shell-line.ts";
import { showsEnd } from "../shell/window.ts";
import { familyOf, hasSignature, mayHavePrinted, search } from "../signatures/index.ts";
import { lineAt } from "../text.ts";
import { type Clue, finalFrame, type Suspects } from "./clues.ts";

type Excuse = (clue: Clue, suspects: Suspects) => boolean;

const isError = ({ kind }: Clue): boolean => kind === "error" || kind === "stack";

/** Whether the command prints one summary, rather than one for each turn of a loop or step of a task. */
function runsOnce({ name, kind, verb, helpers, command }: Program): boolean {
  for (let scope = command.place.scope; scope; scope = scope.parent) {
    if (scope.kind === "loop" || scope.kind === "function") return false;
  }
  if (helpers.includes("xargs") || helpers.includes("find")) return false;
  return kind === "tool" || (verb === "test" && /^(?:npm|yarn)$/.test(name));
}

const spelledByTheLine: Excuse = ({ index }, { shellLine }) => shellLine.echoed(lineAt(shellLine.report, index));

/** Beside a printed file, a line counts only if it is in the words of the tool that ran, and that did not pass. */
const inPrintedText: Excuse = ({ index }, { shellLine, runners, all }) => {
  if (!shellLine.foreign) return false;
  if (runners.every((runner) => runner.kind === "unknown")) return true;
  // A summary that counts passes beside its failures is no pass.
  const pass = all.length === 1 ? search("passes", shellLine.report) : null;
  if (pass && !hasSignature("verdicts", shellLine.report, pass.index)) return true;
  return !runners.some(({ name }) => mayHavePrinted(name, shellLine.report, index));
};

/** A verdict stands, unless the only run of the line went on to a clean summary. */
const overruledVerdict: Excuse = ({ kind, index }, { shellLine: { report }, all: [only, second] }) => {
  if (kind !== "verdicts" || !only || second || !runsOnce(only) || hasSignature("thresholds", report, index))
    return false;
  if (search("closers", report, index)) return true;
  const own = familyOf(only.name);
  return own !== undefined && !hasSignature(kind, report, index, own) && search("passes", report, index, own) !== null;
};

/** Tests log errors on purpose, so any weaker clue falls to a summary of passes. */
const loggedOnTheWayToAPass: Excuse = (clue, { shellLine: { report }, all, testing }) => {
  const passed = (from: number): boolean => search("passes", report, from) !== null;
  const alone = all.length === 1;
  if (clue.kind === "verdicts") return false;
  if (clue.kind === "signs" || clue.kind === "marks") return alone && passed(clue.index);
  if (clue.kind === "count" || clue.kind === "complaint" || testing) return passed(alone ? 0 : clue.index);
  return alone && isError(clue) && passed(clue.index);
};

/** Where the summary is out of sight, an error may be the log of a test that went on to pass. */
const loggedByARunningTest: Excuse = (clue, { shellLine, testing }) => {
  if (!testing) return false;
  if (isError(clue)) return !showsEnd(shellLine) || search("ran", shellLine.report, clue.index) !== null;
  return clue.kind === "crashes" && !showsEnd(shellLine) && search("ran", shellLine.report) !== null;
};

/** A tool that ends every failed run with a verdict has not failed if its output ends in a stack. */
const noVerdictFollowed: Excuse = (clue, { shellLine, runners }) =>
  isError(clue) &&
  runners.every(({ name }) => familyOf(name)?.endsWithVerdict?.test(name)) &&
  finalFrame(shellLine) !== undefined;

/** In `a || b | tail`, an error is why the second try was made. Only a verdict or the last line can be of that one. */
const ofTheFirstTry: Excuse = ({ kind, index }, { shellLine, runners, all }) => {
  const first = all.find(
    (program) => !runners.includes(program) && shellLine.recovered(program) && !discardsErrors(program),
  );
  if (!first || !runners.some((runner) => runner === shellLine.fallback(first))) return false;
  if (kind === "verdicts") return search("passes", shellLine.report, index) !== null;
  return kind !== "complaint" || first.kind === "inline";
};

/** Some programs crash when `head` stops reading. */
const brokenPipe: Excuse = ({ kind }, { shellLine }) => kind !== "verdicts" && brokePipe(shellLine);

const EXCUSES = [
  brokenPipe,
  spelledByTheLine,
  inPrintedText,
  overruledVerdict,
  loggedOnTheWayToAPass,
  loggedByARunningTest,
  noVerdictFollowed,
  ofTheFirstTry,
];

/** Whether a line that looks like a failure has another explanation. */
export const isExcused: Excuse = (clue, suspects) => EXCUSES.some((excuse) => excuse(clue, suspects));
