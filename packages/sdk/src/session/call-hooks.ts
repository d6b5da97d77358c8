import type { AgentSession } from "@earendil-works/pi-coding-agent";
import { BUILT_IN_TOOLS, CallHooks, type PiSession } from "@toolsense/pi-host";
import { isRecord } from "@toolsense/support/values";
import { approverOf } from "../wrap-tools.ts";
import { chain } from "./chain.ts";

type Replacement = NonNullable<Awaited<ReturnType<NonNullable<AgentSession["agent"]["afterToolCall"]>>>>;

/**
 * Covers the tools that were not wrapped. Like a wrapper, it is the last to see a call and the first to see its result.
 * A script's own calls do not pass these hooks, so `codemode` is gated as a tool of which nothing is known.
 */
export function hookCalls(session: AgentSession, ours: PiSession): (() => void)[] {
  const { agent } = session;
  const calls = new CallHooks();
  const shellPath = session.settingsManager.getShellPath();
  return [
    chain(agent, "beforeToolCall", (previous) => async (context, signal) => {
      const earlier = await previous?.(context, signal);
      if (earlier?.block || ours.extensions > 0) return earlier;
      const { id, name: tool } = context.toolCall;
      const input = isRecord(context.args) ? context.args : {};
      const definition = session.getToolDefinition(tool);
      const annotations = BUILT_IN_TOOLS.has(tool) ? undefined : definition?.annotations;
      const asking = { approve: approverOf(definition), shellPath };
      return (await calls.called(ours, { id, tool, input, annotations, signal }, asking)) ?? earlier;
    }),
    chain(agent, "afterToolCall", (previous) => async (context, signal) => {
      const { toolCall, args: input, result, isError } = context;
      const judged = (await calls.returned({ id: toolCall.id, input }, { ...result, isError })) as
        | Replacement
        | undefined;
      if (!judged) return previous?.(context, signal);
      const next = { ...context, result: { ...result, ...judged }, isError: judged.isError ?? isError };
      const later = await previous?.(next, signal);
      return {
        ...later,
        content: later?.content ?? judged.content,
        details: later?.details ?? judged.details,
        structuredContent: later?.structuredContent ?? (later?.content ? undefined : judged.structuredContent),
        isError: later?.isError ?? judged.isError,
      };
    }),
    agent.subscribe(async (event) => {
      if (event.type === "tool_execution_start") calls.started(event.toolCallId);
      if (event.type === "tool_execution_update") calls.updated(event.toolCallId, event.partialResult);
      if (event.type === "tool_execution_end") await calls.ended(event.toolCallId, event.result);
    }),
  ];
}
