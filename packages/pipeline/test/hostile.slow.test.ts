// Input built to be slow or odd. No command is run. Work that grew with the square of the input would time these out.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { start } from "./harness.ts";

const config = { safety: { protectedPaths: ["*.key", "db/**"] }, scan: { allow: { paths: ["docs/**"] } } };
const open = () => start({ config, checksSeen: true, files: { "a.txt": "", "db/a.key": "", "src/a.ts": "" } });

test.each([
  ["many deletions", "rm -rf dist; ".repeat(1900)],
  ["many moves and deletions", "mv a b; rm -rf dist; ".repeat(900)],
  ["many fed writers", "ls src x y z | xargs sed -i s/a/b/; ".repeat(900)],
  ["many here-documents", "python3 <<E\nx\nE\n".repeat(1900)],
  ["many operands", `rm -f ${"x ".repeat(100_000)}`],
  ["a deep path", `touch ${"a/".repeat(100_000)}b`],
  ["many stars", `rm ${"*a".repeat(50_000)}`],
  ["many braces", `rm src/${"{a,b}".repeat(2000)}*`],
  ["our own name", `x ${"toolsense/cli".repeat(1_000_000)}`],
  ["one huge word", "x".repeat(20_000_000)],
])("a command with %s gets an answer", async (_, command) => {
  const { bash, call, notices } = await open();
  await call("read", { path: "a.txt" });
  for (const outcome of [
    await bash(command),
    await call("powershell", { command }),
    await call("write", { path: command }),
  ]) {
    expect(outcome.awareness.meta.invocation_id).toMatch(/-\d$/);
  }
  expect(notices.filter((notice) => notice.startsWith("Error"))).toEqual([]);
});

test.each([
  ["open quotes", `a: ${"“x ".repeat(200_000)}`],
  ["open braces", `excludedTools: a${"{".repeat(500_000)}`],
  ["deep nesting", `a: ${"[".repeat(50_000)}`],
  ["many keys", Array.from({ length: 20_000 }, (_, i) => `key${i}: 1`).join("\n")],
  [
    "aliases that multiply",
    `a0: &a0 [x, x]\n${Array.from({ length: 40 }, (_, i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]`).join("\n")}`,
  ],
])("a project file with %s is reported in bounded words", async (_, text) => {
  const { notices, bash } = await start({ files: { ".awarenessrc.yml": text } });
  expect([notices.length > 0, notices.join().length < 10_000, (await bash("ls")).text]).toEqual([true, true, "ok"]);
});

test("no call or result makes a step fail", async () => {
  const { call, pipeline, notices } = await open();
  const word = fc.constantFrom(
    ..."rm -rf -f mv cp cat find xargs sed -i git cd . .. / ~ * ** db a.txt src/ $x ; && | > << { } [ ( ' \\ \0 \ud800".split(
      " ",
    ),
  );
  const text = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.array(word, { maxLength: 10 }).map((words) => words.join(" ")),
  );
  const tool = fc.constantFrom("bash", "bash", "powershell", "read", "write", "edit", "mcp__a__move_file", "");
  const input = fc.oneof(fc.record({ command: text, path: text }), fc.anything());
  const property = fc.asyncProperty(
    tool,
    input,
    text,
    fc.anything(),
    fc.boolean(),
    async (name, given, output, details, isError) => {
      const outcome = await call(name, given, {
        content: [{ type: "text", text: output }],
        details,
        structuredContent: details,
        isError,
      });
      expect(outcome.text).not.toContain("could not check");
      await pipeline.sent([{ id: undefined, tool: name, text: output.slice(1) }]);
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 1500 });
  expect(notices.filter((notice) => notice.startsWith("Error"))).toEqual([]);
});
