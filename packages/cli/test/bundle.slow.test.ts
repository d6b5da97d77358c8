import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "tsdown";
import { expect, test } from "vitest";
import { folder } from "./toolsense.ts";
import { MASKED, padded, piSession } from "./transcripts.ts";

test("the bundle runs with nothing installed beside it", async () => {
  const sessions = Object.fromEntries(["one", "two"].map((id) => [`${id}.jsonl`, padded(piSession([MASKED], { id }))]));
  const cwd = folder({ "package.json": '{"type":"module"}', a: "[1.0]", ...sessions });
  await build({ cwd: join(import.meta.dirname, ".."), outDir: join(cwd, "dist"), logLevel: "silent" });
  const output = execFileSync(process.execPath, ["dist/main.js", "compare", "a", "-"], { cwd, input: "[1]" });
  expect(output.toString()).toContain("mode:     json");
  const env = { PI_CODING_AGENT_DIR: cwd };
  const report = execFileSync(process.execPath, ["dist/main.js", "audit", "."], { cwd, env });
  expect(report.toString()).toContain("2 failures hidden behind exit 0");

  // The first event fills the caches of code and settings, the second reads them, and the third finds new settings.
  const call = { hook_event_name: "PreToolUse", cwd, tool_name: "Bash", tool_input: { command: "touch b" } };
  const replies = ["read-only", "read-only", "off"].map((mode) => {
    writeFileSync(join(cwd, "awarenessrc.yml"), `safety.mode: ${mode}`);
    return execFileSync(process.execPath, ["dist/main.js", "hook", "codex"], { cwd, env, input: JSON.stringify(call) });
  });
  expect(replies.map((reply) => reply.includes("deny"))).toEqual([true, true, false]);
  expect(readdirSync(join(cwd, "toolsense/cache"))).toHaveLength(2);
});
