import { Client, SdkError, SdkErrorCode, type Tool, type VersionNegotiationMode } from "@modelcontextprotocol/client";
import type { McpServerConfig } from "@toolsense/pipeline/config";
import { oneLine } from "@toolsense/support/text";
import { messageOf } from "@toolsense/support/values";
import type { McpResult } from "../features/types.ts";
import { GroupTransport } from "./transport.ts";

const START_TIMEOUT_MS = 30_000;
const CALL_TIMEOUT_MS = 60_000;
/** A short `timeoutMs` is meant for calls. No server comes up much faster than this. */
const MIN_START_TIMEOUT_MS = 5000;
/** The first revision with no `initialize` handshake. */
const STATELESS_REVISION = "2026-07-28";

/** One run of a server, through the official client. Its errors name their cause, and are redacted. */
export class Connection {
  readonly #server: McpServerConfig;
  readonly #clean: (text: string) => Promise<string>;
  readonly #onEnd: (cause: string) => void;
  #client: Client;
  #transport: GroupTransport;
  #closed = false;

  constructor(server: McpServerConfig, clean: (text: string) => Promise<string>, onEnd: (cause: string) => void) {
    this.#server = server;
    this.#clean = clean;
    this.#onEnd = onEnd;
    [this.#client, this.#transport] = this.#prepare("legacy");
  }

  get pid(): number | undefined {
    return this.#transport.pid;
  }

  async open(): Promise<Tool[]> {
    const timeout = Math.max(this.#server.timeoutMs ?? START_TIMEOUT_MS, MIN_START_TIMEOUT_MS);
    try {
      await this.#connect(timeout);
      if (!this.#client.getServerCapabilities()?.tools) return [];
      return (await this.#client.listTools(undefined, { timeout })).tools;
    } catch (error) {
      await this.close();
      throw new Error(await this.#explain(error, timeout));
    }
  }

  async call(name: string, input: Record<string, unknown>, signal: AbortSignal | undefined): Promise<McpResult> {
    const timeout = this.#server.timeoutMs ?? CALL_TIMEOUT_MS;
    // A server reports progress only to a client that listens.
    const options = { signal, timeout, resetTimeoutOnProgress: true, onprogress: () => {} };
    try {
      return await this.#client.callTool({ name, arguments: input }, options);
    } catch (error) {
      const unanswered = error instanceof SdkError || signal?.aborted;
      const cause = signal?.aborted ? "the call was aborted" : await this.#explain(error, timeout);
      throw new Error(unanswered ? `${cause}. The call may or may not have taken effect.` : cause);
    }
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#transport.close();
  }

  #prepare(mode: VersionNegotiationMode): [Client, GroupTransport] {
    const client = new Client({ name: "toolsense", version: "0.1.0" }, { versionNegotiation: { mode } });
    const transport = new GroupTransport(this.#server);
    client.onclose = async () => {
      const cause = await transport.ending(this.#clean);
      if (cause) this.#onEnd(cause);
    };
    return [client, transport];
  }

  /**
   * The handshake comes first, since some older servers exit or hang on any other request. A server that turns it down
   * is started again and asked without one.
   */
  async #connect(timeout: number): Promise<void> {
    try {
      await this.#client.connect(this.#transport, { timeout });
    } catch (refusal) {
      await this.#transport.close();
      const answered = !(refusal instanceof SdkError) && !(await this.#transport.ending(this.#clean));
      if (!answered || this.#closed) throw refusal;
      [this.#client, this.#transport] = this.#prepare({ pin: STATELESS_REVISION });
      await this.#client.connect(this.#transport, { timeout }).catch(() => Promise.reject(refusal));
    }
  }

  async #explain(error: unknown, timeout: number): Promise<string> {
    if (error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout)
      return `it timed out, with no answer within ${timeout} ms`;
    return (await this.#transport.ending(this.#clean)) ?? oneLine(await this.#clean(messageOf(error)), 2000);
  }
}
