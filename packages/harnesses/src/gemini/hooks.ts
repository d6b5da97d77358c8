import path from "node:path";
import { textOf } from "@toolsense/pipeline";
import { inBackground, returned } from "../calls.ts";
import { type Fields, fieldsOf, textIn, textOr } from "../fields.ts";
import { type CommandHooks, originOf, specific } from "../hooks/event.ts";
import { lastRow } from "../hooks/tail.ts";
import { callOf, isInBackground, RAN, saidBy, withoutContext } from "./tools.ts";

const callIn = (payload: Fields) => callOf(textOr(payload.tool_name, ""), fieldsOf(payload.tool_input));

function responseIn({ tool_response: response }: Fields): { text: string; isError: boolean } {
  const { llmContent, error } = fieldsOf(response);
  return { text: textOr(fieldsOf(error).message, textIn(llmContent)), isError: Boolean(error) };
}

/** The payload joins all that the agent has said since the prompt, also what it has since taken back. */
function lastMessage({ prompt_response, transcript_path }: Fields): string {
  const all = textOr(prompt_response, "").trim();
  const last = textIn(lastRow(transcript_path, '"gemini"', ({ type }) => type === "gemini").content).trim();
  return last !== "" && all.endsWith(last) ? last : all;
}

export const GEMINI_HOOKS: CommandHooks = {
  read(payload) {
    const { session, cwd: project } = originOf(payload);
    const origin = { session, cwd: project, project };
    const call = callIn(payload);
    const folder = call.action.kind === "shell" ? textOr(call.input.dir_path, "") : "";
    // Gemini CLI gives its hooks no id of a call.
    const made = { ...origin, cwd: path.resolve(project, folder), id: "", call };
    switch (payload.hook_event_name) {
      case "SessionStart":
        return { ...origin, kind: "start" };
      case "BeforeAgent":
        return { ...origin, kind: "prompt", text: withoutContext(textOr(payload.prompt, "")) };
      case "BeforeTool":
        // A headless run would wait for the answer for ever, and nothing tells it from one in a terminal.
        return { ...made, kind: "before", canAsk: false };
      case "AfterTool": {
        const { text, isError } = responseIn(payload);
        const judged = call.action.kind === "shell" && isInBackground(text) ? inBackground(call) : call;
        return { ...made, kind: "after", call: judged, returned: returned(saidBy(judged, text, isError)) };
      }
      case "AfterAgent":
        return { ...origin, kind: "end", said: lastMessage(payload) };
      default:
        return undefined;
    }
  },

  write({ block, input, note, content, endRun }, payload) {
    const deny = (...parts: unknown[]): Fields => ({ decision: "deny", reason: parts.filter(Boolean).join("\n\n") });
    if (block) return deny(block);
    if (endRun) return { continue: false, stopReason: note };
    const { text, isError } = responseIn(payload);
    // A note beside an error would be dropped.
    if (!content)
      return note && isError ? deny(note, text) : specific(payload, { tool_input: input, additionalContext: note });
    const { exitCode } = saidBy(callIn(payload), text, isError);
    return deny(note && !isError && RAN, note, textOf(content), exitCode && `Exit Code: ${exitCode}`);
  },
};
