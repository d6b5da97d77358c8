import { fields } from "@toolsense/support/values";
import { parseJson } from "../http/body.ts";
import { lastComplaint, openingComplaint } from "../prose/last-words.ts";
import { failedBesidePasses, faultsFound, readTally } from "../prose/tally.ts";
import { describes } from "../shell/purpose.ts";
import type { Program, ShellLine } from "../shell/shell-line.ts";
import { closingLines, showsEnd } from "../shell/window.ts";
import { ANY_ERROR, STACK_FRAME } from "../signatures/general.ts";
import { type Failure, search } from "../signatures/index.ts";
import { lineAt } from "../text.ts";

/** How many lines with one signature are examined. */
const MAX_MATCHES = 40;

/**
 * A line of a run's report that may show a failure. Beside the signatures, its kind may be:
 * - `error`: an error in words that any program uses.
 * - `stack`: the end of a stack trace, as the last line.
 * - `count`: a summary that counts failures.
 * - `complaint`: a first or last line that reads as giving up.
 */
export interface Clue {
  kind: Failure | "error" | "stack" | "count" | "complaint";
  index: number;
}

/** The programs that may have printed a report. */
export interface Suspects {
  shellLine: ShellLine;
  /** Those whose failure would matter and would not show. */
  runners: readonly Program[];
  /** All of the line's programs that print reports. */
  all: readonly Program[];
  testing: boolean;
  checking: boolean;
}

export function* signed(report: string, kind: Failure): Generator<Clue> {
  let match = search(kind, report);
  for (let seen = 0; match && seen < MAX_MATCHES; seen++) {
    yield { kind, index: match.index };
    match = search(kind, report, match.index + 1);
  }
}

export const clueAt = (kind: Clue["kind"], index: number | undefined): Clue[] =>
  index === undefined ? [] : [{ kind, index }];

/** A run that ends in a stack trace has crashed, even if `tail` dropped the message above it. */
export function finalFrame(shellLine: ShellLine): number | undefined {
  const start = shellLine.report.trimEnd().lastIndexOf("\n") + 1;
  return STACK_FRAME.test(lineAt(shellLine.report, start)) && showsEnd(shellLine) ? start : undefined;
}

/** Where the `error` field is, if the output ends in a JSON object that has a sentence there. */
export function errorObject({ report }: ShellLine): number | undefined {
  const start = report.lastIndexOf("\n{") + 1;
  const { error, id } = fields(report.trimEnd().endsWith("}") ? parseJson(report.slice(start)) : undefined);
  return typeof error === "string" && /\w \w/.test(error) && id === undefined
    ? report.indexOf('"error"', start)
    : undefined;
}

/** What a program without a signature shows by the habits that all share: counts, and a line that gives up. */
function inPlainWords({ shellLine, runners, testing, checking }: Suspects): Clue[] {
  const tally = readTally(closingLines(shellLine));
  const whole = showsEnd(shellLine);
  const summary = runners.every(describes) ? undefined : failedBesidePasses(tally);
  if (summary || tally.passed?.count || (testing && !whole)) return clueAt("count", summary?.index);
  const counted = testing ? faultsFound({ failed: tally.failed }) : checking && faultsFound(tally);
  if (counted) return clueAt("count", counted.index);
  const [only] = runners.length === 1 ? runners : [];
  return clueAt(
    "complaint",
    (whole ? lastComplaint(shellLine, runners) : undefined) ?? (only && openingComplaint(shellLine, only)),
  );
}

/** The clues in a report, the most telling first. Each search runs only when the ones before it have been passed over. */
export function* collectClues(suspects: Suspects): Generator<Clue> {
  const { shellLine, runners, all, testing, checking } = suspects;
  yield* signed(shellLine.report, "verdicts");
  if (testing || runners.some(({ kind }) => kind !== "unknown")) yield* signed(shellLine.report, "signs");
  if (testing || checking) yield* signed(shellLine.report, "marks");
  yield* signed(shellLine.report, "crashes");
  if (shellLine.foreign) return;
  const error = ANY_ERROR.exec(shellLine.report)?.index;
  yield* error === undefined ? clueAt("stack", finalFrame(shellLine)) : clueAt("error", error);
  if (!testing && runners.some((runner) => runner.kind !== "inline" && !describes(runner)))
    yield* clueAt("error", errorObject(shellLine));
  // A runner whose exit code was seen has succeeded, and the closing lines may be its own.
  if (all.at(-1) === runners.at(-1)) yield* inPlainWords(suspects);
}
