import { type ChildProcess, type ChildProcessByStdio, spawn } from "node:child_process";
import { constants } from "node:os";
import type { Readable, Writable } from "node:stream";
import { endGroup, OWN_GROUP } from "@toolsense/support/process-group";
import { UserError } from "../exit.ts";

/** How long a server may go on after the end of its input: with nothing left to answer, and otherwise. */
const IDLE_GRACE_MS = 2000;
const BUSY_GRACE_MS = 30_000;
/** From a signal to SIGKILL. Clients give us about two seconds. */
const KILL_GRACE_MS = 1000;
const QUIET_MS = 250;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const WINDOWS = process.platform === "win32";

type Child = ChildProcessByStdio<Writable, Readable, null>;

export interface Ending {
  code: number;
  /** The signal that we should end by, as the server did. */
  signal?: NodeJS.Signals;
}

function startError(command: string, { code, message }: NodeJS.ErrnoException): UserError {
  const missing = /\s/.test(command)
    ? "no such command. Give the program and each argument separately"
    : /[/\\]/.test(command)
      ? "no such file"
      : "no such command. A client's PATH can differ from your shell's, so give the full path";
  const reason = code === "ENOENT" ? missing : code === "EACCES" ? "it is not executable" : message;
  return new UserError(`cannot start ${command}: ${reason}`);
}

/** Kills the server's group when its input closes, which happens however we die, SIGKILL included. */
function startWatchdog(group: number): ChildProcess {
  const script = 'read -r _; kill -s TERM -- "-$0" && sleep 1 && kill -s KILL -- "-$0"';
  const watchdog = spawn("/bin/sh", ["-c", script, `${group}`], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  return watchdog.on("error", () => {});
}

/** The server, in a process group of its own, so that what `npx` or a shell script starts ends with it. */
export class ServerProcess {
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly #child: Child;
  readonly #watchdog: ChildProcess | undefined;
  readonly #exited: Promise<[number | null, NodeJS.Signals | null]>;
  readonly #giveUp = new AbortController();
  #outstayed = false;
  #over = false;

  private constructor(child: Child, pid: number) {
    this.stdin = child.stdin.on("error", () => {});
    this.stdout = child.stdout;
    this.#child = child;
    this.#watchdog = OWN_GROUP ? startWatchdog(pid) : undefined;
    this.#exited = new Promise((resolve) => child.once("exit", (...ending) => resolve(ending)));
    for (const signal of SIGNALS) process.on(signal, this.stop);
  }

  static async start(command: string, args: string[], cwd: string): Promise<ServerProcess> {
    // On Windows, `npx` and its like are batch files, which Node does not start.
    const start = WINDOWS ? (await import("cross-spawn")).default : spawn;
    try {
      const child = start(command, args, { cwd, detached: OWN_GROUP, stdio: ["pipe", "pipe", "inherit"] }) as Child;
      if (child.pid !== undefined) return new ServerProcess(child, child.pid);
      throw await new Promise((resolve) => child.once("error", resolve));
    } catch (error) {
      throw startError(command, error as NodeJS.ErrnoException);
    }
  }

  /** Passes a signal on, and follows it with SIGKILL if need be. */
  readonly stop = (signal: NodeJS.Signals): void => {
    if (!this.#over) void endGroup(this.#child, [signal], KILL_GRACE_MS);
    setTimeout(() => this.#giveUp.abort(signal), 2 * KILL_GRACE_MS).unref();
  };

  endInput({ busy }: { busy: boolean }): void {
    this.stdin.end();
    const stop = (): void => {
      if (this.#over) return;
      this.#outstayed = true;
      this.stop("SIGTERM");
    };
    setTimeout(stop, busy ? BUSY_GRACE_MS : IDLE_GRACE_MS).unref();
  }

  /** Resolves when the server and all that it started are gone, and `relayed` says that its last words were passed on. */
  async ended(relayed: Promise<unknown>): Promise<Ending> {
    const [code, signal] = await this.#exited;
    await endGroup(this.#child, ["SIGTERM"], KILL_GRACE_MS);
    this.#over = true;
    this.#watchdog?.kill("SIGKILL");

    // A process that left the group can hold the pipe open for ever.
    let quiet = 0;
    const watch = setInterval(() => {
      quiet = this.stdout.readableLength === 0 ? quiet + 1 : 0;
      if (quiet > 2) this.stdout.destroy();
    }, QUIET_MS);
    const giveUp = this.#giveUp.signal;
    if (!giveUp.aborted) await Promise.race([relayed, new Promise((done) => giveUp.addEventListener("abort", done))]);
    clearInterval(watch);
    for (const name of SIGNALS) process.off(name, this.stop);

    const last: NodeJS.Signals | null = giveUp.aborted ? giveUp.reason : signal;
    if (last === null || this.#outstayed) return { code: code ?? 0 };
    return { code: 128 + constants.signals[last], ...(/^SIG(?:INT|TERM|HUP|KILL)$/.test(last) && { signal: last }) };
  }
}
