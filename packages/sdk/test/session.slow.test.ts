import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import {
  createCodemodeExtension,
  createCodingTools,
  DefaultResourceLoader,
  SessionManager,
} from "@earendil-works/pi-coding-agent";
import { fakeSecrets } from "@toolsense/dev/fake-secrets";
import { embedPi } from "@toolsense/dev/pi/embed";
import { systemPromptOf } from "@toolsense/dev/pi/model";
import { REPOSITORY, readLog, scratch } from "@toolsense/dev/scratch";
import { createExtension } from "@toolsense/pi-host";
import { createSessionConfig, wrapTools } from "@toolsense/sdk";
import { describe, expect, test } from "vitest";
import { bash, MASKED, notesIn, project, read, start } from "./session-harness.ts";

const GUIDELINE = "stop and tell the user what to install";
const LONG = Array.from({ length: 400 }, (_, line) => `row ${line}`).join("\n");
const { secret, text: SECRET_FILE } = fakeSecrets().find(({ kind }) => kind === "github-token");

/** Replaces the payload, which only the last hook can see. */
const cutter = (pi) =>
  pi.on("before_provider_request", ({ payload }) => ({
    ...payload,
    messages: payload.messages.map((message) =>
      message.role === "tool" && message.content.startsWith("row 0")
        ? { ...message, content: message.content.slice(0, 500) }
        : message,
    ),
  }));

const verdicts = (cwd) => readLog(cwd).filter(({ type }) => type === "seen");
const ids = (cwd) => readLog(cwd).flatMap((record) => (record.type === "seen" ? [] : record.invocation_id));

test("the documented snippet compiles strictly, with no cast", () => {
  const flags = "--ignoreConfig --noEmit --strict --skipLibCheck --allowImportingTsExtensions --module nodenext";
  const args = [...flags.split(" "), "--target", "es2023", "--types", "node", "packages/sdk/test/session-snippet.ts"];
  const tsc = path.join(REPOSITORY, "node_modules/typescript/bin/tsc");
  const { stdout, status } = spawnSync(process.execPath, [tsc, ...args], { cwd: REPOSITORY, encoding: "utf8" });
  expect([stdout, status]).toEqual(["", 0]);
});

describe.each([
  ["hooks", []],
  ["wrap hooks", []],
  ["extension", []],
  ["wrap extension", []],
  ["wrap hooks extension", []],
  ["wrap hooks", [createExtension()]],
  ["wrap hooks extension", [createExtension()]],
])("with %s, and installed: %o", (use, installed) => {
  test("everything acts, and acts once", async () => {
    const asked = [];
    const approve = ({ command }) => asked.push(command) === 1;
    const { session, model, cwd, texts, sessionFile, dispose } = await start({
      use,
      cwd: project({ "long.txt": LONG, "gh.txt": SECRET_FILE }),
      factories: [cutter, ...installed],
      options: { approve, config: { safety: { mode: "destructive", protectedPaths: ["made*"] } } },
      script: [
        bash(MASKED),
        { name: "invented" },
        bash("echo a > made-1"),
        bash("echo b > made-2"),
        read("gh.txt"),
        read("long.txt"),
        "Read.",
      ],
    });
    await session.prompt("Go.");
    await dispose();
    const [masked, invented, , refused] = texts();
    expect(masked.match(/⚠️/g)).toHaveLength(1);
    expect(invented).toMatch(/^⛔ \[toolsense\] [^⛔]*invented/);
    expect(refused).toMatch(/^⛔ \[toolsense\] This call was not run/);
    expect([asked.length, ...["made-1", "made-2"].map((file) => existsSync(path.join(cwd, file)))]).toEqual([
      2,
      true,
      false,
    ]);
    expect(ids(cwd)).toEqual(["bash-1", "invented-2", "bash-3", "bash-4", "read-5", "read-6"]);
    expect(verdicts(cwd)).toMatchObject([{ invocation_id: "read-6", seen_chars: 500 }]);
    expect(notesIn(model.requests.at(-1))).toHaveLength(1);
    expect(new Set(readLog(cwd).map((record) => record.session))).toEqual(new Set([session.sessionId]));
    const prompts = new Set(model.requests.map(systemPromptOf));
    expect([prompts.size, [...prompts][0].split(GUIDELINE).length]).toEqual([1, 2]);
    const stored = readFileSync(sessionFile, "utf8");
    expect(stored + JSON.stringify(model.requests)).not.toContain(secret);
    expect(stored.match(/"_awareness"/g)).toHaveLength(6);
  });

  test("missing.action: abort ends the run after the whole batch", async () => {
    const { session, model, cwd } = await start({
      use,
      factories: installed,
      options: { config: { missing: { action: "abort" } } },
      script: [[bash("zzabsent"), bash("sleep 0.2; echo x > done")], bash("echo more")],
    });
    await session.prompt("Go.");
    expect([model.requests.length, existsSync(path.join(cwd, "done")), ids(cwd).length]).toEqual([1, true, 2]);
  });
});

