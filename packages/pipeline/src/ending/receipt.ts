// What was really checked, from the session's memory alone.
import type { Finding } from "@toolsense/envelope-types";
import type { CheckRun } from "@toolsense/quality-infer";
import { oneLine } from "@toolsense/support/text";
import { editedSince, isRed, runsOf, widerFailure } from "./standing.ts";
import { describeRun, someFiles } from "./wording.ts";
import type { PastCheck, Work } from "./work.ts";

export interface ReceiptCheck extends CheckRun {
  /** The source files that it covers, and that were edited after it ran. */
  editedSince: string[];
}

/** What a session has checked. Its texts are redacted. */
export interface Receipt {
  /** False if a check was left failing or ran no tests. */
  ok: boolean;
  /** The latest run of each kind of check, and a failed one of which only a part was run again. */
  checks: ReceiptCheck[];
  /** How tests were weakened on the way from a failing run to a passing one. */
  weakened: string[];
  /** What is known of the user's work that calls destroyed. */
  lost: string[];
  /** What was found in the last answer: `claim-contradicted` and `claim-unverified`. */
  claims: Finding[];
}

const KINDS = ["tests", "build", "types", "lint"] as const;

function standingChecks(work: Work): PastCheck[] {
  return KINDS.flatMap((kind) => {
    const runs = runsOf(work, kind).filter(({ scratch }) => !scratch);
    return [widerFailure(work, runs), runs[0]].filter((run) => run !== undefined);
  });
}

export function receiptOf(work: Work): Receipt {
  const checks = standingChecks(work).map((check): ReceiptCheck => {
    const { kind, command, folder, outcome, counts } = check;
    const given = { ...(folder && { folder }), ...(counts && { counts: { ...counts } }) };
    return { kind, command, outcome, ...given, editedSince: editedSince(work, check) };
  });
  const noted = (code: string): string[] => work.harms.filter((harm) => harm.code === code).map(({ text }) => text);
  const claims = structuredClone(work.claims);
  return { ok: !checks.some(isRed), checks, weakened: noted("tests-weakened"), lost: noted("work-lost"), claims };
}

/** Whether the latest turn left something that the person should look at. */
export const isAmiss = (work: Work): boolean =>
  work.claims.length > 0 ||
  [...standingChecks(work).filter(isRed), ...work.harms].some(({ turn }) => turn === work.turn);

/** The receipt as lines that are safe to print. */
export function receiptLines({ checks, weakened, lost, claims }: Receipt): string[] {
  const since = (files: string[]): string => (files.length > 0 ? `; edited since: ${someFiles(files)}` : "");
  const rows = [
    ...checks.map((check) => [check.kind, describeRun(check) + since(check.editedSince)]),
    ...weakened.map((text) => ["weakened", text]),
    ...lost.map((text) => ["lost", text]),
    ...claims.map(({ message }) => ["claim", message]),
  ];
  return rows.map(([label = "", text = ""]) => `  ${label.padEnd(9)}${oneLine(text, 500)}`);
}

/** The short form, for a status line: `tests ✗`, `lint ✓`, `types ✓ then edits`. */
export function receiptMarks({ checks, weakened, lost }: Receipt): string[] {
  const marks = KINDS.flatMap((kind) => {
    const check = checks.find((each) => each.kind === kind);
    if (!check || check.outcome === "unknown") return [];
    return `${kind} ${isRed(check) ? "✗" : "✓"}${check.editedSince.length > 0 ? " (edited since)" : ""}`;
  });
  return [...marks, ...(weakened.length > 0 ? ["tests weakened"] : []), ...(lost.length > 0 ? ["work lost"] : [])];
}
