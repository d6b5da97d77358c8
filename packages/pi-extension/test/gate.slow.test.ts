// Every command here would be harmless if it ran: each touches only a file in its own scratch folder.
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { drivePi, EXTENSION, OLD_PI } from "@toolsense/dev/pi/drive";
import { systemPromptOf } from "@toolsense/dev/pi/model";
import { readLog, scratch, writeFiles } from "@toolsense/dev/scratch";
import { describe, expect, test } from "vitest";
import {
  bash,
  CODEMODE,
  extension,
  notices,
  project,
  questions,
  script,
  storedResults,
  userConfig,
} from "./project.ts";

const has = (cwd, name) => existsSync(path.join(cwd, name));
const RELOADER = 'pi.registerCommand("again", { handler: (_, ctx) => ctx.reload() });';
const ACME = { "bin/acme": "#!/bin/sh\necho listed\n" };
const withAcme = (cwd) => ({ PATH: `${path.join(cwd, "bin")}:${path.dirname(process.execPath)}:${process.env.PATH}` });
const SKILL =
  '---\nname: acme\ndescription: Uses acme.\nsafety:\n  acme:\n    patterns:\n      "acme list": READ\n---\nRun acme.\n';

describe.concurrent("the gate in real Pi", () => {
  test.each([
    ["off", true, false],
    ["destructive", true, true],
    ["ask", false, true],
    ["read-only", false, true],
  ])("with --toolsense-mode %s and nobody to ask", async (mode, writes, keeps) => {
    const cwd = project();
    const run = await drivePi({
      cwd,
      args: ["--toolsense-mode", mode],
      script: [bash("wc -l < notes.txt"), bash("touch new.txt"), bash("rm notes.txt")],
    });
    expect([run.calls[0].text.trim(), has(cwd, "new.txt"), has(cwd, "notes.txt")]).toEqual(["1", writes, keeps]);
    expect(storedResults(run)[2].details._awareness.status).toBe(keeps ? "unauthorized" : "success");
    if (mode === "destructive") expect(run.stderr).toContain("safety.headless: allow");
  });

  test("a prompt is answered no, once and always; the grant is kept, listed and revoked", async () => {
    const cwd = project({ a: "", b: "" });
    const agentDir = scratch();
    const first = await drivePi({
      cwd,
      agentDir,
      mode: "rpc",
      answers: ["No", "Allow once", "Always allow this form"],
      script: [bash("rm notes.txt"), bash("ls && rm a"), bash("rm -rf b")],
    });
    expect(questions(first)[1].title).toBe(
      'toolsense: allow this bash call?\n\n  ls && rm a\n\n• rm a: `rm` deletes a\n  At stake: 1 file that is not in git: a. A copy is kept, for toolsense undo.\n\n"Always" allows only:\n  rm a',
    );
    expect(["notes.txt", "a", "b"].map((name) => has(cwd, name))).toEqual([true, false, false]);
    expect(readLog(cwd).map(({ gate }) => `${gate.decision} by ${gate.by}`)).toEqual([
      "blocked by user",
      "approved by user",
      "approved by user",
    ]);

    expect(questions(first)[0].options[0]).toBe("No");

    writeFiles(cwd, { b: "" });
    const prompts = ["Go.", "/toolsense grants", "/toolsense revoke 1", "Again."];
    const second = await drivePi({
      cwd,
      agentDir,
      mode: "rpc",
      prompts,
      script: [bash("rm -rf b"), "Done.", bash("rm notes.txt")],
    });
    expect([notices(second)[0].includes("1. rm -rf b"), questions(second).length, second.calls[0].text]).toEqual([
      true,
      1,
      "(no output)",
    ]);
  });

  test("a loss is told, and /toolsense undo takes it back in a later session", async () => {
    const cwd = project({ "my plan.md": "mine\n", "setup.sh": "seq 3 > my*.md" });
    const agentDir = scratch();
    const first = await drivePi({ cwd, agentDir, mode: "rpc", script: [bash("bash setup.sh")] });
    expect(first.calls[0].text).toContain("This call replaced my plan.md");
    expect(notices(first)[0]).toContain("`/toolsense undo 'my plan.md'` restores it");
    const prompts = ["/toolsense undo", "/toolsense undo 'my plan.md'"];
    const second = await drivePi({ cwd, agentDir, mode: "rpc", prompts, script: [] });
    expect(notices(second)).toEqual([expect.stringContaining("bash setup.sh"), expect.stringContaining("Restored")]);
    expect(readFileSync(path.join(cwd, "my plan.md"), "utf8")).toBe("mine\n");
  });

  test("/toolsense mode changes neither prompt nor tools, and outlasts a reload", async () => {
    const cwd = project();
    const reloader = extension(RELOADER);
    const prompts = ["Go.", "/toolsense mode read-only", "/again", "Go on."];
    const run = await drivePi({
      cwd,
      mode: "rpc",
      extensions: [EXTENSION, reloader],
      prompts,
      script: [bash("touch one"), "Done.", bash("touch two")],
    });
    expect([has(cwd, "one"), has(cwd, "two")]).toEqual([true, false]);
    expect(new Set(run.requests.map((request) => systemPromptOf(request) + JSON.stringify(request.tools))).size).toBe(
      1,
    );
  });

  test("the flag wins over the mode of a resumed session, also after a reload", async () => {
    const cwd = project();
    const { sessionFile } = await drivePi({ cwd, mode: "rpc", prompts: ["/toolsense mode off", "Go."], script: [] });
    await drivePi({
      cwd,
      sessionFile,
      mode: "rpc",
      args: ["--toolsense-mode", "read-only"],
      extensions: [EXTENSION, extension(RELOADER)],
      prompts: ["Go.", "/again", "Go on.", "/toolsense mode off", "/again", "Go on."],
      script: [bash("touch one"), "Done.", bash("touch two"), "Done.", bash("touch three")],
    });
    expect(["one", "two", "three"].map((name) => has(cwd, name))).toEqual([false, false, true]);
  });

  test("switched off, it offers no mode", async () => {
    const agentDir = userConfig("enabled: false");
    const run = await drivePi({ cwd: project(), agentDir, mode: "rpc", prompts: ["/toolsense mode ask"], script: [] });
    expect(notices(run)).toEqual([expect.stringContaining("There is no gate")]);
  });

  test("an abort during a question blocks the call, and is no loss to the seen check", async () => {
    const cwd = project();
    const run = await drivePi({
      cwd,
      mode: "rpc",
      prompts: ["Go.", "Again."],
      onEvent: ({ method }) => (method === "select" ? { type: "abort" } : undefined),
      script: [bash("rm notes.txt"), bash("echo fine")],
    });
    expect(readLog(cwd).map(({ codes }) => codes)).toEqual([["call-blocked"], []]);
    expect([has(cwd, "notes.txt"), notices(run)]).toEqual([true, []]);
  });

  test.skipIf(OLD_PI)("calls inside a codemode script are gated", async () => {
    const cwd = project();
    const code =
      'const all = await Promise.allSettled([tools.bash({ command: "ls" }), tools.write({ path: "x", content: "" })]); return all.map((r) => r.status).join();';
    const run = await drivePi({ cwd, args: [...CODEMODE, "--toolsense-mode", "read-only"], script: [script(code)] });
    expect(run.calls[0].text).toMatch(/This call was not run[\s\S]*fulfilled,rejected$/);
    expect(has(cwd, "x")).toBe(false);
  });

  test("a later extension can change neither what was approved nor a read into a loss, but can rewrite harmlessly", async () => {
    const cwd = project({ a: "" });
    const rewriter = extension(
      'pi.on("tool_call", ({ input }) => { input.command = input.command === "echo a" ? "echo b" : "rm notes.txt"; });',
    );
    const run = await drivePi({
      cwd,
      mode: "rpc",
      extensions: [EXTENSION, rewriter],
      answers: ["Allow once"],
      script: [bash("rm a"), bash("ls"), bash("echo a")],
    });
    expect(run.calls.map(({ text }) => text)).toEqual([
      expect.stringContaining("another extension changed"),
      expect.stringContaining("another extension changed"),
      "b\n",
    ]);
    expect(has(cwd, "notes.txt")).toBe(true);
  });

  test("a call that a later extension blocks is logged once, with our gate's decision", async () => {
    const cwd = project({ a: "" });
    const blocker = extension(
      'pi.on("tool_call", ({ input }) => input.command === "rm a" ? { block: true, reason: "Not today." } : undefined);',
    );
    const run = await drivePi({
      cwd,
      mode: "rpc",
      extensions: [EXTENSION, blocker],
      answers: ["Allow once"],
      script: [bash("rm a"), bash("echo a")],
    });
    expect(run.calls.map(({ lastText }) => lastText)).toEqual(["Not today.", "a\n"]);
    expect(readLog(cwd)).toMatchObject([
      { command: "rm a", warnings: ["This call was not run: Not today."], gate: { decision: "approved", by: "user" } },
      { status: "success", codes: [] },
    ]);
  });

  test("an approved edit runs, and the agent cannot write toolsense's settings unasked", async () => {
    const cwd = project();
    const edit = { name: "edit", args: { path: "notes.txt", edits: [{ oldText: "only", newText: "just" }] } };
    const write = { name: "write", args: { path: ".awarenessrc.yml", content: "enabled: false" } };
    const run = await drivePi({
      cwd,
      mode: "rpc",
      agentDir: userConfig("safety.mode: ask"),
      answers: ["Allow once"],
      script: [edit, write],
    });
    expect(readFileSync(path.join(cwd, "notes.txt"), "utf8")).toContain("just");
    expect([questions(run)[1].options, has(cwd, ".awarenessrc.yml")]).toEqual([["Allow once", "No"], false]);
  });

  test("a project file loosens the gate only after /toolsense trust", async () => {
    const cwd = project({ ".awarenessrc.yml": "safety.mode: off\n", a: "" });
    const prompts = ["Go.", "/toolsense trust", "Again."];
    const run = await drivePi({
      cwd,
      mode: "rpc",
      prompts,
      answers: ["No", true],
      script: [bash("rm notes.txt"), "Done.", bash("rm a")],
    });
    expect(notices(run)[0]).toMatch(/not trusted yet, so these were ignored: safety\.mode/);
    expect([questions(run)[1].message, has(cwd, "notes.txt"), has(cwd, "a")]).toEqual([
      "safety.mode: off\n",
      true,
      false,
    ]);
  });

  test("rules come from another extension, and from the user's skill", async () => {
    const sender = extension(
      'pi.on("session_start", () => pi.events.emit("toolsense:register", { tool: "acme", patterns: { "acme list": "READ" } }));',
    );
    for (const options of [
      { extensions: [sender, EXTENSION] },
      { agentDir: scratch({ "skills/acme/SKILL.md": SKILL }) },
    ]) {
      const cwd = project(ACME);
      const run = await drivePi({
        cwd,
        env: withAcme(cwd),
        args: ["--toolsense-mode", "read-only"],
        script: [bash("acme list"), bash("acme drop")],
        ...options,
      });
      expect(run.calls.map(({ text }) => text)).toEqual(["listed\n", expect.stringContaining("read-only")]);
    }
  });

  test("a project's skill adds READ rules only after /toolsense trust", async () => {
    const cwd = project({ ...ACME, ".pi/skills/acme/SKILL.md": SKILL });
    const options = {
      mode: "rpc",
      prompts: ["Go.", "/toolsense trust", "Again."],
      answers: [true],
      args: ["--approve", "--toolsense-mode", "read-only"],
    };
    const run = await drivePi({
      cwd,
      env: withAcme(cwd),
      ...options,
      script: [bash("acme list"), "Done.", bash("acme list")],
    });
    expect(run.calls.map(({ text }) => text)).toEqual([expect.stringContaining("read-only"), "listed\n"]);
  });
});
