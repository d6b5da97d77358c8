// A host starts this for every event, so main.ts comes here without loading the parser of command lines.
import { readSync, statSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { commandHook } from "@toolsense/harnesses/command-hook";
import { stateDirectory } from "@toolsense/pipeline/config";
import { oneLine } from "@toolsense/support/text";
import { codeOf, messageOf } from "@toolsense/support/values";
import { requireCached } from "../hosts/code-cache.ts";

/** Exit code 2 would tell the host to stop the call, or to send the agent on. With 1 it shows the error and goes on. */
const FAULT = 1;

/** Setting up Node's streams takes longer than most events do, so they serve only a pipe that would block. */
async function readInput(): Promise<string> {
  const chunks: Buffer[] = [];
  try {
    for (let chunk = Buffer.allocUnsafe(1 << 16), size = readSync(0, chunk); size > 0; size = readSync(0, chunk))
      chunks.push(Buffer.from(chunk.subarray(0, size)));
  } catch (error) {
    if (codeOf(error) === "EAGAIN") for await (const chunk of process.stdin) chunks.push(chunk);
    else if (codeOf(error) !== "EOF") throw error;
  }
  return Buffer.concat(chunks).toString();
}

/** Events of one kind run much the same code. */
function kindOf(payload: string): string {
  const step = /"hook_event_name": ?"(Pre|Before|Post|After)Tool/.exec(payload)?.[1] ?? "Turn";
  return /"tool_name": ?"(?:Bash|run_shell_command)"/.test(payload) ? `${step}Shell` : step;
}

/** The sources cache nothing, since they change without a new build. */
async function load(payload: string): Promise<{ answer: typeof commandHook; build?: string }> {
  const here = fileURLToPath(import.meta.url);
  if (here.endsWith(".ts")) return { answer: (await import("../hook-events.ts")).commandHook };
  const entry = path.join(here, "../hook-events.js");
  const build = `${Math.round(statSync(entry).ctimeMs)}`;
  const folder = path.join(stateDirectory(), "cache", `${build}-${process.version}-${kindOf(payload)}`);
  return { answer: (requireCached(entry, folder) as typeof import("../hook-events.ts")).commandHook, build };
}

/** Never rejects. */
export async function run(host: string, { project }: { project?: boolean }): Promise<number> {
  try {
    const payload = await readInput();
    const { answer, build } = await load(payload);
    const reply = await answer(payload, { host, scope: project ? "project" : "user", build });
    if (reply !== "") process.stdout.write(`${reply}\n`);
    return 0;
  } catch (error) {
    process.stderr.write(`toolsense: this step was not checked: ${oneLine(messageOf(error))}\n`);
    return FAULT;
  }
}
