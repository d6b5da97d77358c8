import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { textOf } from "@toolsense/pipeline";
import { type HostCall, type Returned, returned } from "../calls.ts";
import { type Fields, fieldsOf, itemsOf, parseFields, textOr } from "../fields.ts";
import { addressed, type CommandHooks, originOf, specific } from "../hooks/event.ts";
import { callOf, findCut, mcpResult } from "./tools.ts";

/** How much of the transcript's end is searched: first for a usual row, then for the longest. */
const TAIL_BYTES = [64_000, 8_000_000];

/** The hook is told neither a command's exit code nor its output before the last poll. The transcript has both by then. */
function commandRecord(transcript: string, id: string): Fields {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(transcript, "r");
    const { size } = fstatSync(descriptor);
    for (const bytes of TAIL_BYTES) {
      const tail = Buffer.allocUnsafe(Math.min(size, bytes));
      readSync(descriptor, tail, 0, tail.length, size - tail.length);
      const rows = tail.toString().split("\n");
      const items = rows.filter((row) => row.includes(id)).map((row) => fieldsOf(parseFields(row)?.payload).item);
      const item = itemsOf(items).findLast((each) => each.id === id);
      if (item) return item;
    }
  } catch {
    // A session that is run with --ephemeral has no transcript.
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
  return {};
}

function returnedBy({ action }: HostCall, { tool_response: response, transcript_path, tool_use_id }: Fields): Returned {
  // Codex takes a changed input only together with an `allow`, so no placeholder could be put back.
  const replace = "whole";
  if (typeof response !== "string") {
    const { result, context } = mcpResult(response);
    return { result, context: { ...context, replace } };
  }
  const record = action.kind === "shell" ? commandRecord(textOr(transcript_path, ""), textOr(tool_use_id, "")) : {};
  const exitCode = typeof record.exit_code === "number" ? record.exit_code : undefined;
  const output = textOr(record.aggregated_output, undefined);
  return returned({ text: response, exitCode, output, cut: findCut(response), replace });
}

export const CODEX_HOOKS: CommandHooks = {
  read(payload) {
    const origin = originOf(payload);
    const call = callOf(textOr(payload.tool_name, ""), fieldsOf(payload.tool_input));
    const made = { ...origin, id: textOr(payload.tool_use_id, ""), call };
    // What a subagent is told comes from its parent, and not from the user.
    const isMain = payload.agent_id === undefined;
    switch (payload.hook_event_name) {
      case "SessionStart":
        return isMain ? { ...origin, kind: "start" } : undefined;
      case "UserPromptSubmit":
        return isMain ? { ...origin, kind: "prompt", text: textOr(payload.prompt, "") } : undefined;
      case "PreToolUse":
        // Codex runs a call that a hook asks about.
        return { ...made, kind: "before", canAsk: false };
      case "PostToolUse":
        return { ...made, kind: "after", returned: returnedBy(call, payload) };
      case "Stop":
        return { ...origin, kind: "end", said: textOr(payload.last_assistant_message, "") };
      default:
        return undefined;
    }
  },

  // A key that Codex does not know voids the whole reply.
  write({ block, note, content }, payload, event) {
    if (block && event.kind === "before")
      return specific(payload, { permissionDecision: "deny", permissionDecisionReason: block });
    const reason = block ?? (content && textOf(content));
    return reason ? { decision: "block", reason } : specific(payload, { additionalContext: addressed(note, event) });
  },
};
