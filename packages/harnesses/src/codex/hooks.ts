import { textOf } from "@toolsense/pipeline";
import { type HostCall, type Returned, returned } from "../calls.ts";
import { type Fields, fieldsOf, textOr } from "../fields.ts";
import { addressed, type CommandHooks, originOf, specific } from "../hooks/event.ts";
import { lastRow } from "../hooks/tail.ts";
import { callOf, findCut, mcpResult } from "./tools.ts";

const itemIn = ({ payload }: Fields): Fields => fieldsOf(fieldsOf(payload).item);

/** The hook is told neither a command's exit code nor its output before the last poll. The transcript has both by then. */
const commandRecord = (transcript: unknown, id: string): Fields =>
  itemIn(lastRow(transcript, id, (row) => itemIn(row).id === id));

function returnedBy({ action }: HostCall, { tool_response: response, transcript_path, tool_use_id }: Fields): Returned {
  // Codex takes a changed input only together with an `allow`, so no placeholder could be put back.
  const replace = "whole";
  if (typeof response !== "string") {
    const { result, context } = mcpResult(response);
    return { result, context: { ...context, replace } };
  }
  const record = action.kind === "shell" ? commandRecord(transcript_path, textOr(tool_use_id, "")) : {};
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
