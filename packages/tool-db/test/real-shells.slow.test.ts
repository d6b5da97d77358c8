import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { detectMissing } from "../src/detect.ts";

const ABSENT = "zqxv-absent";
const cwd = mkdtempSync(path.join(tmpdir(), "tool-db-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const write = (name: string, text: string) => writeFileSync(path.join(cwd, name), text, { mode: 0o755 });
write("masked.sh", `${ABSENT} a\necho done\n`);
write("shebang", `#!/usr/bin/env ${ABSENT}\n`);
write("Makefile", `plain:\n\t${ABSENT} a\nshell:\n\tcd . && ${ABSENT}\n`);
write("old.log", `bash: line 1: ${ABSENT}: command not found\n`);

const has = (program: string) => spawnSync("sh", ["-c", `command -v ${program}`]).status === 0;

function missingFrom(shell: string, command: string, env: Record<string, string> = {}): string[] {
  const [program = "", ...options] = shell.split(" ");
  const { stdout, stderr, status } = spawnSync(program, [...options, "-c", command], {
    cwd,
    encoding: "utf8",
    env: { ...process.env, LC_ALL: "C.UTF-8", LANGUAGE: "", ...env },
  });
  const dialect = program === "pwsh" ? "powershell" : "posix";
  const { commands } = detectMissing({ command, output: stderr + stdout, exitCode: status ?? undefined, dialect });
  return commands.map(({ name }) => name);
}

describe.each(["bash", "dash", "zsh", "fish", "ksh", "mksh", "tcsh", "csh", "busybox sh"])("%s", (shell) => {
  const present = has(shell.split(" ")[0] ?? "");
  test
    .runIf(present)
    .each([`${ABSENT} a`, `${ABSENT} | cat`, `exec ${ABSENT}`, `eval ${ABSENT}`, `${shell} ./masked.sh`, "./shebang"])(
    "%s",
    (command) => expect(missingFrom(shell, command)).toEqual([ABSENT]),
  );
  test.runIf(present).each([`which ${ABSENT}`, `cat ${ABSENT}`, `./${ABSENT}`, `cd ${ABSENT}`, "cat old.log"])(
    "not %s",
    (command) => expect(missingFrom(shell, command)).toEqual([]),
  );
});

test.runIf(has("pwsh"))("PowerShell", () => {
  expect(missingFrom("pwsh -NoProfile", `Get-Command other; Get-Content old.log; ${ABSENT} a`)).toEqual([ABSENT]);
});

describe("through another program", () => {
  for (const command of [
    `env A=1 ${ABSENT}`,
    `xargs ${ABSENT} < old.log`,
    `nohup ${ABSENT}`,
    `timeout 5 ${ABSENT} | cat`,
    `nice ${ABSENT}`,
    `setsid -w ${ABSENT}`,
    `find . -name old.log -exec ${ABSENT} {} +`,
    "make plain",
    "make shell | cat",
    `python3 -c "import subprocess; subprocess.run(['${ABSENT}'])"`,
    `python3 -c "import os; os.system('${ABSENT}')"`,
    `node -e "child_process.spawn('${ABSENT}')"`,
    `node -e "child_process.execFileSync('${ABSENT}')"`,
    `node -e "child_process.execSync('${ABSENT}')"`,
    `perl -we 'system("${ABSENT}")'`,
  ]) {
    test.runIf(has(command.split(" ")[0] ?? ""))(command, () => expect(missingFrom("bash", command)).toEqual([ABSENT]));
  }
});

test("every language that this machine's programs speak", () => {
  const locales = "/usr/share/locale";
  const translated = existsSync(locales) ? readdirSync(locales) : [];
  const languages = translated.filter(
    (name) => !name.includes("@") && existsSync(path.join(locales, name, "LC_MESSAGES/bash.mo")),
  );
  const command = "zqxv-a | cat; env zqxv-b; git zqxv-c; true";
  const expected = ["zqxv-a", "zqxv-b", ...(has("git") ? ["git-zqxv-c"] : ["git"])];
  const found = ["en", ...languages].map((LANGUAGE) => [LANGUAGE, missingFrom("bash", command, { LANGUAGE })]);
  expect(found).toEqual(found.map(([language]) => [language, expected]));
});