test("a skill's rules reach the gate", async () => {
  const skill = '---\nname: acme\ndescription: Acme.\nsafety:\n  zzacme:\n    "zzacme list *": READ\n---\nUse it.\n';
  const { session, texts } = await start({
    agentDir: scratch({ "skills/acme/SKILL.md": skill }),
    options: { config: { safety: { mode: "read-only" } } },
    script: [bash("zzacme list all"), bash("zzacme deploy")],
  });
  await session.prompt("Go.");
  expect(texts().map((text) => text.includes("was not run"))).toEqual([false, true]);
});

test.each(["wrap hooks", "extension"])(
  "a session begun with %s resumes with its ids and its guideline",
  async (use) => {
    const first = await start({ use, script: [bash("echo one"), bash("echo two")] });
    await first.session.prompt("Go.");
    await first.dispose();
    const { cwd } = first;
    const again = await start({
      cwd,
      sessionManager: SessionManager.open(first.sessionFile),
      script: [bash("echo 3")],
    });
    await again.session.prompt("Go on.");
    expect(ids(cwd)).toEqual(["bash-1", "bash-2", "bash-3"]);
    expect(new Set(readLog(cwd).map(({ session }) => session)).size).toBe(1);
    expect(systemPromptOf(again.model.requests[0]).split(GUIDELINE)).toHaveLength(2);
  },
);

test("compaction is reported as compaction, and a move to another branch as nothing", async () => {
  const { session, cwd, notices } = await start({
    cwd: project({ "long.txt": LONG }),
    script: [read("long.txt"), "Done.", "Done.", read("long.txt"), "Done.", "Done."],
  });
  await session.prompt("Go.");
  await session.navigateTree(session.getUserMessagesForForking()[0].entryId);
  for (const prompt of ["Else.", "Read.", "More."]) await session.prompt(prompt);
  expect(verdicts(cwd)).toEqual([]);
  session.settingsManager.applyOverrides({ compaction: { keepRecentTokens: 1 } });
  await session.compact();
  await session.prompt("Go on.");
  expect([verdicts(cwd).map(({ kind }) => kind), notices]).toEqual([["COMPACTED"], []]);
});

test("the extension covers the calls of a codemode script", async () => {
  const code = 'return (await tools.bash({ command: "cat gh.txt" })).output;';
  const { session, texts } = await start({
    use: "hooks extension",
    cwd: project({ "gh.txt": SECRET_FILE }),
    factories: [createCodemodeExtension()],
    tools: ["bash", "codemode"],
    script: [{ name: "codemode", args: { code } }],
  });
  await session.prompt("Go.");
  expect([texts()[0].includes("Logged in"), texts()[0].includes(secret)]).toEqual([true, false]);
});

