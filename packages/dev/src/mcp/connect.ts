import path from "node:path";
import { Client, type ClientOptions } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { REPOSITORY } from "../scratch.ts";

const node = (file: string): string[] => [process.execPath, path.join(REPOSITORY, file)];

/** Command lines of servers. */
export const EVERYTHING = node("node_modules/@modelcontextprotocol/server-everything/dist/index.js");
export const FILESYSTEM = node("node_modules/@modelcontextprotocol/server-filesystem/dist/index.js");
export const FAULTY = node("packages/dev/src/mcp/faulty-server.ts");
export const STATELESS = node("packages/dev/src/mcp/stateless-server.ts");

export const proxied = (server: string[], flags: string[] = []): string[] => [
  ...node("packages/cli/src/main.ts"),
  "mcp",
  ...flags,
  "--",
  ...server,
];

export interface ConnectOptions extends ClientOptions {
  cwd: string;
  env?: Record<string, string>;
  /** Sets handlers before the connection is made. */
  prepare?(client: Client): void;
}

/** The official client, connected over stdio. */
export async function connect([command = "", ...args]: string[], options: ConnectOptions): Promise<Client> {
  const { cwd, env, prepare, ...settings } = options;
  const client = new Client({ name: "test", version: "1.0.0" }, settings);
  prepare?.(client);
  const environment = { PI_CODING_AGENT_DIR: process.env.PI_CODING_AGENT_DIR ?? cwd, ...env };
  await client.connect(new StdioClientTransport({ command, args, cwd, env: environment, stderr: "ignore" }));
  return client;
}
