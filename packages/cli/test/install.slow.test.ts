import { spawnSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folder, MAIN, toolsense } from "./toolsense.ts";

const FILES = {
  claude: [".claude/settings.json", ".claude/settings.json"],
  codex: [".codex/hooks.json", ".codex/hooks.json"],
  gemini: [".gemini/settings.json", ".gemini/settings.json"],
  opencode: [".config/opencode/plugins/toolsense.js", ".opencode/plugins/toolsense.js"],
  pi: [".pi/agent/settings.json", ".pi/settings.json"],
};

/** A home and a project, with none of this machine's variables. */
function user(files = {}) {
  const [home, cwd] = [folder(files), folder({ "notes.txt": "mine" })];
  const env = { ...Object.fromEntries(Object.keys(process.env).map((name) => [name, undefined])), HOME: home };
  const run = (...args: string[]) => toolsense(args, { cwd, env });
  const read = (file: string) => readFileSync(join(home, file), "utf8");
  /** Runs the installed command as Gemini CLI would. */
  const fire = (input: string) => {
    const { command } = JSON.parse(read(FILES.gemini[0])).hooks.BeforeTool[0].hooks[0];
    return spawnSync("/bin/sh", ["-c", command], { cwd, input, env: { HOME: home }, encoding: "utf8" });
  };
  return { home, cwd, run, read, fire };
}

test.each(Object.entries(FILES))("%s is installed for the user or the project, and leaves nothing", (host, files) => {
  const { home, cwd, run, read } = user();
  expect(run("install", host, "--dry-run").stdout).toContain(`would be added to ${join(home, files[0])}`);
  expect(readdirSync(home)).toEqual([]);
  expect(run("install", host)).toMatchObject({ status: 0, stderr: "" });
  const text = read(files[0]);
  expect([run("install", host).stdout.includes("already"), read(files[0])]).toEqual([true, text]);
  expect(run("install", host, "--project").stdout).toContain("paths of this machine");
  expect(existsSync(join(cwd, files[1]))).toBe(true);
  expect(run("uninstall", host).stdout).toContain("run this with --project");
  run("uninstall", host, "--project");
  expect([existsSync(join(home, files[0])), readdirSync(cwd)]).toEqual([false, ["notes.txt"]]);
});

test.each([
  ["claude", FILES.claude[0], '{\n  "model": "a",\n  "hooks" {}\n}', "line 3 is not valid JSON (colon expected)"],
  ["claude", FILES.claude[0], '{"hooks": {"Stop": "x"}}', '"Stop" in line 1 is not an array'],
  ["claude", FILES.claude[0], '{"hooks": {},\n"hooks": {}}', '"hooks" stands a second time in line 2'],
  ["gemini", FILES.gemini[0], Buffer.from("\ufeff{}", "utf16le"), "is not UTF-8"],
  ["opencode", FILES.opencode[0], "export {};", "toolsense did not write it"],
  ["cursor", "other", "", "give one of pi, claude"],
])("install %s refuses case %#, and changes nothing", (host, file, content, message) => {
  const { home, run } = user({ [file]: content });
  expect(run("install", host)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(readFileSync(join(home, file))).toEqual(Buffer.from(content));
});

test.each([
  ["claude", FILES.claude[0], '{\n  // mine\n  "model": "a"\n}', /will not read .* the comment in line 2/],
  ["claude", FILES.claude[0], '{"disableAllHooks": true}', /runs no hooks while .* sets disableAllHooks to true/],
  ["codex", FILES.codex[0], "\ufeff{}", /Codex will not read .* the byte order mark/],
  ["gemini", FILES.gemini[0], '{"hooksConfig": {"enabled": false}}', /sets hooksConfig.enabled to false/],
  ["pi", FILES.pi[0], '{"packages": ["a",]}', /Pi will not read .* the trailing comma in line 1/],
])("install and doctor say why %s would not run toolsense, case %#", (host, file, content, why) => {
  const { run, read } = user({ [file]: content });
  for (const args of [["install", host], ["install", host], ["doctor"]]) expect(run(...args).stdout).toMatch(why);
  run("uninstall", host);
  expect(read(file)).toBe(content);
});

test("the nearest file decides whether Claude Code runs hooks", () => {
  const { cwd, run } = user({ [FILES.claude[0]]: '{"disableAllHooks": true}' });
  expect(run("install", "claude", "--project").stdout).toContain("Nothing is checked yet");
  writeFileSync(join(cwd, ".claude/settings.local.json"), '{"disableAllHooks": false}');
  expect(run("doctor").stdout).not.toContain("runs no hooks");
});

test("doctor finds Pi's settings where toolsense's own are elsewhere", () => {
  const { home, run } = user();
  run("init", "--user");
  run("install", "pi");
  expect(run("doctor").stdout.split("\n")[0]).toContain(`(in ${join(home, FILES.pi[0])})`);
});

test("a linked settings file stays a link, and private", () => {
  const { home, run, read } = user({ "dotfiles/claude.json": '{"model": "a"}', ".claude/other": "" });
  chmodSync(join(home, "dotfiles/claude.json"), 0o600);
  symlinkSync("../dotfiles/claude.json", join(home, FILES.claude[0]));
  run("install", "claude");
  expect(read("dotfiles/claude.json")).toContain("hook claude");
  const file = join(home, FILES.claude[0]);
  expect([lstatSync(file).isSymbolicLink(), statSync(file).mode & 0o777]).toEqual([true, 0o600]);
});

test("doctor follows a host from found to fired to moved, and a moved executable stops no call", () => {
  const { home, cwd, run, read, fire } = user({ ".gemini/other": "" });
  const state = () => /^Gemini CLI: +(.*)/m.exec(run("doctor").stdout)?.[1];
  expect(run("install").stdout).toMatch(/^Gemini CLI: +off; switch it on with toolsense install gemini\n\n/);
  run("install", "gemini");
  expect(state()).toContain("no hook has run yet");
  const call = {
    hook_event_name: "BeforeTool",
    tool_name: "run_shell_command",
    tool_input: { command: "git reset --hard" },
  };
  expect(JSON.parse(fire(JSON.stringify({ ...call, cwd })).stdout).decision).toBe("deny");
  expect(state()).toContain("a hook last ran");
  expect(fire("{torn")).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("not a JSON object") });

  writeFileSync(join(home, FILES.gemini[0]), read(FILES.gemini[0]).replaceAll(process.execPath, "/moved/node"));
  expect(fire("{}").status).toBe(1);
  expect(state()).toBe("/moved/node is gone; run toolsense install gemini");
  run("install", "gemini");
  expect(read(FILES.gemini[0]).split(MAIN)).toHaveLength(6);
  expect(read(FILES.gemini[0])).not.toContain("/moved/");
});
