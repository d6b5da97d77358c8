import { expect, test } from "vitest";
import { bash, judge, tool } from "./judge.ts";

const codes = (command: string, output: string): string[] => judge(bash(command, `${output}\n`)).codes;

test.each([
  ["./run-tests.sh | tail", "Summary: 7 passed, 2 failed"],
  ["zunit | tail", "Passed: 7\nFailed: 2\nTime: 3s"],
  ["zunit | tail", "Total: 9\nPassed: 7\nSkipped: 1"],
  ["python smoke_test.py | tail", "4 of 6 checks passed"],
  ["zlint src | tail -1", "Looked at 9 files and found 4 problems"],
  ["alembic current | cat", "FAILED: no such revision"],
  ["pylint app | tail -2", "Your code has been rated at 7.50/10"],
  ["fish -c 'pytest -q | tail -1'", "2 failed in 0.3s"],
  ["git stash pop | tail -1", "The stash entry is kept in case you need it again."],
])("a hidden failure of any tool: %s", (command, output) => {
  expect(codes(command, output)).toEqual(["masked-failure"]);
});

test.each([
  ["node load.js 2>&1 | tail", "Loading\nImport failed: no such table"],
  ["python job.py 2>&1 | tail", "2026-05-01 10:00:00,120 - jobs - ERROR - queue is gone"],
  ["perl load.pl 2>&1 | tail", "no input given at load.pl line 7."],
  ["node load.js 2>&1 | tail", "DATABASE_URL is not set"],
  ["python -c 'import yaml; yaml.safe_load(open(\"a\"))' 2>&1 | tail -1", "yaml.scanner.ScannerError: bad token"],
  ["./convert 2>&1 | tail", "rates.csv: No such file or directory"],
  ["./run-tests.sh", "7 passed, 2 failed"],
])("a script's error may have been got over: %s", (command, output) => {
  expect(codes(command, output)).toEqual(["error-output"]);
});

test.each([
  ["prove t", "Files=0, Tests=0,  0 wallclock secs\nResult: NOTESTS"],
  ["behave | tail", "0 scenarios passed, 0 failed, 3 skipped"],
])("a count of no tests: %s", (command, output) => {
  expect(codes(command, output)).toEqual(["no-tests-ran"]);
});

test.each([
  ["python traffic.py | tail", "900 requests\n12 errors"],
  ["python traffic.py | tail", "Failed to connect\t12"],
  ["python build_digest.py | tail", "Collected 31 issues"],
  ["npm run build | tail", "Rendered the 404 error page"],
  ["node test_form.js | tail", "With a bad date:\nSave failed: no such day"],
  ["zlint src | tail", "3 problems (0 errors, 3 warnings)"],
  ["zlint --fix src | tail", "4 problems fixed"],
  ["zlint src | tail", "src/a.z:4:2: warning: unused name"],
  ["zcheck src | tail", "src/errors.z:4: note: see error 12"],
  ["zunit | tail", "Total: 9\nPassed: 8\nSkipped: 1"],
  ["zunit | tail", "✓ reports 2 failed logins\n6/6 passed"],
  ["zunit | tail", "5 passed, 1 expected failure"],
  ["./run-tests.sh | tail", "ERROR could not reach the mock\n4 passed, 0 failed"],
  ["node load.js | tail", "Could not read the cache, using defaults"],
  ["node load.js | tail", "Import failed: busy\nImported 4 rows"],
  ["node load.js | tail -1; tail old.txt", "Import failed: busy"],
  ["cat old.txt; ./run-tests.sh | tail -1", "Build FAILED.\n4 passed, 0 failed"],
  ["pylint --fail-under=7 app | tail -2", "Your code has been rated at 7.50/10"],
  ["fish -c 'cat old.txt' | tail", "2 failed in 0.3s"],
])("sound output stays quiet: %s => %s", (command, output) => {
  expect(codes(command, output)).toEqual([]);
});

test("exit 1 of a negated question is an answer, and of a negated build is not", () => {
  expect(judge(bash("! grep -q TODO a.ts", "", 1)).status).toBe("success");
  expect(judge(bash("! make", "", 1)).status).toBe("failure");
});

test("every request of a line counts, unless the line waits or expects the status", () => {
  const each = "curl -s -o /dev/null -w '%{http_code}\\n' localhost/$p";
  expect(judge(bash(`for p in a b; do ${each}; done`, "502\n200\n")).status).toBe("partial");
  expect(codes("curl -sI localhost/a; curl -sI localhost/b", "HTTP/1.1 404 Not Found\n\nHTTP/1.1 200 OK")).toEqual([
    "http-error",
  ]);
  expect(codes(`for p in a b; do ${each}; sleep 1; done`, "502\n200")).toEqual([]);
  expect(codes(`echo 'want 404, then 200'; for p in a b; do ${each}; done`, "want 404, then 200\n404\n200")).toEqual(
    [],
  );
});

test("more shapes of answers", () => {
  expect(codes("python -c 'print(requests.get(u).status_code)'", "503")).toEqual(["http-error"]);
  expect(codes("curl -s localhost", '{"code":"NotFound","message":"no such cart"}')).toEqual(["error-body"]);
  expect(codes("curl -s localhost", '{"code":"WELCOME","message":"hello"}')).toEqual([]);
  expect(codes("curl -s localhost", '{"content":[1],"totalPages":2,"last":false}')).toEqual(["more-pages"]);
  expect(judge(tool("mcp__db__run", "Postgres error: no such column")).codes).toEqual(["error-body"]);
  expect(judge(tool("mcp__stats__fit", "Standard error: 0.4")).codes).toEqual([]);
});
