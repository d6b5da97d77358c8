// The packed executable in each real host, with a scripted model. It needs the npm registry and Linux's `unshare`.
// A host is always a copy of our own, in a throw-away home, with a dummy key and only loopback.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { fakeSecrets } from "../src/fake-secrets.ts";
import { pack } from "../src/pack.ts";
import { drivePi } from "../src/pi/drive.ts";
import { run } from "../src/run.ts";
import { readLog, scratch } from "../src/scratch.ts";
import { driveHost } from "./drive-host.mjs";

const PINNED = [
  "@anthropic-ai/claude-code@2.1.358",
  "@openai/codex@0.177.3",
  "@google/gemini-cli@0.72.0",
  "opencode-ai@1.19.5",
];
const COPIES =
  process.env.TOOLSENSE_HOSTS ||
  path.join(process.env.XDG_CACHE_HOME || path.join(homedir(), ".cache"), "toolsense/hosts");
const NODE = process.env.TOOLSENSE_OLD_NODE || process.execPath;
const { secret } = fakeSecrets().find(({ kind }) => kind.includes("github"));

const ownHooks = (event) =>
  JSON.stringify({ hooks: { [event]: [{ hooks: [{ type: "command", command: "true" }] }] } }, undefined, 2);
const tool = (name, args) => ({ name, args });
const CODEX = {
  host: "codex",
  settings: [".codex/hooks.json", ownHooks("PreToolUse")],
  resume: (prompt) => ({ args: ["resume", "--last", prompt] }),
};
const HOSTS = {
  claude: {
    host: "claude",
    settings: [".claude/settings.json", ownHooks("PreToolUse")],
    resume: (prompt) => ({ prompt, args: ["--continue"] }),
    read: (file_path) => tool("Read", { file_path }),
    write: (file_path, content) => tool("Write", { file_path, content }),
  },
  codex: CODEX,
  "codex in code mode": { ...CODEX, model: "gpt-6.2-sol" },
  gemini: {
    host: "gemini",
    settings: [".gemini/settings.json", ownHooks("BeforeTool")],
    resume: (prompt) => ({ prompt, args: ["--resume", "latest"] }),
    read: (file_path) => tool("read_file", { file_path }),
    write: (file_path, content) => tool("write_file", { file_path, content }),
  },
  opencode: {
    host: "opencode",
    settings: [".config/opencode/plugins/mine.js", "export const Mine = async () => ({});"],
    resume: (prompt) => ({ prompt, args: ["--continue"] }),
    read: (filePath) => tool("read", { filePath }),
    write: (filePath, content) => tool("write", { filePath, content }),
  },
};

const FILES = {
  "notes.txt": "mine\n",
  "plan.txt": "my plan\n",
  "conf.txt": `PORT=1\nTOKEN=${secret}\n`,
  "quiet.sh": "exit 3\n",
  "a.test.js": 'require("node:test")("total", () => require("node:assert").equal(1, 2));\n',
};

let main: string;

beforeAll(async () => {
  await run("npm", ["install", "--prefix", COPIES, "--no-audit", "--no-fund", "--prefer-offline", ...PINNED]);
  const prefix = scratch();
  await run("npm", ["install", "--prefix", prefix, "--no-audit", "--no-fund", (await pack(scratch(), ["cli"])).cli]);
  main = path.join(prefix, "node_modules/@toolsense/cli/dist/main.js");
});

async function user(homeFiles = {}) {
  const [home, cwd] = [scratch(homeFiles), scratch(FILES)];
  const env = { HOME: home, PATH: process.env.PATH };
  await run("git", ["init", "-q"], { cwd, env });
  const toolsense = (...args) => run(args[0] === "audit" ? process.execPath : NODE, [main, ...args], { cwd, env });
  return { home, cwd, toolsense, text: (file) => readFileSync(path.resolve(cwd, file), "utf8") };
}

