import { resultCases } from "@toolsense/dev/corpora";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { CallHistory, findDecisiveLines, observe, quote, readOwnAwareness, type ToolCall } from "../src/index.ts";
import { bash, judge, tool } from "./judge.ts";

const SETTINGS = { seed: 7, numRuns: 400 };
const cases = resultCases();
const commands = fc.constantFrom(
  ...cases.flatMap(({ input }) => (typeof input.command === "string" ? [input.command] : [])),
);
const noise = fc.string({ unit: fc.integer({ min: 0, max: 0xffff }).map((unit) => String.fromCharCode(unit)) });
const outputs = fc.constantFrom(...cases.map(({ content }) => content[0]?.text?.slice(0, 2_000) ?? ""));

test("any command with any output gives a well-formed reminder or none", async () => {
  const history = new CallHistory();
  const output = fc.array(fc.oneof(outputs, noise, fc.json()), { maxLength: 3 });
  const run = fc.tuple(fc.oneof(commands, noise), output, fc.constantFrom(0, 0, 0, 1, 137));
  await fc.assert(
    fc.property(run, ([command, parts, code]) => {
      const call = bash(command, parts.join(""), code);
      const { reminder, findings } = judge(call);
      history.record(observe(call), findings);
      findDecisiveLines(parts.join(""));
      if (reminder) expect(reminder).toMatch(/^⚠️ \[bash\] conf:\d+%.*(?:\n• [^\n⚠⛔•→]+){1,3}(?:\n→ [^\n⚠⛔•→]+)?$/);
    }),
    SETTINGS,
  );
});

test("any statuses of any line give a well-formed reminder or none", () => {
  const code = fc.constantFrom(0, 0, 1, 2, 120, 124, 141);
  const statuses = fc.array(
    fc.record({ command: commands, exitCode: code, index: fc.option(fc.nat(5), { nil: undefined }) }),
  );
  fc.assert(
    fc.property(commands, outputs, code, statuses, (command, output, exitCode, statuses) => {
      const { reminder } = judge(tool("bash", output, { shell: { command, exitCode, statuses } }));
      if (reminder) expect(reminder).toMatch(/^⚠️ \[bash\] conf:\d+%.*(?:\n• [^\n⚠⛔•→]+){1,3}(?:\n→ [^\n⚠⛔•→]+)?$/);
    }),
    SETTINGS,
  );
});

test("malformed calls and envelopes throw nothing", async () => {
  const keys = fc.constantFrom(
    "error",
    "errors",
    "status",
    "data",
    "next",
    "truncation",
    "message",
    "command",
    "toString",
  );
  const anything = fc.anything({ key: keys, withNullPrototype: true });
  const toolName = fc.constantFrom("bash", "powershell", "read", "write", "grep", "mcp__a__b", "browser_read");
  const parts = { input: anything, content: anything, details: anything, structuredContent: anything, shell: anything };
  await fc.assert(
    fc.property(fc.record({ toolName, isError: fc.boolean(), ...parts }), (call) => {
      expect(judge(call as ToolCall).status).toBeDefined();
      expect(readOwnAwareness(call.details).problems.length).toBeLessThanOrEqual(20);
    }),
    SETTINGS,
  );
});

test("a quotation is one bounded, well-formed line", async () => {
  await fc.assert(
    fc.property(noise, fc.nat(20), (text, max) => {
      expect(quote(text, max).length).toBeLessThanOrEqual(max);
      expect(quote(text, max)).not.toMatch(/[\p{Cc}\p{Cf}\p{Cs}\u2028\u2029]/u);
    }),
    SETTINGS,
  );
});

test.each(["a", " ", "\n", "1", "=", "a:", "\x1b[", "{"])("megabytes of %j are judged sound", (unit) => {
  const text = unit.repeat(2_000_000);
  for (const call of [bash("npm test | cat", text), bash("curl -si http://h", text), tool("mcp__a__b", text)]) {
    expect(judge(call).codes).toEqual([]);
  }
  expect(findDecisiveLines(text)).toEqual([]);
});
