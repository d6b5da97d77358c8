import { readFileSync } from "node:fs";
import path from "node:path";
import { drivePi, OLD_PI } from "@toolsense/dev/pi/drive";
import { systemPromptOf } from "@toolsense/dev/pi/model";
import { parseLines, REPOSITORY, readLog, scratch } from "@toolsense/dev/scratch";
import { describe, expect, test } from "vitest";
import { bash, notices, project, script } from "./project.ts";

const SERVER = path.join(REPOSITORY, "node_modules/@modelcontextprotocol/server-everything/dist/index.js");
const SETTINGS = JSON.stringify({
  mcpServers: { all: { command: "sh", args: ["-c", 'echo $$ > pid; exec "$0" "$1" stdio', process.execPath, SERVER] } },
  context: { command: "echo The branch is main." },
  capture: { file: ".awareness/capture.jsonl" },
  skills: { receipts: true },
});
const SKILL = "---\nname: tidy\ndescription: Tidies.\n---\nTidy up.\n";

const textOf = (cwd, file) => readFileSync(path.join(cwd, file), "utf8");
const toolsOf = ({ tools }) => tools.map((tool) => (tool.function ?? tool.custom).name);

describe.concurrent("the session features in real Pi", () => {
  test.each(["rpc", "print"])("all work in %s mode, and the server ends with Pi", async (mode) => {
    const cwd = project();
    const run = await drivePi({
      cwd,
      mode,
      agentDir: scratch({ "awarenessrc.yml": SETTINGS, "skills/tidy/SKILL.md": SKILL }),
      settings: { defaultTools: ["bash", "read", "codemode"] },
      prompts: ["/skill:tidy Go.", "Again."],
      script: [
        { name: "mcp__all__echo", args: { message: "hi" } },
        { name: "mark_guided_use", args: { skills: ["tidy"] } },
        script('return Object.keys(await tools.mcp__all__get_structured_content({ location: "Chicago" })).join();'),
        "Tidied.",
      ],
    });
    expect(run.calls.map(({ text }) => text)).toEqual([
      "Echo: hi",
      "Recorded for this prompt: tidy.",
      expect.stringContaining(OLD_PI ? "no tool named codemode" : "temperature,"),
    ]);
    expect([run.systemPrompt.includes("The branch is main."), readLog(cwd).length]).toEqual([true, OLD_PI ? 3 : 4]);
    expect(new Set(run.requests.map((request) => systemPromptOf(request) + toolsOf(request))).size).toBe(1);
    expect(notices(run).join() + run.stderr.trim()).toBe("toolsense: Skills available: tidy");
    const captured = parseLines(textOf(cwd, ".awareness/capture.jsonl"));
    expect(captured.map(({ type }) => type)).toEqual(["prompt", "response", "prompt", "response"]);
    expect(parseLines(textOf(cwd, ".awareness/skills.jsonl"))).toMatchObject([
      { type: "receipt", skill: "tidy" },
      { type: "guided-use", prompt_id: captured[0].id },
    ]);
    expect(() => process.kill(Number(textOf(cwd, "pid")), 0)).toThrow();
  });

  test("what is loaded on demand can be asked for twice at once: two servers, two missing commands", async () => {
    const server = { command: process.execPath, args: [SERVER, "stdio"] };
    const agentDir = scratch({ "awarenessrc.yml": JSON.stringify({ mcpServers: { one: server, two: server } }) });
    const echo = (name) => ({ name: `mcp__${name}__echo`, args: { message: name } });
    const turn = [echo("one"), echo("two"), bash("zzfirst"), bash("zzsecond")];
    const run = await drivePi({ cwd: project(), agentDir, script: [turn] });
    expect(run.calls.map(({ text }) => text.split("\n")[0])).toEqual([
      "Echo: one",
      "Echo: two",
      "⛔ [toolsense] Not installed: zzfirst.",
      "⛔ [toolsense] Not installed: zzsecond.",
    ]);
  });

  test("an untrusted project starts nothing, and a trusted one does", async () => {
    const cwd = project({ ".awarenessrc.yml": SETTINGS });
    const run = await drivePi({
      cwd,
      mode: "rpc",
      prompts: ["Go.", "/toolsense trust", "Again."],
      answers: [true],
      script: [bash("ls"), "Done.", { name: "mcp__all__echo", args: { message: "hi" } }],
    });
    expect(toolsOf(run.requests[0])).toEqual(["read", "bash", "edit", "write"]);
    expect(run.calls.map(({ text }) => text)).toEqual([expect.not.stringMatching(/^pid$/m), "Echo: hi"]);
  });
});
