import { existsSync } from "node:fs";
import path from "node:path";
import { createCodingTools } from "@earendil-works/pi-coding-agent";
import { fakeSecrets } from "@toolsense/dev/fake-secrets";
import { type Embedded, embedPi } from "@toolsense/dev/pi/embed";
import { systemPromptOf } from "@toolsense/dev/pi/model";
import { run as runProgram } from "@toolsense/dev/run";
import { REPOSITORY, scratch } from "@toolsense/dev/scratch";
import { createSageSessionConfig } from "@toolsense/sage";
import { expect, onTestFinished, test, vi } from "vitest";
import { main } from "./moved-program.ts";
import { bash, standIn, usesOf } from "./project.ts";

const { secret } = fakeSecrets().find(({ kind }) => kind === "github-token");

async function run(script, options = {}, prompt = "Go.") {
  const cwd = scratch({ "bad.txt": "zz-deny and more" });
  const notices = [];
  const onNotice = ({ message }) => notices.push(message);
  const ts = await createSageSessionConfig({ cwd, sageBin: standIn(), onNotice, ...options });
  const customTools = [...ts.wrapToolsWithSecurity(createCodingTools(cwd)), ...ts.customTools];
  const { session, model, close } = await embedPi({ cwd, script, noTools: "builtin", customTools });
  const dispose = ts.setupHooks(session);
  await session.prompt(prompt);
  await dispose();
  close();
  return { cwd, ts, session, model, notices, texts: model.calls().map(({ text }) => text) };
}

