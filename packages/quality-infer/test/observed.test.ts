import { parseShell } from "@toolsense/shell-parse";
import { expect, test } from "vitest";
import { judge, tool } from "./judge.ts";

/** `codes` has each command's exit code, in the order of the line. `-` is none, and `1,0` two turns of a loop. */
function observed(command, codes, output = "", exitCode = 0) {
  const { commands } = parseShell(command);
  const statuses = codes
    .split(" ")
    .flatMap((turns, index) =>
      turns === "-" ? [] : turns.split(",").map((code) => ({ command: commands[index].text, exitCode: +code, index })),
    );
  return judge(tool("bash", output, { isError: exitCode !== 0, shell: { command, output, exitCode, statuses } }));
}

test("names the command and its exit code, and quotes it in any language", () => {
  const { findings } = observed("sh migrate.sh 2>&1 | tail -3", "3 0", "Schritt 1\nTabelle gesperrt\n");
  expect(findings).toMatchObject([
    {
      code: "masked-failure",
      message: '`sh migrate.sh` failed with exit code 3, but the pipe hid it: "Tabelle gesperrt"',
      statuses: [
        { command: "sh migrate.sh", exitCode: 3, index: 0 },
        { command: "tail -3", exitCode: 0, index: 1 },
      ],
    },
  ]);
});

test.each([
  ["zconv a >/dev/null 2>&1 || true", "1 0", "", "`zconv a >/dev/null` failed with exit code 1, but || hid it."],
  ["npm test 2>&1 | tail -3 && echo PASS", "1 0 0", "PASS\n", "`npm test` failed"],
  ["ls; zconv a; cat notes", "0 4 0", "a\nError: old\n", "exit code 4, but a later command hid it."],
  [
    "cp a b; make; echo done",
    "1 2 0",
    "",
    "`make` failed with exit code 2, but a later command hid it. So did `cp a b`",
  ],
  ["for f in a b; do zconv $f; done", "2,0", "", "`zconv $f` failed"],
  ["cd a; make; cd ../b; make", "0 2 0 0", "", "`make` failed"],
  ["v=$(zconv a); echo $v", "1 1 0", "", "`zconv a` failed"],
  ["(echo a; exit 3) | tail", "0 3 0", "a\n", "`exit 3` failed"],
  ["grep '[' a | wc -l", "2 0", "0\n", "exit code 2"],
  ["make || cat build.log", "2 0", "", "`make` failed"],
  ["./deploy.sh || { echo undoing; rm -r out; }", "1 0 0", "undoing\n", "`./deploy.sh` failed"],
  ["zconv a || zconv -x a || true", "1 2 0", "", "`zconv -x a` failed"],
  ["npm test && echo yes || echo no", "1 - 0", "no\n", "`npm test` failed"],
  ["zconv a && echo OK || echo FAILED", "1 - 0", "FAILED\n", "`zconv a` failed"],
  ["rm -rf out 2>/dev/null; ls", "1 0", "", "`rm -rf out 2>/dev/null` failed"],
  ["rm a || true", "1 0", "rm: cannot remove 'a': Permission denied\n", "Permission denied"],
  ["jq . a.json 2>/dev/null | head", "5 0", "", "exit code 5"],
  ["python3 a.py 2>&1 | head -5", "1 0", "Fehler\n", "`python3 a.py` failed"],
  ["python3 a.py 2>&1 | head -1", "3 0", "Fehler\n", "exit code 3"],
  ["python3 a.py 2>&1 | head -1", "1 0", "Traceback (most recent call last):\n", "`python3 a.py` failed"],
  ["python3 a.py | head -1", "1 0", "a\n", "`python3 a.py` failed"],
  ["zconv a | sort | head -1", "1 0 0", "a\n", "`zconv a` failed"],
  ["zconv a 2>&1 | head -1", "1 0", "zconv: Datei kaputt\n", "`zconv a` failed"],
  ["go test ./... | head -1", "141 0", "--- FAIL: TestA\n", "`go test` failed"],
  ["sh a.sh || pytest || true", "- - 0", "1 failed in 0.1s\n", "`pytest` failed"],
  ["sed -f a.sed a >/dev/null 2>&1; date -f a 2>/dev/null; ls", "1 1 0", "", "So did `date -f a"],
  ["sh a.sh 2>&1 | head -1", "1 0", "Schritt 1\n", "`sh a.sh` failed"],
  ["timeout 5 npm run dev | tail", "1 0", "", "exit code 1"],
  ["timeout 5 npm test -- server.test.js | tail", "124 0", "", "timed out"],
  ["if zconv a | tee log; then echo PASS; fi", "3 0 0", "PASS\n", "`zconv a` failed"],
  ["zconv a; [ $? -eq 1 ] && echo failed", "1 0 0", "failed\n", "`zconv a` failed"],
  ["zconv a 2>/dev/null | head", "127 0", "", "exit code 127"],
  ["python3 a.py 2>&1 | head -1", "1 0", "", "`python3 a.py` failed"],
  ["timeout 5 zconv a | tail", "124 0", "", "timed out with exit code 124"],
  ["seq 99999 | zconv | tail", "141 2 0", "", "`zconv` failed"],
])("a failure: %s", (command, codes, output, said) => {
  expect(observed(command, codes, output).reminder).toContain(said);
});

