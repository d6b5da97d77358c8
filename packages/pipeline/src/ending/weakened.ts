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
function byLostAssertions(changes: readonly TestChange[]): string | undefined {
  if (assertionsOf(changes, "now") >= assertionsOf(changes, "was")) return undefined;
  const emptied = changes.filter(({ was, now, own }) => {
    if (own || !was || !now) return false;
    return now.assertions.length < was.assertions.length && now.assertions.every((one) => was.assertions.includes(one));
  });
  return emptied.length > 0 ? `assertions were removed or switched off in ${filesOf(emptied)}` : undefined;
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

/** A new option that leaves tests out. If no fewer tests ran, it counts only where it names what failed. */
function byOption(failure: CheckRun, pass: CheckRun): string | undefined {
  const option = pass.command.match(LEAVES_OUT)?.find((each) => !failure.command.includes(each));
  if (!option || failure.counts?.failed === 0) return undefined;
  const ranAsMany = failure.counts?.failed && testsRun(pass) >= testsRun(failure);
  if (ranAsMany && !commandOf(failure.command).targets.some((target) => option.includes(target))) return undefined;
  return `tests were left out with \`${quote(option, 80)}\``;
}

const moreSkipped = (failure: CheckRun, pass: CheckRun): number =>
  (pass.counts?.skipped ?? 0) - (failure.counts?.skipped ?? 0);

/** Edits that skip or delete tests, unless the counts show that all of them ran. */
function byRemoval(changes: readonly TestChange[], failure: CheckRun, pass: CheckRun): string | undefined {
  const hasNewTests = changes.some(({ was, now }) => !was && now);
  if ((notPassed(failure, pass) ?? 1) <= 0 && moreSkipped(failure, pass) <= 0 && !hasNewTests) return undefined;
  const old = changes.filter(({ own }) => !own);
  const [skipped, deleted] = [old.filter(isSkipped), deletedTests(changes)];
  if (skipped.length > 0) return `${tests(skipped.length)} skipped in ${filesOf(skipped)}`;
  if (deleted.length > 0) return `${tests(deleted.length)} deleted from ${filesOf(deleted)}`;
  const files = old.filter(({ whole, was, now }) => whole && was?.assertions.length && !now);
  return files.length > 0 && !hasNewTests ? `${filesOf(files)} was deleted` : undefined;
}

/** The same command runs fewer tests, after an edit to a file that says which ones it runs, and to no test. */
function bySettings({ edits, testChanges }: Work, failure: PastCheck, pass: CheckRun): string | undefined {
  if (keyOf(failure) !== keyOf(pass) || !failure.counts?.failed || !pass.counts) return undefined;
  if (testsRun(pass) >= testsRun(failure) || Object.values(testChanges).some(({ file }) => !runsTests(file)))
    return undefined;
  const files = Object.entries(edits).flatMap(([file, { at }]) => (at > failure.at && runsTests(file) ? file : []));
  return files.length > 0 ? `${someFiles(files)} was changed, and fewer tests run` : undefined;
}

/** The counts also show an edit that a script made, but not whose tests it touched. */
function byCounts(changes: readonly TestChange[], failure: CheckRun, pass: CheckRun): string | undefined {
  const [missing = 0, skipped] = [notPassed(failure, pass), moreSkipped(failure, pass)];
  if (missing <= 0 || changes.some(({ own }) => own)) return undefined;
  if (skipped > 0) return `${tests(Math.min(missing, skipped))} skipped`;
  const mayHaveMoved = changes.some(({ now }) => now);
  return mayHaveMoved || pass.counts?.passed !== failure.counts?.passed ? undefined : `${tests(missing)} no longer run`;
}

function howWeakened(work: Work, failure: PastCheck, pass: CheckRun): string | undefined {
  const changes = Object.values(work.testChanges);
  const disarmed = changes.filter((change) => !change.own && runsTests(change.file) && isSkipped(change));
  if (disarmed.length > 0) return `${filesOf(disarmed)} was changed so that failing tests no longer fail the run`;
  if (pass.outcome !== "passed") return undefined;
  return (
    byOption(failure, pass) ??
    byRemoval(changes, failure, pass) ??
    byLostAssertions(changes) ??
    bySettings(work, failure, pass) ??
    byCounts(changes, failure, pass)
  );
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
