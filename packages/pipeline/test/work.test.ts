import { expect, test } from "vitest";
import { memoryStore } from "../src/session/store.ts";
import { exited, FAILING_PYTEST, start } from "./harness.ts";

async function remembering() {
  const store = memoryStore();
  const session = await start({ store, files: { "src/cart.py": "", "src/tax.py": "" } });
  return { ...session, checks: () => Object.values(store.read().checks), edits: () => store.read().edits };
}

test("remembers the latest run of each check, a passing one too", async () => {
  const { bash, checks } = await remembering();
  await bash("pytest -q", exited(1, FAILING_PYTEST));
  await bash("npx tsc --noEmit", "");
  expect(checks()).toMatchObject([
    { kind: "tests", outcome: "failed", at: 1, counts: { failed: 1, passed: 4 } },
    { kind: "types", outcome: "passed", at: 2 },
  ]);
  await bash("python -m pytest -v | tail -1", "===== 5 passed in 0.12s =====");
  expect(checks()).toMatchObject([{ kind: "types" }, { kind: "tests", outcome: "passed", at: 3 }]);
});

test("remembers edits by whichever tool, but not one that failed", async () => {
  const { bash, call, edits, cwd } = await remembering();
  await call("edit", { path: `${cwd}/src/cart.py` });
  await bash("cd src && sed -i s/a/b/ tax.py");
  await call("mcp__files__write_file", { path: "src/new.py" });
  await call("edit", { path: "src/other.py" }, { content: [], isError: true });
  expect(edits()).toEqual({
    "src/cart.py": { at: 1, turn: 0 },
    "src/tax.py": { at: 2, turn: 0 },
    "src/new.py": { at: 3, turn: 0, made: 0 },
  });
});

test("a check that was only started has not passed", async () => {
  const { call, checks } = await remembering();
  await call("bash", { command: "npm test", run_in_background: true }, "Command running in background");
  expect(checks()).toEqual([]);
});

test("keeps no secret of a check's command", async () => {
  const { bash, checks } = await remembering();
  const token = ["ghp", "x7Kq2LmZ9pRt4VwY8bNc3DfG6hJs1AeU5oTi"].join("_");
  await bash(`GITHUB_TOKEN=${token} npm test`);
  expect(checks()[0].command).toContain("npm test");
  expect(checks()[0].command).not.toContain(token);
});
