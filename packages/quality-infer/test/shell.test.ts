import { describe, expect, test } from "vitest";
import { findDecisiveLines, observe } from "../src/index.ts";
import { bash, judge, tool } from "./judge.ts";

const TRACEBACK = 'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\n    f()\nKeyError: 3\n';

test("a masked failure says what hid it, and not to report success", () => {
  expect(judge(bash("uv run pytest -q | tail -1", "1 failed, 4 passed in 0.03s\n")).reminder).toBe(
    [
      "⚠️ [bash] conf:30% failure",
      '• `pytest` failed, but the pipe hid its exit code: "1 failed, 4 passed in 0.03s"',
      "→ Do not report success. Fix the failure, or say that it failed.",
    ].join("\n"),
  );
});

test.each([
  ["pytest > out.log 2>&1; tail -1 out.log", "2 failed in 0.1s"],
  ["pytest 2>&1 | tee out.log | tail -2", "FAIL Required test coverage of 90% not reached.\n3 passed in 0.1s"],
  ["for d in a b; do pytest -q $d | tail -1; done", "1 failed in 0.1s\n3 passed in 0.1s"],
  ["npx vitest run | tail -3", " Test Files  1 failed | 2 passed (3)\n      Tests  5 passed (5)"],
  ["npx turbo test | tail", "web:test:  Tests  1 failed | 2 passed (3)"],
  [
    "pnpm -r test | grep Tests",
    "packages/a test:       Tests  1 failed (1)\npackages/b test:       Tests  2 passed (2)",
  ],
  ["npx nx run-many -t lint | tail", " NX   Running target lint for 2 projects failed"],
  ["yarn build | tail -2", "error Command failed with exit code 2."],
  ["docker compose run app pytest | tail -1", "1 failed in 0.1s"],
  ["./gradlew test | tail", "3 tests completed, 1 failed\n\nBUILD FAILED in 2s"],
  ["./mvnw test | grep Tests", "[ERROR] Tests run: 3, Failures: 1, Errors: 0, Skipped: 0"],
  ["dotnet test | tail -1", "Failed!  - Failed:     1, Passed:     2, Skipped:     0, Total:     3"],
  ["php artisan test | tail", "  Tests:    1 failed, 2 passed (3 assertions)"],
  ["bundle exec rubocop | tail", "3 files inspected, 2 offenses detected"],
  ["./build/unit_tests | tail", "[  PASSED  ] 1 test.\n[  FAILED  ] 1 test, listed below:"],
  ["cat notes.md; npx tsc | head", "# Notes\na.ts(1,1): error TS2304: Cannot find name 'x'."],
  ["npm test >/dev/null 2>&1 || echo 'tests failed'", "tests failed"],
  ['make -s >/dev/null 2>&1; echo "exit=$?"', "exit=2"],
  ['make 2>&1 | tail -0; echo "rc ${PIPESTATUS[0]}"', "rc 2"],
  ["npm run lint", "\n> lint\n> eslint . || true\n\n✖ 2 problems (2 errors, 0 warnings)"],
  ["rtk git commit -m x", "husky - pre-commit script failed (code 2)"],
  ["git push 2>&1 | tail", " ! [rejected]        main -> main (fetch first)"],
  ["git commit -m x; git log --oneline -1", "nothing to commit, working tree clean\nabc1234 older"],
  ["cp a.txt b/; echo copied", "cp: cannot stat 'a.txt': No such file or directory\ncopied"],
  ["cat a.txt | wc -l", "cat: a.txt: Datei oder Verzeichnis nicht gefunden\n0"],
  ["cat -A a.txt | head", "error: unexpected argument '-A' found"],
  ["sed 's/a/b' f | head", "sed: -e expression #1, char 5: unterminated `s' command"],
  ["echo x > ro/f; echo saved", "/bin/bash: line 1: ro/f: Permission denied\nsaved"],
  ["source .venv/bin/activate; ls", "bash: line 1: .venv/bin/activate: No such file or directory\na"],
  ["./crash; echo done", "/bin/bash: line 1: 22391 Segmentation fault      ./crash\ndone"],
  ["ls | xargs nosuch | head", "xargs: nosuch: No such file or directory"],
  ["cat f | timeout 5 nosuch | head", "timeout: failed to run command ‘nosuch’: No such file or directory"],
  ["sudo apt-get install x 2>&1 | tail", "sudo: a password is required"],
  ["cat a.json | jq .a.b | head", 'jq: error (at <stdin>:1): Cannot index number with "b"'],
  ["cat a.json | yq .a; echo ok", "sh: 1: yq: not found\nok"],
  ["git lfs pull | tail", "git: 'lfs' is not a git command. See 'git --help'."],
  ["aws s3 ls s3://b | head", "\nAn error occurred (NoSuchBucket) when calling the ListObjectsV2 operation"],
  ["kubectl logs web | tail", 'Error from server (NotFound): pods "web" not found'],
  ["psql -c 'select 1 from t' | head", 'ERROR:  relation "t" does not exist'],
  ["terraform plan | tail", "╷\n│ Error: Invalid reference\n╵"],
  ["python3 -c 'import x' | tail", 'Traceback (most recent call last):\n  File "<string>", line 1\nImportError: x'],
  ["./deploy.sh", "./deploy.sh: line 3: cd: build: No such file or directory\nDeployed"],
])("masked: %s", (command, output) => {
  const { codes, status, reminder } = judge(bash(command, `${output}\n`));
  expect({ codes, status }).toEqual({ codes: ["masked-failure"], status: "failure" });
  expect(reminder).toContain("Do not report success");
});

