import { spawnSync } from "node:child_process";
import path from "node:path";
import { commandHook } from "@toolsense/harnesses/command-hook";
import { pack } from "../pack.ts";
import { run } from "../run.ts";
import { scratch } from "../scratch.ts";
import { type Figure, race } from "./measure.ts";

/** Committed files of the project. */
const FILES = 2500;
const PASSING = "tests/test_cart.py ....\n\n===== 4 passed in 0.12s =====";

/** Claude Code's two payloads for one call. */
function payloads(session_id: string, cwd: string, tool_name: string, tool_input: object, tool_response: object) {
  const call = { session_id, cwd, tool_name, tool_input, tool_use_id: "toolu_1" };
  return {
    before: JSON.stringify({ ...call, hook_event_name: "PreToolUse" }),
    after: JSON.stringify({ ...call, hook_event_name: "PostToolUse", tool_response }),
  };
}

/** A session that has read files, edited them and run checks, each call with other arguments. */
async function fill(session: string, cwd: string, calls: number): Promise<void> {
  for (let call = 0; call < calls; call++) {
    const prompt = { session_id: session, cwd, hook_event_name: "UserPromptSubmit", prompt: "Go on." };
    if (call % 100 === 0) await commandHook(JSON.stringify(prompt), { host: "claude", scope: "user" });
    const file_path = path.join(cwd, `src/file-${(call >> 2) % FILES}.py`);
    const [tool, input, response] = [
      ["Read", { file_path }, { file: { content: "x = 1\n" } }],
      ["Edit", { file_path, old_string: "x", new_string: "y" }, {}],
      ["Bash", { command: `pytest tests/test_${call}.py` }, { stdout: PASSING }],
      ["Bash", { command: `grep -n x${call} ${file_path}` }, { stdout: "1:x" }],
    ][call % 4] as [string, object, object];
    for (const payload of Object.values(payloads(session, cwd, tool, input, response)))
      await commandHook(payload, { host: "claude", scope: "user" });
  }
}

export default async function bench(): Promise<Figure[]> {
  const folder = scratch({ "empty.js": "" });
  await run("tar", ["-xzf", `${(await pack(scratch(), ["cli"])).cli}`, "-C", folder]);
  const agentDir = scratch({ "awarenessrc.yml": "missing.action: stop\n" });
  const sources = Array.from({ length: FILES }, (_, file) => [`src/file-${file}.py`, "x = 1\n"]);
  const cwd = scratch({ ...Object.fromEntries(sources), "a.py": "x = 1\n" });
  const commit = ["-c", "user.name=bench", "-c", "user.email=bench@example.com", "commit", "-qm", "Start"];
  for (const args of [["init", "-q"], ["add", "src"], commit]) await run("git", args, { cwd });
  Object.assign(process.env, { PI_CODING_AGENT_DIR: agentDir, CLAUDE_PROJECT_DIR: "" });
  await fill("short", cwd, 100);
  await fill("long", cwd, 10_000);

  // Variables such as NODE_EXTRA_CA_CERTS slow every start, which would flatter the ratio.
  const env = { PI_CODING_AGENT_DIR: agentDir, PATH: process.env.PATH };
  const node = (args: string[], input: string) => (): void => {
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, env, input });
    if (status !== 0 || stdout.length > 0) throw new Error(`${stdout}${stderr}`);
  };
  const hook = (input: string) => node([path.join(folder, "package/dist/main.js"), "hook", "claude"], input);
  const status = payloads(
    "short",
    cwd,
    "Bash",
    { command: "git status" },
    { stdout: "On branch main\nnothing to commit" },
  );
  const read = payloads("short", cwd, "Read", { file_path: path.join(cwd, "a.py") }, { file: { content: "x = 1\n" } });
  const tests = (session: string) =>
    payloads(session, cwd, "Bash", { command: "pytest | tail -3" }, { stdout: PASSING });
  const { bare, longBefore, longAfter, ...times } = await race(
    {
      bare: node([path.join(folder, "empty.js")], ""),
      "before `git status`": hook(status.before),
      "after `git status`": hook(status.after),
      "before `pytest | tail -3`": hook(tests("short").before),
      "after `pytest | tail -3`": hook(tests("short").after),
      "before a read": hook(read.before),
      "after a read": hook(read.after),
      longBefore: hook(tests("long").before),
      longAfter: hook(tests("long").after),
    },
    { rounds: 41 },
  );
  return [
    ...Object.entries(times).map(
      ([name, value]): Figure => ({
        name: `a hook ${name}`,
        value,
        baselineName: "bare node",
        baseline: bare,
        unit: "ms",
        target: 1.5,
      }),
    ),
    {
      name: "both hooks of a call, after 10,000 calls",
      value: longBefore + longAfter,
      baselineName: "after 100",
      baseline: times["before `pytest | tail -3`"] + times["after `pytest | tail -3`"],
      unit: "ms",
      target: 1.05,
    },
  ];
}
