import {
  createSessionConfig,
  type McpBridge,
  type McpServerStatus,
  type SessionConfig,
  type SessionConfigOptions,
} from "@toolsense/sdk";
import { checkOptions, type SageOptions } from "./options.ts";
import { sagePreset } from "./preset.ts";
import { SERVER } from "./status.ts";

export type { SageOptions } from "./options.ts";
export { resolveSubagentSkills, type SubagentSkills } from "./skills.ts";

export interface SageSessionConfigOptions extends SageOptions, SessionConfigOptions {}

export interface SageSessionConfig extends SessionConfig {
  mcpBridge: McpBridge & {
    /** With no name, it stops Sage's server, if there is one. */
    stop(): Promise<McpServerStatus | undefined>;
  };
}

function withDefaultServer(bridge: McpBridge): SageSessionConfig["mcpBridge"] {
  const stop = async (name?: string): Promise<McpServerStatus | undefined> =>
    name !== undefined || bridge.servers().some((server) => server.name === SERVER)
      ? bridge.stop(name ?? SERVER)
      : undefined;
  return {
    servers: () => bridge.servers(),
    start: (name) => bridge.start(name),
    callTool: (...args) => bridge.callTool(...args),
    stop: stop as SageSessionConfig["mcpBridge"]["stop"],
  };
}

/**
 * `createSessionConfig()` with the session inbox, and connected to the `sage` program: its MCP tools, scan hook, capture
 * hooks and session context. Without that program the user is told once, and the rest works. It rejects for an invalid option.
 */
export async function createSageSessionConfig(options: SageSessionConfigOptions = {}): Promise<SageSessionConfig> {
  checkOptions(options);
  const config = await createSessionConfig({ ...options, preset: sagePreset(options) });
  return { ...config, mcpBridge: withDefaultServer(config.mcpBridge) };
}

/** @deprecated It does nothing, as in Sage's adapter. */
export async function sageInjectSuggestion(..._ignored: unknown[]): Promise<void> {}
