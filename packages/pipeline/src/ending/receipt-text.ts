// The receipt in words. An extension loads this before the pipeline, so it imports next to nothing.
import { oneLine } from "@toolsense/support/text";
import { describeRun, someFiles } from "./wording.ts";
import { isRed, KINDS, type Receipt } from "./work.ts";

/** The receipt as lines that are safe to print. */
export function receiptLines({ checks, weakened, lost, claims }: Receipt): string[] {
  const since = (files: string[]): string => (files.length > 0 ? `; edited since: ${someFiles(files)}` : "");
  const rows = [
    ...checks.map((check) => [check.kind, describeRun(check) + since(check.editedSince)]),
    ...weakened.map((text) => ["weakened", text]),
    ...lost.map((text) => ["lost", text.replace(/^This call/, "A call")]),
    ...claims.map(({ message }) => ["claim", message]),
  ];
  const lines = rows.map(([label = "", text = ""]) => `  ${label.padEnd(9)}${oneLine(text, 500)}`);
  return lines.length > 0 ? ["What was checked:", ...lines] : ["No check has run."];
}

/** The short form, for a status line: `tests ✗`, `lint ✓ (edited since)`. */
export function receiptMarks({ checks, weakened, lost }: Receipt): string[] {
  const marks = KINDS.flatMap((kind) => {
    const check = checks.find((each) => each.kind === kind);
    if (!check || check.outcome === "unknown") return [];
    return `${kind} ${isRed(check) ? "✗" : "✓"}${check.editedSince.length > 0 ? " (edited since)" : ""}`;
  });
  return [...marks, ...(weakened.length > 0 ? ["tests weakened"] : []), ...(lost.length > 0 ? ["work lost"] : [])];
}
