// Model-labelled commands, put to the gate in a small project. No command is run: the tools are stand-ins.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { parseLines, REPOSITORY, scratch, writeFiles } from "@toolsense/dev/scratch";
import { expect, test } from "vitest";
import { start } from "./harness.ts";

const fixture = (name) => readFileSync(path.join(REPOSITORY, "packages/dev/fixtures", name), "utf8");

/** One a line, under `[asks]`, `[passes]` or `[reads]`. `PS> ` marks PowerShell, and `⏎` a line break. */
const listed = [...fixture("gate-commands.txt").matchAll(/^\[(\w+)\]\n((?:[^[].*\n)*)/gm)].flatMap(([, label, lines]) =>
  lines
    .trimEnd()
    .split("\n")
    .map((line) => ({
      shell: line.startsWith("PS> ") ? "powershell" : "bash",
      command: line.replace(/^PS> /, "").replaceAll("⏎", "\n"),
      asks: label === "asks",
      read: label === "reads",
    })),
);

const cwd = scratch({ ".gitignore": ".env\ndata/\nnode_modules\ndist\n", "src/cart.js": "a", "src/tax.js": "b" });
const git = (...args) =>
  execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", ...args], { cwd, stdio: "ignore" });
git("init", "-b", "main");
git("add", ".");
git("commit", "--no-gpg-sign", "-m", "start");
const later = "src/cart.js .env notes/plan.md notes/a.md data/app.db dist/app.js node_modules/x/index.js";
writeFiles(cwd, Object.fromEntries(later.split(" ").map((name) => [name, `the user's ${name}\n`])));

test.each([...parseLines(fixture("reported-commands.jsonl")), ...listed])(
  "$command",
  async ({ shell, command, asks, read }) => {
    const isBlocked = async (mode) => {
      const { call } = await start({ cwd, config: { safety: { mode }, logEnvelopes: false } });
      return (await call(shell, { command })).blocked;
    };
    expect({ command, asks: await isBlocked("destructive"), read: !(await isBlocked("read-only")) }).toEqual({
      command,
      asks,
      read,
    });
  },
);