test.each([
  ["./migrate.sh", `${TRACEBACK}done`],
  ["make docs", "make: doxygen: No such file or directory\nmake: [Makefile:2: docs] Error 127 (ignored)"],
  ["./backup.sh", "cp: cannot stat 'db': No such file or directory\nBackup complete"],
  ["node import.js | tail", "Error: row 7 has no id\nimported 11 rows"],
  ["du -sh * | sort -h", "du: cannot read directory 'vault': Permission denied\n4.0K\ta"],
])("an error on the way: %s", (command, output) => {
  expect(judge(bash(command, output))).toMatchObject({ codes: ["error-output"], status: "partial" });
});

test.each([
  ["pytest -q -s | tail", "FAILED tests/a.py::test_x - logged by a test\n1 failed in 0.1s\n.\n3 passed in 0.2s"],
  ["pytest -q -s | tail", `${TRACEBACK}.\n1 passed, 1 xfailed in 0.2s`],
  ["npm test", `sh: 1: helm: not found\n${TRACEBACK}Tests:       4 passed, 4 total`],
  ["npm test | grep -v debug", " ✓ retries\nError: connection refused"],
  ["bun test | grep -E 'error|fail'", "error: Item 3 failed\n 0 fail"],
  ["cargo test -- --nocapture | tail", "thread 'a' panicked at src/lib.rs:1:1:\ntest result: ok. 1 passed; 0 failed"],
  ["cargo test | tail -2", "\ntest result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out"],
  ["go test ./... -run A | tail -1", "ok  \tx/b\t0.1s [no tests to run]"],
  ["go test ./... -run A", "ok  \tx/a\t0.1s\nok  \tx/b\t0.1s [no tests to run]"],
  ["go test -run '^$' ./...", "ok  \tx/b\t0.1s [no tests to run]"],
  ["node --test --test-name-pattern=x", "✔ x works (1ms)\n✔ b.test.js (17ms)\nℹ tests 2\nℹ pass 2\nℹ fail 0"],
  ["git commit -m x | tail", "$ bun test\nerror: Item 3 failed\n 0 fail\n[main abc1234] x"],
  ["prove -v | tail", "not ok 2 - later # TODO\nResult: PASS"],
  ["dotnet build | tail", "Build succeeded.\n    0 Warning(s)\n    0 Error(s)"],
  ["./mvnw test | tail", "[ERROR] Tests run: 1, Failures: 1, Errors: 0\n[WARNING] Flakes: 1\n[INFO] BUILD SUCCESS"],
  ["golangci-lint run | tail", "0 issues."],
  ["pip install x | tail", "ERROR: pip's dependency resolver does not take into account\nSuccessfully installed x"],
  ["npm ci || npm install", "npm error code EUSAGE\nadded 3 packages"],
  ["cat ci.log; pytest -q | tail -1", "1 failed in 0.1s\n3 passed in 0.1s"],
  ["cat ci.log; npx tsc | head", "1 failed in 0.1s"],
  ["cat notes | head", "cat: other: No such file or directory\nsort: ascending"],
  ["ls | while read f; do cat $f; done", "bash: line 1: tox: command not found"],
  ['m="bash: x: command not found"; echo "$m"', "bash: x: command not found"],
  ["git log --format=%s | head", "error: handle empty carts\nfatal: is now a warning"],
  ["sqlite3 app.db 'select message from log' | head", "Error: disk full"],
  ["docker logs web 2>&1 | tail", TRACEBACK],
  ["ssh web 'tail /var/log/app' | tail", TRACEBACK],
  ["python3 -c \"print(open('x').read())\" | tail", TRACEBACK],
  ["node -e \"console.log('Error: none')\" | head", "Error: none"],
  ["node -e \"console.log('1 failed')\" | head", "1 failed"],
  ["grep -n x * | head", "grep: src: Is a directory\na.txt:1:x"],
  ["grep -rn x . | head", "grep: ./a.bin: binary file matches"],
  ["ls dist 2>&1 || echo absent", "ls: cannot access 'dist': No such file or directory\nabsent"],
  ["jq --version || echo absent", "bash: line 1: jq: command not found\nabsent"],
  ["tar cf a.tar /etc/hosts; ls", "tar: Removing leading `/' from member names\na.tar"],
  ["mkdir -v a; ls", "mkdir: created directory 'a'\na"],
  ["make | tail", "make: [Makefile:2: clean] Error 1 (ignored)\nmake: Leaving directory '/a'"],
  ["./status | head", "✗ not enabled"],
  ["npm test && echo passed || echo failed", "passed"],
])("sound: %s", (command, output) => {
  expect(judge(bash(command, `${output}\n`)).codes).toEqual([]);
});

