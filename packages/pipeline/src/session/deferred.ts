// Carries a call from the process that admitted it to the one that gets its result.
import { digest } from "@toolsense/support/text";
import { mapStrings } from "@toolsense/support/values";
import { subjectOf } from "../call/action.ts";
import type { OpenCall } from "../call/open-call.ts";
import type { ToolCall } from "../call/types.ts";
import type { DeferredCall, StartedCall } from "./memory.ts";
import type { SessionParts } from "./open-session.ts";

/** A host may never report on a call, as when its own permission rules refuse it. */
const MAX_DEFERRED = 64;

export function deferCall({ memory, scan }: SessionParts, { call, shared }: OpenCall, started: StartedCall): void {
  const { findings, gate } = shared;
  // Most calls have no text to mask, and the rules for secrets take time to set up.
  const hasText = findings.length > 0 || gate?.reason !== undefined;
  const checked = hasText ? mapStrings({ findings, gate }, (text) => scan.mask(text)) : { findings, gate };
  const entry = { ...started, ...checked, id: call.id, tool: call.tool, subject: digest(subjectOf(call)) };
  memory.update(({ deferred }) => {
    if (deferred.push(entry) > MAX_DEFERRED) deferred.shift();
  });
}

/** The call with this id and these arguments; else, as another hook may have changed them, the only one with this id. */
export function takeDeferred({ memory }: SessionParts, call: ToolCall): DeferredCall | undefined {
  const subject = digest(subjectOf(call));
  return memory.update(({ deferred }) => {
    const named = deferred.filter(({ id, tool }) => id === call.id && tool === call.tool);
    const entry = named.findLast((each) => each.subject === subject) ?? (named.length === 1 ? named[0] : undefined);
    if (entry) deferred.splice(deferred.indexOf(entry), 1);
    return entry;
  });
}
