import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { folder, MAIN, toolsense } from "./toolsense.ts";

test("--version and --help succeed, and help has examples", () => {
  expect(toolsense(["--version"])).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: "" });
  for (const args of [["--help"], ["compare", "--help"]]) {
    expect(toolsense(args)).toMatchObject({ status: 0, stdout: expect.stringContaining("Examples:\n  toolsense ") });
  }
});

test.each([
  [[], "Usage: toolsense"],
  [["compar"], "Did you mean compare?"],
  [["allow", "6d1226"], "as a reply in its chat"],
  [["compare", "a"], "missing required argument 'seen'"],
  [["compare", "a", "b", "--threshold", "1.5"], "Give a whole number"],
  [["\x1b[2J"], "unknown command '\\u001b[2J'"],
])("the usage error %j exits 2", (args, message) => {
  expect(toolsense(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});

test("colour is off in a pipe, can be forced, and gives way to NO_COLOR", () => {
  const cwd = folder({ a: "a" });
  const headline = (env: NodeJS.ProcessEnv) => toolsense(["compare", "a", "a"], { cwd, env }).stdout.split("\n")[0];
  expect(headline({})).toBe("OK");
  expect(headline({ FORCE_COLOR: "1" })).toBe("\x1b[32mOK\x1b[39m");
  expect(headline({ FORCE_COLOR: "1", NO_COLOR: "1" })).toBe("OK");
});

test("a closed pipe ends it quietly, with the verdict's exit code", async () => {
  const child = spawn(process.execPath, [MAIN, "compare", "a", "b"], { cwd: folder({ a: "a", b: "b" }) });
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect({ stderr, status }).toEqual({ stderr: "", status: 1 });
});
