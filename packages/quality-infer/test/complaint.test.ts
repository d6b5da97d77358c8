import { expect, test } from "vitest";
import { complaintIn } from "../src/prose/complaint.ts";
import { bash, judge, tool } from "./judge.ts";

const codes = (command: string, output: string): string[] => judge(bash(command, `${output}\n`)).codes;

test.each([
  ["zconv: unable to read `a.z': bad magic", "failure"],
  ["The upload to the mirror failed: socket hang up", "failure"],
  ["Sorry, I couldn't find that calendar", "failure"],
  ["**Error:** the board is locked", "failure"],
  ["Upload rejected by the server", "failure"],
  ["Unsupported region 'mars-1'", "defect"],
  ['column "nme" does not exist', "defect"],
  ["No input files given", "defect"],
  ["ok.pem is not a certificate", "defect"],
])("a complaint: %s", (line, complaint) => {
  expect(complaintIn(line)).toBe(complaint);
});

test.each([
  "Lockfile not found, creating one",
  "Warning: cannot read the cache",
  "Created ticket 7: Export failed with 500",
  "Task added: Cannot export PDF",
  "Failed jobs cleared",
  "Invalid rows: 3",
  "Missing translations: de, fr",
  "Standard error: 0.4",
  "Error: none found",
  "No results found.",
  "Error handling in Express",
  "Exits with 1 if a check failed",
  "Searched for 'file not found'",
  '{"id":4,"body":"see: cannot open it"}',
])("no complaint: %s", (line) => {
  expect(complaintIn(line)).toBeUndefined();
});

test.each([
  ["ruby deploy.rb 2>&1 | tail", "Unknown stage 'qa'"],
  ["python load.py 2>&1 | tail", "usage: load.py FILE"],
  ["zconv a.z | head", "zconv-2.1: unable to open a.z\nzconv-2.1: nothing written"],
  ["zcc a.z; echo built", 'a.z:3:1: "x" is not defined.\n  x + 1\n  ^\nbuilt'],
  ["zeval a.z 2>&1 | head", "RUNTIME ERROR: no env\n\ta.z:1:5"],
  ["node sync.js", "Error: db down\n    at sync (/app/sync.js:1:16)"],
  ["./sync.sh", "Syncing\nError: could not reach the mirror"],
])("a program that gave up: %s", (command, output) => {
  expect(codes(command, output)).toEqual(["error-output"]);
});

test.each([
  ["lua a.lua 2>&1 | head -3", "lua: a.lua:1: attempt to call a nil value\nstack traceback:\n\t[C]: in ?"],
  ["elixir a.exs 2>&1 | head -2", "** (RuntimeError) boom\n    a.exs:1: (file)"],
  ["busted | tail -1", "3 successes / 1 failure / 0 errors / 0 pending : 0.1 seconds"],
  ["luacheck a_spec.lua | tail -1", "Total: 3 warnings / 1 error in 3 files"],
  ["npx mocha | head -2", "  ✔ adds\n  1) subtracts"],
  ["ztool explain --deep | head", "Usage:\n  ztool\n\nError: unknown flag: --deep"],
  ["systemctl restart a; echo up", "Job for a.service failed because its process exited.\nup"],
  ["aws s3 cp a s3://b/ 2>&1 | tail -1", "The user-provided path a does not exist."],
  ["yarn install 2>&1 | tail -1", "info Visit https://yarnpkg.com/en/docs/cli/install for documentation."],
  ["git checkout x 2>&1 | tail -1", "erreur\u00a0: le spécificateur de chemin 'x' ne correspond à aucun fichier"],
])("a hidden failure: %s", (command, output) => {
  expect(codes(command, output)).toEqual(["masked-failure"]);
});

test.each([
  ["python top.py | tail", "Most seen:\nPermission denied"],
  ["python lookup.py bob | tail", "User not found"],
  ["python -c 'print(os.strerror(13))' | cat", "Permission denied"],
  ["./notes | tail", "- Dark mode\n- Invalid dates are refused"],
  ["ztool -h | head", "usage: ztool FILE"],
  ["zgrep2 open a.z | head", "a.z:3: cannot open the door\na.z:9: open it"],
  ["npm run hi", "> echo Error: cannot continue\n\nError: cannot continue"],
  ["npm run t:ok | tail", "Error: logged on purpose\n  ✔ logs\n\n  1 passing (5ms)"],
  ["cargo check 2>&1 | tail", "warning: unused\n1 | let error = 1;\n    Finished `dev` profile"],
  ["git status -s; cat old.log", "?? a\nfatal: not a git repository"],
  [
    "ansible-playbook a.yml | tail",
    "fatal: [h]: FAILED! => {}\n...ignoring\nh : ok=1 changed=0 unreachable=0 failed=0",
  ],
  ["curl -s localhost/issues/4 | jq -r .title", "Cannot log in"],
  ["go test -v . | tail", "FAIL upstream check\n--- PASS: TestA (0.00s)\nPASS\nok  \tex\t0.004s"],
  ["npx mocha | tail", "FAIL upstream check\n  ✔ checks\n\n  1 passing (6ms)"],
  [
    "node --test | tail -9",
    "ℹ pass 1\nℹ fail 0\nℹ cancelled 0\nℹ skipped 0\nℹ todo 1\nℹ duration_ms 9\n\n✖ failing tests:",
  ],
  ["npx prettier a.js | head", 'const note = "2 failed";'],
  ["zrender a.md | tail", "    Cannot undo this action."],
  ["pandoc a.docx -t plain | tail", "Cannot undo this action."],
  ["zconv a.z 2>&1 | tail", "zconv: a.z:2: warning: missing date"],
  ["gh issue list | head -1", "Cannot log in"],
  ["cmake -B b | grep SSL", "-- Could NOT find OpenSSL"],
  ["npm run logs:api", "2 failed in 0.3s"],
  ["mvn -q test | tail -2", "java.lang.IllegalStateException: declined\n\tat a.Cart.pay(Cart.java:9)"],
  ["curl -s localhost/notes.txt", "Cannot come on Friday"],
])("sound output stays quiet: %s", (command, output) => {
  expect(codes(command, output)).toEqual([]);
});

