// A host starts this for every event, so main.ts comes here without loading the parser of command lines.
import { readSync } from "node:fs";
import { commandHook } from "@toolsense/harnesses/command-hook";
import { oneLine } from "@toolsense/support/text";
import { codeOf, messageOf } from "@toolsense/support/values";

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

/** Never rejects. */
export async function run(host: string, { project }: { project?: boolean }): Promise<number> {
  try {
    const reply = await commandHook(await readInput(), { host, scope: project ? "project" : "user" });
    if (reply !== "") process.stdout.write(`${reply}\n`);
    return 0;
  } catch (error) {
    process.stderr.write(`toolsense: this step was not checked: ${oneLine(messageOf(error))}\n`);
    return FAULT;
  }
}
