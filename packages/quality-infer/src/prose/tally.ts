import type { ClosingLine } from "../shell/window.ts";

/** What a summary counts. `remarks` are problems, issues and their like, which may be mere warnings. */
type Column = "passed" | "failed" | "errors" | "remarks" | "warnings" | "skipped" | "total";

/** The highest count that the closing lines give for each column, and the line that gives it. */
export type Tally = Partial<Record<Column, ClosingLine & { count: number }>>;

const COLUMNS: [Column, RegExp][] = [
  ["passed", /^(?:pass(?:ed|es|ing)?|succeeded|success(?:es|ful)?|ok)$/],
  ["failed", /^(?:fail(?:ed|s|ing|ures?)?|errored)$/],
  ["errors", /^(?:errors?|serious)$/],
  ["remarks", /^(?:problems?|issues?|offen[sc]es?|violations?|broken)$/],
  ["warnings", /^warnings?$/],
  ["skipped", /^(?:skip(?:ped|s)?|pending|ignored|todo)$/],
  ["total", /^(?:total|tests?|specs?|examples?|scenarios?|checks?)$/],
];

/** `Failed: 2`, `errors=0`, or `2 failed`, `3 lint errors`, `1 test failed`. */
const COUNT =
  /\b([a-z]{2,10})(?: found)? ?[:=] {0,12}(\d{1,7})(?=$|[,;|)]|\.$|\s+(?:[|(]|[^\s:=]{1,12} ?[:=]|\W))|(?<![\w.:/#=-])(\d{1,7}) ([a-z]{2,12})\b(?: ([a-z]{2,12})\b)?/g;
/** `3/5 passed`, `3 of 5 checks passed`, `Passed: 3/5`. */
const SHARE = /\b(\d{1,7})(?:\/| (?:out )?of )(\d{1,7}) (?:[a-z]{2,12} )?passed|\bpassed:? (\d{1,7})\/(\d{1,7})\b/;
/** A line that counts what was forgiven, the name of a test that has a number in it, or a line of quoted source. */
const NO_SUMMARY =
  /\b(?:fixed|corrected|resolved|suppressed|expected|known|allowed|baseline|retr(?:y|ie)\w{0,3}|after|previous\w{0,2})\b|^>? ?\d{0,7} ?[|│] |^\W{0,8}(?:[✓✔√] (?!\d)|ok \d|--- pass|pass(?:ed)?:? [a-z]|warn|info\b(?!\])|debug)/;

/** A count inside a string belongs to quoted source or to the name of a test. */
const STRING = /"[^"]{0,200}"/g;

const columnOf = (word: string | undefined): Column | undefined =>
  word === undefined ? undefined : COLUMNS.find(([, pattern]) => pattern.test(word))?.[0];

function countsIn(said: string): [Column | undefined, number][] {
  const share = SHARE.exec(said);
  if (share) {
    return [
      ["passed", Number(share[1] ?? share[3])],
      ["total", Number(share[2] ?? share[4])],
    ];
  }
  return [...said.matchAll(COUNT)].map(([, label, value, count, first, second]) => {
    if (label) return [columnOf(label), Number(value)];
    // In `500 error page`, the number counts nothing.
    if (count !== "1" && second && /^(?:error|issue|problem|failure)$/.test(first ?? "")) return [undefined, 0];
    const near = columnOf(first);
    // In `2 tests failed` and `2 lint errors`, the second word tells what is counted.
    return [near === undefined || near === "total" ? (columnOf(second) ?? near) : near, Number(count)];
  });
}

/** Reads the counts of a summary, in whatever order and punctuation a tool prints them. */
export function readTally(lines: readonly ClosingLine[]): Tally {
  const tally: Tally = {};
  for (const line of lines) {
    const said = line.text.toLowerCase().replace(STRING, "");
    if (!/\d/.test(said) || !/pass|fail|err|prob|issue|offen|viol|broken|skip|total|test|scen/.test(said)) continue;
    if (NO_SUMMARY.test(said)) continue;
    for (const [column, count] of countsIn(said)) {
      if (column && count > (tally[column]?.count ?? -1)) tally[column] = { ...line, count };
    }
  }
  return tally;
}

const some = (entry: Tally[Column]): Tally[Column] => (entry?.count ? entry : undefined);

/** The line that counts failures beside passes, as only the summary of a run does. */
export function failedBesidePasses({ passed, failed, skipped, total }: Tally): ClosingLine | undefined {
  if (!passed) return undefined;
  if (failed) return some(failed);
  const complete = total !== undefined && (skipped !== undefined || /\/| of /.test(passed.text));
  return complete && passed.count + (skipped?.count ?? 0) < total.count ? passed : undefined;
}

/** The line in which a checker counts what it found. Remarks count only where none is ranked as an error or a warning. */
export function faultsFound({ failed, errors, remarks, warnings }: Tally): ClosingLine | undefined {
  return some(failed) ?? some(errors) ?? (errors || warnings ? undefined : some(remarks));
}

/** The line that says that no test passed, in a summary where none failed either. */
export function nothingCounted(tally: Tally): ClosingLine | undefined {
  const { passed, total } = tally;
  if (faultsFound(tally) || failedBesidePasses(tally) || some(passed)) return undefined;
  return passed ?? (total?.count === 0 && !/^running /i.test(total.text) ? total : undefined);
}
