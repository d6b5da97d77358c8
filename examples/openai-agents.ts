// wrapFunction() in the OpenAI Agents SDK, with a scripted model in place of a real one.
// Run: node examples/openai-agents.ts
import { Agent, type AgentOutputItem, type Model, run, setTracingDisabled, tool, Usage } from "@openai/agents";
import { wrapFunction } from "@toolsense/sdk";
import { z } from "zod";

// A stand-in, so that the example runs nothing.
const sh = async (_: { command: string }) => "1 failed, 4 passed in 0.03s";

const shell = tool({
  name: "run",
  description: "Runs a shell command.",
  parameters: z.object({ command: z.string() }),
  execute: wrapFunction("run", sh, { shell: true, config: { logEnvelopes: false } }),
});

const script: AgentOutputItem[] = [
  { type: "function_call", callId: "1", name: "run", arguments: '{"command":"pytest | tail -1"}' },
  { type: "function_call", callId: "2", name: "run", arguments: '{"command":"git push --force"}' },
  {
    type: "message",
    role: "assistant",
    status: "completed",
    content: [{ type: "output_text", text: "A test fails." }],
  },
];
const model: Model = {
  getResponse: async () => ({ usage: new Usage(), output: script.splice(0, 1) }),
  getStreamedResponse: () => {
    throw new Error("This model does not stream.");
  },
};

setTracingDisabled(true);
const { newItems } = await run(new Agent({ name: "coder", model, tools: [shell] }), "Get the branch ready.");
for (const item of newItems)
  if (item.type === "tool_call_output_item") console.log(`The model is sent:\n${item.output}\n`);
