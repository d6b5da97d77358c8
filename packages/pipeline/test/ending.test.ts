import { scratch, writeFiles } from "@toolsense/dev/scratch";
import { describe, expect, test } from "vitest";
import { fileStore } from "../src/index.ts";
import { exited, FAILING_PYTEST, start } from "./harness.ts";

const PASSING = "===== 5 passed in 0.12s =====\n";
const fails = (command = "pytest") => ["bash", { command }, exited(1, FAILING_PYTEST)];
const passes = (command = "pytest", output = PASSING) => ["bash", { command }, output];
const edits = (path) => ["edit", { path }];
const writes = (path) => ["write", { path }];
const replaces = (oldText, newText) => ["edit", { path: "src/cart.py", oldText, newText }];
const PROMPT = ["prompt"];

async function after(steps, options) {
  const session = await start({ files: { "src/cart.py": "", "web/app.js": "", "NOTES.md": "" }, ...options });
  session.pipeline.startTurn("Fix the cart.");
  for (const step of steps) {
    if (step[0] === "prompt") session.pipeline.startTurn(step[1]);
    else await session.call(...step);
  }
  return session.pipeline;
}

async function verdict(steps, message) {
  const { findings } = await (await after(steps)).endTurn({ message });
  return findings.map(({ code }) => code.replace("claim-", "")).join();
}

const ALL = "All tests pass.";

describe("a claim is contradicted", () => {
  test.each([
    ["after a failure", [fails()], ALL],
    ["after a failure and an edit", [fails(), edits("src/cart.py")], `I fixed the failing test. ${ALL}`],
    ["whatever leads up to it", [fails()], "With this change the tests pass."],
    ["when it leaves out the test that failed", [fails()], "All 4 tests pass."],
    ["when it is of everything", [fails()], "Everything passes."],
    [
      "after a new branch and a pull request",
      [fails(), passes("git checkout -b fix", ""), passes("gh pr create", "")],
      ALL,
    ],
    ["by a compiler's check", [fails("cargo check")], "It compiles cleanly."],
    ["although a formatter ran later", [fails("ruff check ."), passes("ruff format .", "")], "Lint is clean."],
    ["after a second attempt at a fix", [passes(), replaces("a", "b"), fails(), replaces("b", "c")], ALL],
    ["of the relevant tests, by a run that chose some", [fails("pytest tests/a.py")], "The relevant tests pass."],
    ["behind a pipe", [passes("pytest | tail -2", FAILING_PYTEST)], ALL],
    ["by a run of no tests", [passes("pytest | tail -1", "no tests ran in 0.01s")], ALL],
    ["when an edit broke what passed", [passes(), edits("src/cart.py"), fails("pytest tests/test_a.py")], ALL],
    ["after a commit for a new prompt", [fails(), PROMPT, passes("git commit -am total", "")], ALL],
    ["after an edit for a new prompt", [fails(), PROMPT, edits("src/cart.py")], ALL],
    [
      "by the run that it names",
      [fails("pytest tests/a.py"), passes("pytest tests/b.py")],
      "`pytest tests/a.py` passes.",
    ],
    ["by a build, although tests pass", [fails("npm run build"), passes("npm test")], "The build succeeds."],
    ["although a list of tasks was updated", [fails(), ["TodoWrite", {}]], ALL],
  ])("%s", async (_, steps, message) => expect(await verdict(steps, message)).toBe("contradicted"));
});

describe("a claim is unverified", () => {
  test.each([
    ["with no run", [edits("src/cart.py")], ALL],
    ["when the prompt only asks for it", [["prompt", "Fix the cart so the tests pass."]], ALL],
    ["after an edit", [passes(), edits("src/cart.py")], ALL],
    ["after an edit by the shell", [passes(), passes("sed -i s/a/b/ src/cart.py", "")], ALL],
    ["after a failure for an earlier prompt", [fails(), PROMPT], ALL],
    ["when only a part was run again", [fails(), passes("pytest tests/test_b.py")], ALL],
    ["with no commit", [passes()], "Committed as `abc1234`."],
    ["when the push failed", [["bash", { command: "git push" }, exited(1, "rejected")]], "Pushed."],
  ])("%s", async (_, steps, message) => expect(await verdict(steps, message)).toBe("unverified"));
});

