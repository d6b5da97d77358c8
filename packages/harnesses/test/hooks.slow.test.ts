import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fakeSecrets } from "@toolsense/dev/fake-secrets";
import { REPOSITORY, writeFiles } from "@toolsense/dev/scratch";
import { describe, expect, test } from "vitest";
import { openCodeHooks } from "../src/opencode/hooks.ts";
import { correction as correctionIn } from "../src/transcript.ts";
import { agent, sample } from "./agents.ts";

const HOSTS = ["claude", "codex", "gemini", "opencode"];
const FAILING = "FAILED tests/test_a.py::test_total - assert 1 == 2\n1 failed, 4 passed in 0.12s";
const { secret } = fakeSecrets().find(({ kind }) => kind.includes("github"));

describe.each(HOSTS)("%s", (host) => {
  test("a sound call is untouched, and logged", async () => {
    const { shell, notices, log } = agent(host);
    expect(await shell("echo fine", "fine")).toEqual({ sent: "fine" });
    expect(notices).toEqual([]);
    expect(log()).toMatchObject([{ host, session: "one", tool: "bash", status: "success", invocation_id: "bash-1" }]);
  });

  test("a hidden failure is told, and an open one is only logged", async () => {
    const { shell, log } = agent(host);
    expect((await shell("pytest | tail -2", FAILING)).sent).toMatch(/⚠️ .*`pytest`.*hid/s);
    expect((await shell("pytest", FAILING, 1)).sent).toBe(FAILING);
    expect(log().map(({ codes }) => codes)).toEqual([["masked-failure"], ["exit-code"]]);
  });

  test("a missing command stops the agent, as the session's start announced", async () => {
    const { start, shell, notices } = agent(host);
    expect(await start()).toContain("[toolsense]");
    expect((await shell("nosuchtool x", "bash: nosuchtool: command not found", 127)).sent).toContain("Not installed");
    expect(notices).toEqual([expect.stringContaining("nosuchtool is not installed")]);
  });

  test("a loop is seen across events", async () => {
    const { shell, log } = agent(host);
    for (let round = 0; round < 3; round++) await shell("make lint", "make: *** [lint] Error 1", 2);
    expect(log().at(-1).codes).toContain("retry-loop");
  });

  test("a deletion is stopped, until the user's reply allows that call once", async () => {
    const { shell, prompt, notices } = agent(host, { files: { "notes.txt": "a", "more.txt": "b" } });
    const { block } = await shell("rm notes.txt");
    const [reply] = /toolsense allow \w+/.exec(block);
    expect(notices[0]).toContain(reply);
    expect(await prompt(`Why should I send ${reply}?`)).toBeUndefined();
    expect(await prompt("toolsense allow 000000")).toContain("No call");
    expect((await shell("rm notes.txt")).block).toBeDefined();
    expect(await prompt(reply)).toContain("The user allows");
    expect((await shell("rm more.txt")).block).toBeDefined();
    expect((await shell("rm notes.txt")).block).toBeUndefined();
    expect((await shell("rm notes.txt")).block).toBeDefined();
  });

  test("safety.headless: allow lets it run, but not a change of toolsense's own hooks", async () => {
    const { shell } = agent(host, { settings: "safety.headless: allow" });
    expect((await shell("git reset --hard")).block).toBeUndefined();
    expect((await shell(`toolsense uninstall ${host}`)).block).toContain("protected");
  });

  test("a false claim is corrected once for each prompt", async () => {
    const { prompt, shell, end, notices } = agent(host);
    await prompt("Fix it.");
    await shell("pytest", FAILING, 1);
    const correction = await end("All tests pass.");
    expect(correction).toContain("tell the user plainly");
    expect(correctionIn({}, correction)).toHaveLength(1);
    if (host === "gemini") await prompt(correction);
    expect(await end("All tests pass.")).toBeUndefined();
    expect(notices.at(-1)).toContain("What was checked");
    await prompt("Again.");
    await shell("pytest", "5 passed in 0.1s");
    expect(await end("All tests pass.")).toBeUndefined();
  });

  test("a protected file is not written", async () => {
    const { write } = agent(host, { settings: "safety.protectedPaths: [notes.txt]" });
    expect((await write("notes.txt", "new")).block).toContain("protected");
    expect((await write("other.txt", "new")).block).toBeUndefined();
  });

  test("a fault in the settings is told once", async () => {
    const { shell, notices } = agent(host, { settings: "safety.mod: ask" });
    for (const command of ["ls", "git reset --hard", "ls"]) await shell(command);
    expect(notices.filter((notice) => notice.includes("1 problem"))).toHaveLength(1);
  });

  test.each([["{broken"], ['{"v":1,"memory":{"hooks":{"told":3,"project":[]},"deferred":7}}'], ['{"v":99}']])(
    "a store that holds %s costs neither a result nor the gate",
    async (text) => {
      const { shell, agentDir } = agent(host);
      await shell("ls");
      writeFileSync(path.join(agentDir, "toolsense/sessions/one.json"), text);
      expect((await shell("pytest | tail -2", FAILING)).sent).toContain("⚠️");
      expect((await shell("git reset --hard")).block).toContain("was not run");
    },
  );
});

