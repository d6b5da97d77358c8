// What one finished call adds to the session's memory of its work.
import type { Finding } from "@toolsense/envelope-types";
import { type CheckRun, checksIn, mayHideChecks, type Observation } from "@toolsense/quality-infer";
import { invocationOf, parseShell, wordList } from "@toolsense/shell-parse";
import { clip, digest } from "@toolsense/support/text";
import { keep } from "../session/memory.ts";
import { commandOf, names } from "./command.ts";
import { isScratch } from "./file-kinds.ts";
import type { FileChange, Step, Work } from "./work.ts";

const MAX_CHECKS = 40;
const MAX_EDITS = 200;
const MAX_COMMAND_CHARS = 300;

/** Tools that hand work to another agent, run commands or bring the output of some. */
const MAY_RUN_CHECKS =
  /agent|task(?!_?(?:create|update|list))|delegat|spawn|workflow|monitor|message|wait|output|stdin|exec|run|test|shell|terminal|command|build|lint|check|diagnos|commit|push/i;
const restoresFiles = wordList("stash checkout switch restore reset revert apply");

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

  const programs = (shell.script ?? parseShell(shell.command, shell)).commands.map(invocationOf);
  if (programs.some(({ name }) => name === "gh" || name === "glab")) step.landmarks.push("ci");
  const git = programs.filter(({ name }) => name === "git");
  const verbs = git.map(({ subcommand }) => subcommand);
  if (verbs.some(restoresFiles)) step.landmarks.push("restored");
  if (verbs.some((verb) => /^(?:commit|merge|rebase|cherry-pick|revert)$/.test(verb))) step.landmarks.push("commit");
  if (verbs.includes("push")) step.landmarks.push("push");
  // Between `git stash` and `git stash pop`, a check runs on the code as it was before.
  if (git.filter(({ subcommand }) => subcommand === "stash").length > 1) return step;

  for (const check of checksIn(observation, findings))
    step.checks.push({ ...check, command: clip(await clean(check.command), MAX_COMMAND_CHARS) });
  const evidence = step.checks.length > 0 && findings.find(({ severity }) => severity === "error")?.evidence;
  return evidence ? { ...step, evidence: await clean(evidence) } : step;
}

/** The same for each run of one check. */
export function keyOf({ command, folder }: CheckRun): string {
  const { program, words } = commandOf(command);
  return digest([folder, program, ...words].join("\0"));
}

function runsScratch({ command }: CheckRun, edits: Work["edits"]): boolean {
  const run = commandOf(command);
  return Object.entries(edits).some(([file, { made }]) => names(run, file) && isScratch(file, made !== undefined));
}

export function noteEdits({ checks, edits, turn }: Work, changes: readonly FileChange[], at: number): void {
  for (const { file, how } of changes) {
    const made = edits[file] ? edits[file].made : how === "made" ? turn : undefined;
    keep(edits, file, { at, turn, made }, MAX_EDITS);
    if (how !== "deleted" || made === undefined) continue;
    delete edits[file];
    for (const check of Object.values(checks)) check.scratch ||= names(commandOf(check.command), file);
  }
}

export function noteStep({ checks, edits, landmarks, turn }: Work, step: Step, at: number): void {
  for (const landmark of step.landmarks) landmarks[landmark] = at;
  for (const check of step.checks) {
    const evidence = check.outcome === "failed" || check.outcome === "empty" ? step.evidence : undefined;
    keep(checks, keyOf(check), { ...check, at, turn, evidence, scratch: runsScratch(check, edits) }, MAX_CHECKS);
  }
}
