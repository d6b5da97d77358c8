import { textOf } from "@toolsense/pipeline";
import { stringsIn } from "@toolsense/support/values";
import { grouped, type HostCall, inBackground, type Returned, returned } from "../calls.ts";
import { type Fields, fieldsOf, textOr } from "../fields.ts";
import { type Answer, addressed, type CommandHooks, originOf, specific } from "../hooks/event.ts";
import { findCut } from "./cuts.ts";
import { callOf, isPrompt, returnedBy, shellEnding } from "./tools.ts";

/** Claude Code looks for `old_string` in the file before any hook runs. */
const EDIT_HINT = "→ Keep placeholders out of old_string: choose text beside them.";

const isMcp = ({ tool }: HostCall): boolean => tool.startsWith("mcp__");

function shellOutput(data: Fields): Returned {
  const text = textOr(data.stdout, "");
  const file = textOr(data.persistedOutputPath, undefined);
  const message = `Only a short preview of ${grouped(Number(data.persistedOutputSize) || text.length)} bytes is shown.`;
  const cut = file ? { text, message, file } : undefined;
  return returned({ ...shellEnding(text, { text, data, isError: false }), cut, fullOutputFile: file });
}

/** The hook gets a tool's own data, and not the text that the model does. It can be replaced for three kinds of tool. */
function succeeded(call: HostCall, response: unknown): Returned {
  const data = fieldsOf(response);
  const file = fieldsOf(data.file);
  if (typeof data.stdout === "string" && call.action.kind === "shell" && !data.isImage) return shellOutput(data);
  if (call.tool === "read" && typeof file.content === "string")
    return returned({ text: file.content, cut: findCut(call, file.content, "", file) });
  if (isMcp(call) && typeof response === "string") return returned({ text: response });
  if (isMcp(call) && Array.isArray(response)) return { result: { content: response, isError: false }, context: {} };
  // These hold the whole file, or an image, and the model is sent no text of it.
  const isUnsent = call.tool === "write" || call.tool === "edit" || data.isImage || typeof file.base64 === "string";
  return returned({ text: isUnsent ? "" : stringsIn(response).join("\n"), replace: "never" });
}

function failed(call: HostCall, { error, is_interrupt: interrupted }: Fields): Returned {
  const { result, context } = returnedBy(call, { text: textOr(error, ""), data: { interrupted }, isError: true });
  return { result, context: { ...context, replace: "never" } };
}

function replaced(response: unknown, content: NonNullable<Answer["content"]>): unknown {
  const [data, text] = [fieldsOf(response), textOf(content)];
  if (Array.isArray(response)) return content;
  if (typeof response === "string") return text;
  return "stdout" in data ? { ...data, stdout: text } : { ...data, file: { ...fieldsOf(data.file), content: text } };
}

export const CLAUDE_HOOKS: CommandHooks = {
  read(payload) {
    const origin = { ...originOf(payload), project: process.env.CLAUDE_PROJECT_DIR || undefined };
    const call = callOf(textOr(payload.tool_name, ""), fieldsOf(payload.tool_input));
    const made = { ...origin, id: textOr(payload.tool_use_id, ""), call };
    switch (payload.hook_event_name) {
      case "SessionStart":
        return { ...origin, kind: "start" };
      case "UserPromptSubmit": {
        const text = textOr(payload.prompt, "");
        return isPrompt(text) ? { ...origin, kind: "prompt", text } : undefined;
      }
      case "PreToolUse": {
        // `claude --print` and most programs take any question for a no, whatever safety.headless says.
        const isDriven = /^sdk-|github-action/.test(process.env.CLAUDE_CODE_ENTRYPOINT ?? "");
        return { ...made, kind: "before", canAsk: !isDriven && payload.permission_mode !== "dontAsk" };
      }
      case "PostToolUse": {
        const { backgroundTaskId, taskId, stdout } = fieldsOf(payload.tool_response);
        const goesOn = call.action.kind === "shell" && (backgroundTaskId ?? taskId) !== undefined;
        return goesOn
          ? { ...made, kind: "after", call: inBackground(call), returned: returned({ text: textOr(stdout, "") }) }
          : { ...made, kind: "after", returned: succeeded(call, payload.tool_response) };
      }
      case "PostToolUseFailure":
        return { ...made, kind: "after", returned: failed(call, payload) };
      case "Stop":
        return { ...origin, kind: "end", said: textOr(payload.last_assistant_message, "") };
      default:
        return undefined;
    }
  },

  write({ block, ask, input, note, content }, payload, event) {
    if (event.kind === "end") return block ? { decision: "block", reason: block } : undefined;
    return specific(payload, {
      permissionDecision: block ? "deny" : ask && "ask",
      permissionDecisionReason: block ?? ask,
      updatedInput: input,
      additionalContext: addressed(note && content ? `${note}\n${EDIT_HINT}` : note, event),
      updatedToolOutput: content && replaced(payload.tool_response, content),
    });
  },
};