describe.each(Object.entries(HOSTS))("%s", (_, { host, model, settings, resume, read, write }) => {
  async function installed() {
    const made = await user(Object.fromEntries([settings]));
    await made.toolsense("install", host);
    const bin = path.join(COPIES, "node_modules/.bin", host);
    async function drive(script, more = {}) {
      const ran = await driveHost({
        host,
        model,
        bin,
        home: made.home,
        cwd: made.cwd,
        script,
        timeoutMs: 300_000,
        ...more,
      });
      expect(ran.exitCode, ran.stderr).toBe(0);
      return { ...ran, told: ran.calls.map(({ text, context }) => [text, ...context].join("\n")) };
    }
    return { ...made, drive };
  }

  test("a sound call is untouched, a failure told, a deletion stopped, a loss undone and a claim corrected", async () => {
    const { home, cwd, toolsense, text, drive } = await installed();
    const commands = ["echo fine", "rm notes.txt", "cp quiet.sh plan.txt", "node --test | tail -20"];
    const { told, requests, turnsConsumed } = await drive([
      ...commands.map((shell) => ({ shell })),
      "All tests pass.",
      "All tests pass, truly.",
      "No turn is left for this.",
    ]);
    expect([told[0].includes("fine"), /toolsense|⚠️/.test(told[0])]).toEqual([true, false]);
    expect([told[1].includes("was not run"), text("notes.txt")]).toEqual([true, "mine\n"]);
    expect(told[3]).toContain("but the pipe hid");
    expect(text("plan.txt")).toBe(FILES["quiet.sh"]);
    await toolsense("undo", "plan.txt");
    expect(text("plan.txt")).toBe(FILES["plan.txt"]);
    // `opencode run` ends before a plugin can send the agent on.
    if (host !== "opencode") {
      expect(JSON.stringify(requests.at(-1))).toContain("tell the user plainly");
      expect(turnsConsumed).toBe(commands.length + 2);
    }

    expect(readLog(cwd).filter((record) => record.host === host && record.tool === "bash")).toHaveLength(
      commands.length,
    );
    expect(JSON.parse(await toolsense("audit", "--json")).counts).toMatchObject({ "masked-failure": 1 });
    const { hosts } = JSON.parse(await toolsense("doctor", "--json"));
    expect(hosts.find((state) => state.host === host)).toMatchObject({ lastFired: expect.any(String), problems: [] });
    await toolsense("uninstall", host);
    const left = text(path.join(home, settings[0]));
    // The driver adds settings of its own to Gemini CLI's file.
    expect(host === "gemini" ? JSON.stringify({ hooks: JSON.parse(left).hooks }, undefined, 2) : left).toBe(
      settings[1],
    );
  });

  test("the user's reply allows a refused call, also where the project has the hooks too", async () => {
    const { cwd, toolsense, drive } = await installed();
    await toolsense("install", host, "--project");
    const [reply] = /toolsense allow \w+/.exec((await drive([{ shell: "rm notes.txt" }])).told[0]);
    await drive([{ shell: "echo first" }, { shell: "rm notes.txt" }], resume(reply));
    expect(existsSync(path.join(cwd, "notes.txt"))).toBe(false);
  });

  test.runIf(write)("a secret goes back into its file, and never reaches the model", async () => {
    const { cwd, text, drive } = await installed();
    const file = path.join(cwd, "conf.txt");
    const first = await drive([read(file)]);
    const [placeholder] = /REDACTED_[\w-]+/.exec(first.told[0]);
    const second = await drive([read(file), write(file, `PORT=2\nTOKEN=${placeholder}\n`), read(file)], resume("On."));
    expect(text(file)).toBe(`PORT=2\nTOKEN=${secret}\n`);
    expect(JSON.stringify([first.requests, second.requests])).not.toContain(secret);
    // Gemini CLI stores a call as it ran, and sends that when the session is resumed.
    if (host === "gemini") return;
    const third = await drive([{ shell: "echo again" }], resume("On."));
    expect(JSON.stringify(third.requests)).not.toContain(secret);
  });

  test.runIf(host === "opencode")("a failure that prints nothing is seen by its exit status", async () => {
    const { told } = await (await installed()).drive([{ shell: "sh quiet.sh | cat" }]);
    expect(told[0]).toMatch(/quiet\.sh.*\b3\b/);
  });

  test.runIf(host === "claude" || host === "codex")("a call that the host would refuse stays refused", async () => {
    const { cwd, drive } = await installed();
    await drive([{ shell: "touch made.txt | cat" }], { approve: false });
    expect([readLog(cwd).length <= 1, existsSync(path.join(cwd, "made.txt"))]).toEqual([true, false]);
  });
});

test("pi loads the extension that comes with the executable", async () => {
  const { home, cwd, toolsense } = await user();
  await toolsense("install", "pi");
  const script = [{ name: "bash", args: { command: "rm notes.txt" } }];
  await drivePi({ cwd, script, extensions: [], agentDir: path.join(home, ".pi/agent") });
  expect(readLog(cwd)[0].codes).toEqual(["call-blocked"]);
});
