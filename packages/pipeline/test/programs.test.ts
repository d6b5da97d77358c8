// No command here is run: the tools are stand-ins.
import { execFileSync } from "node:child_process";
import { scratch, writeFiles } from "@toolsense/dev/scratch";
import { expect, test } from "vitest";
import { start } from "./harness.ts";

test("an edit that `git -C` moves into a build folder is not deleted unasked", async () => {
  const cwd = scratch({ "sub/src/a.c": "old", "sub/build/a.o": "" });
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], { cwd, stdio: "ignore" });
  git("init");
  git("add", "sub/src");
  git("commit", "--no-gpg-sign", "-m", "start");
  writeFiles(cwd, { "sub/src/a.c": "edited" });
  const { bash } = await start({ cwd });
  expect((await bash("rm -rf sub/build")).blocked).toBe(false);
  expect((await bash("git -C sub mv src/a.c build/ && rm -rf sub/build")).blocked).toBe(true);
});

test.each(["cat a.log", "zless a.log.gz", "hexdump -C a.log"])("a log shown by %s only quotes", async (command) => {
  const { bash } = await start();
  const log = "starting\n/bin/bash: line 1: pandoc: command not found\n";
  expect(await bash(command, log)).toMatchObject({ text: log, codes: [] });
});

test("a PowerShell pipeline that ends in a failed run is no success", async () => {
  const { call } = await start();
  const { codes } = await call("powershell", { command: "pytest | Select-Object -Last 1" }, "1 failed in 0.12s");
  expect(codes).toContain("masked-failure");
});
