import { readdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { docsExamples } from "../src/docs-examples.ts";
import { run } from "../src/run.ts";
import { REPOSITORY, scratch } from "../src/scratch.ts";

/** A project that has the workspace's packages, and below it one that has the root's. */
function project(code) {
  const outer = scratch({ "project/example.ts": code, "project/package.json": '{ "type": "module" }' });
  symlinkSync(path.join(REPOSITORY, "node_modules"), path.join(outer, "node_modules"), "junction");
  symlinkSync(path.join(REPOSITORY, "packages/dev/node_modules"), path.join(outer, "project/node_modules"), "junction");
  return path.join(outer, "project");
}

describe.concurrent("the docs", () => {
  test.each(docsExamples())("$name prints what it says", async ({ code, prints }) => {
    expect(
      (
        await run(process.execPath, ["example.ts"], {
          cwd: project(code),
          env: { ...process.env, NO_COLOR: "1", FORCE_COLOR: undefined },
        })
      ).trimEnd(),
    ).toBe(prints.trimEnd());
  });

  test.each(readdirSync(path.join(REPOSITORY, "examples")).filter((name) => name.endsWith(".ts")))(
    "examples/%s runs and shows a finding",
    async (name) => {
      expect(await run(process.execPath, [path.join(REPOSITORY, "examples", name)], { cwd: scratch() })).toMatch(
        /⚠️|⛔|CONTENT_DROPPED/,
      );
    },
  );

  test("the demo shows each of its scenes", async () => {
    const printed = await run(process.execPath, [path.join(REPOSITORY, "packages/dev/src/demo/main.ts")]);
    const shown = [
      "but the pipe hid it",
      "No test ran",
      "byte for byte",
      "line 12",
      "Not installed: shopctl",
      "Closest available: read",
      "REDACTED_",
      "lost keys: delayed",
      "was not run",
      "The answer says",
      "This call replaced orders.csv",
      "Restored orders.csv",
    ];
    for (const words of shown) expect(printed).toContain(words);
  });
});
