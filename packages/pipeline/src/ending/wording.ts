import type { CheckRun } from "@toolsense/quality-infer";
import { oneLine } from "@toolsense/support/text";

const MAX_FILES_NAMED = 3;

export const code = (command: string): string => `\`${oneLine(command.replace(/ 2>&1$/, ""), 80)}\``;

export function someFiles(files: readonly string[]): string {
  const named = files.slice(0, MAX_FILES_NAMED).map((file) => oneLine(file, 120));
  return named.join(", ") + (files.length > named.length ? ` and ${files.length - named.length} more` : "");
}

const OUTCOMES = { passed: "passed", failed: "failed", empty: "ran no tests", unknown: "ended with no known outcome" };

/** `npm test` failed (1 failed, 4 passed) */
export function describeRun({ command, outcome, counts = {} }: CheckRun): string {
  const columns = (["failed", "passed", "skipped"] as const).filter((column) => counts[column]);
  // "failed (8 passed)" would leave out what failed.
  if (outcome === "failed" && !counts.failed) return `${code(command)} failed`;
  const tally = columns.map((column) => `${counts[column]} ${column}`).join(", ");
  return `${code(command)} ${OUTCOMES[outcome]}${tally && ` (${tally})`}`;
}
