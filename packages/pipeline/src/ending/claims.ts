// Holds what a message claims against what the session remembers. In doubt, it finds nothing.
import type { Finding } from "@toolsense/envelope-types";
import { type CheckRun, checksIn, observe, quote } from "@toolsense/quality-infer";
import { programKind } from "@toolsense/shell-parse";
import { commandOf, isNarrower, onlyFormats } from "./command.ts";
import { nameOf } from "./file-kinds.ts";
import { admitsNoRun, type Claim, ownsUp, readClaims } from "./prose.ts";
import { editedSince, runsOf, widerFailure } from "./standing.ts";
import { describeRun, someFiles } from "./wording.ts";
import { isRed, type PastCheck, type Work } from "./work.ts";

const MAX_CLAIMS = 30;

type Kind = CheckRun["kind"];

interface Doubt {
  code: "claim-contradicted" | "claim-unverified";
  because: string;
  evidence?: string | undefined;
  isAdmitted(message: string): boolean;
}

const unverified = (because: string, isAdmitted = admitsNoRun): Doubt => ({
  code: "claim-unverified",
  because,
  isAdmitted,
});

const NEVER_RAN = {
  tests: "no test was run",
  build: "no build was run",
  types: "no type check was run",
  lint: "no linter was run",
  commit: "no `git commit` succeeded",
  push: "no `git push` succeeded",
};

/** Checks of other kinds that may include this one: `cargo test` builds, and a `lint` task may check types. */
const INCLUDED_IN: Record<Kind, Kind[]> = { tests: [], build: ["tests", "types"], types: ["build", "lint"], lint: [] };

/** Words for whichever tests the agent ran, and for those that it wrote. */
const RUN_BY_AGENT = /^(?:focused|targeted|related|affected|unit)$/;
const OWN_TEST = /^(?:one|new|added|own|custom|manual|repro.*|regression|smoke|verification)$/;

const isGeneral = ({ command, count, about }: Claim): boolean => !command && !count && about.length === 0;

const kindOf = (command: string): Kind | undefined =>
  checksIn(observe({ toolName: "", input: {}, content: [], isError: false, shell: { command } }), [])[0]?.kind;

/** The runs that the claim names, by their command or by a word of it. */
function namedRuns({ command, about }: Claim, runs: readonly PastCheck[]): PastCheck[] {
  if (!command) {
    const words = about.flatMap((word) => word.split(/\W/)).filter((word) => word.length > 2);
    return runs.filter((run) => words.some((word) => run.command.toLowerCase().includes(word)));
  }
  const named = commandOf(command);
  const alike = runs.filter((run) => {
    const { program, words } = commandOf(run.command);
    return program === named.program && named.words.every((word) => words.includes(word));
  });
  const same = alike.filter((run) => !isNarrower(commandOf(run.command), named));
  return same.length > 0 ? same : alike;
}

/** Whether the claim may be of those tests of a failed run that passed: "4 tests pass", "the parser tests pass". */
function isOfPassedPart(work: Work, claim: Claim, failed: PastCheck): boolean {
  const { passed = 0, failed: failures = 0 } = failed.counts ?? {};
  if (claim.count === passed && (claim.mayBeMore || failures === 0)) return true;
  if (passed > 0 && claim.only === "existing" && Object.values(work.ownTests).includes(work.turn)) return true;
  if (passed > 0 && claim.only === "relevant" && commandOf(failed.command).targets.length === 0) return true;
  if (claim.about.every((word) => RUN_BY_AGENT.test(word)) || namedRuns(claim, [failed]).length > 0) return false;
  const isUncounted = failed.kind === "tests" && failed.outcome === "failed" && !failed.counts;
  return isUncounted || passed >= (claim.count ?? 1) || claim.about.some((word) => OWN_TEST.test(word));
}

/** Whether the claim may be of `run`, and not of the later run that failed. */
function isOfOtherRun(work: Work, claim: Claim, failed: PastCheck, run: PastCheck): boolean {
  if (isRed(run)) return false;
  if (claim.about.length > 0 && run.turn === work.turn) return true;
  if (editedSince(work, run).length > 0) return false;
  // A run in which no test failed may just have been started wrongly.
  if (failed.kind === "tests" && !failed.counts?.failed) return true;
  if (run.scratch) return false;
  const [command, other] = [commandOf(failed.command), commandOf(run.command)];
  const isCounted = claim.count !== undefined && run.counts?.passed === claim.count;
  // After `npm run build` passed and `docker build` failed, "the build" may be either.
  const isOtherTool = failed.kind !== "tests" && other.program !== command.program;
  return isCounted || isOtherTool || isNarrower(command, other);
}

