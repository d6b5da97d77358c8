import { statSync } from "node:fs";
import type { Tool } from "@modelcontextprotocol/client";
import type { Pipeline } from "@toolsense/pipeline";
import { lazily } from "@toolsense/support/lazy";
import { realPath } from "@toolsense/support/paths";
import { oneLine } from "@toolsense/support/text";
import { messageOf } from "@toolsense/support/values";
import type { McpResult, McpServerStatus, ServerSpec } from "../features/types.ts";
import type { Connection } from "./connection.ts";

/** A configured server, over all its runs. */
export class Server {
  readonly name: string;
  readonly spec: ServerSpec;
  /** The names under which its tools are offered. */
  readonly offered: string[] = [];
  readonly #pipeline: Pipeline;
  readonly #title: string;
  #connection: Connection | undefined;
  #started: Promise<Tool[]> | undefined;
  #stopped: "for now" | "for good" | undefined;
  #stopping: Promise<unknown> = Promise.resolve();
  #error: string | undefined;

  constructor(name: string, spec: ServerSpec, pipeline: Pipeline) {
    this.name = name;
    this.spec = spec;
    this.#pipeline = pipeline;
    this.#title = `MCP server "${oneLine(name, 64)}"`;
  }

  get status(): McpServerStatus {
    const state = this.#stopped ? "stopped" : this.#started ? "running" : "failed";
    const error = state === "failed" ? this.#error : undefined;
    return { name: this.name, state, pid: this.#connection?.pid, error, tools: [...this.offered] };
  }

  /** Gives the tools that it lists. */
  async start(): Promise<Tool[]> {
    await this.#stopping;
    if (this.#stopped === "for good") throw new Error(`${this.#title} is stopped, because its session has ended.`);
    this.#stopped = undefined;
    this.#started ??= this.#open();
    return this.#started;
  }

  async stop(how: "for now" | "for good"): Promise<void> {
    if (this.#stopped !== "for good") this.#stopped = how;
    const connection = this.#connection;
    this.#stopping = Promise.allSettled([this.#stopping, connection?.close(), this.#started]).then(() =>
      this.#forget(connection),
    );
    await this.#stopping;
  }

  async call(tool: string, input: Record<string, unknown>, signal: AbortSignal | undefined): Promise<McpResult> {
    if (this.#stopped === "for now") throw new Error(`${this.#title} is stopped. Start it to use its tools.`);
    await this.start();
    try {
      if (!this.#connection) throw new Error(this.#error ?? "it was stopped");
      return await this.#connection.call(tool, input, signal);
    } catch (error) {
      throw new Error(`${this.#title} failed: ${messageOf(error)}`);
    }
  }

  async #open(): Promise<Tool[]> {
    const { loaded, scan } = this.#pipeline;
    try {
      const { Connection } = await lazily(() => import("./connection.ts"));
      if (this.#stopped) throw new Error("it was stopped");
      const cwd = realPath(loaded.cwd, this.spec.cwd ?? ".");
      if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`its cwd ${cwd} is no folder`);
      const onEnd = (cause: string): void => {
        if (this.#connection === connection) this.#error = cause;
        this.#forget(connection);
      };
      const connection: Connection = new Connection({ ...this.spec, cwd }, (text) => scan.clean(text), onEnd);
      this.#connection = connection;
      return await connection.open();
    } catch (error) {
      this.#error = messageOf(error);
      this.#forget(this.#connection);
      throw new Error(`${this.#title} did not start: ${this.#error}`);
    }
  }

  #forget(connection: Connection | undefined): void {
    if (this.#connection !== connection) return;
    this.#connection = undefined;
    this.#started = undefined;
  }
}
