// What was really checked, from the session's memory alone.
import { editedSince, runsOf, widerFailure } from "./standing.ts";
import { isRed, KINDS, type PastCheck, type Receipt, type ReceiptCheck, type Work } from "./work.ts";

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
