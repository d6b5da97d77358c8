import { expect, test } from "vitest";
import { judge, summarize } from "../src/index.ts";

test("judges a shell line from its command, output and statuses", () => {
  expect(judge({ command: "ls", output: "a" })).toMatchObject({ status: "success", findings: [], reminder: undefined });
  expect(judge({ command: "make", exitCode: 2 }).status).toBe("failure");
  expect(judge({ command: "make", ending: "timeout" }).status).toBe("timeout");
  const statuses = [{ command: "sh a.sh", exitCode: 3 }];
  expect(judge({ command: "sh a.sh | tail", statuses }).reminder).toContain("`sh a.sh` failed with exit code 3");
});

test("takes a tool's own word", () => {
  const details = { _awareness: { status: "partial" } };
  expect(judge({ toolName: "sync", input: {}, content: [], isError: false, details }).reminder).toContain("[sync]");
});

test.each([undefined, "ls", {}])("says what it needs, given %s", (call) => {
  expect(() => judge(call)).toThrow("needs { command, output }");
});

test("summarize needs no meta", () => {
  expect(summarize([], {})).toMatchObject({ status: "success", meta: { tool_name: "tool", retries: 0 } });
  expect(summarize([]).status).toBe("success");
});