test("an unwrapped tool is gated by its annotations, and keeps its details", async () => {
  const tool = (name, annotations) => ({
    name,
    label: name,
    description: name,
    annotations,
    parameters: { type: "object", properties: {} },
    execute: async () => ({ content: [{ type: "text", text: "ran" }], details: { own: 1 } }),
  });
  const { session, texts } = await start({
    use: "hooks",
    customTools: [tool("look", { readOnlyHint: true }), tool("wipe", { destructiveHint: true })],
    script: [{ name: "look" }, { name: "wipe" }],
  });
  await session.prompt("Go.");
  expect(texts()).toEqual(["ran", expect.stringContaining("was not run")]);
  expect(session.messages.find(({ role }) => role === "toolResult").details).toMatchObject({ own: 1, _awareness: {} });
});

test("an extension from a loader that was reloaded still gates", async () => {
  const cwd = project();
  const ts = await createSessionConfig({ cwd, config: { safety: { mode: "read-only" } }, onNotice() {} });
  const extensionFactories = [createExtension(), ts.extension];
  const resourceLoader = new DefaultResourceLoader({ cwd, agentDir: scratch(), extensionFactories });
  await resourceLoader.reload();
  await resourceLoader.reload();
  const { session, model, close } = await embedPi({ cwd, resourceLoader, script: [bash("touch made")] });
  await session.prompt("Go.");
  await ts.dispose();
  close();
  expect([model.calls()[0].text, ids(cwd)]).toEqual([expect.stringContaining("was not run"), ["bash-1"]]);
});

test("dispose undoes the hooks, flushes the log, and can be called again", async () => {
  const { session, model, cwd, ts, dispose, texts } = await start({
    use: "hooks",
    cwd: scratch(),
    script: [bash("true"), "Done.", { name: "invented" }, bash("false | cat")],
  });
  expect(ts.setupHooks(session)).toBe(dispose);
  await session.prompt("Go.");
  expect(readLog(cwd)).toEqual([]);
  await Promise.all([dispose(), dispose()]);
  await session.prompt("Again.");
  expect([ids(cwd), texts()[1]]).toEqual([["bash-1"], "Tool invented not found"]);
  expect(systemPromptOf(model.requests.at(-1))).not.toContain(GUIDELINE);
  expect(() => ts.setupHooks(session)).toThrow("after dispose()");
});

test("two sessions share nothing", async () => {
  const script = [bash("touch made"), "Done.", bash("touch made")];
  const asked = [0, 0];
  const runs = await Promise.all(
    ["always", false].map((answer, index) => {
      const approve = () => ++asked[index] && answer;
      return start({ script, options: { approve, config: { safety: { mode: "ask" } } } });
    }),
  );
  for (const prompt of ["Go.", "Again."]) await Promise.all(runs.map(({ session }) => session.prompt(prompt)));
  expect([asked, ...runs.map(({ cwd }) => ids(cwd))]).toEqual([
    [1, 2],
    ["bash-1", "bash-2"],
    ["bash-1", "bash-2"],
  ]);
  expect(() => runs[0].ts.setupHooks(runs[1].session)).toThrow("second session");
});

test("hooks with nobody to ask use the `approve` of a tool that was wrapped separately", async () => {
  const cwd = project({ "old.txt": "" });
  const asked = [];
  const customTools = wrapTools(createCodingTools(cwd), { cwd, approve: ({ command }) => asked.push(command) > 0 });
  const { session } = await start({ cwd, use: "hooks", noTools: "builtin", customTools, script: [bash("rm old.txt")] });
  await session.prompt("Go.");
  expect([asked, existsSync(path.join(cwd, "old.txt"))]).toEqual([["rm old.txt"], false]);
});

test("by default there are no tools and no servers", async () => {
  const ts = await createSessionConfig({ cwd: project() });
  expect([ts.customTools, ts.mcpBridge.servers(), ts.wrapToolsWithSecurity]).toEqual([[], [], ts.wrapTools]);
  expect(() => ts.setupHooks({ session: {} })).toThrow("takes the session");
});