test.each([
  ["grep x a | wc -l; diff a b; cmp -s a b; [ -f x ] && make; pgrep x; echo end", "1 0 1 1 1 - 1 0"],
  ["ls | xargs grep -l x | head", "0 123 0"],
  ["zconv a; test $? -eq 7 && echo ok; zconv b; [ $? -ne 0 ] && echo rejected", "7 0 0 1 0 0"],
  ["nvidia-smi -L 2>/dev/null | head -3; alias ll; declare -F f; whatis x; ls", "127 0 1 1 16 0"],
  ["find . -exec grep -l x {} +; readlink a; awk '/x/{f=1} END{exit !f}' a; echo end", "1 - 1 1 0"],
  ["timeout 2 tail -f a.log; timeout 9 npm run dev 2>&1 | head -20", "124 124 0", "ready\n"],
  ["timeout 2 node src/server.js; timeout 2 python3 -m http.server; timeout 2 npx vite; ls", "124 124 124 0"],
  ["git diff --quiet; systemctl is-active a; getent passwd a; echo end", "1 3 2 0"],
  ["has() { grep -q $1 a; }; has x && echo yes; echo end", "- 1 - 0"],
  ["if zconv a | grep -q x; then echo y; fi; while zpoll; do :; done", "1 1 - 0,1 0"],
  ['if [ -n "$(zconv a)" ]; then echo y; fi', "1 1 -"],
  ["sh up.sh && echo up || echo down", "1 - 0"],
  ["zconv --version; which zconv; zconv --help | head; echo end", "127 1 2 0 0"],
  ["ls a 2>/dev/null | wc -l; cat b 2>/dev/null; git log || echo none", "2 0 1 128 0"],
  ["python3 -c 'import yaml' 2>/dev/null; docker info >/dev/null 2>&1 || echo 'no docker'", "1 1 0"],
  ["rm a 2>/dev/null; pkill x; rmdir b || true; git branch -D c 2>/dev/null; ls", "1 1 1 0 1 0"],
  ["rm a; mkdir b; ls", "1 1 0", "rm: cannot remove 'a': No such file or directory\nmkdir: b: File exists\n"],
  ["rm -f *.tmp; ls", "1 0", "zsh:1: no matches found: *.tmp\n"],
  ["sh a.sh || pytest; ls", "0 - 0", "1 failed in 0.1s\n3 passed in 0.1s\n"],
  ["wc -l * | tail -1", "1 0", "wc: src: Is a directory\n4 total\n"],
  ["npm ci || npm install; echo end", "1 0 0", "npm error code EUSAGE\nadded 3 packages\nend\n"],
  ["zconv a || { echo again; cp default a; }; ls", "1 0 0 0"],
  ["v=$(zconv a || echo 0); w=$(zconv b) || w=0; echo $v", "0 1 0 1 1 0 0"],
  ["for i in 1 2 3; do zconv a && break; done; ls", "1,1,0 0 0"],
  ["make; touch a.h; make", "2 0 0", "a.c:1:1: error: no a.h\n"],
  ["zconv a 2>&1 | grep x | head -1", "1 141 0", "x\n"],
  ["seq 99999 | head -1", "141 0", "1\n"],
  ["rm -r a; ls a; echo end", "0 2 0", "ls: a: No such file or directory\nend\n"],
  ["python3 a.py 2>/dev/null | head -1", "1 0", "1\n"],
  ["python3 a.py 2>&1 | grep -q x", "120 0"],
  [
    "python3 a.py | head -1",
    "1 0",
    '1\nTraceback (most recent call last):\n  File "a.py", line 1\nBrokenPipeError: [Errno 32] Broken pipe\n',
  ],
  ["zserve & kill $!; wait $!; source env.sh; ls", "- 0 143 1 0"],
  ["npx vitest run | grep -v ok", "0 0", "Error: logged on purpose\n FAIL upstream\n"],
  ["node test.js 2>&1 | tail", "0 0", "TypeError: on purpose\n    at a (/a.js:1:1)\n"],
  ["sh test.sh | tail", "0 0", "FAIL upstream check\nall good\n"],
  ["zconv a 2>&1 | tail", "0 0", "Cannot come on Friday\n"],
  ["npm test | head -2", "0 0", "\n> test\n"],
])("no failure: %s", (command, codes, output = "") => {
  expect(observed(command, codes, output).codes).toEqual([]);
});

