import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import type { Awareness } from "@toolsense/envelope-types";
import type { Pipeline, SafetyMode } from "@toolsense/pipeline";
import { STRICTNESS } from "@toolsense/pipeline/config";
import { fields, isRecord } from "@toolsense/support/values";

/** The session entry, `{ v: 1, mode }`, that makes `/toolsense mode` outlast a reload or a resume. */
export const MODE_ENTRY = "toolsense-mode";

export const asMode = (value: unknown): SafetyMode | undefined =>
  STRICTNESS["safety.mode"].find((mode) => mode === value);

/** The mode that was last chosen, unless that was before `since`. */
export function storedMode(entries: readonly SessionEntry[], since = 0): SafetyMode | undefined {
  const entry = entries.findLast((each) => each.type === "custom" && each.customType === MODE_ENTRY);
  if (entry?.type !== "custom" || Date.parse(entry.timestamp) < since) return undefined;
  return asMode(fields(entry.data).mode);
}

function isAwareness(value: unknown): value is Awareness {
  return (
    isRecord(value) &&
    typeof fields(value.meta).invocation_id === "string" &&
    Array.isArray(value.findings) &&
    value.findings.every(isRecord)
  );
}

/** Carries the counts and the invocation ids of a session's earlier calls over. */
export function resume(pipeline: Pipeline, entries: readonly SessionEntry[]): void {
  for (const entry of entries) {
    if (entry.type !== "message" || entry.message.role !== "toolResult") continue;
    const { details, nestedCalls } = entry.message;
    const awareness = fields(details)._awareness;
    if (!isAwareness(awareness)) continue;
    pipeline.tally.addCall(awareness);
    const nested = isRecord(nestedCalls) && Array.isArray(nestedCalls.calls) ? nestedCalls.calls.length : 0;
    pipeline.continueAfter((Number(/\d+$/.exec(awareness.meta.invocation_id)?.[0]) || 0) + nested);
  }
}
