import type { ToolDefinition } from "@earendil-works/pi-coding-agent";
import type { Pipeline } from "@toolsense/pipeline";
import { oneLine } from "@toolsense/support/text";
import { mcpSpelling } from "@toolsense/support/tool-names";
import { messageOf } from "@toolsense/support/values";
import type { McpBridge, McpResult, McpServerStatus, ServerSpec } from "../features/types.ts";
import { hyphenatedName, piName } from "./names.ts";
import { offerTool } from "./offer-tool.ts";
import { Server } from "./server.ts";

/** The MCP servers of one session. */
export class Bridge implements McpBridge {
  readonly #pipeline: Pipeline;
  readonly #servers = new Map<string, Server>();
  readonly #names = new Set<string>();
  readonly #keepsHyphens: boolean;
  #closed = false;

  constructor(pipeline: Pipeline, keepsHyphens = false) {
    this.#pipeline = pipeline;
    this.#keepsHyphens = keepsHyphens;
  }

  /** Starts the servers side by side and gives their tools. One that fails is reported, and has none. */
  async add(specs: [string, ServerSpec][]): Promise<ToolDefinition[]> {
    if (this.#closed) return [];
    const servers = specs.flatMap(([name, spec]) => {
      if (this.#servers.has(name)) {
        this.#pipeline.tell(`There are two MCP servers named "${oneLine(name, 64)}". The one in mcpServers is used.`);
        return [];
      }
      const server = new Server(name, spec, this.#pipeline);
      this.#servers.set(name, server);
      return [server];
    });
    const report = (error: unknown): [] => {
      if (!this.#closed) this.#pipeline.tell(messageOf(error));
      return [];
    };
    const listed = await Promise.all(servers.map((server) => server.start().catch(report)));
    const tools = servers.flatMap((server, index) =>
      (listed[index] ?? []).map((tool) => {
        const hyphenated = hyphenatedName(server, tool.name, this.#names);
        this.#names.add(hyphenated);
        return { server, tool, hyphenated };
      }),
    );
    return tools.map(({ server, tool, hyphenated }) => {
      const name = this.#offered(hyphenated);
      server.offered.push(name);
      return offerTool(name, server, tool);
    });
  }

  /** The name under which a tool is offered, for a model that has its other spelling from a prompt or a stored session. */
  respell(name: string): string {
    if (!name.startsWith("mcp__")) return name;
    const hyphenated = this.#names.has(name) ? name : [...this.#names].find((each) => mcpSpelling(each) === name);
    return hyphenated === undefined ? name : this.#offered(hyphenated);
  }

  servers(): McpServerStatus[] {
    return [...this.#servers.values()].map(({ status }) => status);
  }

  async start(name: string): Promise<McpServerStatus> {
    await this.#named(name).start();
    return this.#named(name).status;
  }

  async stop(name: string): Promise<McpServerStatus> {
    await this.#named(name).stop("for now");
    return this.#named(name).status;
  }

  async callTool(name: string, tool: string, input = {}, signal?: AbortSignal): Promise<McpResult> {
    return this.#named(name).call(tool, input, signal);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#servers.values()].map((server) => server.stop("for good")));
  }

  #offered(hyphenated: string): string {
    return this.#keepsHyphens ? hyphenated : piName(hyphenated, this.#names);
  }

  #named(name: string): Server {
    const server = this.#servers.get(name);
    if (server) return server;
    const names = oneLine([...this.#servers.keys()].join(", ")) || "none";
    throw new Error(`No MCP server is named "${oneLine(name, 64)}". Configured: ${names}.`);
  }
}
