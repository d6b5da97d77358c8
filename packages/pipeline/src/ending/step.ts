// What one finished call adds to the session's memory of its work.
import type { Finding } from "@toolsense/envelope-types";
import { type CheckRun, checksIn, mayHideChecks, type Observation } from "@toolsense/quality-infer";
import { type Invocation, invocationOf, parseShell, programKind, wordList } from "@toolsense/shell-parse";
import { clip, digest } from "@toolsense/support/text";
import { keep } from "../session/memory.ts";
import { commandOf, keyOf, names, onlyFormats } from "./command.ts";
import type { EditedText } from "./edited-text.ts";
import { isScratch, isTestFile, nameOf, sourcePathsIn } from "./file-kinds.ts";
import { type FileChange, isRed, type PastCheck, type Step, type Work } from "./work.ts";

const MAX_CHECKS = 40;
const MAX_EDITS = 200;
const MAX_COMMAND_CHARS = 300;
const MAX_OUTPUT_CHARS = 50_000;

/** Tools that hand work to another agent, run commands or bring the output of some. */
const MAY_RUN_CHECKS =
  /agent|task(?!_?(?:create|update|list))|delegat|spawn|workflow|monitor|message|wait|output|stdin|exec|run|(?<!la)test|shell|bash|terminal|command|build|lint|check|diagnos|commit|push/i;
const compiles = wordList("cargo:run cargo:install go:run go:install dotnet:run dotnet:publish dotnet:pack");
const restoringVerb = wordList("stash checkout switch restore reset revert apply");
/** Tasks that often run the tests, although they are not named for that. */
const INCLUDES_TESTS =
  /^(?:mvnw? .*\b(?:install|verify|package)|gradlew? .*\b(?:build|check)|pre-commit .*|lefthook .*|rake )(?: |$)/;
const TASK_WITH_TESTS = /^(?:check|all|cov(?:erage)?|test)$/;

/** Not `git checkout -b fix`, nor `git restore --staged a.py`. */
const restoresFiles = ({ subcommand, rest }: Invocation): boolean =>
  restoringVerb(subcommand) && !(rest.length <= 2 && /^(?:-[bc]|--staged|--soft)$/.test(rest[0] ?? ""));

const asksCi = ({ name, rest }: Invocation): boolean => (name === "gh" || name === "glab") && rest[0] !== "create";

const mayRunTests = ({ name, args }: Invocation): boolean =>
  INCLUDES_TESTS.test(`${name} ${args.slice(0, 20).join(" ")}`) ||
  (programKind(name) === "task-runner" && name !== "cargo" && args.some((arg) => TASK_WITH_TESTS.test(arg)));