describe.each(HOSTS.slice(0, 3))("the payloads of %s", (host) => {
  const names = readdirSync(path.join(REPOSITORY, "packages/dev/fixtures/hosts", host)).flatMap(
    (file) => /^(.*)\.json$/.exec(file)?.[1] ?? [],
  );

  test("are answered whatever a newer version puts in a field", async () => {
    const { send, notices } = agent(host);
    for (const name of names) {
      for (const key of ["tool_name", "tool_input", "tool_response", "error", "prompt", "hook_event_name"]) {
        if (key in sample(host, name)) for (const value of [null, [7, null]]) await send(name, { [key]: value });
      }
    }
    expect(notices).toEqual([]);
  });

  test.each([[{ script: "rm notes.txt" }], [{ command: 7 }], [["rm", "notes.txt"]], [null]])(
    "are refused if a shell's input is %j",
    async (tool_input) => {
      const { send, log } = agent(host);
      expect((await send("before-shell", { tool_input })).block).toMatch(/was not run.* has no "command"/);
      expect(log()).toMatchObject([{ tool: "bash", status: "failure" }]);
      const ungated = agent(host, { settings: "safety.mode: off" });
      expect((await ungated.send("before-shell", { tool_input })).block).toBeUndefined();
    },
  );

  test("are answered once where the user and the project both have the hooks", async () => {
    const { send } = agent(host);
    const notes = async (name, fields, scopes = ["user", "project"]) => {
      const replies = await Promise.all(scopes.map((scope) => send(name, fields, scope)));
      return replies.filter(({ note }) => note).length;
    };
    const prompt = { prompt: "toolsense allow 000000" };
    expect(await notes("session-start", {})).toBe(1);
    for (const scopes of [["user"], ["user"], ["user", "project"], ["project", "user"], ["project", "user"]])
      expect(await notes("user-prompt", prompt, scopes)).toBe(1);
    const call = { tool_input: { command: "git reset --hard" } };
    const blocks = [await send("before-shell", call, "user"), await send("before-shell", call, "project")];
    expect(blocks.filter(({ block }) => block)).toHaveLength(1);
  });
});

test.each([
  ["claude", "after-shell-grep-no-match", []],
  ["claude", "after-shell-cut", ["output-truncated"]],
  ["claude", "after-shell-timeout-killed", ["timed-out"]],
  ["claude", "after-shell-timeout-backgrounded", []],
  ["claude", "after-read", []],
  ["claude", "after-edit", []],
  ["codex", "after-shell-cut", ["output-truncated"]],
  ["codex", "after-shell-cut-over-1mib", ["output-truncated"]],
  ["codex", "after-patch", []],
  ["gemini", "after-shell-exit-3", ["exit-code"]],
  ["gemini", "after-shell-timeout", ["timed-out"]],
  ["gemini", "after-subagent", []],
  ["opencode", "after-shell-cut-exit-1", ["output-truncated", "exit-code"]],
  ["opencode", "after-shell-timeout", ["timed-out"]],
  ["opencode", "after-patch", []],
])("%s's %s gives %j", async (host, name, codes) => {
  const { send, hooks, log } = agent(host);
  const { input, output } = sample(host, name);
  await (hooks ? hooks["tool.execute.after"](input, output) : send(name));
  expect(log()[0].codes.toSorted()).toEqual(codes.toSorted());
});

test.each(["claude", "codex"])(
  "in %s, a call in another folder is judged there, by the project's rules",
  async (host) => {
    const files = { "sub/keep.txt": "a", ".awarenessrc.yml": "safety.protectedPaths: [sub/keep.txt]" };
    const { send, cwd } = agent(host, { files });
    await send("session-start");
    const touch = (folder, file) => send("before-shell", { cwd: folder, tool_input: { command: `echo a >> ${file}` } });
    expect((await touch(path.join(cwd, "sub"), "keep.txt")).block).toContain("protected");
    expect((await touch(path.dirname(cwd), `${path.basename(cwd)}/sub/keep.txt`)).block).toContain("protected");
    expect((await touch(cwd, "keep.txt")).block).toBeUndefined();
  },
);

