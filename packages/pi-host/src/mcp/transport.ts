import type { ChildProcess } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { type JSONRPCMessage, ReadBuffer, serializeMessage, type Transport } from "@modelcontextprotocol/client";
import { getDefaultEnvironment } from "@modelcontextprotocol/client/stdio";
import type { McpServerConfig } from "@toolsense/pipeline/config";
import { endGroup, OWN_GROUP, signalGroup } from "@toolsense/support/process-group";
import { oneLine } from "@toolsense/support/text";
import spawn from "cross-spawn";

const MAX_MESSAGE_BYTES = 64_000_000;
/** How long a server has after the end of its input, and again after each signal. */
const GRACE_MS = 500;
/** How long the output of a server that has ended is still read. */
const LAST_WORDS_MS = 50;

/** The servers to kill if the host exits without having closed them. */
const living = new Set<ChildProcess | undefined>();

function killAll(): void {
  for (const child of living) signalGroup(child, "SIGKILL");
}

function watchExit(): void {
  process.off("exit", killAll);
  if (living.size > 0) process.on("exit", killAll);
}

/**
 * Stdio to a server in a process group of its own. The client's own transport signals only its child, which leaves
 * behind what `npx` or a shell script has started.
 */
export class GroupTransport implements Transport {
  onclose?: () => void;
  onerror?: (error: Error) => void;
  onmessage?: (message: JSONRPCMessage) => void;
  readonly #server: McpServerConfig;
  readonly #buffer = new ReadBuffer({ maxBufferSize: MAX_MESSAGE_BYTES });
  #child: ChildProcess | undefined;
  #closed: Promise<void> | undefined;
  #cause: string | undefined;
  #stderr = "";

  constructor(server: McpServerConfig) {
    this.#server = server;
  }

  get pid(): number | undefined {
    return this.#child?.pid;
  }

  /** Why the server ended by itself, with its last words, which `clean` redacts before they are shortened. */
  async ending(clean: (text: string) => Promise<string>): Promise<string | undefined> {
    const said = (await clean(this.#stderr)).trim().split("\n").slice(-3).join(" ");
    return this.#cause && `${this.#cause}${said && `: ${oneLine(said, 300)}`}`;
  }

  async start(): Promise<void> {
    if (this.#closed) throw new Error("it was stopped");
    const { command, args = [], env, cwd } = this.#server;
    const options = { cwd, env: { ...getDefaultEnvironment(), ...env }, detached: OWN_GROUP, windowsHide: true };
    const child = spawn(command, args, options);
    this.#child = child;
    living.add(child);
    watchExit();
    child.stdin?.on("error", () => {});
    child.stdout?.on("data", (chunk: Buffer) => this.#receive(chunk));
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-8000);
    });
    child.on("exit", (code, signal) =>
      this.#end(signal ? `it was killed by ${signal}` : `it exited with code ${code}`),
    );
    await new Promise((resolve, reject) => {
      child.on("spawn", resolve).on("error", (error: NodeJS.ErrnoException) => {
        this.#end(error.code === "ENOENT" ? `${command} was not found` : error.message);
        reject(error);
      });
    });
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.#child?.stdin?.write(serializeMessage(message));
  }

  /** Resolves when the whole group is gone. */
  close(): Promise<void> {
    this.#closed ??= this.#shutDown();
    return this.#closed;
  }

  #receive(chunk: Buffer): void {
    try {
      this.#buffer.append(chunk);
    } catch {
      this.#end(`it sent a message of more than ${MAX_MESSAGE_BYTES / 1e6} MB`);
    }
    for (;;) {
      try {
        const message = this.#buffer.readMessage();
        if (!message) return;
        this.onmessage?.(message);
      } catch (error) {
        this.onerror?.(error as Error);
      }
    }
  }

  #end(cause: string): void {
    if (!this.#closed) this.#cause = cause;
    void this.close();
  }

  async #shutDown(): Promise<void> {
    this.#child?.stdin?.end();
    if (this.#cause) {
      // What a dead server has left behind serves nobody, and calls are waiting for the news.
      signalGroup(this.#child, "SIGKILL");
      await sleep(LAST_WORDS_MS);
    } else await endGroup(this.#child, [0, "SIGTERM", "SIGKILL"], GRACE_MS);
    for (const stream of this.#child?.stdio ?? []) stream?.destroy();
    living.delete(this.#child);
    watchExit();
    this.onclose?.();
  }
}
