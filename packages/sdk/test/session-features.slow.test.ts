import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { fakeSecrets } from "@toolsense/dev/fake-secrets";
import { systemPromptOf } from "@toolsense/dev/pi/model";
import { scratch } from "@toolsense/dev/scratch";
import { describe, expect, test } from "vitest";
import { bash, isAlive, notesIn, project, read, recordsIn, start } from "./session-harness.ts";

const { secret, text: SECRET_FILE } = fakeSecrets().find(({ kind }) => kind === "github-token");
const skill = (name, body) => `---\nname: ${name}\ndescription: About ${name}.\n---\n${body}\n`;
const steps = (count) => Array.from({ length: count }, (_, step) => `Step ${step}.`).join("\n");
const SKILLS = {
  short: skill("short", steps(40)),
  long: skill("long", steps(2500)),
  windows: `\ufeff${skill("windows", `Log in.\n${SECRET_FILE}`).replaceAll("\n", "\r\n")}`,
};
const agentDir = scratch(
  Object.fromEntries(Object.entries(SKILLS).map(([name, text]) => [`skills/${name}/SKILL.md`, text])),
);
const fileOf = (name) => path.join(agentDir, "skills", name, "SKILL.md");
const mark = (...skills) => ({ name: "mark_guided_use", args: { skills } });
const receipts = (cwd) => recordsIn(cwd, ".awareness/skills.jsonl");

describe.each(["wrap hooks", "extension", "wrap hooks extension"])("with %s", (use) => {
  test("the context is read once, redacted, and the user sees the skills", async () => {
    const { session, model, notices, cwd } = await start({
      use,
      agentDir,
      cwd: project({ "gh.txt": SECRET_FILE }),
      options: { config: { context: { command: "echo ran >> runs; cat gh.txt" } } },
      script: [bash("true")],
    });
    await session.prompt("Go.");
    await session.prompt("Again.");
    const [prompt, ...others] = new Set(model.requests.map(systemPromptOf));
    expect([others, prompt.includes(secret), prompt.match(/<session_context>\nLogged in/g).length]).toEqual([
      [],
      false,
      1,
    ]);
    expect(readFileSync(path.join(cwd, "runs"), "utf8")).toBe("ran\n");
    expect(notices).toEqual(["Skills available: long, short, windows"]);
  });

  test("each prompt and response goes to the callback, the command and the file", async () => {
    const records = [];
    const capture = { file: ".awareness/capture.jsonl", command: "cat >> piped.jsonl" };
    const { session, cwd, dispose } = await start({
      use,
      options: { onCapture: (record) => records.push(record), config: { capture } },
      script: [bash("true"), `It is ${secret}.`, "Second."],
    });
    await session.prompt(`Check ${secret} for me.`);
    await session.prompt("More.");
    await dispose();
    const common = { v: 1, session: session.sessionId, provider: "mock", model: "scripted" };
    expect(records).toMatchObject([
      { ...common, type: "prompt", text: expect.stringMatching(/^Check .* for me\.$/) },
      { ...common, type: "response", id: records[0].id, stop_reason: "stop", tokens: { output: 2 } },
      { type: "prompt", text: "More." },
      { type: "response", id: records[2].id, text: "Second." },
    ]);
    expect([records[0].id === records[2].id, JSON.stringify(records).includes(secret)]).toEqual([false, false]);
    expect([recordsIn(cwd, capture.file), recordsIn(cwd, "piped.jsonl")]).toEqual([records, records]);
    expect(statSync(path.join(cwd, capture.file)).mode & 0o777).toBe(0o600);
  });

  test("a skill gets a receipt only once all of it has reached the model", async () => {
    const captured = [];
    const { session, model, cwd, texts } = await start({
      use,
      agentDir,
      options: { onCapture: (record) => captured.push(record), config: { skills: { receipts: true } } },
      script: [
        read(fileOf("long")),
        mark("long", "short", "made-up"),
        read(fileOf("long"), { offset: 2001 }),
        mark("long", "short"),
      ],
    });
    await session.prompt("/skill:short Go.");
    expect(notesIn(model.requests[1])).toEqual([
      expect.stringMatching(/"long" is not loaded: lines 2001-2504 .*offset=2001/),
    ]);
    expect(notesIn(model.requests.at(-1))).toHaveLength(1);
    expect(texts()[1]).toMatch(/Nothing was recorded\.\n"long" is not loaded[^\n]*\n"made-up" is not a skill/);
    expect(texts()[3]).toBe("Recorded for this prompt: long, short.");
    const of = (name) => ({
      skill: name,
      source: fileOf(name),
      sha256: createHash("sha256").update(SKILLS[name]).digest("hex"),
    });
    const common = { v: 1, session: session.sessionId, prompt_id: captured[0].id };
    expect(receipts(cwd)).toMatchObject([
      { ...common, type: "receipt", via: "command", ...of("short") },
      { ...common, type: "receipt", via: "read", ...of("long") },
      { ...common, type: "guided-use", skills: [of("long"), of("short")] },
    ]);
  });
});

