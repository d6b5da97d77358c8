import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { drivePi, EXTENSION, OLD_PI } from "@toolsense/dev/pi/drive";
import { readLog, scratch } from "@toolsense/dev/scratch";
import { describe, expect, test } from "vitest";
import { bash, extension, storedResults } from "./project.ts";

const FILES = {
  "migrate.sh": 'echo "Schritt 1"; [ "$1" = good ] || { echo "Abbruch bei Schritt 2"; exit 3; }\n',
  "quiet.sh": '[ "$1" = good ] || exit 9\n',
  "noisy.sh": 'echo "ERROR: connection refused, trying again"; [ "$1" = good ] || exit 2; echo connected\n',
  "load.py": 'import sys\nprint("読み込み中")\nsys.exit(0 if sys.argv[1] == "good" else 4)\n',
  "sync.mjs": 'console.log("3 rows"); process.exitCode = process.argv[2] === "good" ? 0 : 5;\n',
  "pack.pl": 'print "packing\\n"; exit($ARGV[0] eq "good" ? 0 : 6);\n',
  "sum.awk": '$1 !~ /^[0-9]+$/ { print "line " NR; exit 2 }\n',
  "good.txt": "1234\n",
  "bad.txt": "12?x\n",
  "good.json": "{}",
  "bad.json": "{",
  "good.sed": "p\n",
  "bad.sed": "q7\n",
  "good.date": "2024-02-29\n",
  "bad.date": "2023-02-30\n",
  "good.order": "a b\n",
  "bad.order": "a b\nb a\n",
  "good.sum": "d41d8cd98f00b204e9800998ecf8427e  /dev/null\n",
  "bad.sum": "00000000000000000000000000000000  /dev/null\n",
};

/** Programs of which toolsense has no signature. Each passes with `good` in the place of `%`, and fails with `bad`. */
const PROGRAMS = [
  ...["sh migrate.sh %", "bash quiet.sh %", "sh noisy.sh %", "python3 load.py %", "node sync.mjs %", "perl pack.pl %"],
  ...["awk -f sum.awk %.txt", "base64 -d %.txt", "python3 -m json.tool %.json", "sed -f %.sed good.txt"],
  ...["date -f %.date", "tsort %.order", "md5sum --status -c %.sum", "numfmt <%.txt"],
];
const SHAPES = [
  "# | tail -3",
  "# 2>&1 | tail -3 && echo PASS",
  "# >/dev/null 2>&1; echo done",
  "cd . && # 2>&1 | tee run.log | wc -l",
  "(cd . && # 2>&1 | tail -1)",
  "for n in 1 2; do #; done; echo finished",
  'out=$(# 2>&1); echo "$out" | tail -2',
];
const codesOf = ({ details }) => details._awareness.findings.map(({ code }) => code);

describe.concurrent("exit statuses in real Pi", () => {
  test("no failure of a program without a signature is missed, and no success is flagged", {
    timeout: 180_000,
  }, async () => {
    const cwd = scratch(FILES);
    const statusOf = (command) => spawnSync("bash", ["-c", command], { cwd }).status;
    const cases = PROGRAMS.filter((program) => statusOf(program.replace("%", "good")) === 0).flatMap((program) =>
      SHAPES.flatMap((shape) =>
        ["good", "bad"].map((input) => {
          const command = program.replace("%", input);
          return { line: shape.replace("#", command), exitCode: statusOf(command) };
        }),
      ),
    );
    expect(cases.length).toBeGreaterThanOrEqual(100);
    expect(cases.filter(({ exitCode }) => exitCode !== 0)).toHaveLength(cases.length / 2);
    const batches = Array.from({ length: cases.length / 14 }, (_, at) => cases.slice(at * 14, at * 14 + 14));
    const run = await drivePi({
      cwd,
      timeoutMs: 150_000,
      script: batches.map((batch) => batch.map(({ line }) => bash(line))),
    });
    const results = storedResults(run);
    const wrong = cases.filter(({ exitCode }, at) => {
      const { text } = run.calls[at];
      if (exitCode === 0) return text.includes("[bash]");
      return (
        !codesOf(results[at]).includes("masked-failure") || !new RegExp(`\\b${exitCode}\\b`).test(text.split("\n\n")[0])
      );
    });
    expect(wrong).toEqual([]);
  });

  test("the command and the user's BASH_ENV stay as they were, and no file is left", async () => {
    const cwd = scratch({ ...FILES, "own.sh": "hello() { echo hi; }\n" });
    const agentDir = scratch();
    const line = "hello; echo $BASH_ENV; bash quiet.sh | cat";
    const gate = extension(
      `pi.on("tool_call", ({ input }) => input.command.startsWith("hello") ? undefined : { block: true, reason: input.command });`,
    );
    const run = await drivePi({
      cwd,
      extensions: [EXTENSION, gate],
      env: { BASH_ENV: "./own.sh" },
      agentDir,
      script: [[bash(line), bash("true | cat")]],
    });
    expect(run.calls[0].text).toMatch(/quiet\.sh.*\b9\b.*\n\nhi\n\.\/own\.sh\n$/s);
    expect(run.calls[1].text).toBe("true | cat");
    expect(readLog(cwd).find(({ command }) => command === line).exit_codes).toEqual([0, 0, 9, 0]);
    expect(readdirSync(`${agentDir}/toolsense/shell`)).toEqual([]);
  });

  test.for([
    ["zsh", /exit code 9/],
    ["sh", /^\(no output\)$/],
  ])("with %s as Pi's shell, after a prefix", async ([shell, expected], { skip }) => {
    const shellPath = spawnSync("sh", ["-c", `command -v ${shell}`], { encoding: "utf8" }).stdout.trim();
    // Pi 0.86 does not tell an extension its shell, so there the recorder's variables reach one that ignores them.
    skip(!shellPath || (OLD_PI && shell === "sh"));
    const script = [bash("printenv BASH_ENV ZDOTDIR | cat; true"), bash("bash quiet.sh | cat")];
    const { calls } = await drivePi({
      cwd: scratch(FILES),
      script,
      settings: { shellPath, shellCommandPrefix: "A=1" },
    });
    expect(calls[0].text).not.toContain("/");
    expect(calls[1].text).toMatch(expected);
  });

  test("shell.observe: false leaves the shell alone", async () => {
    const cwd = scratch({ ...FILES, ".awarenessrc.yml": "shell:\n  observe: false\n" });
    const { calls } = await drivePi({ cwd, script: [bash("bash quiet.sh | cat")] });
    expect(calls[0].text).toBe("(no output)");
  });
});
