import { expect, test } from "vitest";
import { bash, judge } from "./judge.ts";

const said = (command, output, exitCode = 0) => judge(bash(command, `${output}\n`, exitCode)).reminder;

test.each([
  ["ls src", "/home/a/.zshenv:.:1: no such file or directory: /home/a/.cargo/env\na.js"],
  ["ls src", "/etc/profile.d/x.sh: line 2: setx: command not found\na.js"],
  ["sh build.sh | tail", "/home/a/.bashrc: line 9: pyenv: command not found\nbuilt"],
  ["cargo build | tail", "/tmp/hook-1.sh: line 4: unalias: ll: not found\n    Finished `dev` profile"],
  ["git status -s", "(eval):7: command not found: compdef\n M a"],
  ['eval "$(mise activate zsh)"; cargo fmt', "(eval):bindkey:2: no such keymap: viins"],
  ["git status -s", "bash: /opt/env/setup: No such file or directory\n M a"],
])("noise from a start-up file or a hook: %s, %s", (command, output) => {
  expect(said(command, output)).toBeUndefined();
});

test.each([
  ["sh build.sh | tail", "./lib/steps.sh: line 9: zpack: command not found", "`sh build.sh`"],
  [
    "cd nope; ls",
    "/home/a/.bashrc: line 1: x: command not found\nbash: line 1: cd: nope: No such file or directory",
    "`cd`",
  ],
  [
    "cargo test | tail -1; echo ---; cat notes",
    "test result: FAILED. 1 passed; 1 failed\n---\n3 passed in 0.1s",
    "`cargo test`",
  ],
  [
    "python a.py 2>&1 | tail -1; echo '== tests'; pytest -q | tail -1",
    "KeyError: 'id'\n== tests\n3 passed in 0.1s",
    "`python a.py`",
  ],
  ["zunit | tail -1; echo ---; npx tsc", "4 passed, 1 failed\n---", "`zunit`"],
  ["zunit | tail -1; grep -c x a", "4 passed, 1 failed\n3", "`zunit`"],
  ["ssh -p 22 box 'cd app && pytest -q | tail -1'", "1 failed in 0.1s", "`pytest`"],
  ["ssh box 'cd app && pytest -q' | tail -1", "1 failed in 0.1s", "`pytest`"],
  ["docker exec web sh -c 'go test ./... | tail -1'", "FAIL", "`go test`"],
  [
    "git push 2>&1 | tail -1; git merge b 2>&1 | tail -2",
    "Everything up-to-date\nCONFLICT (content): Merge conflict in a",
    "`git merge`",
  ],
  [
    "git fetch; git rebase b; ls",
    "error: could not apply 1234567... a\nCONFLICT (content): Merge conflict in a",
    "`git rebase`",
  ],
  ["grep -rn x a b | head", "ugrep: warning: b: No such file or directory\na:1:x", "`grep`"],
  ["dotnet build | tail -3", "    0 Warnung(en)\n    2 Fehler\n", "`dotnet build`"],
  [
    "dotnet test | tail -1",
    "Échoué!  - échec :     1, réussite :     4, ignorée(s) :     0, total :     5",
    "`dotnet test`",
  ],
  ["cargo test 2>&1 | grep running", "running 0 tests\nrunning 0 tests", "No test ran"],
  [
    "cargo test -p a | tail -3",
    "Running unittests src/lib.rs\nrunning 0 tests\ntest result: ok. 0 passed; 0 failed; 0 ignored; 0 measured",
    "No test ran",
  ],
  ["cat notes; echo ---; pytest -q | tail -1", "later\n---\nno tests ran in 0.01s", "No test ran"],
  ["npx zgen init", "Overwrite a.json? [y/N] ", "nobody answered"],
  ["cp -i a b", "cp: overwrite 'b'? ", "nobody answered"],
  [
    "ruff check src",
    "warning: No Python files found under the given path(s)\nAll checks passed!",
    "No file was checked",
  ],
  ["npx biome check src", "Checked 0 files in 2ms. No fixes applied.", "No file was checked"],
  ["uv run zscore a.md", '{\n  "score": 0,\n  "error": "The call failed: no such model"\n}', "printed an error"],
  ["sh score.sh | tail", '{ "error": "The input is no JSON" }', "printed an error"],
  ["ztool --help 2>&1 | head", "Error: no licence", "`ztool`"],
  ["git stash -z 2>&1 | head -1; ls", "usage: git stash list [<log-options>]", "`git stash`"],
  ["ztool add x 2>&1 | tail", "Unknown block 'x'.\n\nUsage:\n  ztool add <block>", "printed an error"],
])("a fault: %s", (command, output, expected) => {
  expect(said(command, output)).toContain(expected);
});

test.each([
  ["ssh box 'tail -1 ci.log'", "1 failed in 0.1s"],
  ["pytest -q | tail -1; echo ---; cat ci.log", "3 passed in 0.1s\n---\n1 failed in 0.1s"],
  ["dotnet test | tail -1", "Aprovado!  – Com falha:     0, Aprovado:    44, Ignorado:     0, Total:    44"],
  [
    "python3 -c 'import a' || pip install -q a | tail",
    "Traceback (most recent call last):\nModuleNotFoundError: No module named 'a'",
  ],
  ["cargo test 2>&1 | grep running", "running 3 tests\nrunning 0 tests"],
  ["cargo test 2>&1 | grep running", "running 0 tests\nrunning 3 tests"],
  [
    "python3 -c 'import yaml' || echo missing",
    "Traceback (most recent call last):\nModuleNotFoundError: no yaml\nmissing",
  ],
  ["git tag -d v1 || true", "error: tag 'v1' not found."],
  ["yes | npx zgen init", "Overwrite a.json? [y/N] "],
  ["tail -1 setup.log", "Operation cancelled"],
  ["npx zgen init", "Overwrite a.json? [y/N] y\nWrote a.json"],
  ["npm run lint", "Checked 0 files in 2ms.\nChecked 12 files in 9ms."],
  ["cargo test 2>&1 | grep -v ' [1-9].* passed'", "test result: ok. 0 passed; 0 failed; 0 ignored; 0 measured"],
])("no fault: %s", (command, output) => {
  expect(said(command, output)).toBeUndefined();
});

test("a summary of passes with a failing exit code is pointed out, unless the failure is plain or another's", () => {
  expect(said("set -o pipefail; pytest | grep passed", "4 passed in 0.1s", 1)).toContain("exited with code 1");
  expect(said("pytest -q", "1 failed, 4 passed in 0.1s", 1)).toBeUndefined();
  expect(said("pytest -q && git push", "4 passed in 0.1s\nrejected", 1)).toBeUndefined();
});
