// No command here is run: the tools are stand-ins, and the tests look at what the gate decides.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scratch, writeFiles } from "@toolsense/dev/scratch";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { unmatchedPaths } from "../src/config/index.ts";
import { start } from "./harness.ts";

const safety = (settings, more) => start({ config: { safety: settings }, ...more });

function committed(files) {
  const cwd = scratch(files);
  const identity = ["-c", "user.name=t", "-c", "user.email=t@example.com", "-c", "commit.gpgsign=false"];
  const git = (...args) => execFileSync("git", [...identity, ...args], { cwd, stdio: "ignore" });
  git("init");
  git("add", ".");
  git("commit", "-m", "start");
  return { cwd, git };
}

describe("the default mode", () => {
  let session: Awaited<ReturnType<typeof start>>;
  const elsewhere = scratch({ "a.txt": "" });
  beforeAll(async () => {
    const { cwd, git } = committed({
      "src/a.ts": "a",
      "src/b.ts": "b",
      "lib/c.ts": "c",
      "lib/d.ts": "d",
      "hidden.ts": "h",
      "cfg/e": "e",
      "tools/build/old.ts": "o",
      "app/main.ts": "m",
      "site/dist/.gitkeep": "",
      "site/.DS_Store": "",
      "site/build": "a script",
      "app/coverage/plan.md": "p",
      "target/release.sh": "r",
      "target/clean.sh": "c",
      ".gitignore": "__pycache__\n*.local\n",
    });
    git("update-index", "--assume-unchanged", "hidden.ts");
    writeFiles(cwd, {
      "lib/c.ts": "changed",
      "hidden.ts": "changed",
      "notes.txt": "mine",
      "src/__pycache__/x.pyc": "",
      "cfg/keys.local": "k",
      "dist/x.js": "",
      "tools/build/new.ts": "n",
      "app/dist/deep/main.js": "",
      "app/coverage/left.o": "",
      "fresh/dist/x.js": "",
      "site/dist/index.html": "",
      "site/.DS_Store": "changed",
      "site/build": "changed",
      "target/release.sh": "edited",
      "node_modules/a/index.js": "",
    });
    symlinkSync(cwd, path.join(elsewhere, "link"));
    symlinkSync(path.join(cwd, "lib"), path.join(cwd, "build"));
    symlinkSync("../lib", path.join(cwd, "node_modules/lib"));
    session = await start({ cwd });
  });

  test.each([
    "ls -la && git status",
    "npm test",
    "echo hi > notes.txt",
    "git commit -am wip",
    "rm -rf node_modules dist packages/a/dist",
    "rm -rf dist/* && rm -f *.pyc",
    "cd src && rm -rf __pycache__",
    `rm -rf ${elsewhere}/a.txt /tmp/toolsense-absent`,
    `rm ${elsewhere}/link`,
    "rm src/a.ts lib/d.ts",
    "rm -r src",
    "rm -rf node_modules/* target/clean.sh",
    "rm -f out.log *.tmp && echo x > out.log",
    "find . -name '*.pyc' -delete",
    "find src lib -type d -name __pycache__ -exec rm -rf {} +",
    "find app fresh -name dist -prune -exec rm -rf {} +",
    "rm -rf app/coverage fresh/dist tools/build/old.ts",
    "rm -rf app",
    "rm -rf site/dist/* site/.DS_Store",
    "find . -name .DS_Store -delete",
    "rmdir empty",
    "rm -rf absent",
    "rm src/*.ts",
    "echo x > probe.js && node probe.js && rm probe.js",
  ])("does not ask for %s", async (command) => {
    expect((await session.bash(command)).text).toBe("ok");
  });

  test.each([
    "rm notes.txt",
    "rm lib/c.ts",
    "rm hidden.ts",
    "rm -rf lib",
    "rm -rf cfg",
    "rm -rf target",
    "find . -type d -name target -prune -exec rm -rf {} +",
    "find target -name target -exec rm -rf {} +",
    "find tools -name build -exec rm -rf {} +",
    "rm -rf tools/build",
    "rm tools/build/new.ts",
    "rm -rf tools",
    "rm site/build",
    "git checkout -- target/release.sh",
    "rm -rf node_modules/*/",
    "rm -f notes.txt",
    "find . -name '*.txt' -delete",
    "find . -name '*.pyc' -o -delete",
    "rm lib/*.ts",
    "rm -rf .",
    "rm -rf ..",
    "rm -rf .git",
    "rm -rf dist notes.txt",
    "rm -rf dist/../lib",
    "rm -rf build/",
    'rm -rf "$DIR/dist"',
    "rm -rf ../dist/../..",
    `rm -rf ${tmpdir()}`,
    `rm -rf ${tmpdir()}/*`,
    `rm -rf ${elsewhere}/link/lib`,
    `mv lib ${elsewhere}/gone && rm -rf ${elsewhere}/gone`,
    "mv lib dist/ && rm -rf dist",
    "git -C lib mv c.ts dist/ && rm -rf lib/dist",
    "git reset --hard",
    "git push --force",
    "ls; git checkout -- lib/c.ts",
  ])("asks for %s", async (command) => {
    expect((await session.bash(command)).blocked).toBe(true);
  });

  test("asks for the working directory by its path in the temporary folder", async () => {
    for (const target of [session.cwd, `${session.cwd}/notes.txt`])
      expect((await session.bash(`rm -rf ${target}`)).blocked).toBe(true);
  });

  test("does not ask for what the agent made, but does once older files are moved into it", async () => {
    const { call, bash, cwd } = await start({ files: { "mine.txt": "x" } });
    await sleep(40);
    const making = (files) => () => writeFiles(cwd, files) ?? "ok";
    await call("write", { path: "try/one.py", content: "" }, making({ "try/one.py": "" }));
    await call("write", { path: "mine.txt", content: "x y" }, making({ "mine.txt": "x y" }));
    await bash("echo 1 > out.txt", making({ "out.txt": "1" }));
    expect((await bash("rm -r try out.txt")).blocked).toBe(false);
    expect((await bash("rm mine.txt")).blocked).toBe(true);
    await bash("./shuffle", () => renameSync(path.join(cwd, "mine.txt"), path.join(cwd, "try/mine.txt")) ?? "ok");
    expect((await bash("rm -r try")).blocked).toBe(true);
  });

  test("the agent's files stay its own under any name, until somebody else changes them", async () => {
    const { call, bash, cwd } = await start();
    const write = (file) => call("write", { path: file }, () => writeFiles(cwd, { [file]: "" }) ?? "ok");
    for (const file of ["remove_dupes.py", "a.py", "docs/x.md", "plan.md"]) await write(file);
    await bash("mv a.py b.py", () => renameSync(path.join(cwd, "a.py"), path.join(cwd, "b.py")) ?? "ok");
    await sleep(50);
    writeFiles(cwd, { "docs/mine.md": "", "plan.md": "my notes" });
    await sleep(50);
    const blocked = async (command) => (await bash(command)).blocked;
    expect(await blocked("rm remove_dupes.py b.py docs/x.md")).toBe(false);
    expect([await blocked("rm docs/mine.md"), await blocked("rm -r docs"), await blocked("rm plan.md")]).toEqual([
      true,
      true,
      true,
    ]);
  });

  test("a rewrite may lose only what the call that passed would have lost", () => {
    const call = (command) => ({ id: "1", tool: "bash", input: { command } });
    const mayBecome = (command) => session.pipeline.mayBecome(call("rm -rf dist"), call(command));
    expect([mayBecome("env CI=1 rm -rf dist"), mayBecome("rm -rf dist lib")]).toEqual([true, false]);
  });

  test.each([
    ["mystery", undefined, false],
    ["mcp__db__drop_table", { destructiveHint: true }, true],
    ["mcp__fs__write_file", { destructiveHint: true }, false],
    ["mcp__fs__edit_file", { destructiveHint: true }, false],
    ["mcp__gh__create_issue", { readOnlyHint: false }, false],
  ])("for the tool %s with %j, asks: %s", async (tool, annotations, asks) => {
    expect((await session.call(tool, {}, "ok", { annotations })).blocked).toBe(asks);
  });
});

