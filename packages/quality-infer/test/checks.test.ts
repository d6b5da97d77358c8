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
  [
    "make clean test && mvn -q verify && ./gradlew clean build && make clean",
    "",
    0,
    "tests passed,tests passed,build passed",
  ],
  [
    "python manage.py test && php artisan test && yarn workspace web lint",
    "",
    0,
    "tests passed,tests passed,lint passed",
  ],
  ["doppler run -p web --config dev -- npm test && op run -- npx tsc", "", 0, "tests passed,types passed"],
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
  ["npm run build && npm test && npm run lint", "ℹ pass 1\nℹ fail 1", 1, "build passed,tests failed,lint unknown"],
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

test.each([
  [
    "node --test",
    "ℹ tests 3\nℹ pass 1\nℹ fail 1\nℹ skipped 1\nℹ todo 0\n\n✖ failing tests:",
    { passed: 1, failed: 1, skipped: 1 },
  ],
  ["rspec", "5 examples, 1 failure, 1 pending", { passed: 3, failed: 1, skipped: 1 }],
  [
    "python -m unittest",
    "Ran 5 tests in 0.001s\n\nFAILED (failures=1, skipped=2)",
    { passed: 2, failed: 1, skipped: 2 },
  ],
  [
    "npx jest",
    "Test Suites: 1 failed, 1 passed, 2 total\nTests:       2 failed, 7 passed, 9 total",
    { passed: 7, failed: 2 },
  ],
])("counts the tests of %s", (command, output, counts) => {
  expect(checks(bash(command, output, 1))[0].counts).toEqual(counts);
});