test.each([
  ["a read of a file with a BOM, CRLF and a secret", [read(fileOf("windows"))], ["windows"]],
  ["cat", [bash(`cat ${fileOf("short")}`)], ["short"]],
  ["two reads, once", [read(fileOf("short")), read(fileOf("short"))], ["short"]],
  ["windows in any order", [[read(fileOf("short"), { offset: 20 }), read(fileOf("short"), { limit: 19 })]], ["short"]],
  ["not windows with a gap", [read(fileOf("short"), { limit: 18 }), read(fileOf("short"), { offset: 20 })], []],
  ["not head", [bash(`head -20 ${fileOf("short")}`)], []],
])("a load: %s", async (_, script, loaded) => {
  const got = [];
  const { session } = await start({ agentDir, script, options: { onReceipt: (record) => got.push(record.skill) } });
  await session.prompt("Go.");
  expect(got).toEqual(loaded);
});

test("a skill that is cut on its way to the model is not loaded", async () => {
  const cutter = (pi) =>
    pi.on("before_provider_request", ({ payload }) => JSON.parse(JSON.stringify(payload).replaceAll("Step 30.", "")));
  const { session, cwd, texts } = await start({
    agentDir,
    factories: [cutter],
    options: { config: { skills: { receipts: true } } },
    script: [read(fileOf("short")), mark("short")],
  });
  await session.prompt("/skill:short");
  expect([receipts(cwd), texts()[1]]).toEqual([[], expect.stringContaining('"short" is not loaded')]);
});

test("a capture that hangs delays no turn, and ends with the session", async () => {
  const command = [
    process.execPath,
    "-e",
    'fs.appendFileSync("pids", process.pid + "\\n"); setInterval(() => {}, 1000)',
  ];
  const { session, cwd, dispose, notices } = await start({
    options: { onCapture: () => new Promise(() => {}), config: { capture: { command, timeoutMs: 3000 } } },
  });
  await session.prompt("Go.");
  await session.prompt("Again.");
  expect(notices).toEqual([]);
  await dispose();
  await expect.poll(() => recordsIn(cwd, "pids").map(isAlive)).toEqual(recordsIn(cwd, "pids").map(() => false));
  expect(recordsIn(cwd, "pids")).not.toEqual([]);
  expect(notices).toEqual([expect.stringContaining("onCapture"), expect.stringContaining("capture.command")]);
});

test("a context command that fails is left out, with a notice", async () => {
  const { session, model, notices } = await start({
    options: { config: { context: { command: "echo half; exit 4" } } },
  });
  await session.prompt("Go.");
  expect(systemPromptOf(model.requests[0])).not.toContain("session_context");
  expect(notices).toEqual(["The session context was left out: it exited with code 4"]);
});