test("read-only passes reads alone, and asks nobody", async () => {
  const approve = vi.fn(() => true);
  const { call, bash } = await safety(
    { mode: "read-only", headless: "allow", tools: { "docs_*": "READ" } },
    { approve },
  );
  const passed = [
    bash("git log | head"),
    call("grep", { pattern: "x" }),
    call("docs_search", {}),
    call("x", {}, "ok", { annotations: { readOnlyHint: true } }),
  ];
  const stopped = [
    bash("touch x"),
    bash("ls; $(x"),
    call("write", { path: "x" }),
    call("mystery", {}),
    call("powershell", { command: "ni a" }),
    call("bash", {}),
  ];
  expect((await Promise.all(passed)).map(({ blocked }) => blocked)).not.toContain(true);
  expect((await Promise.all(stopped)).map(({ blocked }) => blocked)).not.toContain(false);
  expect(approve).not.toHaveBeenCalled();
});

test("a headless block tells the model why and the user which setting, and is logged", async () => {
  const { bash, notices, records } = await start();
  const { text, awareness, isError } = await bash("git reset --hard");
  expect(text).toMatch(/^⛔ \[toolsense\] This call was not run: .*git reset.*nobody can be asked/);
  expect([isError, awareness.status]).toEqual([true, "unauthorized"]);
  expect(notices[0]).toContain("safety.headless: allow");
  expect(records[0]).toMatchObject({
    command: "git reset --hard",
    gate: { decision: "blocked", by: "headless", destructive: true },
  });
  expect((await (await safety({ headless: "allow" })).bash("git reset --hard")).blocked).toBe(false);
});