describe("exit codes", () => {
  test.each([
    ["grep -q x f && echo found", "", 1],
    ["[ -f Makefile ] && make", "", 1],
    ["go test ./... | grep FAIL", "", 1],
    ["for f in a b; do grep -c x $f; done", "0\n0\n", 1],
    ["find . -name '*.ts' | xargs grep -l x", "", 123],
    ["git merge-base --is-ancestor a b", "", 1],
    ["git -C sub diff --exit-code", "-a\n+b\n", 1],
    ["jq -e .a f.json", "null\n", 1],
    ["pgrep -f server", "", 1],
    ["which uv && uv --version", "uv not found\n", 1],
    ["set -o pipefail; seq 100000 | head -1", "1\n", 141],
  ])("an answer: %s", (command, output, code) => {
    expect(judge(bash(command, output, code))).toMatchObject({ codes: [], status: "success" });
  });

  test.each([
    ["./check.sh && grep x f", "", 1, "failure"],
    ["false && grep x f", "", 1, "failure"],
    ["cat nope | grep x", "cat: nope: No such file or directory\n", 1, "failure"],
    ["grep -q x f && node a.js", "bad input\n", 1, "failure"],
    ["git diff && git commit -m x", "nothing to commit\n", 1, "failure"],
    ["pytest", "E   PermissionError: Permission denied\n1 failed in 0.1s\n", 1, "failure"],
    ["git push", "git@host: Permission denied (publickey).\n", 128, "unauthorized"],
    ["curl -fsS http://h/a", "curl: (22) The requested URL returned error: 401\n", 22, "unauthorized"],
    ["npm publish", "npm error code ENEEDAUTH\n", 1, "unauthorized"],
    ["gh api user", "gh: API rate limit exceeded (HTTP 403)\n", 1, "failure"],
  ])("a failure that explains itself: %s", (command, output, code, status) => {
    expect(judge(bash(command, output, code))).toMatchObject({ status, reminder: undefined });
  });

  test("a silent signal is spelt out", () => {
    expect(judge(bash("./a.out", "", 139)).reminder).toContain("SIGSEGV");
    expect(judge(bash("curl -s -m 1 http://h", "", 28))).toMatchObject({
      status: "timeout",
      reminder: expect.any(String),
    });
  });
});

