import { existsSync, readFileSync, statSync, utimesSync } from "node:fs";
import path from "node:path";
import { scratch } from "@toolsense/dev/scratch";
import { expect, test } from "vitest";
import { fileStore } from "../src/index.ts";
import { exited, start } from "./harness.ts";

const FILE = "toolsense/sessions/s.json";
const stored = (agentDir, more) => start({ agentDir, store: fileStore("s", { agentDir }), ...more });

async function loops({ bash }) {
  const failure = () => bash("make", exited(2, "make: *** No rule to make target 'a'."));
  return [await failure(), await failure(), await failure()].map(({ codes }) => codes.includes("retry-loop"));
}

test.each([
  ["torn", '{"v":1,"memory":{"ca'],
  ["of another shape", '{"v":1,"memory":{"calls":"x","failures":[],"deferred":7}}'],
])("a store that is %s starts afresh", async (_, text) => {
  const session = await stored(scratch({ [FILE]: text }));
  expect([await loops(session), session.notices]).toEqual([[false, false, true], []]);
});

test.each([
  ["is a later release's", { [FILE]: '{"v":2}' }, /later release/],
  ["cannot be written", { "toolsense/sessions": "a file" }, /sessions/],
])("a store that %s is reported once and left alone, and the session goes on", async (_, files, cause) => {
  const agentDir = scratch(files);
  const session = await stored(agentDir);
  expect([await loops(session), session.notices]).toEqual([[false, false, true], [expect.stringMatching(cause)]]);
  for (const [name, text] of Object.entries(files)) expect(readFileSync(path.join(agentDir, name), "utf8")).toBe(text);
});

test("the store is private, and sessions that are long unused are deleted", async () => {
  const [agentDir, fresh] = [
    scratch({ "toolsense/sessions/old.json": "", "toolsense/sessions/new.json": "" }),
    scratch(),
  ];
  const file = (name) => path.join(agentDir, "toolsense/sessions", name);
  utimesSync(file("old.json"), 1, 1);
  for (const folder of [agentDir, fresh]) await (await stored(folder)).bash("ls");
  expect([existsSync(file("old.json")), existsSync(file("new.json"))]).toEqual([false, true]);
  const modes = ["toolsense", "toolsense/sessions", FILE].map((name) => statSync(path.join(fresh, name)).mode & 0o777);
  expect(modes).toEqual([0o700, 0o700, 0o600]);
});

test("deferred calls with one id each get their own result, and one that was never deferred is judged", async () => {
  const agentDir = scratch();
  const [first, second] = [await stored(agentDir), await stored(agentDir)];
  const call = (command) => ({ id: "", tool: "bash", input: { command } });
  for (const command of ["ls", "touch a"]) (await first.pipeline.before(call(command))).defer();
  for (const command of ["ls", "touch a", "make"]) await second.pipeline.finish(call(command), exited(2, "no"));
  expect(second.records.map(({ invocation_id, gate }) => [invocation_id, gate?.level])).toEqual([
    ["bash-1", "READ"],
    ["bash-2", "WRITE"],
    ["bash-3", undefined],
  ]);
});
