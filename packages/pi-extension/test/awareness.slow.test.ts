import { readdirSync } from "node:fs";
import path from "node:path";
import { drivePi, EXTENSION, OLD_PI } from "@toolsense/dev/pi/drive";
import { systemPromptOf } from "@toolsense/dev/pi/model";
import { REPOSITORY, readLog, scratch } from "@toolsense/dev/scratch";
import { describe, expect, test } from "vitest";
import { bash, CODEMODE, extension, MASKED, notices, project, script, storedResults, userConfig } from "./project.ts";

const RECEIPT = "toolsense: What was checked:\n  tests    `node --test` failed (1 failed)\n";

describe.concurrent("in real Pi", () => {
  test.each(["json", "print", "rpc"])(
    "in %s mode, a masked failure is flagged and sound results are untouched",
    async (mode) => {
      const cwd = project();
      const run = await drivePi({
        cwd,
        mode,
        script: [
          [
            bash(MASKED),
            bash("cat notes.txt"),
            { name: "read", args: { path: "notes.txt" } },
            bash("grep absent notes.txt"),
          ],
        ],
      });
      const [masked, printed, read, grep] = run.calls.map(({ text }) => text);
      expect(masked).toMatch(/^⚠️ \[bash\] conf:30% failure\n• .*\n→ .*\n\n/);
      expect([printed, read, grep]).toEqual([
        "Error: this is only a note\n",
        "Error: this is only a note\n",
        "(no output)\n\nCommand exited with code 1",
      ]);
      expect([run.exitCode, run.stderr]).toEqual([0, mode === "rpc" ? "" : RECEIPT]);
      expect(
        readLog(cwd)
          .map(({ invocation_id, status }) => `${invocation_id} ${status}`)
          .sort(),
      ).toEqual(["bash-1 failure", "bash-2 success", "bash-4 success", "read-3 success"]);
      expect(Buffer.byteLength(`,"details":${JSON.stringify(storedResults(run)[1].details)}`)).toBeLessThanOrEqual(400);
    },
  );

  test("a cut says how to get the rest, and brings the error that was lost", async () => {
    const build = "#!/bin/sh\necho start\necho 'src/a.c:3:5: error: unknown type name foo'\nseq 3000\n";
    const cwd = project({ "build.sh": build, "long.txt": "line\n".repeat(2500) });
    const { calls } = await drivePi({
      cwd,
      script: [
        bash("./build.sh"),
        { name: "read", args: { path: "long.txt" } },
        bash("echo half; sleep 5", { timeout: 1 }),
      ],
    });
    const [reminder] = calls[0].text.split("\n\n");
    for (const says of ["truncated", '"src/a.c:3:5: error: unknown type name foo"', "that was cut, line 2:"])
      expect(reminder).toContain(says);
    expect(calls[1].text).toMatch(/^⚠️ \[read\] .*truncated[\s\S]*→ .*2001/);
    expect(readLog(cwd)[2].status).toBe("timeout");
  });

  test.skipIf(OLD_PI)(
    "a codemode script keeps its structured data, and its nested finding reaches the model",
    async () => {
      const code = `const r = await tools.bash({ command: ${JSON.stringify(MASKED)} }); return [r.exit_code, r.output.includes("⚠")].join();`;
      const { calls } = await drivePi({ cwd: project(), args: CODEMODE, script: [script(code)] });
      expect(calls[0].text).toMatch(/^⚠️ \[codemode\] .*\n• In the script's call of bash[\s\S]*\n0,false$/);
    },
  );

  test.skipIf(OLD_PI)("an MCP tool is gated by its annotations", async () => {
    const server = path.join(REPOSITORY, "node_modules/@modelcontextprotocol/server-filesystem/dist/index.js");
    const cwd = project();
    const mcp = extension(
      `pi.registerMcpServer("fs", { command: process.execPath, args: ${JSON.stringify([server, cwd])}, exposure: "direct" });`,
    );
    const file = path.join(cwd, "notes.txt");
    const calls = [
      { name: "mcp__fs__read_text_file", args: { path: file } },
      { name: "mcp__fs__write_file", args: { path: file, content: "" } },
    ];
    const run = await drivePi({
      cwd,
      extensions: [EXTENSION, mcp],
      args: ["--toolsense-mode", "read-only"],
      script: calls,
    });
    expect(run.calls[0].text).toBe("Error: this is only a note\n");
    expect(run.calls[1].text).toContain("The session is read-only");
  });

  test("the status line is empty until there is something to count, and /toolsense sums up", async () => {
    const run = await drivePi({
      cwd: project(),
      mode: "rpc",
      prompts: ["Go.", "/toolsense", "/toolsense nonsense"],
      script: [bash("ls"), bash(MASKED)],
    });
    expect(run.dialogs.filter(({ method }) => method === "setStatus").map(({ statusText }) => statusText)).toEqual([
      "toolsense: tests ✗ · 1 flagged",
    ]);
    expect(notices(run)[1]).toMatch(
      /^toolsense: 2 calls \(1 success, 1 failure\), 1 flagged[\s\S]*bash-2 {2}node --test \| tail -30/,
    );
    expect(notices(run)[2]).toContain("/toolsense grants");
  });

  test("a faulty configuration is one message, and an empty project stays empty while the agent works", async () => {
    const cwd = scratch();
    const run = await drivePi({
      cwd,
      agentDir: userConfig("injectReminder: no\nsafety.mode: sometimes\n"),
      script: [bash("true"), bash("ls -A")],
    });
    expect(run.stderr).toMatch(/^toolsense: .*awarenessrc\.yml has 2 problems.*\n {2}line 1: .*\n {2}line 2: .*\n$/);
    expect([run.calls[1].text, readdirSync(cwd)]).toEqual(["(no output)", [".awareness"]]);
  });

  test("loaded twice, it acts once", async () => {
    const cwd = project();
    const second = path.join(
      scratch({ "again.ts": `export { default } from ${JSON.stringify(EXTENSION)};` }),
      "again.ts",
    );
    const run = await drivePi({ cwd, extensions: [EXTENSION, second], script: [bash(MASKED)] });
    expect([run.calls[0].text.match(/⚠️/g).length, readLog(cwd).length, run.stderr]).toEqual([1, 1, RECEIPT]);
  });

  test("a missing command stops the agent, also behind exit 0; the same program nearby does not", async () => {
    const cwd = project({ "node_modules/.bin/zzlinter": "#!/bin/sh\n" });
    const run = await drivePi({
      cwd,
      mode: "rpc",
      prompts: ["Go.", "/tool-missing"],
      script: [bash("zzacme deploy"), bash("zzjsontool . notes.txt | head"), bash("zzlinter .")],
    });
    const [plain, masked, nearby] = run.calls.map(({ text }) => text);
    expect(plain).toMatch(/^⛔ \[toolsense\] Not installed: zzacme\.[\s\S]*command not found/);
    expect(masked).toMatch(/^⛔ \[toolsense\] Not installed: zzjsontool\./);
    expect(nearby).toMatch(/^⚠️ [^⛔]*node_modules\/\.bin\/zzlinter/);
    expect(notices(run)).toEqual([
      expect.stringContaining("zzacme is not installed"),
      expect.stringContaining("zzjsontool"),
      expect.stringMatching(/guard: stop[\s\S]*Database: \d{3,} commands/),
    ]);
    expect(run.systemPrompt).toContain("stop and tell the user what to install");
    expect(new Set(run.requests.map(systemPromptOf)).size).toBe(1);
  });

  test("missing.action: abort ends the run, and keeps the result for the next prompt", async () => {
    const options = {
      mode: "rpc",
      prompts: ["Go.", "And now?"],
      script: [[bash("zzacme"), bash("sleep 0.2; echo sibling")], "It is missing."],
    };
    const run = await drivePi({ cwd: project(), agentDir: userConfig("missing.action: abort"), ...options });
    expect(run.requests.map(({ messages }) => messages.at(-1).role)).toEqual(["user", "user"]);
    expect(run.calls.map(({ text }) => text)).toEqual([expect.stringMatching(/^⛔/), "sibling\n"]);
  });

  test("an invented tool and an inactive one are told apart", async () => {
    const run = await drivePi({ cwd: project(), script: [{ name: "read_file" }, { name: "grep" }] });
    expect(run.calls.map(({ text }) => text)).toEqual([
      expect.stringContaining("Closest available: read."),
      expect.stringContaining("is inactive"),
    ]);
    expect(storedResults(run)[0].details._awareness.findings[0].code).toBe("unknown-tool");
  });

  test("after a resume, ids go on and old reminders are sent unchanged", async () => {
    const cwd = project();
    const first = await drivePi({ cwd, script: [{ ...bash(MASKED), id: "before" }] });
    const second = await drivePi({ cwd, sessionFile: first.sessionFile, script: [bash("ls")] });
    expect(second.requests[0].messages.find(({ role }) => role === "tool").content).toBe(first.calls[0].text);
    expect(readLog(cwd).map((record) => record.invocation_id)).toEqual(["bash-1", "bash-2"]);
  });

  test("a call with invalid arguments is logged, and its third try is a loop", async () => {
    const cwd = project();
    const run = await drivePi({ cwd, mode: "rpc", script: Array(3).fill({ name: "read", args: {} }) });
    expect(readLog(cwd).map(({ codes }) => codes)).toEqual([
      ["tool-error"],
      ["tool-error"],
      ["retry-loop", "tool-error"],
    ]);
    expect(run.calls.map(({ text }) => text.startsWith("Validation failed"))).toEqual([true, true, false]);
    expect(notices(run)).toEqual([]);
  });

  test("a call whose arguments are not JSON is logged", async () => {
    const cwd = project();
    const run = await drivePi({ cwd, script: [{ name: "read", args: '{"path": "a" "b"}' }] });
    expect(run.calls[0].text).toMatch(OLD_PI ? /./ : /^Invalid arguments for tool "read"/);
    expect(readLog(cwd)).toMatchObject([{ tool: "read", status: "failure", codes: ["tool-error"] }]);
  });

  test("an abort in mid-call is recorded as that, and the session goes on", async () => {
    const cwd = project();
    const onEvent = (event) =>
      event.type === "tool_execution_update" && JSON.stringify(event.partialResult).includes("started")
        ? { type: "abort" }
        : undefined;
    const run = await drivePi({
      cwd,
      mode: "rpc",
      prompts: ["Go.", "Again."],
      onEvent,
      script: [bash("echo started; sleep 30"), bash("echo fine")],
    });
    expect(readLog(cwd).map(({ codes }) => codes)).toEqual([["aborted"], []]);
    expect([run.calls[1].text, notices(run)]).toEqual(["fine\n", []]);
  });
});