test.each([
  ["npx jest --passWithNoTests", "No tests found, exiting with code 0"],
  ["python -m unittest", "ss\nRan 2 tests in 0.000s\n\nOK (skipped=2)"],
  ["./mvnw test", "[INFO] No tests to run.\n[INFO] BUILD SUCCESS"],
  ["dotnet test --filter X", "No test matches the given testcase filter `X` in a.dll"],
  ["cargo test --lib x | tail -2", "\ntest result: ok. 0 passed; 0 failed; 0 ignored; 0 measured; 3 filtered out"],
  ["node --test --test-name-pattern=x", "✔ a.test.js (17ms)\nℹ tests 1\nℹ pass 1\nℹ fail 0"],
  ["make check", "pytest\nno tests ran in 0.01s"],
])("no test ran: %s", (command, output) => {
  expect(judge(bash(command, `${output}\n`)).codes).toEqual(["no-tests-ran"]);
});

describe("observe", () => {
  test("takes Pi's footers off a cut that was thrown, and still reports the cut", () => {
    const text = "b\n\n[Showing lines 2-2 of 2. Full output: /tmp/a b.log]\n\nCommand timed out after 5 seconds";
    const call = tool("bash", text, { input: { command: "make" }, isError: true, details: {} });
    expect(observe(call).shell).toMatchObject({ output: "b", exitCode: undefined, ending: "timeout" });
    expect(judge(call).findings[0]).toMatchObject({
      kept: { unit: "lines", from: 2, to: 2, total: 2 },
      suggestion: 'Get them with read {"path":"/tmp/a b.log","offset":1,"limit":1}',
    });
  });

  test("a printed footer is only text", () => {
    const call = bash("cat notes", "a\n\n[Showing lines 2-2 of 2. Full output: /tmp/a.log]");
    expect(judge(call).codes).toEqual([]);
  });

  test("another host names its shell tool", () => {
    const call = tool("Bash", "2 failed in 1s", { shell: { command: "pytest | tail" } });
    expect(judge(call).codes).toEqual(["masked-failure"]);
  });
});

describe("findDecisiveLines", () => {
  const filler = "compiling\n".repeat(50_000);

  test("finds the end of a traceback and a compiler's error, with their line numbers", () => {
    expect(findDecisiveLines(`${filler}${TRACEBACK}\x1b[31ma.c:1:2: error: x\x1b[0m\r\n${filler}`)).toEqual([
      { line: 50_004, text: "KeyError: 3" },
      { line: 50_005, text: "a.c:1:2: error: x" },
    ]);
  });

  test("gives the first ones, once each", () => {
    const text = "--- FAIL: TestA\n--- FAIL: TestA\n--- FAIL: TestB\n--- FAIL: TestC\n";
    expect(findDecisiveLines(text, { max: 2 }).map(({ line }) => line)).toEqual([1, 3]);
  });
});

test("git's exit code for wrong usage is no signal", () => {
  expect(judge(bash("git stash --nonsense", "usage: git stash list", 129)).codes).toEqual(["exit-code"]);
  expect(judge(bash("./serve", "", 129)).codes).toEqual(["killed"]);
});

test("a glob without a match is an answer to a quiet ls, and zsh goes on with the line", () => {
  const output = "zsh:1: no matches found: logs/*.gz";
  expect(judge(bash("ls logs/*.gz 2>/dev/null | wc -l", output)).codes).toEqual([]);
  expect(judge(bash("ls logs/*.gz 2>/dev/null | wc -l; make", output)).codes).toEqual([]);
});

test("a linter's remarks fail a task only if that is a check", () => {
  const output = "pay/card.go:12: 12-30 lines are duplicate of `pay/bank.go:8-26` (dupl)";
  expect(judge(bash("just clones", output)).codes).toEqual([]);
  expect(judge(bash("just lint", output)).codes).toEqual(["masked-failure"]);
});

test("a usage error whose exit code the line prints was sought", () => {
  expect(judge(bash('/tmp/app-test bogus; echo "rc $?"', 'Unknown command "bogus"\nrc 1')).reminder).toBeUndefined();
});

test.each([
  ["git fetch; git branch -d topic; ls", "error: branch 'topic' not found", "`git branch` failed"],
  ["find lib -exec grep -l x {} + | head", "find: lib: No such file or directory", "`find` failed"],
])("the command that failed is the one named: %s", (command, output, said) => {
  expect(judge(bash(command, output)).reminder).toContain(said);
});