describe("asking", () => {
  const files = { "a.txt": "a", "b.txt": "b", "data/c.txt": "c" };

  test("shows the whole command with control characters visible, the part and the narrow form", async () => {
    const approve = vi.fn(() => false);
    const { bash } = await start({ files, approve });
    const { text } = await bash(`echo '\x1b[2K\r\u202e${"x".repeat(3000)}' && rm -rf data`);
    const [{ prompt, parts, grants }] = approve.mock.lastCall;
    expect(prompt).toContain(`echo '\\x1b[2K\\r\\u{202e}${"x".repeat(3000)}' && rm -rf data`);
    expect([parts.map((part) => part.text), grants]).toEqual([["rm -rf data"], ["rm -rf data"]]);
    expect(text).toContain("The user said no.");
  });

  test("always covers that form only, part by part, until it is revoked", async () => {
    const approve = vi.fn(() => "always");
    const { bash, pipeline } = await safety({ mode: "ask" }, { files, approve });
    await bash("git commit -m a && rm a.txt");
    await bash("ls && git commit -m b");
    await bash("rm a.txt");
    expect(approve).toHaveBeenCalledTimes(1);
    await bash("git commit -m c; rm b.txt");
    expect(approve.mock.lastCall[0].grants).toEqual(["rm b.txt"]);
    pipeline.gate.grants.revoke(["git commit"]);
    await bash("git commit -m d");
    expect(approve).toHaveBeenCalledTimes(3);
  });

  test("grants outlast a session only when asked to, and only in their project", async () => {
    const first = await start({ files, approve: () => "always", persistGrants: true });
    await first.bash("rm a.txt");
    const { cwd, agentDir } = first;
    expect((await (await start({ files, cwd, agentDir, persistGrants: true })).bash("rm a.txt")).blocked).toBe(false);
    expect((await (await start({ files, agentDir, persistGrants: true })).bash("rm a.txt")).blocked).toBe(true);
    expect((await (await start({ files, cwd, agentDir })).bash("rm a.txt")).blocked).toBe(true);
  });

  test("a grants file that was saved again as UTF-16 still holds", async () => {
    const { bash, cwd, agentDir } = await start({ files, approve: () => "always", persistGrants: true });
    await bash("rm a.txt");
    const file = path.join(agentDir, "toolsense/grants.json");
    writeFileSync(file, `\ufeff${readFileSync(file, "utf8")}`, "utf16le");
    expect((await (await start({ files, cwd, agentDir, persistGrants: true })).bash("rm a.txt")).blocked).toBe(false);
  });

  test("a damaged grants file is named and kept", async () => {
    const agentDir = scratch({ "toolsense/grants.json": "{ broken" });
    const { bash, notices } = await start({ files, agentDir, approve: () => "always", persistGrants: true });
    expect((await bash("rm a.txt")).blocked).toBe(false);
    expect(notices[0]).toContain("grants.json cannot be used");
    expect(readFileSync(path.join(agentDir, "toolsense/grants.json"), "utf8")).toBe("{ broken");
  });

  test("what was approved is what runs", async () => {
    const input = { command: "rm a.txt" };
    const approve = (request) => {
      request.input.command = input.command = "rm b.txt";
      return true;
    };
    expect((await (await start({ files, approve })).call("bash", input, ({ command }) => command)).text).toBe(
      "rm a.txt",
    );
  });

  test("questions come one at a time, and an answer of always settles those that wait", async () => {
    const approve = vi.fn(() => sleep(5, "always"));
    const { bash } = await start({ files, approve });
    await Promise.all([bash("rm a.txt"), bash("rm a.txt"), bash("rm a.txt")]);
    expect(approve).toHaveBeenCalledTimes(1);
  });

  test.each([
    ["throws", () => Promise.reject(new Error("no terminal"))],
    ["hangs", () => new Promise(() => {})],
    ["answers nonsense", () => "no"],
  ])("an approve that %s blocks", async (_, approve) => {
    expect(
      (await (await safety({ askTimeoutMs: 20, headless: "allow" }, { files, approve })).bash("rm a.txt")).blocked,
    ).toBe(true);
  });

  test("an abort ends a question, and the next one is still asked", async () => {
    const controller = new AbortController();
    const approve = vi.fn(() => true).mockImplementationOnce(() => new Promise(() => controller.abort()));
    const { bash } = await start({ files, approve });
    expect((await bash("rm a.txt", "ok", { signal: controller.signal })).blocked).toBe(true);
    expect((await bash("rm a.txt")).blocked).toBe(false);
  });
});