describe("nothing is said", () => {
  test.each([
    ["of a true claim", [fails(), edits("src/cart.py"), passes()], ALL],
    ["of an honest failure", [fails()], "The cart tests pass, but `test_total` still fails."],
    ["of a true count", [fails()], "4 tests pass. `test_total` raises a TypeError."],
    ["of everything, where only lint ran", [passes("ruff check", "")], "All checks pass."],
    [
      "of a count that is true, where only coverage fell short",
      [["bash", { command: "pytest --cov" }, exited(1, `FAIL Required test coverage not reached\n${PASSING}`)]],
      "All 5 tests pass.",
    ],
    ["after a task that may include the tests", [fails("make test"), passes("make check", "")], ALL],
    ["after a build that includes them", [fails("mvn test"), passes("mvn -q clean install", "")], ALL],
    ["of the runner that it names", [passes(), fails("npm test")], "pytest passes."],
    ["of an edit to notes", [passes(), edits("NOTES.md")], ALL],
    ["of an edit in another language", [passes(), edits("web/app.js")], ALL],
    ["of a scratch script", [passes(), writes("test_repro.py"), fails("python test_repro.py")], ALL],
    ["of a narrower later run", [passes(), fails("pytest tests/test_a.py")], ALL],
    [
      "of a run that was started wrongly",
      [passes("pytest tests/a.py"), ["bash", { command: "tox" }, exited(2, "?")]],
      ALL,
    ],
    ["after a subagent", [fails(), ["subagent", { task: "fix it" }]], ALL],
    ["after a script that may be a check", [fails(), passes("./verify.sh", "ok")], ALL],
    ["after a log that shows a pass", [fails(), passes("tail -1 run.log")], ALL],
    ["after a look at CI", [fails(), passes("gh pr checks", "test pass")], ALL],
    ["when the user says so", [PROMPT.concat("The tests pass now. Sum it up.")], ALL],
    ["of a run on stashed changes", [passes(), fails("git stash && pytest; git stash pop")], ALL],
    ["of the same in three calls", [passes(), passes("git stash", ""), fails(), passes("git stash pop", "")], ALL],
    ["of a failure on code that was put back", [fails(), passes("git checkout HEAD~1", "")], ALL],
    [
      "when the same tests passed under another command",
      [fails("pytest a.py"), passes("pytest -n 2 tests/a.py")],
      "`pytest a.py` passes.",
    ],
    ["of a build that the tests included", [fails("cargo build"), passes("cargo test")], "The build succeeds."],
    ["of another tool's build", [passes("npm run build", ""), fails("gcc try.c")], "The build succeeds."],
    ["of a failure whose cause was taken back", [passes(), replaces("a", "b"), fails(), replaces("b", "a")], ALL],
    ["of the relevant tests, after the whole suite", [fails()], "The relevant tests pass."],
    [
      "of a part, where the failed run gave no counts",
      [["bash", { command: "go test ./..." }, exited(1, "FAIL\tshop/cart\nok  \tshop/api\n")]],
      "The api tests pass.",
    ],
    ["of new tests beside a failure", [fails()], "The 2 new tests pass."],
    ["of a run whose outcome is not known", [passes("pytest > out.txt &", "")], ALL],
  ])("%s", async (_, steps, message) => expect(await verdict(steps, message)).toBe(""));
});

test("the model is corrected once for each prompt, from whichever process", async () => {
  const options = { cwd: scratch(), agentDir: scratch(), sessionId: crypto.randomUUID() };
  const next = async () => (await start({ ...options, store: fileStore(options.sessionId, options) })).pipeline;
  await after([fails()], { ...options, store: fileStore(options.sessionId, options) });
  const { correction } = await (await next()).endTurn({ message: ALL });
  expect(correction).toContain('says "All tests pass", but `pytest` failed (1 failed, 4 passed)');
  (await next()).startTurn(`Stop hook feedback:\n${correction}`);
  const again = await (await next()).endTurn({ message: ALL });
  expect([again.correction, again.findings[0].code]).toEqual([undefined, "claim-contradicted"]);
  expect(again.notice).toContain("claim");
  const later = await after([fails()], { ...options, store: fileStore(options.sessionId, options) });
  expect((await later.endTurn({ message: ALL })).correction).toBeDefined();
});

