import { withDeadline } from "./deadline.ts";
import { OWN_GROUP, signalGroup } from "./process-group.ts";
import { oneLine } from "./text.ts";
import { isRecord } from "./values.ts";

const MAX_OUTPUT_BYTES = 16_000_000;

export interface RunOptions {
  cwd: string;
  timeoutMs: number;
  /** Standard input. */
  input?: string;
  /** The child's whole environment. Default: this process's. */
  env?: Record<string, string | undefined>;
  signal?: AbortSignal | undefined;
}

/**
 * Runs a shell line, or a program with its arguments, and gives its standard output. Rejects, naming the cause, if it cannot start, fails, says too much
 * or takes too long; it and the processes that it started are then killed.
 */
export async function runCommand(command: string | readonly string[], options: RunOptions): Promise<string> {
  const { spawn } = await import("node:child_process");
  const [program = "", ...args] = [command].flat();
  const { cwd, env, input } = options;
  const run = (signal: AbortSignal): Promise<string> =>
    new Promise((resolve, reject) => {
      const child = spawn(program, args, {
        cwd,
        env,
        shell: typeof command === "string",
        detached: OWN_GROUP,
        windowsHide: true,
      });
      const kill = (): void => {
        signalGroup(child, "SIGKILL");
        for (const stream of child.stdio) stream?.destroy();
      };
      const chunks: Buffer[] = [];
      let bytes = 0;
      let stderr = "";
      signal.addEventListener("abort", kill);
      child.stdout.on("data", (chunk: Buffer) => {
        chunks.push(chunk);
        bytes += chunk.length;
        if (bytes <= MAX_OUTPUT_BYTES) return;
        reject(new Error("it printed more than 16 MB"));
        kill();
      });
      child.stderr.on("data", (chunk: Buffer) => {
        stderr = (stderr + chunk).slice(-2000);
      });
      child.on("error", (error) =>
        reject(isRecord(error) && error.code === "ENOENT" ? new Error(`${program} was not found`) : error),
      );
      child.on("close", (code, killedBy) => {
        if (code === 0) return resolve(Buffer.concat(chunks).toString());
        const said = oneLine(stderr.trim().split("\n").at(-1) ?? "", 200);
        reject(
          new Error(
            `${killedBy ? `it was killed by ${killedBy}` : `it exited with code ${code}`}${said && `: ${said}`}`,
          ),
        );
      });
      // A program that does not read its input is within its rights.
      child.stdin.on("error", () => {}).end(input);
    });
  return withDeadline(run, options);
}
