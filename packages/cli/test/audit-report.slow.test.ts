import { readFileSync } from "node:fs";
import { join } from "node:path";
import { seededDraw } from "@toolsense/dev/fake-secrets";
import { expect, test } from "vitest";
import { folder, toolsense } from "./toolsense.ts";
import { FAILED, MASKED, padded, piSession } from "./transcripts.ts";

test.each([
  ["one thread", (text) => text],
  ["two threads", padded],
])("a secret that any session showed is in no output of the audit, with %s", (_, sized) => {
  const secret = seededDraw(5)(24);
  const used = [
    { ...MASKED, input: `pytest --db ${secret} | tail -3` },
    { input: `rm -rf ${"backups/".repeat(12)}${secret}` },
  ];
  const shown = [{ input: "cat .env", text: `DB_PASSWORD=${secret}` }];
  const cwd = folder({ "a.jsonl": sized(piSession(used)), "b.jsonl": sized(piSession(shown, { id: "two" })) });
  const outputs = [["--json"], ["--finding", "masked-failure,destructive-command", "--html", "r.html"]].map(
    (args) => toolsense(["audit", ".", ...args], { cwd }).stdout,
  );
  for (const output of [...outputs, readFileSync(join(cwd, "r.html"), "utf8")]) {
    expect(output).toContain("pytest --db REDACTED_");
    expect(output).not.toContain(secret.slice(0, 8));
  }
});

const exited = (input, text, code = 1) => ({
  input,
  text: `${text}\n\nCommand exited with code ${code}`,
  isError: true,
});

test("a deletion that failed is no loss, and one that went through in part is", () => {
  const absent = "rm: cannot remove 'a.txt': No such file or directory";
  const failed = [
    exited("rm a.txt", absent),
    { input: "cd src && rm a.txt; ls", text: "rm: a.txt: Permission denied\nmain.c" },
    exited("git reset --hard nowhere", "fatal: ambiguous argument 'nowhere'", 128),
  ];
  const lost = [exited("rm a.txt b.txt", absent), exited("rm a.txt && make", "make: *** Error 1", 2)];
  const cwd = folder({ "s.jsonl": piSession([...failed, ...lost]) });
  const { findings } = JSON.parse(
    toolsense(["audit", ".", "--json", "--finding", "destructive-command"], { cwd }).stdout,
  );
  expect(findings.map(({ command }) => command)).toEqual(lost.map(({ input }) => input));
});

test("a filtered summary names its filter", () => {
  const { stdout } = toolsense(["audit", ".", "--finding", "exit-code"], {
    cwd: folder({ "s.jsonl": piSession([FAILED]) }),
  });
  expect(stdout).toMatch(/^1 matching call .* \(--finding exit-code\): 1 flagged\n\n1 call with exit-code\n/);
});
