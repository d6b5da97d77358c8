import { execFile, execFileSync } from "node:child_process";
import { promisify } from "node:util";
import { createBashTool } from "@earendil-works/pi-coding-agent";
import { Pipeline } from "@toolsense/pipeline";
import { scratch, writeFiles } from "../scratch.ts";
import { type Figure, race } from "./measure.ts";

const filesOf = (count: number, every: number, text: string): Record<string, string> =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [
      `p${(index * every) % 499}/f${index * every}.js`,
      `${text} ${index}\n`,
    ]),
  );

function repository(): string {
  const cwd = scratch(filesOf(50_000, 1, "// committed"));
  const git = (...args: string[]): unknown =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.com", "-c", "gc.auto=0", ...args], { cwd });
  git("init", "-q");
  git("add", ".");
  git("commit", "-qm", "start");
  writeFiles(cwd, filesOf(50, 1000, "// changed\n".repeat(400)));
  return cwd;
}

/** Takes a call through a pipeline, and runs nothing. */
async function call(pipeline: Pipeline, command: string): Promise<void> {
  const admission = await pipeline.before({ id: "", tool: "bash", input: { command } });
  if (!admission.blocked) await admission.finish({ content: [{ type: "text", text: "ok" }], isError: false });
}

/** The first call that is not READ, in a new session with an empty store. */
const firstCallIn = (cwd: string) => async (): Promise<void> =>
  call(await Pipeline.create({ cwd, agentDir: scratch() }), "make");

export default async function bench(): Promise<Figure[]> {
  const cwd = repository();
  const gitStatus = (): Promise<unknown> => promisify(execFile)("git", ["status"], { cwd });
  const first = await race({ gitStatus, stock: firstCallIn(cwd) }, { rounds: 11 });

  const open = (undo: { enabled: boolean }): Promise<Pipeline> =>
    Pipeline.create({ cwd, agentDir: scratch(), config: { undo } });
  const [on, off, bash] = [await open({ enabled: true }), await open({ enabled: false }), createBashTool(cwd)];
  for (const pipeline of [on, off]) pipeline.startTurn();
  const later = await race(
    {
      bash: () => bash.execute("id", { command: "true" }),
      // The first job after a process has run finds the processor's caches cold.
      warmUp: () => call(off, "git log"),
      write: () => call(on, "make"),
      warmUpRead: () => call(off, "ls"),
      read: () => call(on, "ls"),
      readWithoutCopies: () => call(off, "ls"),
    },
    { rounds: 301, warmUp: 100 },
  );

  const [small, large] = [10_000, 50_000].map((count) => scratch(filesOf(count, 1, "// loose"))) as [string, string];
  const loose = await race({ small: firstCallIn(small), large: firstCallIn(large) }, { rounds: 3, warmUp: 0 });

  const unit = "ms";
  const againstBash = { baselineName: "Pi's bash tool running `true`", baseline: later.bash, unit } as const;
  return [
    {
      name: "taking stock of 50,000 files, 50 of them changed",
      value: first.stock,
      baselineName: "git status",
      baseline: first.gitStatus,
      unit,
      target: 2,
    },
    {
      name: "a later call, beyond what a READ call costs",
      value: later.write - later.read,
      ...againstBash,
      target: 0.1,
    },
    {
      name: "a READ call",
      value: later.read,
      baselineName: "with undo.enabled off",
      baseline: later.readWithoutCopies,
      unit,
      target: 1.1,
    },
    {
      name: "taking stock of 50,000 files outside a repository, as in a home folder",
      value: loose.large,
      baselineName: "of 10,000",
      baseline: loose.small,
      unit,
      target: 1.5,
    },
  ];
}