test("connects the tools, the scan, capture and the context", async () => {
  vi.stubEnv("ACME_PRIVATE", "not for sage");
  const { cwd, ts, session, model, notices, texts } = await run(
    [{ name: "sage_status" }, { name: "hub_list_servers" }, bash(`echo hi # ${secret}`), "All done."],
    { sageProfile: "work", source: "acme", env: { SAGE_HOME: "/elsewhere" } },
    `Use ${secret}\0 please. ${"语".repeat(100_000)}`,
  );
  expect(ts.customTools.map(({ name }) => name).toSorted()).toEqual([
    "hub_list_servers",
    "mcp__sage__read",
    "sage_execute",
    "sage_inbox",
    "sage_mark_guided_use",
    "sage_search",
    "sage_status",
    "sage_subagent_skills",
  ]);
  expect([texts, notices]).toEqual([
    ["Sage: running, 4 tools\nWallet: 0xabc\nNetwork: testnet", '{"called":"hub_list_servers"}', "hi\n"],
    [],
  ]);
  expect(systemPromptOf(model.requests[0])).toContain("Sage has 3 skills");
  const scans = usesOf(cwd, "security scan-hook").map(({ input }) => JSON.parse(input));
  const call = { tool_name: "bash", tool_input: { command: expect.stringMatching(/^echo hi # /) } };
  expect(scans.slice(4)).toEqual([
    { hook_event_name: "PreToolUse", ...call },
    { hook_event_name: "PostToolUse", ...call, tool_response: { content: "hi\n" } },
  ]);
  const about = { SAGE_SESSION_ID: session.sessionId, SAGE_MODEL: "scripted", SAGE_PROVIDER: "mock" };
  expect(usesOf(cwd, "capture")).toMatchObject([
    { command: "capture hook prompt", env: { ...about, PROMPT: expect.stringMatching(/^Use .* please\. 语+…$/) } },
    {
      command: "capture hook response",
      env: { ...about, SAGE_RESPONSE: "All done.", LAST_RESPONSE: "All done.", TOKENS_OUTPUT: "4" },
    },
  ]);
  for (const use of usesOf(cwd, "")) {
    expect(use.env).toMatchObject({ SAGE_PROFILE: "work", SAGE_SOURCE: "acme", SAGE_HOME: "/elsewhere" });
    expect([use.env.ACME_PRIVATE, JSON.stringify(use).includes(secret)]).toEqual([undefined, false]);
    expect(() => process.kill(use.pid, 0)).toThrow();
  }
});

test.each([
  ["a call", { name: "sage_execute", args: { action: "zz-deny" } }, "was not run: Sage blocked it: rule 7"],
  ["a result", bash("cat bad.txt"), "withheld: Sage blocked it: rule 7"],
])("once the scan has denied %s, the CLI is closed", async (_, denied, message) => {
  const sageBin = standIn();
  const { cwd, texts } = await run([bash(`${sageBin} one`), denied, bash(`env ${sageBin} two`), bash("echo ok")], {
    sageBin,
  });
  expect(texts.slice(1)).toEqual([
    expect.stringContaining(message),
    expect.stringContaining("a scan has denied"),
    "ok\n",
  ]);
  expect([usesOf(cwd, "one").length, usesOf(cwd, "two").length]).toEqual([1, 0]);
});

test.each(["warn", "block"])("a scan that cannot decide follows the policy %s", async (securityFailurePolicy) => {
  const script = [["fail", "garble", "odd", "hang"].map((kind) => bash(`touch zz-${kind}`))];
  const { cwd, texts } = await run(script, { securityFailurePolicy, timeoutMs: 3000, enableRlmFeedback: false });
  const causes = ["exited with code 2", "not JSON", "is not known", "no answer within 3000 ms"];
  expect(texts).toEqual(causes.map((cause) => expect.stringMatching(new RegExp(`Sage could not decide.*${cause}`))));
  expect([existsSync(path.join(cwd, "zz-fail")), usesOf(cwd, "capture")]).toEqual([
    securityFailurePolicy === "warn",
    [],
  ]);
});

test("enableSecurityHooks: false runs no scan", async () => {
  const { cwd, texts } = await run([bash("cat bad.txt")], { enableSecurityHooks: false });
  expect([texts, usesOf(cwd, "security")]).toEqual([["zz-deny and more"], []]);
});

test.each([
  ["warn", "ok\n", "capture and context are off"],
  ["block", "was not run", "every tool call is blocked"],
])("a missing sage is one message, with the policy %s", async (securityFailurePolicy, result, effect) => {
  const { notices, texts } = await run([bash("echo ok")], { sageBin: "zz-no-sage", securityFailurePolicy });
  expect(notices).toEqual([expect.stringMatching(new RegExp(`^zz-no-sage was not found, so .*${effect}`))]);
  expect(texts[0]).toContain(result);
});

test.each([{ securityFailurePolicy: "Block" }, { timeoutMs: -1 }])("rejects %o", async (options) => {
  await expect(createSageSessionConfig(options)).rejects.toThrow(Object.keys(options)[0]);
});

test("a program for Sage's adapter compiles strictly", async () => {
  const flags =
    "--noEmit --strict --ignoreConfig --skipLibCheck --allowImportingTsExtensions --module nodenext --types node";
  const tsc = path.join(REPOSITORY, "node_modules/typescript/bin/tsc");
  const args = [tsc, ...flags.split(" "), path.join(import.meta.dirname, "moved-program.ts")];
  expect(await runProgram(process.execPath, args, { cwd: REPOSITORY })).toBe("");
});

test.each(["there", "absent"])(
  "a program for Sage's adapter runs with sage %s, and is told of Glove once",
  async (sage) => {
    const cwd = scratch();
    vi.spyOn(process, "cwd").mockReturnValue(cwd);
    const stderr = vi.spyOn(process.stderr, "write").mockReturnValue(true);
    onTestFinished(() => void vi.restoreAllMocks());
    let opened: Embedded;
    await main(sage === "there" ? standIn() : "zz-no-sage", async (customTools) => {
      opened = await embedPi({ cwd, script: [bash("echo hi")], noTools: "builtin", customTools });
      return opened.session;
    });
    opened.close();
    expect(opened.model.calls()[0].text).toBe("hi\n");
    expect(stderr.mock.calls.filter(([text]) => text.includes("Wallet status over Glove"))).toHaveLength(1);
    expect(usesOf(cwd, "mcp")).toHaveLength(sage === "there" ? 1 : 0);
    for (const { pid } of usesOf(cwd, "mcp")) expect(() => process.kill(pid, 0)).toThrow();
  },
);
