import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { seededDraw } from "@toolsense/dev/fake-secrets";
import { readLog, scratch } from "@toolsense/dev/scratch";
import { expect, test, vi } from "vitest";
import { wrapTools } from "../src/ai.ts";
import { receiptOf, wrapFunction, wrapTools as wrapPiTools } from "../src/index.ts";

const TOKEN = `ghp_${seededDraw(3)(36)}`;
const FAILED = "1 failed, 4 passed in 0.03s";

function project(files = { a: "" }) {
  const [cwd, notices] = [scratch(files), []];
  const options = { cwd, onNotice: ({ message }) => notices.push(message) };
  return { cwd, notices, wrap: (name, fn, more) => wrapFunction(name, fn, { ...options, ...more }) };
}

test.each([["text"], [{ rows: [1n] }], [undefined], [null], [7], [new Map()], [{ content: [] }]])(
  "a sound result is returned as it is: %o",
  async (value) => {
    const { wrap, cwd, notices } = project();
    expect(await wrap("query", async () => value)({})).toBe(value);
    expect([readLog(cwd), notices]).toMatchObject([[{ tool: "query", status: "success" }], []]);
  },
);

test("the function keeps its this and its other arguments", async () => {
  const tools = {
    base: 1,
    add: project().wrap("add", function (a, b) {
      return this.base + a + b;
    }),
  };
  expect(await tools.add(2, 3)).toBe(6);
});

test.each([
  ["bash", undefined, "pytest | tail -1", FAILED],
  ["run", true, { command: "pytest | tail -1" }, { stdout: FAILED, exitCode: 0 }],
  ["sh", { command: ({ line }) => line, output: ({ log }) => log }, { line: "pytest | tail -1" }, { log: FAILED }],
  ["terminal", { dialect: "powershell" }, { command: "pytest | Select-Object -Last 1" }, "1 failed in 0.12s"],
])("a hidden failure of %s gets its reminder", async (name, shell, input, output) => {
  expect(await project().wrap(name, async () => output, { shell })(input)).toMatch(/^⚠️ .*\n• `pytest` failed/);
});

test("whatever was wrapped has a receipt, and a copy of it has none", async () => {
  const options = { cwd: scratch() };
  const input = { command: "pytest | tail -1" };
  const run = wrapFunction("bash", async () => FAILED, options);
  const set = wrapTools({ bash: { inputSchema: {}, execute: async () => FAILED } }, options);
  const execute = async () => ({ content: [{ type: "text", text: FAILED }] });
  const list = wrapPiTools([{ name: "bash", execute }], options);
  const oks = () => Promise.all([run, set, list].map(async (wrapped) => (await receiptOf(wrapped)).ok));
  expect(await oks()).toEqual([true, true, true]);
  await run(input);
  await set.bash.execute(input, { toolCallId: "1", messages: [] });
  await list[0].execute("2", { ...input });
  expect(await oks()).toEqual([false, false, false]);
  await expect(receiptOf([...list])).rejects.toThrow("no copy");
});

test("a blocked call gives the reason and does not run, unless it is approved", async () => {
  const [{ wrap }, fn] = [project(), vi.fn(async () => "done")];
  expect(await wrap("run", fn, { shell: true })({ command: "git push --force" })).toMatch(/^⛔ .* was not run/);
  expect(await wrap("run", fn, { shell: true })({ cmd: "ls" })).toMatch(/command was not found/);
  expect(await wrap("drop", fn, { annotations: { destructiveHint: true } })({})).toMatch(/^⛔/);
  expect(fn).not.toHaveBeenCalled();
  expect(await wrap("run", fn, { shell: true, approve: () => true })({ command: "git push --force" })).toBe("done");
});

test.each([[`token ${TOKEN}`], [{ user: { token: TOKEN } }], [{ content: [{ type: "text", text: TOKEN }] }]])(
  "a secret is redacted in %#",
  async (value) => {
    const text = JSON.stringify(await project().wrap("lookup", async () => value)({}));
    expect([text.includes(TOKEN), text.includes("REDACTED_")]).toEqual([false, true]);
  },
);

test("an error stays the same object, with its message redacted", async () => {
  const error = new RangeError(`bad token ${TOKEN}`);
  await expect(project().wrap("login", () => Promise.reject(error))({})).rejects.toBe(error);
  expect(String(error)).toMatch(/^RangeError: .*bad token \W?REDACTED_/s);
});

test("the functions of a session share its memory, and those of another do not", async () => {
  const { wrap, cwd } = project({ ".env": `TOKEN=${TOKEN}\n` });
  const file = path.join(cwd, ".env");
  const write = async ({ content }) => writeFileSync(file, content);
  const shown = await wrap("read_file", async () => readFileSync(file, "utf8"))({ path: ".env" });
  const input = { path: ".env", content: `${shown.slice(shown.lastIndexOf("TOKEN="))}PORT=1\n` };
  expect(await wrap("write_file", write, { sessionId: "other" })({ ...input, path: "moved" })).toMatch(/^⛔/);
  expect(await wrap("write_file", async () => "written")({ ...input, path: "moved" })).toBe("written");
  await wrap("write_file", write)(input);
  expect(readFileSync(file, "utf8")).toBe(`TOKEN=${TOKEN}\nPORT=1\n`);
});

test("what cannot be checked is an error or a notice", async () => {
  const { wrap, notices } = project();
  async function* lines() {
    yield "a";
  }
  expect(() => wrap("tail", lines)).toThrow(/generator/);
  expect(() => wrapFunction(lines)).toThrow(/name, then its function/);
  expect(await Array.fromAsync(await wrap("tail", async () => lines())({}))).toEqual(["a"]);
  const foreign = { type: "function", name: "run", parameters: {}, invoke: async () => "" };
  wrapTools({ run: foreign }, { onNotice: ({ message }) => notices.push(message) });
  expect(notices).toEqual([expect.stringContaining("stream"), expect.stringMatching(/tools\.run .*wrapFunction/)]);
});
