// How the remembered checks stand now.
import { commandOf, isNarrower, names } from "./command.ts";
import { isScratch, isSource, isTestFile, readsLanguageOf } from "./file-kinds.ts";
import { isRed, type PastCheck, type Work } from "./work.ts";

/** The remembered checks of one kind, the latest first. Those of one line are remembered in its order. */
export const runsOf = ({ checks }: Work, kind: PastCheck["kind"]): PastCheck[] =>
  Object.values(checks)
    .filter((check) => check.kind === kind)
    .reverse()
    .sort((a, b) => b.at - a.at);

/** The source files that the check covers, and that were edited after it ran. */
export function editedSince({ edits }: Work, check: PastCheck): string[] {
  const later = Object.entries(edits).filter(([file, { at }]) => at > check.at && isSource(file));
  if (later.length === 0) return [];
  const run = commandOf(check.command);
  const runsOtherTests = (file: string): boolean =>
    isTestFile(file) && run.targets.some((target) => isSource(target.replace(/::.*/, ""))) && !names(run, file);
  return later
    .filter(([file, { made }]) => !isScratch(file, made !== undefined))
    .map(([file]) => file)
    .filter((file) => readsLanguageOf(run.program, file) && !runsOtherTests(file));
}

/** An earlier run in which tests failed, of which the latest repeated only a part, with no edit in between. */
export function widerFailure(work: Work, [latest, ...earlier]: readonly PastCheck[]): PastCheck | undefined {
  if (!latest || isRed(latest)) return undefined;
  const wider = earlier.find((run) => isNarrower(commandOf(latest.command), commandOf(run.command)));
  return wider?.outcome === "failed" && wider.counts?.failed && editedSince(work, wider).length === 0
    ? wider
    : undefined;
}
