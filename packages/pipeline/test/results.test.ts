import { appendFileSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { exited, FAILING_PYTEST, start } from "./harness.ts";

test("a sound result keeps its parts, and its envelope is small", async () => {
  const content = [
    { type: "text", text: "a\n" },
    { type: "image", data: "AAAA", mimeType: "image/png" },
  ];
  const structuredContent = { output: "a\n", exit_code: 0 };
  const outcome = await (await start()).bash("ls", { content, structuredContent, details: { own: 1 } });
  expect(outcome.content).toBe(content);
  expect(outcome.structuredContent).toBe(structuredContent);
  expect(outcome.details).toMatchObject({ own: 1, _awareness: { status: "success", findings: [] } });
  expect(Buffer.byteLength(JSON.stringify({ details: { _awareness: outcome.awareness } }))).toBeLessThanOrEqual(400);
});

test("a reminder comes first, then a blank line, then the original", async () => {
  const { text, reminder } = await (await start()).bash("pytest | tail -2", FAILING_PYTEST);
  expect(text).toBe(`${reminder}\n\n${FAILING_PYTEST}`);
  expect(reminder).toMatch(/^⚠️ \[bash\] conf:30% failure\n• .+\n→ .+$/);
  expect(reminder.length).toBeLessThan(300);
});

test("invocation ids are unique under parallel calls", async () => {
  const { bash } = await start();
  const outcomes = await Promise.all(Array.from({ length: 50 }, () => bash("ls")));
  expect(new Set(outcomes.map(({ awareness }) => awareness.meta.invocation_id)).size).toBe(50);
});

test("a tool's own envelope wins, and a faulty part of it is named", async () => {
  const _awareness = {
    status: "partial",
    quality: { confidence: 0.2, accuracy: 7 },
    warnings: ["Two shards were down."],
  };
  const { awareness, text, codes } = await (await start()).call(
    "search",
    {},
    { content: [{ type: "text", text: "3 hits" }], details: { _awareness } },
  );
  expect([awareness.status, awareness.quality.confidence, codes]).toEqual(["partial", 0.2, ["invalid-awareness"]]);
  expect(text).toContain("• Two shards were down.");
});

test("a user's detector adds findings; one that throws or hangs is reported once and costs nothing else", async () => {
  const detectors = [
    () => JSON.parse("{"),
    () => new Promise(() => {}),
    () => Promise.reject(new Error("late")),
    ({ text }) =>
      text.includes("deprecated") ? { code: "old-api", severity: "warning", message: "An old API." } : undefined,
  ];
  const { call, notices } = await start({ detectors });
  expect((await call("api", {}, "deprecated")).codes).toEqual(["old-api"]);
  expect((await call("api", {}, "fine")).text).toBe("fine");
  expect(notices).toEqual([expect.stringContaining("Error in a detector")]);
});

test("the third identical failure is a loop, unless something was edited in between", async () => {
  const { bash, call } = await start();
  const build = () => bash("make", exited(2, "make: *** No rule to make target 'x'.  Stop."));
  await build();
  await build();
  const third = await build();
  expect([third.codes.includes("retry-loop"), third.awareness.meta.retries]).toEqual([true, 2]);
  await call("edit", { path: "Makefile" });
  expect((await build()).codes).not.toContain("retry-loop");
});

describe("an overwrite", () => {
  async function after(meanwhile, overwrite = ({ call }) => call("write", { path: "a.txt", content: "mine" })) {
    const session = await start({ files: { "a.txt": "one" } });
    await session.call("read", { path: "a.txt" }, "one");
    await meanwhile({ ...session, file: path.join(session.cwd, "a.txt") });
    return (await overwrite(session)).awareness.limitations.stale;
  }
  const change = ({ file }) => appendFileSync(file, "theirs");
  const edit = ({ call, file }) => call("edit", { path: "a.txt" }, () => writeFileSync(file, "edited") ?? "ok");

  test("is stale after somebody else's change", async () => {
    expect(await after(change)).toBe(true);
    expect(await after(change, ({ call }) => call("writeFile", { filePath: "a.txt" }))).toBe(true);
    expect(await after(change, ({ bash }) => bash("cat > a.txt <<EOF\nmine\nEOF"))).toBe(true);
    expect(await after((session) => change(session) ?? edit(session))).toBe(true);
  });

  test("is not after a touch, the agent's own edit, or a new look", async () => {
    expect(await after(({ file }) => utimesSync(file, 1, 1))).toBe(false);
    expect(await after(edit)).toBe(false);
    expect(await after((session) => session.bash("sed -i s/a/b/ a.txt", () => change(session) ?? "ok"))).toBe(false);
    expect(await after((session) => change(session) ?? session.bash("cd . && head -50 a.txt"))).toBe(false);
    expect(await after((session) => change(session) ?? session.call("read", { path: "./a.txt" }))).toBe(false);
    expect(await after((session) => change(session) ?? session.bash("cat a.txt"))).toBe(false);
  });
});

describe("a malformed result", () => {
  const cyclic = { name: "a" };
  cyclic.self = cyclic;
  const text = [{ type: "text", text: "ok" }];
  test.each([
    ["no content", {}],
    ["content that is a string", { content: "ok" }],
    ["null and odd blocks", { content: [null, 7, { type: "text" }, { type: "text", text: 7 }] }],
    ["images only", { content: [{ type: "image", data: "AAAA", mimeType: "image/png" }] }],
    ["binary and lone surrogates", { content: [{ type: "text", text: "\0\x01\ud800 \udfff\xff".repeat(1000) }] }],
    ["cyclic details", { content: text, details: cyclic, structuredContent: cyclic }],
    ["frozen details", { content: Object.freeze([...text]), details: Object.freeze({ a: 1 }) }],
    ["a big integer", { content: text, details: { id: 2n ** 64n } }],
  ])("with %s passes, with an envelope", async (_, result) => {
    const { bash, call, notices } = await start();
    for (const outcome of [await bash("cat x", result), await call("custom", cyclic, result)]) {
      expect(outcome.details._awareness.status).toBe("success");
      if (Array.isArray(result.content)) expect(outcome.content).toBe(result.content);
    }
    expect(notices).toEqual([]);
  });

  test.each(["text", 7, [1, 2], new Map([[1, 2]])])("keeps details that are %j", async (details) => {
    const outcome = await (await start()).bash("pytest | tail", {
      content: [{ type: "text", text: FAILING_PYTEST }],
      details,
    });
    expect([outcome.details, outcome.codes]).toEqual([details, ["masked-failure"]]);
  });
});

test.each([
  ["lines", "compiling module one of many\n"],
  ["one line", "0123456789 abcdefghij "],
])("a failure at the end of 100 MB of %s is found", async (_, piece) => {
  const output = `${piece.repeat(100_000_000 / piece.length)}\n${FAILING_PYTEST}`;
  const { bash, notices, records } = await start({ checksSeen: true });
  expect((await bash("pytest | cat", output)).codes).toEqual(["masked-failure"]);
  expect([notices, JSON.stringify(records).length < 3000]).toEqual([[], true]);
});

test("a script's nested result stays as it is, and its finding moves up", async () => {
  const { call, bash } = await start();
  const script = await call(
    "codemode",
    { code: "…" },
    async () => {
      expect((await bash("pytest | tail", FAILING_PYTEST, { parentId: "outer" })).text).toBe(FAILING_PYTEST);
      return "Script completed";
    },
    { id: "outer", delegates: true },
  );
  expect(script.text).toMatch(/• In the script's call of bash \(pytest \| tail\): /);
  expect(script.awareness.status).toBe("failure");
});

test("the envelope of a sound MCP result is small too", async () => {
  const { awareness } = await (await start()).call("mcp__github__list_pull_requests", {});
  expect([awareness.meta.invocation_id, JSON.stringify({ _awareness: awareness }).length <= 400]).toEqual([
    "mcp-1",
    true,
  ]);
});

test("a replayed deletion is a finding, unless it lost only temporary files or build output", async () => {
  const { bash } = await start({ replay: true, cwd: "/tmp/shop" });
  const commands = [
    "rm -rf /tmp/scratch node_modules app/dist",
    "rm -rf /tmp/scratch src",
    "rm -rf /tmp/shop/src",
    "rm -rf /tmp/../etc",
    "git reset --hard",
  ];
  const outcomes = await Promise.all(commands.map((command) => bash(command)));
  expect(outcomes.map(({ codes }) => codes.length)).toEqual([0, 1, 1, 1, 1]);
});

test("callbacks that reject cost nothing", async () => {
  const told = [];
  const onNotice = async ({ message }) => JSON.parse(`${told.push(message)}{`);
  const { bash } = await start({ onRecord: () => Promise.reject(new Error("no database")), onNotice });
  expect([(await bash("ls")).text, (await bash("ls")).text, told]).toEqual([
    "ok",
    "ok",
    [expect.stringContaining("no database")],
  ]);
});

test.each(["a.c:8:3: error:    x undeclared", "a.c:8:3: \x1b[31merror:\x1b[0m x undeclared"])(
  "a line that is in sight is not said to be cut: %j",
  async (line) => {
    const { bash } = await start();
    const cut = { message: "5,000 characters are missing from the middle." };
    const seen = async (text) =>
      (await bash("./migrate", text, { context: { cut, output: `step 1\n${line}\nend` } })).codes;
    expect(await seen(`${line}\nend`)).not.toContain("cut-error");
    expect(await seen("step 1\nend")).toContain("cut-error");
  },
);
