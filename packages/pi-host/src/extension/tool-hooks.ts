import type { ExtensionAPI, ExtensionContext, ToolResultEventResult } from "@earendil-works/pi-coding-agent";
import { CallHooks } from "../call-hooks.ts";
import type { PiSession } from "../pi-session.ts";
import { BUILT_IN_TOOLS, DELEGATING_TOOLS } from "../results.ts";
import { originalText } from "./original-text.ts";
import { askThrough } from "./ui.ts";

export function registerToolHooks(pi: ExtensionAPI, session: (ctx: ExtensionContext) => Promise<PiSession>): void {
  const calls = new CallHooks();
  const infoOf = (tool: string) => pi.getAllTools().find(({ name }) => name === tool);
  let shellPath: string | undefined;

  pi.on("tool_execution_start", ({ toolCallId }) => void calls.started(toolCallId));
  pi.on("tool_call", async ({ toolCallId: id, toolName: tool, input, parentToolCallId: parentId }, ctx) => {
    const current = await session(ctx);
    const known = DELEGATING_TOOLS.has(tool)
      ? { delegates: true }
      : { annotations: BUILT_IN_TOOLS.has(tool) ? undefined : infoOf(tool)?.annotations };
    shellPath ??= pi.getSettings?.().shellPath || "bash";
    const call = { id, tool, input, parentId, signal: ctx.signal, ...known };
    return calls.called(current, call, { approve: askThrough(ctx), shellPath });
  });
  pi.on("tool_execution_update", ({ toolCallId, partialResult }) => calls.updated(toolCallId, partialResult));
  pi.on("tool_result", async (event, ctx) => {
    const { toolCallId: id, input, content, details, structuredContent, isError } = event;
    const result = await calls.returned({ id, input }, { content, details, structuredContent, isError }, (call) => {
      const original = originalText(event, { streamed: call.streamed, startedAt: call.startedAt, cwd: ctx.cwd });
      return original !== undefined && infoOf(event.toolName)?.sourceInfo.source === "builtin" ? original : undefined;
    });
    return result as ToolResultEventResult | undefined;
  });
  pi.on("tool_execution_end", ({ toolCallId, result }) => calls.ended(toolCallId, result));
}
