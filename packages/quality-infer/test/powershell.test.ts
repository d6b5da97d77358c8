import { expect, test } from "vitest";
import { judge, tool } from "./judge.ts";

const said = (command, output) =>
  judge(tool("terminal", output, { shell: { command, dialect: "powershell" } })).reminder;

test.each([
  ["pytest | Select-Object -Last 1", "1 failed in 0.12s", "`pytest` failed"],
  ["npm test 2>&1 | select -First 2", "\n> test\n", "not known whether the tests pass"],
  ['dotnet build > $null; "code $LASTEXITCODE"', "code 1", "`dotnet build` failed"],
  ["Invoke-Pester", "Tests Passed: 7, Failed: 1, Skipped: 0", "`Invoke-Pester` failed"],
  ["Invoke-Pester tests -TagFilter x", "Tests Passed: 0, Failed: 0, Skipped: 0", "No test ran"],
  ['$r = Invoke-Pester -PassThru; "passed=$($r.PassedCount) failed=$($r.FailedCount)"', "passed=7 failed=1", "failed"],
  [
    "gci nope; 'next'",
    "Get-ChildItem: Cannot find path 'nope' because it does not exist.\nnext",
    "`Get-ChildItem` failed",
  ],
  [
    "go vet | Out-String; Write-Host '== log'; gc a.log",
    "a.go:1:2: unreachable code\n== log\nok  \ta\t0.1s",
    "`go vet` failed",
  ],
])("a fault: %s", (command, output, expected) => {
  expect(said(command, output)).toContain(expected);
});

test.each([
  ["pytest | Select-Object -Last 1", "4 passed in 0.12s"],
  ["gc ci.log | Select-Object -Last 1", "1 failed in 0.12s"],
  ["go test ./... | sls -NotMatch '^ok'", "?   \ta/cmd\t[no test files]"],
  ["Invoke-Pester tests", "  [-] logged by a test 3ms\nTests Passed: 7, Failed: 0, Skipped: 0"],
  ["Get-Command zig; 'next'", "Get-Command: The term 'zig' is not recognized as a name of a cmdlet.\nnext"],
])("no fault: %s, %s", (command, output) => {
  expect(said(command, output)).toBeUndefined();
});