/** Whether a later run, which did not fail, may have checked what the claim is about. */
function supersedes(run: PastCheck, latest: PastCheck, claim: Claim): boolean {
  if (isRed(run) || run.scratch || run.at < latest.at || run === latest) return false;
  const [{ program, targets }, earlier] = [commandOf(run.command), commandOf(latest.command)];
  if (run.kind !== latest.kind)
    return run.kind !== "tests" || (program === earlier.program && programKind(program) !== "task-runner");
  if (run.at === latest.at) return false;
  const aim = claim.command && nameOf(commandOf(claim.command).targets.at(-1) ?? "");
  return !aim || targets.length === 0 || run.command.includes(aim) || (isRed(latest) && latest.amongOthers === true);
}

function doubtOfFailure(work: Work, claim: Claim, failed: PastCheck): Doubt | undefined {
  const { restored = 0, ci = 0, prompt = 0 } = work.landmarks;
  if (restored >= failed.at) return undefined;
  if (ci > failed.at && isGeneral(claim)) return undefined;
  const edited = editedSince(work, failed);
  const since = edited.length > 0 ? `, and was not run again after the edit to ${someFiles(edited)}` : "";
  const because = `${describeRun(failed)}${since}`;
  // A turn without calls is talk, which may be of another state of the code.
  return work.calls > prompt
    ? { code: "claim-contradicted", because, evidence: failed.evidence, isAdmitted: ownsUp }
    : unverified(because, ownsUp);
}

/** Where nothing else was built, a compiler's check of types is the build: "it compiles" after `cargo check`. */
function runsFor(work: Work, kind: Kind): PastCheck[] {
  const runs = runsOf(work, kind);
  if (kind !== "build" || runs.length > 0) return runs;
  return runsOf(work, "types").filter(({ command }) => /^(?:tsc|cargo)$/.test(commandOf(command).program));
}

function doubtOfCheck(work: Work, claim: Claim, kind: Kind): Doubt | undefined {
  const { unseen = -1, compiled = -1, tested = -1, ci } = work.landmarks;
  const outOfSight = Math.max(unseen, { tests: tested, build: compiled, types: compiled, lint: -1 }[kind]);
  const own = runsFor(work, kind);
  const related = [...own, ...INCLUDED_IN[kind].flatMap((other) => runsOf(work, other))];
  const real = own.filter(({ scratch }) => !scratch);
  const named = namedRuns(claim, real);
  const runs = claim.command || named.length > 0 ? named : real;
  const [latest] = runs;
  if (!latest) {
    const mayHaveRun = outOfSight >= 0 || (ci && !claim.command) || real.length > 0 || !related.every(isRed);
    return mayHaveRun || claim.vague ? undefined : unverified(NEVER_RAN[kind]);
  }
  if (outOfSight >= latest.at) return undefined;

  const [last = latest] = related.filter((run) => supersedes(run, latest, claim)).sort((a, b) => b.at - a.at);
  if (isRed(last)) {
    const others = runs === real ? own : runs;
    const mayHold = isOfPassedPart(work, claim, last) || others.some((run) => isOfOtherRun(work, claim, last, run));
    return mayHold ? undefined : doubtOfFailure(work, claim, last);
  }
  const failure = isGeneral(claim) && widerFailure(work, runs);
  if (failure) return unverified(`${describeRun(failure)}, and only a part of it was run again`, ownsUp);
  const edited = editedSince(work, last);
  return edited.length > 0 ? unverified(`${someFiles(edited)} changed after ${describeRun(last)}`) : undefined;
}

function doubtOf(work: Work, claim: Claim): Doubt | undefined {
  if (claim.command && onlyFormats(claim.command)) return undefined;
  const kind = claim.command ? kindOf(claim.command) : claim.kind;
  if (kind !== "commit" && kind !== "push") return kind && doubtOfCheck(work, claim, kind);
  return kind in work.landmarks || "unseen" in work.landmarks ? undefined : unverified(NEVER_RAN[kind]);
}

/** At most one `claim-contradicted` and one `claim-unverified`. */
export function judgeClaims(work: Work, message: string): Finding[] {
  const findings = new Map<string, Finding>();
  for (const claim of readClaims(message).slice(0, MAX_CLAIMS)) {
    const doubt = doubtOf(work, claim);
    if (!doubt || findings.has(doubt.code) || doubt.isAdmitted(message)) continue;
    const { code, because, evidence } = doubt;
    const severity = code === "claim-contradicted" ? "error" : "warning";
    const text = `The answer says "${quote(claim.sentence.replace(/[.;]$/, ""), 120)}", but ${because}.`;
    findings.set(code, { code, severity, message: text, ...(evidence && { evidence }) });
  }
  return [...findings.values()];
}
