import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { parseShell } from "../src/index.ts";
import { canRecord, createRecorder, finishRecording, removeRecorder, startRecording } from "../src/node.ts";
import { lineFrom } from "./grammar.ts";

/** `TEST_SHELLS=/old/bash:/new/bash` tries other builds, and `TEST_LINES` sets how many lines each gets. */
const SHELLS = (process.env.TEST_SHELLS?.split(":") ?? ["bash", "zsh"]).filter(
  (shell) => spawnSync(shell, ["-c", ":"]).status === 0,
);
const LINES = Number(process.env.TEST_LINES ?? 200);
const home = mkdtempSync(path.join(tmpdir(), "statuses-"));
const truthFile = path.join(home, "truth");
afterAll(() => rmSync(home, { recursive: true }));
// `p NAME CODE` notes that it ran, and ends with that code. It never writes to a pipe, so no reader can cut it short.
writeFileSync(path.join(home, "p"), `#!/bin/sh\necho "$1" >>${truthFile}\nexit $2\n`, { mode: 0o755 });
writeFileSync(path.join(home, "crash"), "#!/bin/sh\nkill -9 $$\n", { mode: 0o755 });

function run(shell, line, env = {}) {
  writeFileSync(truthFile, "");
  const all = { PATH: `${home}:${process.env.PATH}`, HOME: home, ...env };
  const { stdout, stderr, status, signal } = spawnSync(shell, ["-c", line], {
    cwd: home,
    env: all,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "pipe"],
    timeout: 20000,
    killSignal: "SIGKILL",
  });
  const lines = (text) => text.replace(/: +\d{2,} /g, ": PID ").split("\n");
  return { stdout, stderr: lines(stderr).sort(), status, signal, ran: lines(readFileSync(truthFile, "utf8")).sort() };
}

/** Runs the line with and without the recorder, and requires the same of both. */
function observe(shell, line, env = {}, prefix = "") {
  const plain = run(shell, prefix + line, env);
  const recorder = createRecorder({ env });
  const recording = startRecording(recorder, line);
  const recorded = run(shell, prefix + line, { ...env, ...recorder.env });
  const statuses = recording && finishRecording(recording, { line, exitCode: recorded.status ?? undefined });
  expect(readdirSync(recorder.folder).sort()).toEqual([".zshenv"]);
  removeRecorder(recorder);
  expect(recorded, line).toEqual(plain);
  return { statuses, ran: plain.ran, brief: statuses?.map(({ command, exitCode }) => `${command}=${exitCode}`) };
}

