import { execFile, execFileSync } from "node:child_process";
import {
  appendFileSync,
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { readLog, scratch } from "@toolsense/dev/scratch";
import { LogRecordSchema } from "@toolsense/envelope-types/schema";
import { Check } from "typebox/value";
import { expect, test } from "vitest";
import { FAILING_PYTEST, start } from "./harness.ts";

const logOf = (cwd) => path.join(cwd, ".awareness", "envelopes.log");
const modeOf = (file) => (statSync(file).mode & 0o777).toString(8);
const INDEX = new URL("../src/index.ts", import.meta.url).href;

/** Node's arguments for a process that logs `count` calls in its working directory. */
const writer = (count, config = {}, first = "") => [
  "--input-type=module",
  "-e",
  `const { Pipeline } = await import(${JSON.stringify(INDEX)});
   const pipeline = await Pipeline.create({ config: ${JSON.stringify(config)} });
   ${first}
   for (let i = 0; i < ${count}; i++) {
     const admission = await pipeline.before({ id: "c", tool: "ls", input: {} });
     const { content } = await admission.finish({ content: [{ type: "text", text: "fine" }], isError: false });
     if (content[0].text !== "fine") process.exit(9);
   }`,
];

test("one private line for each call; only a finding brings its command and evidence", async () => {
  const { bash, cwd } = await start({ sessionId: "s1" });
  await bash("echo private words", "private words\n");
  await bash("pytest | tail", `other output\n${FAILING_PYTEST}`);
  const [sound, masked] = readLog(cwd);
  expect(Object.keys(sound)).toEqual(
    "v type timestamp session tool invocation_id status latency_ms quality limitations warnings suggestions codes gate".split(
      " ",
    ),
  );
  expect(masked).toMatchObject({
    v: 1,
    session: "s1",
    invocation_id: "bash-2",
    status: "failure",
    codes: ["masked-failure"],
    command: "pytest | tail",
  });
  expect([sound, masked].every((record) => Check(LogRecordSchema, record))).toBe(true);
  expect(readFileSync(logOf(cwd), "utf8")).not.toMatch(/private words|other output/);
  expect([modeOf(path.dirname(logOf(cwd))), modeOf(logOf(cwd))]).toEqual(["700", "600"]);
  expect(readFileSync(path.join(cwd, ".awareness/.gitignore"), "utf8")).toBe("*\n");
});

test("a folder that exists keeps its mode and gets no .gitignore", async () => {
  const cwd = scratch({ "logs/old": "" });
  chmodSync(path.join(cwd, "logs"), 0o755);
  await (await start({ cwd, config: { envelopeLogPath: "logs/calls.log" } })).bash("ls");
  expect([readdirSync(path.join(cwd, "logs")), modeOf(path.join(cwd, "logs"))]).toEqual([["calls.log", "old"], "755"]);
});

test("an empty project stays empty until it has content or the session ends", async () => {
  const growing = await start({ files: {} });
  await growing.bash("ls");
  expect(readdirSync(growing.cwd)).toEqual([]);
  writeFileSync(path.join(growing.cwd, "a"), "");
  await growing.bash("ls");
  expect(readLog(growing.cwd)).toHaveLength(2);

  const cwd = scratch();
  execFileSync(process.execPath, writer(3), { cwd });
  expect(readLog(cwd)).toHaveLength(3);
});

test.each([
  ["the folder is a link", (cwd, out) => symlinkSync(out, path.join(cwd, ".awareness")), /is a symbolic link/],
  [
    "the file is a link",
    (cwd, out) => mkdirSync(path.join(cwd, ".awareness")) ?? symlinkSync(path.join(out, "x"), logOf(cwd)),
    /is a symbolic link/,
  ],
  [
    "the file is a named pipe",
    (cwd) => mkdirSync(path.join(cwd, ".awareness")) ?? execFileSync("mkfifo", [logOf(cwd)]),
    /not a regular file/,
  ],
  ["the folder is a file", (cwd) => writeFileSync(path.join(cwd, ".awareness"), ""), /ENOTDIR/],
])("when %s, results pass, the user is told once, and the records wait", async (_, spoil, cause) => {
  const { bash, cwd, notices } = await start();
  const outside = scratch();
  spoil(cwd, outside);
  expect([(await bash("ls")).text, (await bash("ls")).text]).toEqual(["ok", "ok"]);
  expect(notices).toEqual([expect.stringMatching(cause)]);
  expect(readdirSync(outside)).toEqual([]);
  rmSync(path.join(cwd, ".awareness"), { recursive: true });
  await bash("ls");
  expect(readLog(cwd)).toHaveLength(3);
});

test("a read-only folder costs no result", async () => {
  const cwd = scratch({ a: "" });
  chmodSync(cwd, 0o555);
  // Modes do not bind root.
  const { stderr } = await promisify(execFile)(
    process.execPath,
    writer(3, {}, "if (process.getuid() === 0) process.setuid(65534);"),
    { cwd },
  );
  chmodSync(cwd, 0o755);
  expect(stderr.match(/cannot be written: EACCES/g)).toHaveLength(1);
});

test("a full disk costs no result, and the line that it tore costs no other", async () => {
  const cwd = scratch({ a: "" });
  const limited = ["-c", 'trap "" XFSZ; ulimit -f 1; exec "$@"', "sh", process.execPath, ...writer(10)];
  const { stderr } = await promisify(execFile)("bash", limited, { cwd });
  expect(stderr.match(/cannot be written/g)).toHaveLength(1);
  const before = readLog(cwd).length;
  await (await start({ cwd })).bash("ls");
  expect(readLog(cwd)).toHaveLength(before + 1);
});

test("a line torn by a kill does not swallow the next", async () => {
  const { bash, cwd } = await start();
  await bash("ls");
  appendFileSync(logOf(cwd), '{"v":1,"type":"ca');
  await bash("ls");
  expect(readLog(cwd).map((record) => record.invocation_id)).toEqual(["bash-1", "bash-2"]);
});

test("a deleted log folder is made again, a deleted project is not", async () => {
  const { bash, cwd } = await start();
  await bash("ls");
  rmSync(path.join(cwd, ".awareness"), { recursive: true });
  await bash("ls");
  expect(readLog(cwd)).toHaveLength(1);
  rmSync(cwd, { recursive: true });
  expect((await bash("ls")).text).toBe("ok");
  expect(existsSync(cwd)).toBe(false);
});

test("rotation bounds the folder and keeps the newest records", async () => {
  const { bash, cwd } = await start({ config: { maxLogBytes: 2000, maxLogFiles: 2 } });
  for (let i = 0; i < 101; i++) await bash("ls");
  const folder = path.dirname(logOf(cwd));
  const text = readdirSync(folder)
    .map((name) => readFileSync(path.join(folder, name), "utf8"))
    .join("");
  expect(text.length).toBeLessThan(7500);
  for (let number = 94; number <= 101; number++) expect(text).toContain(`"bash-${number}"`);
});

test("16 processes write through rotation, and no line is lost or mixed", async () => {
  const cwd = scratch({ a: "" });
  const args = writer(300, { maxLogBytes: 20_000, maxLogFiles: 1000 });
  await Promise.all(Array.from({ length: 16 }, () => promisify(execFile)(process.execPath, args, { cwd })));
  const folder = path.dirname(logOf(cwd));
  const files = readdirSync(folder).filter((name) => name.startsWith("envelopes.log"));
  const lines = files.flatMap((name) => readFileSync(path.join(folder, name), "utf8").split("\n").filter(Boolean));
  const ids = lines.map((line) => JSON.parse(line)).map((record) => `${record.session} ${record.invocation_id}`);
  expect([ids.length, new Set(ids).size, files.length > 20]).toEqual([4800, 4800, true]);
});
