import { expect, test } from "vitest";
import { checksIn, detect, mayHideChecks, observe } from "../src/index.ts";
import { bash } from "./judge.ts";

function checks(call) {
  const observation = observe(call);
  return checksIn(observation, detect(observation));
}

test.each([
  ["npm test", "", 0, "tests passed"],
  ["cd app && npm test", "", 1, "tests failed"],
  ["pytest -q | tail -1", "1 failed, 4 passed in 0.03s", 0, "tests failed"],
  ["pytest -q | tail -1", "4 passed in 0.03s", 0, "tests passed"],
  ["pytest -q | tail -1", "no tests ran in 0.01s", 0, "tests empty"],
  ["npm test | head -2", "\n> app@1.0.0 test\n", 0, "tests unknown"],
  ["npx tsc --noEmit 2>&1 | tail", "", 0, "types passed"],
  ["npm run build && npm run lint:tests", "", 0, "build passed,lint passed"],
  ["npm run build && npm test", "", 1, "build unknown,tests unknown"],
  ["npm install vitest && git commit -m test && cat test.log", "", 0, ""],
  [
    "dotnet test | tail -1",
    "Com falha! – Com falha: 1, Aprovado: 4, Ignorado: 0, Total: 5, Duração: 4 s",
    0,
    "tests failed",
  ],
  [
    "dotnet test | tail -1",
    "Aprovado!  – Com falha: 0, Aprovado: 5, Ignorado: 0, Total: 5, Duração: 4 s",
    0,
    "tests passed",
  ],
  ["bin/test cart", "", 1, "tests failed"],
  ["pytest --collect-only", "", 0, ""],
])("%s", (command, output, exitCode, expected) => {
  const found = checks(bash(command, output, exitCode));
  expect(found.map(({ kind, outcome }) => `${kind} ${outcome}`).join()).toBe(expected);
});

test("gives the command and its counts", () => {
  expect(checks(bash("cd app; pytest -q | tail -1", "1 failed, 4 passed in 0.03s"))).toEqual([
    { kind: "tests", command: "pytest -q", folder: "app", outcome: "failed", counts: { passed: 4, failed: 1 } },
  ]);
});

test.each([
  ["./verify.sh", "", true],
  ["docker compose run app pytest tests", "", true],
  ["tail -1 /tmp/run.log", "===== 4 passed in 0.03s =====", true],
  ["pytest", "===== 4 passed in 0.03s =====", false],
  ["cargo fmt --check", "", false],
  ["cat tests/test_a.py && python fix.py", "", false],
])("%s may hide a check", (command, output, expected) => {
  expect(mayHideChecks(observe(bash(command, output)))).toBe(expected);
});