test("Claude Code asks where a person is present, and offers no grant that it cannot keep", async () => {
  const { shell, log } = agent("claude", { headless: false });
  const { ask } = await shell("rm notes.txt");
  expect([ask.includes("deletes notes.txt"), ask.includes("Always")]).toEqual([true, false]);
  expect(log()[0].gate).toMatchObject({ decision: "approved", by: "user" });
});

test("Claude Code cannot replace a failure, so nothing is said to be withheld", async () => {
  const { shell, log } = agent("claude", { settings: "scan.secrets: block" });
  await shell("env; exit 1", `TOKEN=${secret}`, 1);
  expect(log()[0].codes).toEqual(["secret-exposed", "exit-code"]);
});

test("OpenCode's model is told an exit code, and a call that threw is logged once", async () => {
  const { hooks, log } = agent("opencode");
  const { input, output } = sample("opencode", "after-shell-exit-3");
  await hooks["tool.execute.after"](input, output);
  expect(output.output).toMatch(/^out\nerr\n+Exit code: 3$/);
  const failed = sample("opencode", "event-edit-no-match");
  const { part } = failed.event.properties;
  await hooks["tool.execute.before"](part, { args: part.state.input });
  for (const _ of [1, 2]) await hooks.event(failed, {});
  expect(log().map(({ tool, status }) => `${tool} ${status}`)).toEqual(["bash failure", "edit failure"]);
});

test("OpenCode gets hooks from one plugin where the user and the project both have it", () => {
  const input = { directory: "/a", client: {} };
  const count = (given, scope) => Object.keys(openCodeHooks(given, scope)).length;
  expect(count(input, "user")).toBeGreaterThan(0);
  expect(count({ ...input }, "project")).toBe(0);
  expect(count({ directory: "/b", client: {} }, "user")).toBeGreaterThan(0);
});

test("a session that version 1 stored still knows its refused call", async () => {
  const { prompt, shell, agentDir } = agent("gemini");
  const stored = readFileSync(path.join(REPOSITORY, "packages/dev/fixtures/formats/hook-session.v1.json"));
  writeFiles(agentDir, { "toolsense/sessions/one.json": stored });
  expect(await prompt("toolsense allow 6d1226")).toContain("The user allows");
  expect((await shell("rm notes.txt")).block).toBeUndefined();
});

test("Gemini CLI's agent is not held to what it took back", async () => {
  const { send, shell, notices, cwd } = agent("gemini");
  await shell("pytest", FAILING, 1);
  const last = "One test still fails.";
  writeFiles(cwd, { "chat.jsonl": `${JSON.stringify({ type: "gemini", content: last })}\n{"$set":{}}\n` });
  const fields = { prompt_response: `All tests pass.\n${last}`, transcript_path: path.join(cwd, "chat.jsonl") };
  expect((await send("stop", fields)).block).toBeUndefined();
  expect(notices.join()).not.toContain("All tests pass");
});

test("an OpenCode session that the user stopped is not sent on", async () => {
  const { prompt, shell, hooks, prompts } = agent("opencode");
  await prompt("Fix it.");
  await shell("pytest", FAILING, 1);
  await hooks["experimental.text.complete"]({ sessionID: "one" }, { text: "All tests pass." });
  for (const type of ["session.error", "session.idle"])
    await hooks.event({ event: { type, properties: { sessionID: "one" } } });
  expect(prompts).toEqual([]);
});

test("missing.action: abort ends Gemini CLI's run", async () => {
  const { send } = agent("gemini", { settings: "missing.action: abort" });
  const tool_response = { llmContent: "Output: bash: nosuchtool: command not found\nExit Code: 127" };
  const { reply } = await send("after-shell-ok", { tool_input: { command: "nosuchtool" }, tool_response });
  expect(reply).toMatchObject({ continue: false, stopReason: expect.stringContaining("nosuchtool") });
});

test.each([
  ["*** Update File: a.txt\n@@\n-a\n+b\n*** Delete File: notes.txt", true],
  ["*** Delete File: -my notes", true],
  ["*** Delete File: notes.txt\n*** Add File: notes.txt\n+new", false],
  ["*** Delete File: dist/a.js", false],
  ["*** Add File: a.md\n+*** Delete File: notes.txt", false],
])("a patch is stopped where rm would be, case %#", async (steps, isStopped) => {
  const { send } = agent("codex", { files: { "notes.txt": "a", "-my notes": "b", "dist/a.js": "c" } });
  const { block } = await send("before-patch", { tool_input: { command: `*** Begin Patch\n${steps}\n*** End Patch` } });
  expect(block !== undefined).toBe(isStopped);
});
