import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { seededDraw } from "@toolsense/dev/fake-secrets";
import { run } from "@toolsense/dev/run";
import { scratch, writeFiles } from "@toolsense/dev/scratch";
import { expect, test } from "vitest";
import { fileStore } from "../src/index.ts";
import { exited, start } from "./harness.ts";

const STEP = path.join(import.meta.dirname, "step.ts");

/** Like the harness, with a new process for each step. */
function inProcesses(cwd, agentDir = scratch()) {
  const step = (data) => run(process.execPath, [STEP, JSON.stringify({ cwd, agentDir, ...data })]).then(JSON.parse);
  return async (tool, input, returns = "ok") => {
    const call = { id: "", tool, input };
    const admission = await step({ call });
    if (admission.blocked) return admission.blocked;
    const given = typeof returns === "function" ? returns(admission.input) : returns;
    const result = typeof given === "string" ? { content: [{ type: "text", text: given }], isError: false } : given;
    return step({ call: { ...call, input: admission.input }, result });
  };
}

/** Tools that really do what they say, in `cwd`. */
function toolsOf(cwd, call) {
  const text = (file) => readFileSync(path.join(cwd, file), "utf8");
  return {
    call,
    text,
    byUser: (files) => writeFiles(cwd, files),
    read: (file) => call("read", { path: file }, () => text(file)),
    write: (file, content) =>
      call("write", { path: file, content }, (input) => writeFiles(cwd, { [file]: input.content }) ?? "ok"),
    bash: (command) => call("bash", { command }, () => execFileSync("sh", ["-c", command], { cwd, encoding: "utf8" })),
  };
}

const codesOf = ({ awareness }) => awareness.findings.map(({ code }) => code);

const PASSWORD = seededDraw(3)(24);
const placeholderIn = ({ content }) => /REDACTED_[\w-]+/.exec(content[0].text)[0];

const SESSIONS = {
  "the agent's own file, and then a loss": {
    async run({ bash }) {
      return [await bash("tar cf made.tar notes.txt"), await bash("rm made.tar"), await bash("echo x > notes.txt")];
    },
    last: ["work-lost"],
  },
  "a placeholder written back": {
    async run({ read, write, bash, byUser, text }) {
      byUser({ ".env": `DB_PASSWORD=${PASSWORD}\n`, bare: `it is ${PASSWORD}\n` });
      const first = await read(".env");
      const written = await write(".env", `PORT=81\nDB_PASSWORD=${placeholderIn(first)}\n`);
      expect(text(".env")).toBe(`PORT=81\nDB_PASSWORD=${PASSWORD}\n`);
      const bare = await read("bare");
      expect(placeholderIn(bare)).toBe(placeholderIn(first));
      return [first, written, bare, await bash(`echo ${placeholderIn(first)}`)];
    },
    last: ["call-blocked"],
  },
  "a retry loop": {
    async run({ call }) {
      const failure = () => call("bash", { command: "make" }, exited(2, "make: *** No rule to make target 'a'."));
      return [await failure(), await failure(), await failure()];
    },
    last: ["retry-loop", "exit-code"],
  },
  "a stale overwrite": {
    async run({ read, write, byUser }) {
      const first = await read("notes.txt");
      byUser({ "notes.txt": "one\ntwo\nthree\n" });
      return [first, await write("notes.txt", "one\ntwo\nfour\n")];
    },
    last: expect.arrayContaining(["stale-overwrite"]),
  },
};

test.each(Object.keys(SESSIONS))("%s is judged alike in one process and with a new one for each step", async (name) => {
  const files = { "notes.txt": "one\ntwo\n" };
  const [one, cwd] = [await start({ files }), scratch(files)];
  const together = await SESSIONS[name].run(toolsOf(one.cwd, one.call));
  const apart = await SESSIONS[name].run(toolsOf(cwd, inProcesses(cwd)));
  const summary = (outcome) => [outcome.awareness.meta.invocation_id, codesOf(outcome)];
  expect(apart.map(summary)).toEqual(together.map(summary));
  expect(codesOf(apart.at(-1))).toEqual(SESSIONS[name].last);
});

test("what is stored of a session holds no secret, and is private", async () => {
  const [cwd, agentDir] = [scratch({ "notes.txt": "" }), scratch({ "awarenessrc.yml": "" })];
  await SESSIONS["a placeholder written back"].run(toolsOf(cwd, inProcesses(cwd, agentDir)));
  const stored = [path.join(agentDir, "toolsense"), path.join(cwd, ".awareness")]
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name)))
    // Kept copies are the user's files as they were.
    .filter((file) => statSync(file).isFile() && !file.includes(`${path.sep}copies${path.sep}`));
  expect(stored.map((file) => path.basename(file))).toContain("placeholder-key.json");
  for (const file of stored)
    expect([readFileSync(file, "utf8").includes(PASSWORD), statSync(file).mode & 0o077], file).toEqual([false, 0]);
});

/** A process that adds 1 to a count, `times` times. `inside` runs while it holds the lock. */
function counter(agentDir, times, inside = "") {
  const code = `import { fileStore } from ${JSON.stringify(new URL("../src/session/file-store.ts", import.meta.url))};
    const store = fileStore("s", { agentDir: ${JSON.stringify(agentDir)} });
    for (let i = 0; i < ${times}; i++) store.update((data) => { data.count = (data.count ?? 0) + 1; ${inside} });`;
  return spawn(process.execPath, ["--input-type=module", "-e", code], { stdio: ["ignore", "pipe", "inherit"] });
}

const countIn = (agentDir) => fileStore("s", { agentDir }).read().count;

test("overlapping processes lose no update", async () => {
  const agentDir = scratch();
  await Promise.all(Array.from({ length: 8 }, () => once(counter(agentDir, 100), "exit")));
  expect(countIn(agentDir)).toBe(800);
});

test("a process that is killed while it writes costs only its own update", async () => {
  const agentDir = scratch();
  await once(counter(agentDir, 5, "if (i === 3) process.kill(process.pid, 'SIGKILL');"), "exit");
  await once(counter(agentDir, 10), "exit");
  expect(countIn(agentDir)).toBe(13);
});

test("a process that stalls while it writes blocks nobody for good, and overwrites nothing", async () => {
  const agentDir = scratch();
  const stalled = counter(
    agentDir,
    1,
    "if (data.count === 1) { console.log(); process.kill(process.pid, 'SIGSTOP'); }",
  );
  await once(stalled.stdout, "data");
  await once(counter(agentDir, 10), "exit");
  stalled.kill("SIGCONT");
  await once(stalled, "exit");
  expect(countIn(agentDir)).toBe(11);
});