/** `clean` redacts a text. */
export async function stepOf(
  observation: Observation,
  findings: readonly Finding[],
  clean: (text: string) => Promise<string>,
): Promise<Step> {
  const { shell, action, toolName } = observation;
  const isDelegated = action?.kind === "other" && MAY_RUN_CHECKS.test(toolName);
  const step: Step = { checks: [], landmarks: isDelegated || mayHideChecks(observation) ? ["unseen"] : [] };
  if (!shell) return step;
  // Its result says only that it has started.
  if (observation.input.run_in_background === true) return { checks: [], landmarks: ["unseen"] };

  const programs = (shell.script ?? parseShell(shell.command, shell)).commands.map(invocationOf);
  if (programs.some(asksCi)) step.landmarks.push("ci");
  if (programs.some(({ name, subcommand }) => compiles(`${name}:${subcommand}`))) step.landmarks.push("compiled");
  const git = programs.filter(({ name }) => name === "git");
  const error = findings.find(({ severity }) => severity === "error");
  const hasFailed = (verb: string) => error && (programs.length === 1 || error.message.startsWith(`\`git ${verb}\``));
  const verbs = git.map(({ subcommand }) => subcommand).filter((verb) => !hasFailed(verb));
  if (git.some((call) => restoresFiles(call) && !hasFailed(call.subcommand))) step.landmarks.push("restored");
  if (verbs.some((verb) => /^(?:commit|merge|rebase|cherry-pick|revert)$/.test(verb))) step.landmarks.push("commit");
  if (verbs.includes("push")) step.landmarks.push("push");
  const stashing = git.filter(({ subcommand }) => subcommand === "stash").map(({ rest }) => rest[0] ?? "push");
  const stashes = stashing.some((verb) => /^(?:push|save|-.*)$/.test(verb));
  const unstashes = stashing.some((verb) => verb === "pop" || verb === "apply");
  // Between `git stash` and `git stash pop`, a check runs on the code as it was before.
  if (stashes && unstashes) return step;
  if (stashes || unstashes) step.landmarks.push(stashes ? "stash" : "unstash");

  const checks = checksIn(observation, findings).filter(({ command }) => !onlyFormats(command));
  if (!error && !checks.some(({ kind }) => kind === "tests") && programs.some(mayRunTests))
    step.landmarks.push("tested");
  for (const check of checks)
    step.checks.push({ ...check, command: clip(await clean(check.command), MAX_COMMAND_CHARS) });
  if (step.checks.some(({ kind, outcome }) => kind === "tests" && outcome === "failed"))
    step.testFiles = sourcePathsIn(observation.text.slice(-MAX_OUTPUT_CHARS)).filter(isTestFile);
  const evidence = step.checks.length > 0 && error?.evidence;
  return evidence ? { ...step, evidence: await clean(evidence) } : step;
}

function runsScratch({ command }: CheckRun, edits: Work["edits"]): boolean {
  const mentioned = Object.keys(edits).filter((file) => command.includes(nameOf(file)));
  return mentioned.some((file) => isScratch(file, edits[file]?.made !== undefined) && names(commandOf(command), file));
}

export function noteEdit(work: Work, { file, how }: FileChange, texts: EditedText | undefined, at: number): void {
  const { checks, edits, landmarks, turn } = work;
  const earlier = edits[file];
  // An edit that takes back the file's last one restores it, as after breaking the code to see a test fail.
  if (texts && earlier?.undoneBy === digest(texts.join("\0"))) landmarks.restored = at;
  const undo = texts && { undoneBy: digest(texts.toReversed().join("\0")) };
  const made = earlier && !earlier.deleted ? earlier.made : how === "made" ? turn : undefined;
  keep(edits, file, { at, turn, made, ...(how === "deleted" && { deleted: true }), ...undo }, MAX_EDITS);
  if (how !== "deleted" || made === undefined) return;
  delete edits[file];
  for (const check of Object.values(checks)) check.scratch ||= names(commandOf(check.command), file);
}

/** Forgets the checks that ran while the agent's changes were stashed. */
function forgetStashed(work: Work, at: number): void {
  const { checks, landmarks, red } = work;
  const { stash = at } = landmarks;
  for (const [key, check] of Object.entries(checks)) {
    if (check.at < stash) continue;
    delete checks[key];
    landmarks.unseen = check.at;
  }
  if (red.run && red.run.at >= stash) work.red = {};
  delete landmarks.stash;
}

/** Gives the checks as they are remembered. */
export function noteStep(work: Work, step: Step, at: number): PastCheck[] {
  const { checks, edits, landmarks, turn } = work;
  if (step.landmarks.includes("unstash")) forgetStashed(work, at);
  for (const landmark of step.landmarks) landmarks[landmark] = at;
  return step.checks.map((check) => {
    const evidence = isRed(check) ? step.evidence : undefined;
    const amongOthers = step.checks.some((other) => other !== check && other.kind === check.kind);
    const run = { ...check, at, turn, evidence, amongOthers, scratch: runsScratch(check, edits) };
    keep(checks, keyOf(check), run, MAX_CHECKS);
    return run;
  });
}
