import { execFileSync, spawnSync } from "node:child_process";
import { lstatSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import * as fc from "fast-check";
import { afterAll, expect, it } from "vitest";
import { classify } from "../src/index.ts";

/** Words for each program. Whatever they combine into touches only the scratch folder. */
const WORDS: Record<string, string[]> = {
  sort: [
    "-r",
    "-u",
    "-o",
    "-t",
    "-k1",
    "-k",
    "1",
    "--out=new",
    "-ro",
    "--",
    "a",
    "b",
    "new",
    "*",
    "./*",
    "{-o,new}",
    "$flag",
  ],
  uniq: ["-c", "-f", "1", "-", "--", "a", "new", "{a,new}", "$two", '"$two"'],
  sed: [
    "-n",
    "-e",
    "-i",
    "-E",
    "-s",
    "p",
    "1d",
    "s/a/b/",
    "'s/a/b/w new'",
    "'w new'",
    "'a w new'",
    "'s/[/]/w/'",
    "'s/a/w new/'",
    "a",
    "--",
    "$flag",
  ],
  awk: [
    "-F,",
    "-v",
    "x=1",
    "'{print}'",
    "'$1>1'",
    "'{print>\"new\"}'",
    "'{print($1>2)}'",
    "'{print 4/2>\"new\"}'",
    "'/a|b/'",
    "a",
  ],
  "find .": [
    "-name",
    "a",
    "-delete",
    "-fprint",
    "new",
    "-o",
    "-print",
    "-printf",
    "-exec cat {} \\;",
    "-exec touch new \\;",
    "!",
  ],
  tar: ["tf", "xf", "cf", "-t", "-f", "-O", "-x", "-v", "pack.tar", "new", "a", "--index-file=new"],
  gzip: ["-c", "-d", "-t", "-k", "-9", "-S", "--", "a", "-"],
  "git branch": ["-a", "-v", "--list", "-d", "-m", "--contains", "--sort", "refname", "--format", "topic", "new", "--"],
  "git tag": ["-l", "-n", "-d", "--sort", "refname", "--points-at", "HEAD", "new", "--"],
  "git config": ["--get", "-l", "--unset", "--local", "--bool", "core.bare", "a.b", "true", "--"],
  "git log": ["-1", "-q", "--grep", "--author", "--format", "-S", "-n", "--output=new", "--output", "new", "--", "-p"],
  echo: ["a", ">", ">&", "2", "new", "/dev/null", "'>'", "\\>", "$(touch new)", "'$(touch new)'", "#", "<", "<>"],
};
const AROUND = [
  (command: string) => command,
  (command: string) => `env LC_ALL=C ${command}`,
  (command: string) => `echo new | xargs ${command}`,
  (command: string) => `for i in 1 2; do ${command}\nflag=-onew; done`,
];

const root = mkdtempSync(path.join(tmpdir(), "differential-"));
const env = { PATH: process.env.PATH, HOME: root, GIT_CONFIG_NOSYSTEM: "1", GIT_OPTIONAL_LOCKS: "0" };
afterAll(() => rmSync(root, { recursive: true }));

function scratch(): string {
  const cwd = mkdtempSync(path.join(root, "case-"));
  mkdirSync(path.join(cwd, "dir"));
  for (const name of ["a", "b", "-onew"]) writeFileSync(path.join(cwd, name), "b\na\n2\n");
  const commit = "git -c user.name=a -c user.email=a@example.com commit -q --allow-empty -m first";
  execFileSync("bash", ["-c", `tar cf pack.tar a; git init -q --template= .; ${commit}; git branch topic`], {
    cwd,
    env,
  });
  return cwd;
}

const snapshot = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => {
    const stat = lstatSync(path.join(folder, name));
    return stat.isDirectory() ? name : `${name} ${stat.size} ${stat.mode} ${stat.mtimeMs} ${stat.ino}`;
  });

function changes(command: string, cwd: string): boolean {
  const before = snapshot(cwd).join("\n");
  spawnSync("bash", ["-c", command], { cwd, env, stdio: "ignore", timeout: 5000 });
  return snapshot(cwd).join("\n") !== before;
}

const available = spawnSync("bash", ["-c", "command -v git && command -v tar"]).status === 0;

it.skipIf(!available)(
  "what is called READ changes nothing when bash runs it",
  async () => {
    const generator = fc
      .constantFrom(...Object.entries(WORDS))
      .chain(([program, words]) =>
        fc
          .tuple(fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 5 }), fc.constantFrom(...AROUND))
          .map(([chosen, around]) => `flag=-r; two='a new'; ${around([program, ...chosen].join(" "))}`),
      );
    const commands = new Set(
      await fc.sample(generator, { seed: 3, numRuns: Number(process.env.DIFFERENTIAL_RUNS ?? 1500) }),
    );
    const reads = [...commands].filter((command) => classify(command).level === "READ");
    expect(reads.length).toBeGreaterThan(200);
    expect(changes("sort *", scratch())).toBe(true);
    let cwd = scratch();
    const wrong = reads.filter((command) => {
      const changed = changes(command, cwd);
      if (changed) cwd = scratch();
      return changed;
    });
    expect(wrong).toEqual([]);
  },
  60_000,
);
