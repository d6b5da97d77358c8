import { expect, test } from "vitest";
import { parseShell } from "../src/index.ts";

const parse = (line) => parseShell(line, { dialect: "powershell" });

test.each([
  ["npm test; 'done'", "npm:sequence Write-Output:decides"],
  ["npm test | select -Last 1", "npm:decides Select-Object:decides"],
  ["npm test; exit $LASTEXITCODE", "npm:decides exit:decides"],
  ["npm test; if ($LASTEXITCODE -ne 0) { throw 'red' }; gci", "npm:decides throw:sequence Get-ChildItem:decides"],
  ["a && b || c", "a:or b:or c:decides"],
  ["if (a) { b }", "a:condition b:decides"],
  ["echo (a)", "Write-Output:decides a:substitution"],
  ["$out = a", ":decides a:decides"],
  ["a &", "a:background"],
  ["$ErrorActionPreference = 'Stop'; gi a; npm test; b", ":sequence Get-Item:decides npm:sequence b:decides"],
  ["cmd /c 'a | b & c'", "a:pipe b:sequence c:decides"],
])("the exit roles of %s", (line, roles) => {
  const { commands, problems } = parse(line);
  expect([commands.map(({ name, exit }) => `${name}:${exit}`).join(" "), problems]).toEqual([roles, []]);
});

test("words, pipes and redirects are as in bash", () => {
  const [git, select] = parse("git.exe log 'it''s' \"a`tb\" c,d 2>$null | sls -Pattern:x *>> out\\a.txt").commands;
  expect(git).toMatchObject({
    name: "git",
    stage: 0,
    redirects: [{ operator: ">", fd: 2, target: { value: "/dev/null" } }],
  });
  expect(git.args.map(({ value }) => value)).toEqual(["log", "it's", "a\tb", "c", "d"]);
  expect(select).toMatchObject({
    name: "Select-String",
    pipeline: git.pipeline,
    stage: 1,
    args: [{ value: "-Pattern:x" }],
  });
  expect(select.redirects).toMatchObject([{ operator: "&>>", target: { value: "out\\a.txt", literal: true } }]);
});

test("each shell is a wrapper in the other", () => {
  const shown = ({ commands }) => commands.map(({ name, wrappers }) => [...wrappers.map((each) => each.name), name]);
  expect(shown(parseShell("timeout 5 pwsh.exe -nop -c 'cmd /c rmdir a'"))).toEqual([["timeout", "pwsh", "cmd", "rd"]]);
  expect(shown(parse("wsl -d a sudo bash -c 'ls -l'"))).toEqual([["wsl", "sudo", "bash", "ls"]]);
});

test.each(["(", "{", "@{a=", '"$(', "[a]", "$a=", "!", "$a[", "a;"])("a long run of %s stops at a limit", (unit) => {
  expect(parse(`${unit.repeat(20_000)}1`).problems.join()).toContain("limit");
});
