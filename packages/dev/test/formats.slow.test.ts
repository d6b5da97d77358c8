// The samples are what a release really stored. They are never edited: every later release must open them.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { LogRecordSchema } from "@toolsense/envelope-types/schema";
import { fileStore, Pipeline } from "@toolsense/pipeline";
import { restoreCopies } from "@toolsense/pipeline/undo";
import { Check } from "typebox/value";
import { expect, test } from "vitest";
import { drivePi } from "../src/pi/drive.ts";
import { run } from "../src/run.ts";
import { parseLines, REPOSITORY, readLog, scratch } from "../src/scratch.ts";

const file = (name) => path.join(REPOSITORY, "packages/dev/fixtures/formats", name);
const sample = (name, cwd = "/project") => readFileSync(file(name), "utf8").replaceAll("/project", cwd);

/** The JSON that a command prints, whether or not it found something. */
const toolsense = (...args) =>
  run(process.execPath, [path.join(REPOSITORY, "packages/cli/src/main.ts"), ...args, "--json"], { cwd: scratch() })
    .catch(({ message }) => message.slice(message.indexOf("\n")))
    .then(JSON.parse);

test("a log opens", async () => {
  expect(parseLines(sample("log.v1.jsonl")).map((record) => Check(LogRecordSchema, record))).toEqual(
    Array(6).fill(true),
  );
  expect(await toolsense("stats", file("log.v1.jsonl"))).toMatchObject({ calls: 5, findings: { "masked-failure": 1 } });
  expect((await toolsense("report", file("log.v1.jsonl"))).verdicts).toMatchObject([{ kind: "CONTENT_DROPPED" }]);
});

test("a recording opens", async () => {
  expect((await toolsense("report", file("recording.v1.jsonl"))).verdicts).toMatchObject([
    { id: "check_order#1", lostKeys: ["delayed"] },
  ]);
});

test("grants and trust records open", async () => {
  const cwd = scratch({ ".awarenessrc.yml": "safety.headless: allow\n", "old.txt": "", "new.txt": "" });
  const agentDir = scratch({
    "toolsense/grants.json": sample("grants.v1.json", cwd),
    "toolsense/trust.json": sample("trust.v1.json", cwd),
  });
  const pipeline = await Pipeline.create({ cwd, agentDir, persistGrants: true });
  const question = (command) => pipeline.question({ id: "1", tool: "bash", input: { command } });
  expect([
    pipeline.config.safety.headless,
    await question("rm old.txt"),
    (await question("rm new.txt")).destructive,
  ]).toEqual(["allow", undefined, true]);
});

test("the key of placeholders opens", async () => {
  const agentDir = scratch({ "toolsense/placeholder-key.json": sample("placeholder-key.v1.json") });
  const { scan } = await Pipeline.create({ cwd: scratch(), agentDir, store: fileStore("s", { agentDir }) });
  expect(await scan.clean(`DB_PASSWORD=${"aB3x".repeat(2)}9Qz`)).toMatch(/_puwr2x3oge$/);
});

test("kept copies open, and so does the stock of a session that was killed", async () => {
  const cwd = scratch();
  const contents = ["mine\n", "also mine\n"].map((text) => [
    `toolsense/copies/content/${createHash("sha256").update(text).digest("hex")}`,
    text,
  ]);
  const agentDir = scratch({
    ...Object.fromEntries(contents),
    "toolsense/copies/changes/2026-12-25.jsonl": sample("copies-changes.v1.jsonl", cwd),
    "toolsense/copies/sessions/a.jsonl": sample("copies-session.v1.jsonl", cwd),
    "toolsense/copies/usage.json": sample("copies-usage.v1.json"),
  });
  restoreCopies((await Pipeline.create({ cwd, agentDir })).loaded, ["."]);
  expect(["a.txt", "b.txt"].map((name) => readFileSync(path.join(cwd, name), "utf8"))).toEqual([
    "mine\n",
    "also mine\n",
  ]);
});

test("a Pi session resumes with its mode and its ids, and is audited by its envelopes", async () => {
  const cwd = scratch({ a: "" });
  const sessionFile = path.join(scratch({ "session.jsonl": sample("pi-session.v1.jsonl", cwd) }), "session.jsonl");
  await drivePi({ cwd, sessionFile, script: [{ id: "later", name: "bash", args: { command: "touch b" } }] });
  expect(readLog(cwd)).toMatchObject([{ invocation_id: "bash-6", gate: { decision: "blocked" } }]);
  expect((await toolsense("audit", file("pi-session.v1.jsonl"))).findings).toContainEqual(
    expect.objectContaining({ code: "masked-failure", live: true }),
  );
});

test("a Pi session resumes with its memory", async () => {
  const cwd = scratch({ "notes.txt": "changed by the user\n" });
  const sessionFile = path.join(scratch({ "session.jsonl": sample("pi-memory.v1.jsonl", cwd) }), "session.jsonl");
  const script = [
    { name: "bash", args: { command: "ls absent" } },
    { name: "write", args: { path: "notes.txt", content: "new\n" } },
    "All tests pass.",
  ];
  const { requests } = await drivePi({ cwd, sessionFile, script });
  expect(
    readLog(cwd)
      .slice(0, 2)
      .map(({ codes }) => codes),
  ).toEqual([expect.arrayContaining(["retry-loop"]), expect.arrayContaining(["stale-overwrite"])]);
  expect(JSON.stringify(requests.at(-1).messages.at(-1))).toContain("node --test");
});

test("captures, receipts and log lines are still written with every field that they had", async () => {
  const cwd = scratch({ a: "" });
  const agentDir = scratch({
    "awarenessrc.yml": "capture.file: .awareness/capture.jsonl\nskills.receipts: true\n",
    "skills/review/SKILL.md": "---\nname: review\ndescription: Reviews.\n---\nRead the diff.\n",
  });
  await drivePi({
    cwd,
    agentDir,
    prompts: ["/skill:review go"],
    script: [{ name: "mark_guided_use", args: { skills: ["review"] } }],
  });
  const shapeOf = (record) =>
    Object.fromEntries(
      Object.entries(record).map(([key, value]) => [key, /^(?:v|type)$/.test(key) ? value : typeof value]),
    );
  for (const name of ["capture", "skills"]) {
    const written = parseLines(readFileSync(path.join(cwd, ".awareness", `${name}.jsonl`), "utf8"));
    expect(written.map(shapeOf)).toMatchObject(parseLines(sample(`${name}.v1.jsonl`)).map(shapeOf));
  }
  expect(shapeOf(readLog(cwd)[0])).toMatchObject(shapeOf(parseLines(sample("log.v1.jsonl"))[0]));
});