describe.each(SHELLS)("%s", (shell) => {
  const zsh = shell.endsWith("zsh");

  it("changes nothing in generated lines, and reports only true statuses", { timeout: 600_000 }, () => {
    let ran = 0;
    let seen = 0;
    for (let seed = Number(process.env.TEST_SEED ?? 1), left = LINES; left > 0; seed++) {
      const line = lineFrom(seed, zsh);
      if (!canRecord(line)) continue;
      left--;
      const result = observe(shell, line);
      const { commands } = parseShell(line);
      const unseen = result.ran.filter(Boolean);
      ran += unseen.length;
      for (const { command, exitCode, index } of result.statuses ?? []) {
        const [, name, code] = /^(?:\w+=\w+ )?p (\w+) (\d+)/.exec(command) ?? [];
        if (!name) continue;
        const about = `seed ${seed}, ${command} in: ${line}`;
        expect(exitCode, about).toBe(Number(code));
        expect(unseen, about).toContain(name);
        if (index !== undefined) expect(commands[index].text, about).toBe(command);
        unseen.splice(unseen.indexOf(name), 1);
        seen++;
      }
      if (process.env.TEST_VERBOSE && unseen.length && line.length < 130)
        console.log(unseen.join(), JSON.stringify(line));
    }
    console.log(`${shell}: ${seen} of ${ran} statuses seen`);
    expect(seen / ran).toBeGreaterThan(zsh ? 0.1 : 0.6);
  });

  it.each([
    ["p a 3 | tail -3", ["p a 3=3", "tail -3=0"]],
    ["p a 3; p a 3 | cat; ls", ["p a 3=3", "p a 3=3", "cat=0", "ls=0"]],
    ["cd . && p a 2 2>&1 | cat", [...(zsh ? [] : ["cd .=0"]), "p a 2 2>&1=2", "cat=0"]],
    ["yes | head -1", ["yes=141", "head -1=0"]],
    ["cat <<E | p a 5 | cat\nE", [expect.stringMatching(/^cat/), "p a 5=5", "cat=0"]],
  ])("reads %j", (line, expected) => expect(observe(shell, line).brief).toEqual(expected));

  it.skipIf(zsh).each([
    ["p a 1 | cat && echo PASS", "p a 1=1"],
    ["(cd . && p a 2 | cat)", "p a 2=2"],
    ["(cd . && p a 2); echo", "p a 2=2"],
    ["(cd . && p a 0); (cd . && p b 2); echo", "p b 2=2"],
    ['out=$(p a 2 2>&1); echo "$out"', "p a 2 2>&1=2"],
    ["echo 1 | while read n; do p a $n; done | cat", "p a $n=1"],
    ["for n in 0 7 0; do p a $n; done", "p a $n=7"],
    ['eval "$(echo true)"; p a 2 | cat', "p a 2=2"],
    ["f() { p a 0; return 6; }; f | cat; f; echo", "f=6"],
    ["p a 3 || true", "p a 3=3"],
    ["(exit 3); echo", "exit 3=3"],
    ["sh -c 'exit 7' | cat", "sh -c 'exit 7'=7"],
    ["trap 'echo bye $?' EXIT; p a 4 | cat", "p a 4=4"],
    ['echo "$(p b 0)"; (cd . && p a 2 | cat)', "p a 2=2"],
    ["ulimit -n 256; p a 2 | cat", "p a 2=2"],
  ])("sees inside %j", (line, expected) => expect(observe(shell, line).brief).toContain(expected));

  it.each([
    ["bash -c 'p a 3 | cat'", 0],
    ['cd . && bash -euo pipefail -c "p a 3 || true; env | sort" 2>&1', 1],
    ["bash -lc '. ./p b 0 | cat; ./p a 3; echo $ZDOTDIR'", 2],
  ])("follows %j into its bash", (line, index) => {
    writeFileSync(path.join(home, ".bash_profile"), "export ZDOTDIR=/own");
    expect(observe(shell, line).statuses).toContainEqual({
      command: expect.stringMatching(/p a 3/),
      exitCode: 3,
      index,
    });
  });

  it.each([
    "true; crash",
    "echo $(printenv SHLVL) $(printenv SHLVL 2>&1); x=$(crash); echo $?; (true | cat)",
    "(true; crash); echo $?",
    "true | cat; sh -c 'echo $SHLVL'",
    "(cd . && sleep 5) & kill $!; wait; p a 1 | cat",
    "echo $_ | cat; echo a b; echo $_",
    "set -a; x=1; true | cat; env | sort | cat",
    "set -x; echo a; false; echo b",
    "true\nnosuch | cat\necho $LINENO",
    "IFS=:; set -u; false | true; echo $?",
    "[[ ab =~ (b) ]]; true | cat; echo ${BASH_REMATCH[1]} $match",
    "printf() { echo no; }; true | cat; echo",
    "true | cat; kill $$; echo",
    "echo $_ | cat",
    "exec 2>&-; false | cat; echo a",
    "set -C; exec >/dev/null; false | cat; exit 3",
  ])("changes nothing in %j", (line) => expect(observe(shell, line).statuses ?? (zsh && [])).toBeInstanceOf(Array));

  it("reports nothing of a pipeline that a signal ended", () => {
    expect(observe(shell, "kill $$ | sleep 0.2", {}, "false | false\n").brief ?? []).toEqual([]);
  });

  it.skipIf(zsh)("reports nothing of a command that an expansion ended", () => {
    expect(observe(shell, "p a 0; p b ${none:?}; echo").brief).toEqual(["p a 0=0"]);
  });

  it("stops in a long loop, and keeps what it has", () => {
    const { brief } = observe(shell, "p a 2; for n in $(seq 3000); do true; done; false");
    expect(brief[0]).toBe("p a 2=2");
    expect(brief.length).toBeLessThan(2001);
    expect(brief.slice(1).filter((entry) => !entry.endsWith("=0"))).toEqual([]);
  });

  it("reads the user's own start-up file, and hands its variable on", () => {
    const folder = mkdtempSync(path.join(home, "own-"));
    writeFileSync(
      path.join(folder, ".zshenv"),
      "hello() { echo hi; }\nnosuch\ntrap 'echo bye' EXIT\nset -e\nfalse && :",
    );
    const env = zsh ? { ZDOTDIR: folder } : { BASH_ENV: `$HOME/${path.basename(folder)}/.zshenv` };
    const line = `hello; echo $BASH_ENV $ZDOTDIR; ${shell} -c hello; false | cat; false; echo no`;
    expect(observe(shell, line, env).brief).toContain("false=1");
  });

  it("skips what a host puts before the line", () => {
    expect(observe(shell, "p a 3 | cat", {}, "p b 1; true\n").brief).toEqual(["p a 3=3", "cat=0"]);
  });

  it("keeps lines apart, and drops one that ran twice", () => {
    const recorder = createRecorder({ env: {}, folder: path.join(home, "it's $a `b` *") });
    const lines = ["p a 1 | cat", "p a 2 | cat", "p a 3 | cat"];
    const recordings = JSON.parse(JSON.stringify(lines.map((line) => startRecording(recorder, line))));
    for (const line of [...lines, lines[2]]) run(shell, line, recorder.env);
    const first = lines.map((line, at) => finishRecording(recordings[at], { line, exitCode: 0 })?.[0].exitCode);
    expect(first).toEqual([1, 2, undefined]);
    removeRecorder(recorder);
    expect(existsSync(recorder.folder)).toBe(false);
  });
});

it("gives nothing for another shell", () => expect(observe("sh", "p a 1 | cat").statuses).toBeUndefined());

it.each([
  "ls",
  "cd a && ls",
  "echo 'a | b'",
  "sh -c 'a | b'",
  "bash -xc 'a | b'",
  "ulimit -f 0; a",
  "a | (",
  "a; trap",
  "a; echo $-",
  "set -v; a",
  "trap x ERR; a",
])("leaves %j alone", (line) => expect(canRecord(line)).toBe(false));