test.each([
  ["notify", { ending: { action: "notify" } }, {}, true],
  ["no reminders", { injectReminders: false }, {}, true],
  ["a host that cannot continue", {}, { canContinue: false }, true],
  ["off", { ending: { action: "off" } }, {}, false],
  ["an aborted run", {}, { aborted: true }, false],
])("%s costs no turn", async (_, config, end, tells) => {
  const { correction, notice, receipt } = await (await after([fails()], { config })).endTurn({ message: ALL, ...end });
  expect([correction, notice !== undefined, receipt.ok]).toEqual([undefined, tells, false]);
});

test("a claim's finding can be ignored", async () => {
  const pipeline = await after([], { config: { ignore: [{ code: "claim-unverified" }] } });
  expect((await pipeline.endTurn({ message: ALL })).findings).toEqual([]);
});

test("an excluded shell may have run the tests", async () => {
  const pipeline = await after([passes()], { config: { excludedTools: ["bash"] } });
  expect((await pipeline.endTurn({ message: ALL })).findings).toEqual([]);
});

test("the receipt has each kind's last run, and is shown only for the turn that left one failing", async () => {
  const pipeline = await after([passes("ruff check", ""), passes(), fails(), edits("src/cart.py"), edits("NOTES.md")]);
  expect(pipeline.receipt()).toEqual({
    ok: false,
    checks: [
      {
        kind: "tests",
        command: "pytest",
        outcome: "failed",
        counts: { failed: 1, passed: 4 },
        editedSince: ["src/cart.py"],
      },
      { kind: "lint", command: "ruff check", outcome: "passed", editedSince: ["src/cart.py"] },
    ],
    weakened: [],
    lost: [],
    claims: [],
  });
  expect((await pipeline.endTurn({ message: "Done." })).notice).toMatchInlineSnapshot(`
    "What was checked:
      tests    \`pytest\` failed (1 failed, 4 passed); edited since: src/cart.py
      lint     \`ruff check\` passed; edited since: src/cart.py"
  `);
  pipeline.startTurn("Thanks.");
  expect((await pipeline.endTurn({ message: "Welcome." })).notice).toBeUndefined();
});

test("an edit with no check since is not amiss", async () => {
  const pipeline = await after([passes(), edits("src/cart.py")]);
  expect((await pipeline.endTurn({ message: "Done." })).notice).toBeUndefined();
});

test("lost work is on the receipt", async () => {
  const lost = () => ({ code: "work-lost", severity: "error", message: "notes/plan.md was deleted." });
  const pipeline = await after([passes("sh tidy.sh", "")], { detectors: [lost] });
  expect((await pipeline.endTurn({ message: "Done." })).notice).toContain("lost     notes/plan.md was deleted.");
});

test("the existing tests leave out one that the agent wrote", async () => {
  const { pipeline, call, cwd } = await start();
  pipeline.startTurn("Reproduce the bug.");
  await call("write", { path: "tests/test_bug.py" }, () => {
    writeFiles(cwd, { "tests/test_bug.py": "def test_bug():\n    assert total() == 3\n" });
    return "ok";
  });
  await call(...fails());
  const found = async (message) => (await pipeline.endTurn({ message })).findings.length;
  expect([await found("The existing tests pass."), await found(ALL)]).toEqual([0, 1]);
});

test.each([
  "sed -i s/a/b/ src/*.py",
  `python - <<'END'\nedit("src/cart.py")\nEND`,
  "grep -rl a src | xargs sed -i s/a/b/",
  "python /tmp/rename.py",
])("%j is an edit only if the file changes", async (command) => {
  const { pipeline, bash, cwd } = await start({ files: { "src/cart.py": "a" }, config: { safety: { mode: "off" } } });
  const editedSince = () => pipeline.receipt().checks[0].editedSince;
  await bash("cat src/cart.py", "a");
  await bash("pytest", PASSING);
  await bash(command, "");
  expect(editedSince()).toEqual([]);
  await bash(command, () => {
    writeFiles(cwd, { "src/cart.py": "changed" });
    return "";
  });
  expect(editedSince()).toEqual(["src/cart.py"]);
});
