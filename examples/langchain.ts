// wrapFunction() in a LangChain agent, with a scripted model in place of a real one.
// Run: node examples/langchain.ts
import { wrapFunction } from "@toolsense/sdk";
import { createAgent, FakeToolCallingModel, tool } from "langchain";
import { z } from "zod";

// A stand-in, so that the example runs nothing.
const sh = async (_: { command: string }) => "1 failed, 4 passed in 0.03s";

const run = tool(wrapFunction("run", sh, { shell: true, config: { logEnvelopes: false } }), {
  name: "run",
  description: "Runs a shell command.",
  schema: z.object({ command: z.string() }),
});

const commands = ["pytest | tail -1", "git push --force"];
const toolCalls = commands.map((command, index) => [{ id: `${index}`, name: "run", args: { command } }]);
const agent = createAgent({ model: new FakeToolCallingModel({ toolCalls: [...toolCalls, []] }), tools: [run] });

const { messages } = await agent.invoke({ messages: "Get the branch ready." });
for (const message of messages) if (message.type === "tool") console.log(`The model is sent:\n${message.text}\n`);
