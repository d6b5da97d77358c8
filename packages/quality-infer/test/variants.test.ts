import { expect, test } from "vitest";
import { bash, judge, tool } from "./judge.ts";

const OLD_LOG = "sh: 1: zork: not found\n3 failing\nfatal: out of disk\n";
const powershell = (command: string, output: string) => tool("powershell", output, { input: { command } });

test.each([
  'while read -r line; do echo "$line"; done < ci.txt',
  'echo "$(<ci.txt)"',
  "dd if=ci.txt status=none",
  "git archive HEAD ci.txt | tar -xO",
  "grep -v debug ci.txt > short.txt; tail short.txt",
  "perl -ne 'print if /./' ci.txt | head",
  "node --version; cat ci.txt",
  "python3 -c 'print(1)'; cat ci.txt",
])("stored text is no evidence: %s", (command) => {
  expect(judge(bash(command, OLD_LOG)).codes).toEqual([]);
});

test.each([
  ["ruff check --exit-zero . | tail", "Found 7 errors."],
  ["git apply --check bad.diff || echo rejected", "error: corrupt patch at line 4\nrejected"],
  ["node cli.js --port x || echo 'failed as expected'", "Error: bad port\nfailed as expected"],
  ["cargo --version 2>/dev/null || echo 'no cargo'", "no cargo"],
  ['make >/dev/null; rc=$?; echo "rc=$rc"', "rc=0"],
  ["curl -s localhost/states | jq -r .state", "open\ngone"],
])("no fault: %s", (command, output) => {
  expect(judge(bash(command, `${output}\n`)).codes).toEqual([]);
});

test.each([
  ["git push || echo rejected", "error: failed to push some refs\nrejected"],
  ["pytest -q || echo 'not as expected'", "1 failed in 0.2s\nnot as expected"],
  ['make >/dev/null 2>&1; rc=$?; date; echo "make gave $rc"', "Mon\nmake gave 2"],
  ["go vet >/dev/null 2>&1; printf 'vet: %d\\n' $?", "vet: 1"],
  ["npm run all", "✖ 1 problem (1 error, 0 warnings)\n  4 passing (9ms)\n  2 failing\nend"],
  ["npx jest --json | head -c 60", '{"numFailedTestSuites":2,"numFailedTests":5,"numPassed'],
  ["node --test | tail -4", "    code: 'ERR_ASSERTION',\n    actual: 1,\n    expected: 2\n  }"],
  ["npm test | tail -4", "code: 'ERR_ASSERTION',\n    actual: 1,\n    expected: 2\n  }"],
  ["phpunit | head -3", "PHPUnit 10.5\n\n..F.     4 / 4 (100%)"],
  ["phpunit tset | tail", 'Cannot open file "tset".'],
  ["rake tset 2>&1 | tail -1", "(See full trace by running task with --trace)"],
  ["dart test | tail -1", "00:02 +4 -1: Some tests failed."],
  ["npx karma start | tail -1", "Chrome Headless 120.0 (Linux): Executed 5 of 5 (1 FAILED) (0.1 secs)"],
  ["poetry lock | tail -1", "So, because app depends on a (^2), version solving failed."],
  ["git merge topic 2>&1 | tail -1", "merge: topic - not something we can merge"],
  ["git switch topic; echo ok", "Schwerwiegend: Ungültige Referenz: topic\nok"],
  ["echo a > out; echo saved", "bash: line 1: echo: write error: No space left on device\nsaved"],
  ["redis-cli lpush name a", "WRONGTYPE Operation against a key holding the wrong kind of value"],
])("hidden failure: %s", (command, output) => {
  expect(judge(bash(command, `${output}\n`)).codes).toEqual(["masked-failure"]);
});

test("of two git commands, the one that does work is blamed", () => {
  const { reminder } = judge(
    bash("git ls-files | wc -l; git read-tree HEAD; echo end", "3\nerror: Cannot bind.\nend\n"),
  );
  expect(reminder).toContain("`git read-tree` failed");
});

test("PowerShell's errors count under the cmdlet's name or a category, but not in a file", () => {
  const error = "Set-Location: Cannot find path 'a' because it does not exist.\n";
  expect(judge(powershell("cd a; 'next'", `${error}next`)).codes).toEqual(["masked-failure"]);
  expect(judge(powershell("[int]'a'; 1", "InvalidArgument: Cannot convert value\n1")).status).toBe("failure");
  expect(judge(powershell("[IO.File]::ReadAllText('a.txt')", error)).codes).toEqual([]);
});

test.each([
  ["ssh box uptime", "ssh: connect to host box port 22: Operation timed out", 255, "timeout"],
  ["python3 sync.py", "requests.exceptions.ReadTimeout: read timeout=5", 1, "timeout"],
  ["python3 sync.py", "first try timed out\nKeyError: 'id'", 1, "failure"],
  ["./server", "", 131, "failure"],
])("the cause of an open failure: %s, %s", (command, output, code, status) => {
  expect(judge(bash(command, output, code))).toMatchObject({ status, codes: [expect.any(String)] });
});

test.each([
  ['{"message":"Conflict"}', "failure"],
  ["<html><head><title>501 Not Implemented</title></head></html>", "failure"],
  ['{"errorMessages":["No such project"],"errors":{}}', "failure"],
  ["Too many requests, slow down.", "failure"],
  ['"Forbidden"', "unauthorized"],
  ['{"ok":false,"error":"not_authed"}', "unauthorized"],
  ['{"message":"Missing bearer token"}', "unauthorized"],
])("a refusal, through curl or inline code: %s", (body, status) => {
  expect(judge(bash("curl -s localhost/a", body)).status).toBe(status);
  expect(judge(bash("node -e 'fetch(url).then((r) => r.text()).then(console.log)'", body)).status).toBe(status);
});

test.each([
  ["get_board", "Board 7 not found.", "failure"],
  ["check_board", "Board 7 not found.", "success"],
  ["get_board", "Could not archive the board", "failure"],
  ["get_board", "The session has expired", "unauthorized"],
  ["list_boards", "a\nb\n(Showing 2 of 9 boards)", "partial"],
  ["list_boards", "Showing 2 of 2 boards\na\nb", "success"],
])("a tool's answer in words: %s, %s", (name, text, status) => {
  expect(judge(tool(`mcp__plan__${name}`, text)).status).toBe(status);
});

test("a custom tool may report its cut in its structured result or in a closing mark", () => {
  const cut = (name: string, text: string, structuredContent?: unknown): boolean =>
    judge(tool(name, text, { structuredContent })).codes.includes("output-truncated");
  expect(cut("export", "a", { truncated: true })).toBe(true);
  expect(cut("mcp__db__query", "a", { content: [], structuredContent: { truncated: true } })).toBe(true);
  expect(cut("export", "a\n[90 more rows truncated]\n")).toBe(true);
  expect(cut("get_post", "a", { id: 4, truncated: true })).toBe(false);
  expect(cut("mcp__fs__read_file", "a\n[truncated]")).toBe(false);
});