test.each([
  ["npm run lint | tail", "0 0", "> eslint . || true\n✖ 2 problems (2 errors, 0 warnings)\n", "masked-failure"],
  ["sh test.sh | tail", "0 0", "7 passed, 2 failed\n", "error-output"],
  ["sh sync.sh | tail", "0 0", "cp: cannot stat 'a': No such file or directory\nsynced\n", "error-output"],
  ["npx jest --passWithNoTests | tail", "0 0", "No tests found, exiting with code 0\n", "no-tests-ran"],
  ["pytest -q | tail -1", "5 0", "no tests ran in 0.01s\n", "no-tests-ran"],
  ["npm test 2>&1 | head -2", "1 0", "\n> test\n", "outcome-unknown"],
  ["node --test a.test.js | head -1", "1 0", "✔ a (1ms)\n", "outcome-unknown"],
  ["npm test | head -2", "141 0", "\n> test\n", "outcome-unknown"],
  ["npm test | head -2", "- -", "\n> test\n", "outcome-unknown"],
  ["find . | head", "1 0", "./a\nfind: './b': Permission denied\n", "error-output"],
])("the text is still needed: %s, %s", (command, codes, output, code) => {
  expect(observed(command, codes, output).codes).toEqual([code]);
});

test("where the line fails, the shell says whether that is an answer", () => {
  expect(observed("./check.sh && grep x a", "0 1", "", 1).status).toBe("success");
  expect(observed("./check.sh && grep x a", "1 -", "", 1).codes).toEqual(["exit-code"]);
  expect(observed("pytest | grep passed", "2 1", "", 1).codes).toEqual(["masked-failure"]);
  expect(observed("set -o pipefail; pytest | grep passed", "0 1 1", "", 1).status).toBe("failure");
  expect(observed("make; rc=$?; ls; exit $rc", "2 0 0 2", "", 2).codes).toEqual(["exit-code"]);
});

test("a status without an index is matched by its text, and a malformed one is passed over", () => {
  const statuses = [null, { command: 3 }, { command: "sh -c 'echo a; exit 3'", exitCode: 3 }];
  const shell = { command: "sh -c 'echo a; exit 3' | tail", exitCode: 0, statuses };
  expect(judge(tool("run", "a\n", { shell })).reminder).toContain("`sh -c 'echo a; exit 3'` failed with exit code 3");
});
