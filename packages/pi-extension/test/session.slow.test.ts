import path from "node:path";
import { seededDraw } from "@toolsense/dev/fake-secrets";
import { drivePi, EXTENSION } from "@toolsense/dev/pi/drive";
import { readLog, scratch } from "@toolsense/dev/scratch";
import { describe, expect, test } from "vitest";
import { bash, extension, MASKED, project, storedResults } from "./project.ts";

const read = (file) => ({ name: "read", args: { path: file } });
const codesOf = (run) => storedResults(run).map(({ details }) => details?._awareness?.findings.map(({ code }) => code));

describe.concurrent("in real Pi", () => {
  test("parallel calls whose ids are all empty are each checked", async () => {
    const id = "";
    const token = `ghp_${seededDraw(7)(36)}`;
    const cwd = project({ "a.env": `GITHUB_TOKEN=${token}\n`, "b.env": `# b\nGITHUB_TOKEN=${token}\n` });
    const invalid = { name: "read", args: {} };
    const calls = [bash(MASKED), read("a.env"), bash("git push --force nowhere"), invalid, read("b.env"), bash("true")];
    const run = await drivePi({ cwd, script: [calls.map((call) => ({ ...call, id })), { ...bash("echo next"), id }] });
    expect(JSON.stringify([run.requests, run.session])).not.toContain(token);
    expect(codesOf(run).map((codes) => codes[0])).toEqual([
      "masked-failure",
      "secret-redacted",
      "call-blocked",
      "tool-error",
      "secret-redacted",
      undefined,
      undefined,
    ]);
    expect(readLog(cwd).map(({ type }) => type)).toEqual(Array(7).fill("call"));
  });

  test("the memory outlasts a reload and a resume", async () => {
    const [cwd, sessionFile] = [project(), path.join(scratch(), "session.jsonl")];
    const reload = extension('pi.registerCommand("again", { handler: (_, ctx) => ctx.reload() });');
    const failing = bash("ls absent");
    const extensions = [EXTENSION, reload];
    const script = [failing, "No.", failing];
    await drivePi({ cwd, sessionFile, extensions, script, mode: "rpc", prompts: ["Go.", "/again", "Go."] });
    const resumed = await drivePi({ cwd, sessionFile, script: [failing] });
    expect(codesOf(resumed).map((codes) => codes.includes("retry-loop"))).toEqual([false, false, true]);
  });

  test("the memory follows the branch", async () => {
    const back = extension(`pi.registerCommand("back", { handler: (_, ctx) =>
      ctx.navigateTree(ctx.sessionManager.getBranch().find(({ message }) => message?.role === "toolResult").id) });`);
    const failing = bash("ls absent");
    const run = await drivePi({
      cwd: project(),
      mode: "rpc",
      extensions: [EXTENSION, back],
      prompts: ["Go.", "/back", "Go on."],
      script: [failing, failing, "No.", failing, failing],
    });
    const metas = storedResults(run).map(({ details }) => details._awareness.meta);
    expect(metas.map(({ invocation_id, retries }) => `${invocation_id}:${retries}`)).toEqual([
      "bash-1:0",
      "bash-2:1",
      "bash-3:1",
      "bash-4:2",
    ]);
  });
});
