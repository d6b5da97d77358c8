import { fakeSecrets } from "@toolsense/dev/fake-secrets";
import { drivePi, EXTENSION } from "@toolsense/dev/pi/drive";
import { readLog, scratch } from "@toolsense/dev/scratch";
import { describe, expect, test } from "vitest";
import { bash, SAGE, standIn, usesOf } from "./project.ts";

const { secret, text: SECRET_FILE } = fakeSecrets().find(({ kind }) => kind === "github-token");

describe.concurrent("in real Pi", () => {
  test.each([
    ["alone", [SAGE]],
    ["before the plain extension", [SAGE, EXTENSION]],
    ["after the plain extension", [EXTENSION, SAGE]],
  ])("%s, it acts once and follows /toolsense", async (_, extensions) => {
    const cwd = scratch({ "gh.txt": SECRET_FILE });
    const run = await drivePi({
      cwd,
      extensions,
      mode: "rpc",
      agentDir: scratch({ "awarenessrc.yml": "safety.mode: read-only\n" }),
      env: { SAGE_BIN: standIn() },
      prompts: ["Go.", "/toolsense mode off", "/toolsense reveal", "Again."],
      script: [
        [{ name: "sage_search" }, bash("touch made"), bash("cat gh.txt")],
        "Done.",
        [bash("touch made"), bash("cat gh.txt"), bash("echo zz-deny")],
      ],
    });
    const [search, refused, hidden, made, shown, denied] = run.calls.map(({ text }) => text);
    expect([search, made, run.stderr]).toEqual(['{"called":"sage_search"}', "(no output)", ""]);
    expect([refused, denied]).toEqual([expect.stringContaining("read-only"), expect.stringContaining("rule 7")]);
    expect([hidden.includes(secret), shown.includes(secret)]).toEqual([false, true]);
    expect([readLog(cwd).length, run.systemPrompt.match(/Sage has 3 skills/g).length]).toEqual([6, 1]);
    const counts = ["mcp", "skill", "security", "capture"].map((command) => usesOf(cwd, command).length);
    expect([counts, JSON.stringify(usesOf(cwd, "")).includes(secret)]).toEqual([[1, 1, 10, 4], false]);
    expect(() => process.kill(usesOf(cwd, "mcp")[0].pid, 0)).toThrow();
  });
});
