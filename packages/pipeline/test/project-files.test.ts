import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { scratch } from "@toolsense/dev/scratch";
import { afterEach, describe, expect, test, vi } from "vitest";
import { agentDirectory, stateDirectory, TrustStore } from "../src/config/index.ts";
import { start } from "./harness.ts";

const repository = (files) => scratch({ ".git/HEAD": "", "apps/web/index.js": "", ...files });
const below = (root, more) => start({ cwd: path.join(root, "apps/web"), ...more });

describe("started in a subfolder", () => {
  test.each([
    ["../../db/001.sql", true],
    ["db/001.sql", false],
    [".env", true],
    ["../api/.env", true],
    ["../../LICENSE", true],
    ["LICENSE", false],
    ["keys/a.pem", true],
    ["../../.awarenessrc.yml", true],
  ])("a write of %s is stopped: %s", async (file, stopped) => {
    const root = repository({ ".awarenessrc.yml": "safety.protectedPaths: [db/*.sql, .env, /LICENSE, keys/]\n" });
    const { call } = await below(root);
    expect((await call("write", { path: file, content: "" })).blocked).toBe(stopped);
  });

  test("the nearer file wins, and takes no protection away", async () => {
    const root = repository({
      ".awarenessrc.yml": "maxWarningsInReminder: 1\nsafety.protectedPaths: [.env]\n",
      "apps/web/.awarenessrc.yml": "maxWarningsInReminder: 2\nsafety.protectedPaths: []\n",
    });
    const { call, config } = await below(root);
    expect([config.maxWarningsInReminder, (await call("write", { path: ".env" })).blocked]).toEqual([2, true]);
  });

  test("trust, commands and the log go by the file's folder", async () => {
    const text = "scan.scanners: [{ command: ./scan.sh }]\nenvelopeLogPath: logs/calls.log\n";
    const scanner = `#!/bin/sh\necho '{"decision":"warn","reason":"scanned"}'\n`;
    const [root, agentDir] = [repository({ ".awarenessrc.yml": text, "scan.sh": scanner }), scratch()];
    expect((await below(root, { agentDir })).notices).toEqual([expect.stringContaining("is not trusted yet")]);
    new TrustStore(agentDir).add(path.join(root, ".awarenessrc.yml"), text);
    const { bash, notices } = await below(root, { agentDir });
    expect([(await bash("ls")).codes, notices]).toEqual([["scanner-warning"], []]);
    expect(existsSync(path.join(root, "logs/calls.log"))).toBe(true);
  });

  test("a link in the repository cannot lead the log elsewhere", async () => {
    const [root, elsewhere] = [repository({ ".awarenessrc.yml": "envelopeLogPath: .awareness/log\n" }), scratch()];
    symlinkSync(elsewhere, path.join(root, ".awareness"));
    const { bash, notices } = await below(root);
    await bash("ls");
    expect([existsSync(path.join(elsewhere, "log")), notices]).toEqual([false, [expect.stringContaining("link")]]);
  });

  test.each([
    ["above the repository", { "apps/.git": "gitdir: elsewhere" }],
    ["outside any repository", {}],
  ])("a file %s is not the project's", async (_, files) => {
    const { config } = await below(scratch({ ".awarenessrc.yml": "safety.mode: ask\n", "apps/web/a": "", ...files }));
    expect(config.safety.mode).toBe("destructive");
  });
});

describe("the user's folders", () => {
  afterEach(() => vi.unstubAllEnvs());
  function foldersWith(files) {
    const home = scratch(files);
    for (const name of ["HOME", "USERPROFILE"]) vi.stubEnv(name, home);
    for (const name of ["PI_CODING_AGENT_DIR", "XDG_CONFIG_HOME", "XDG_STATE_HOME", "APPDATA", "LOCALAPPDATA"])
      vi.stubEnv(name, "");
    return { home, now: () => [agentDirectory(), stateDirectory()].map((folder) => path.relative(home, folder)) };
  }

  test("are Pi's where there is Pi", () => {
    expect(foldersWith({ ".pi/agent/settings.json": "{}" }).now()).toEqual([".pi/agent", ".pi/agent/toolsense"]);
  });

  test("are the platform's without Pi, and stay so when Pi is installed later", () => {
    const { home, now } = foldersWith({});
    expect(now()).toEqual([".config/toolsense", ".local/state/toolsense"]);
    for (const folder of [stateDirectory(), path.join(home, ".pi/agent")]) mkdirSync(folder, { recursive: true });
    expect(now()).toEqual([".config/toolsense", ".local/state/toolsense"]);
  });
});