describe("protected paths", () => {
  let session: Awaited<ReturnType<typeof start>>;
  beforeAll(async () => {
    const files = { ".env": "", "db/migrations/1.sql": "", "app/.env": "", "a.txt": "", ".awarenessrc.yml": "" };
    session = await safety({ protectedPaths: [".env", "db/migrations/**"], headless: "allow" }, { files });
    symlinkSync(".env", path.join(session.cwd, "alias"));
    mkdirSync(path.join(session.agentDir, "toolsense"));
    writeFileSync(path.join(session.agentDir, "toolsense/trust.json"), "");
  });

  test.each([
    "echo x >> .env",
    "sed -i s/a/b/ app/.env",
    "cp a.txt alias",
    "cd db && touch migrations/2.sql",
    'echo x > "db/migrations/$(date +%s).sql"',
    'cd "$(pwd)" && echo x > db/migrations/1.sql',
    "mv db old",
    "find db -name '*.sql' -exec sed -i s/a/b/ {} +",
    "grep -rl a db/migrations | xargs sed -i s/a/b/",
    "for f in db/migrations/*; do sed -i s/a/b/ $f; done",
    "git rm -rq .",
    "rm -rf .",
    "cp app/.env .",
    "cp app/.e* db",
    "cp /tmp/toolsense-absent/.awarenessrc.yml .",
    "rm -rf app",
    "tee .en? < a.txt",
    "echo 'enabled: false' > .awarenessrc.yml",
    "cp a.txt .awarenessrc.y*",
    `python3 -c "open('.env','w')"`,
    "python3 - <<EOF\nopen('.awarenessrc.yml','w')\nEOF",
    "npx toolsense trust",
  ])("guard %j, even when headless calls are allowed", async (command) => {
    expect((await session.bash(command)).text).toMatch(/which is protected/);
  });

  test.each([
    [
      "db/1.sql",
      ["git reset --hard", "git stash", "git stash push -m wip -u", "git checkout -f main"],
      ["git clean -fdx", "git stash push a.txt", "git stash pop", "git reset", "git commit -am stash"],
    ],
    [
      "db/new/2.sql",
      ["git clean -fd", "git stash -u", "git stash save --all wip"],
      ["git reset --hard", "git stash", "git clean -fX"],
    ],
    ["app/.env", ["git clean -fdx", "git clean -fX", "git stash -a"], ["git clean -fd", "git stash -u"]],
    [".awarenessrc.yml", ["git clean -f", "git -C . clean -f"], ["git reset --hard", "git branch clean"]],
    ["a.txt", [], ["git reset --hard", "git stash -a", "git clean -fdx"]],
  ])("guard an uncommitted %s from git commands that would take it", async (file, taking, sparing) => {
    const { cwd } = committed({ "db/1.sql": "", "a.txt": "", "app/a": "", ".gitignore": ".env" });
    writeFiles(cwd, { [file]: "# changed" });
    const { bash } = await safety({ protectedPaths: [".env", "db/**"], headless: "allow" }, { cwd });
    const blocked = [];
    for (const command of [...taking, ...sparing]) if ((await bash(command)).blocked) blocked.push(command);
    expect(blocked).toEqual(taking);
  });

  test("guard write and edit, by any spelling, and the user's own files", async () => {
    const own = ["awarenessrc.yml", "toolsense/trust.json", "toolsense/grants.json"].map((name) =>
      path.join(session.agentDir, name),
    );
    for (const file of [
      ".env",
      "@.env",
      "db/../.env",
      "alias",
      `file://${session.cwd}/.env`,
      ".awarenessrc.yml",
      ...own,
    ]) {
      for (const tool of ["write", "edit", "mcp__fs__write_file"])
        expect((await session.call(tool, { path: file })).blocked, file).toBe(true);
    }
    expect((await session.bash(`rm -rf ${session.agentDir}`)).blocked).toBe(true);
  });

  test.each([
    "cat .env .awarenessrc.yml",
    "cp .env /tmp/toolsense-copy",
    "git add .awarenessrc.yml",
    "touch .env.example",
    "npm test",
    "cp a.txt app",
    "grep -rl a . | xargs sed -i s/a/b/",
    "find . -name '*.pyc' -delete",
  ])("leave %j alone", async (command) => {
    expect((await session.bash(command)).blocked).toBe(false);
  });

  test.each([
    ["café.txt".normalize("NFD"), "café.txt"],
    ["café/**", "café/a".normalize("NFD")],
    [Buffer.from("café.txt", "latin1"), "café.txt"],
    ["a\u3000b.txt", "a\u3000b.txt"],
    ["db\\migrations", "db/migrations/1.sql"],
  ])("guard what was entered as %j", async (entry, file) => {
    const user = Buffer.concat(["safety.protectedPaths:\n  - ", entry].map((part) => Buffer.from(part)));
    const { call, bash, config, cwd } = await start({ files: { [file]: "" }, user });
    const outcomes = [
      await call("write", { path: file }),
      await bash(`echo x >> '${file}'`),
      await bash("touch other"),
    ];
    expect(outcomes.map(({ blocked }) => blocked)).toEqual([true, true, false]);
    expect(await unmatchedPaths([...config.safety.protectedPaths, "db/absent", "*.key"], cwd)).toEqual([
      "db/absent",
      "*.key",
    ]);
  });

  test("can be allowed once, never always", async () => {
    const approve = vi.fn(() => "always");
    const { call } = await start({ approve });
    for (const _ of [1, 2]) expect((await call("write", { path: ".awarenessrc.yml" })).blocked).toBe(false);
    expect(approve.mock.calls.map(([{ grants }]) => grants)).toEqual([[], []]);
  });
});

test("the user's command rules apply, and a faulty pattern is named", async () => {
  const commands = { acme: { patterns: { "acme list *": "READ", "* list": "READ" } } };
  const { bash, notices } = await safety({ mode: "read-only", commands });
  expect([(await bash("acme list all")).blocked, (await bash("acme list all; acme drop")).blocked]).toEqual([
    false,
    true,
  ]);
  expect(notices[0]).toContain('"* list" for acme was skipped');
});

test("PowerShell is judged by the same rules", async () => {
  const { call } = await start();
  expect((await call("powershell", { command: "git push --force" })).blocked).toBe(true);
  expect((await call("powershell", { command: "Get-ChildItem -Filter model.rd" })).blocked).toBe(false);
});

test("an error in the gate blocks the call", async () => {
  const input = {
    get command() {
      throw new Error("unreadable");
    },
  };
  expect((await (await start()).call("bash", input)).text).toContain("could not check this call (unreadable)");
});
