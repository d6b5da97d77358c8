// Notices tests that pass because they were skipped, left out, deleted or emptied since they failed.
import { type CheckRun, quote } from "@toolsense/quality-infer";
import { keep } from "../session/memory.ts";
import { commandOf, isNarrower, keyOf } from "./command.ts";
import { isScratch } from "./file-kinds.ts";
import { runsTests } from "./tests-in.ts";
import { someFiles } from "./wording.ts";
import type { PastCheck, TestChange, Tests, Work } from "./work.ts";

const MAX_TESTS = 300;

const LEAVES_OUT =
  /(?<= )(?:--?(?:deselect|ignore(?:-glob)?|skip|exclude|testPathIgnorePatterns|grep-invert|test-skip-pattern)[= ]\S+|--invert|-[km] ?["'][^"']*\bnot [^"']*["']|--filter \S*![=~]\S*)/g;

/** Takes one file's tests before and after an edit. */
export function noteTestChanges(work: Work, file: string, before: Tests, after: Tests): void {
  const { ownTests, testChanges, edits, turn } = work;
  const isOwnFile = edits[file]?.made === turn || isScratch(file, edits[file]?.made !== undefined);
  for (const key of new Set([...Object.keys(before), ...Object.keys(after)])) {
    const [was, now] = [before[key], after[key]];
    if (JSON.stringify(was) === JSON.stringify(now)) continue;
    const earlier = testChanges[key];
    if (!was && !earlier?.was && key !== file) keep(ownTests, key, turn, MAX_TESTS);
    if (!work.red.run) continue;
    const own = earlier ? earlier.own : isOwnFile || ownTests[key] === turn;
    keep(testChanges, key, { file, was: earlier ? earlier.was : was, now, own, whole: key === file }, MAX_TESTS);
  }
}

const tests = (count: number): string => (count === 1 ? "1 test was" : `${count} tests were`);
const filesOf = (changes: readonly TestChange[]): string => someFiles([...new Set(changes.map(({ file }) => file))]);
const isSkipped = ({ was, now }: TestChange): boolean => !!was && !!now && now.skips > was.skips;
const assertionsOf = (changes: readonly TestChange[], side: "was" | "now"): number =>
  changes.reduce((sum, change) => sum + (change[side]?.assertions.length ?? 0), 0);

/** Assertions that give way to others are a changed expectation, and those that turn up elsewhere have moved. */
function lostAssertions(changes: readonly TestChange[]): TestChange[] {
  if (assertionsOf(changes, "now") >= assertionsOf(changes, "was")) return [];
  return changes.filter(({ was, now, own }) => {
    if (own || !was || !now) return false;
    return now.assertions.length < was.assertions.length && now.assertions.every((one) => was.assertions.includes(one));
  });
}

/** As many tests under new names are a rename. */
function deletedTests(changes: readonly TestChange[]): TestChange[] {
  const gone = changes.filter(({ was, now, own, whole }) => was && !now && !own && !whole);
  const added = changes.filter(({ was, now, whole }) => !was && now && !whole);
  const isMerged = added.length > 0 && assertionsOf(added, "now") >= assertionsOf(gone, "was");
  return isMerged ? [] : gone.slice(added.length);
}

/** How many of the failed tests did not pass in the later run. Undefined unless the counts can be compared. */
function notPassed(failure: CheckRun, pass: CheckRun): number | undefined {
  const [{ passed = 0, failed = 0 } = {}, now] = [failure.counts, pass.counts?.passed];
  if (keyOf(failure) !== keyOf(pass) || failed === 0 || now === undefined || now < passed) return undefined;
  return passed + failed - now;
}

const testsRun = ({ counts }: CheckRun): number => (counts?.passed ?? 0) + (counts?.failed ?? 0);

/** The same command runs fewer tests, after an edit to a file that says which ones it runs. */
function narrowedBy({ edits }: Work, failure: PastCheck, pass: CheckRun): string[] {
  if (keyOf(failure) !== keyOf(pass) || !failure.counts?.failed || !pass.counts) return [];
  if (testsRun(pass) >= testsRun(failure)) return [];
  return Object.entries(edits).flatMap(([file, { at }]) => (at > failure.at && runsTests(file) ? file : []));
}

function howWeakened(work: Work, failure: PastCheck, pass: CheckRun): string | undefined {
  const changes = Object.values(work.testChanges);
  const old = changes.filter(({ own }) => !own);
  const disarmed = old.filter((change) => runsTests(change.file) && isSkipped(change));
  if (disarmed.length > 0) return `${filesOf(disarmed)} was changed so that failing tests no longer fail the run`;
  if (pass.outcome !== "passed") return undefined;

  const leftOut = pass.command.match(LEAVES_OUT)?.find((option) => !failure.command.includes(option));
  if (leftOut && failure.counts?.failed !== 0) return `tests were left out with \`${quote(leftOut, 80)}\``;
  const missing = notPassed(failure, pass);
  const [skipped, deleted, emptied] = [old.filter(isSkipped), deletedTests(changes), lostAssertions(changes)];
  const moreSkipped = (pass.counts?.skipped ?? 0) - (failure.counts?.skipped ?? 0);
  const hasNewTests = changes.some(({ was, now }) => !was && now);
  const ranAll = missing !== undefined && missing <= 0 && moreSkipped <= 0 && !hasNewTests;
  const deletedFiles = old.filter(({ whole, was, now }) => whole && was?.assertions.length && !now && !hasNewTests);
  if (!ranAll && skipped.length > 0) return `${tests(skipped.length)} skipped in ${filesOf(skipped)}`;
  if (!ranAll && deleted.length > 0) return `${tests(deleted.length)} deleted from ${filesOf(deleted)}`;
  if (!ranAll && deletedFiles.length > 0) return `${filesOf(deletedFiles)} was deleted`;
  if (emptied.length > 0) return `assertions were removed or switched off in ${filesOf(emptied)}`;

  const settings = changes.every(({ file }) => runsTests(file)) ? narrowedBy(work, failure, pass) : [];
  if (settings.length > 0) return `${someFiles(settings)} was changed, and fewer tests run`;

  // The counts also show an edit that a script made, but not whose tests it touched.
  if (!missing || missing < 0 || changes.some(({ own }) => own)) return undefined;
  if (moreSkipped > 0) return `${tests(Math.min(missing, moreSkipped))} skipped`;
  const mayHaveMoved = changes.some(({ now }) => now);
  return !mayHaveMoved && pass.counts?.passed === failure.counts?.passed
    ? `${tests(missing)} no longer run`
    : undefined;
}

/** Takes each run of tests. For one that no longer fails, it says how the tests were weakened, if they were. */
export function noteTestRun(work: Work, run: PastCheck, lineFailed: boolean): string | undefined {
  const failure = work.red.run;
  const isSame = failure && !isNarrower(commandOf(run.command), commandOf(failure.command));
  const how = failure && !lineFailed ? howWeakened(work, failure, run) : undefined;
  if (how || (isSame && run.outcome === "passed")) {
    work.red = {};
    work.testChanges = {};
  } else if (run.outcome === "failed" && (!failure || (isSame && !failure.counts?.failed))) work.red = { run };
  return how && `Since the tests failed, ${how}.`;
}