test.each([
  "tmux capture-pane -p",
  "adb logcat -d",
  "lz4cat a.lz4",
  "mawk 1 a.txt",
  "gpg -d a.gpg",
  "7z e -so a.7z",
  "python show_log.py",
  "git tag -l --format='%(contents)'",
  "node -e \"console.log(require('./a.json').log)\"",
])("stored text is no evidence: %s", (viewer) => {
  expect(codes(`${viewer} | tail`, "ERROR: usage: pytest\n2 failed in 0.3s")).toEqual([]);
});

test("a test library's count of no tests holds for a script of any name", () => {
  expect(codes("ruby cart.rb -n x", "0 runs, 0 assertions, 0 failures, 0 errors, 0 skips")).toEqual(["no-tests-ran"]);
});

test.each([
  ['{"status":"REQUEST_DENIED","error_message":"Bad key."}', "error-body"],
  ['{"values":[1],"isLastPage":false}', "more-pages"],
  ["Session is expired", "error-body"],
  ['{"code":"23505","message":"new row violates check constraint \\"c\\""}', "error-body"],
  ["<html><title>KeyError at /cart</title></html>", "http-error"],
])("a service's error in its own words: %s", (body, code) => {
  expect(codes("curl -s localhost/cart", body)).toEqual([code]);
});

test.each([
  ["mcp__db__query", 'syntax error at or near "FORM"', "error-body"],
  ["mcp__fs__read_file", "ENOENT: no such file or directory, open 'a'", "error-body"],
  ["mcp__web__click", "### Result\nError: no tab is open", "error-body"],
  ["mcp__a__b", '{"result":"Error: no such table"}', "error-body"],
  ["mcp__a__b", '[{"error":"bad query"}]', "error-body"],
  ["mcp__a__b", "{'success': False, 'error': 'locked'}", "error-body"],
  ["mcp__sh__run", '{"stdout":"","stderr":"no rule","exitCode":2}', "error-body"],
  ["mcp__a__b", "502 Bad Gateway", "http-error"],
  ["browser_navigate", "Navigated to http://h/a (HTTP 500)", "http-error"],
  ["browser_navigate", "Navigated to http://h/a\nTitle: 404 Not Found", "http-error"],
  ["mcp__a__list", "a\nb\nPage 2 of 9", "more-pages"],
  ["mcp__a__list", "Found 90 rows (showing first 2):\na\nb", "more-pages"],
])("a tool's answer: %s %s", (name, text, code) => {
  expect(judge(tool(name, text)).codes).toEqual([code]);
});

test.each([
  ["mcp__bugs__get_issue", "Failed to load the cart\nState: open\nAuthor: kim"],
  ["mcp__web__search", "Cannot find module\nhttps://a.example/1\n\nModules\nhttps://a.example/2"],
  ["mcp__lang__translate", "File not found"],
  ["mcp__ide__diagnostics", '{"errors":[{"line":3,"message":"unused"}]}'],
  ["mcp__db__query", '[{"id":1,"error":"timeout"}]'],
  ["mcp__a__list", "a\nPage 9 of 9"],
  ["browser_navigate", "Navigated to http://h/a\nTitle: 404 ways to cook"],
])("a tool's data: %s %s", (name, text) => {
  expect(judge(tool(name, text)).codes).toEqual([]);
});

test("PowerShell's record of a failed request counts, and the same words in a file do not", () => {
  const run = (command: string) =>
    judge(tool("powershell", "Invoke-RestMethod: \nNo cart\ndone", { input: { command } }));
  expect(run("irm localhost; 'done'").codes).toEqual(["masked-failure"]);
  expect(run("Get-Content old.txt").codes).toEqual([]);
});

test("an answer that repeats the input is no error", () => {
  expect(judge(tool("mcp__a__echo", "Error: test", { input: { message: "Error: test" } })).codes).toEqual([]);
});
