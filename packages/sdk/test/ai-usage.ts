// Compiled by ai-types.slow.test.ts, and never run.
import { generateText, type LanguageModel, streamText, ToolLoopAgent, tool } from "ai";
import { z } from "zod";
import { toolApprovals, wrapTools } from "../src/ai.ts";

declare const model: LanguageModel;
type Same<A, B> = (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

const own = {
  sh: tool({ inputSchema: z.object({ line: z.string() }), execute: async ({ line }) => ({ log: line, rc: 0 }) }),
  ask: tool({ inputSchema: z.object({ question: z.string() }), outputSchema: z.boolean() }),
};
const tools = wrapTools(own, {
  shell: { sh: { command: ({ line }) => line, output: ({ log }) => log, exitCode: ({ rc }) => rc } },
});
true satisfies Same<typeof tools, typeof own>;

const result = await generateText({ model, tools, prompt: "", toolApproval: toolApprovals(tools) });
for (const { toolName, output } of result.staticToolResults) if (toolName === "sh") output.rc satisfies number;
streamText({ model, tools, prompt: "", toolApproval: { ...toolApprovals(tools), ask: "user-approval" } });
new ToolLoopAgent({ model, tools: wrapTools({ sh: own.sh }, { shell: { sh: true } }) });

// @ts-expect-error There is no such tool.
wrapTools(own, { shell: { bash: true } });
// @ts-expect-error Its input has no such field.
wrapTools(own, { shell: { sh: { command: (input) => input.command } } });
