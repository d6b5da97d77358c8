import { createHash } from "node:crypto";
import type { ToolDefinition } from "@earendil-works/pi-coding-agent";
import type { Tool } from "@modelcontextprotocol/client";
import { isRecord } from "@toolsense/support/values";
import { BUILT_IN_TOOLS, DELEGATING_TOOLS } from "../results.ts";
import { toPiResult } from "./result.ts";
import type { Server } from "./server.ts";

/** What every provider accepts. */
const MAX_NAME_CHARS = 64;

/** `mcp__<server>__<tool>`, as Pi names them. A name that is too long or taken ends in a hash. */
export function offeredName({ name: server, spec }: Server, tool: string, taken: ReadonlySet<string>): string {
  const isPis = BUILT_IN_TOOLS.has(tool) || DELEGATING_TOOLS.has(tool);
  const wanted = spec.bareNames && !isPis ? tool : `mcp__${server}__${tool}`;
  const name = wanted.replace(/[^\w-]/g, "_");
  if (name.length <= MAX_NAME_CHARS && !taken.has(name)) return name;
  const hash = createHash("sha256").update(`${server}\0${tool}`).digest("hex").slice(0, 8);
  return `${name.slice(0, MAX_NAME_CHARS - 9)}_${hash}`;
}

export function offerTool(name: string, server: Server, tool: Tool): ToolDefinition {
  const { $schema: _, ...schema } = tool.inputSchema;
  const annotations = tool.annotations ?? server.spec.annotations?.[tool.name];
  return {
    name,
    label: `${server.name}/${tool.name}`,
    description: tool.description?.trim() || tool.title || `The tool ${tool.name} of the MCP server ${server.name}.`,
    parameters: { properties: {}, ...schema },
    ...(tool.outputSchema && { outputSchema: tool.outputSchema }),
    ...(annotations && { annotations }),
    async execute(_, input, signal) {
      const result = await server.call(tool.name, isRecord(input) ? input : {}, signal);
      return toPiResult(result, { server: server.name, tool: tool.name });
    },
  };
}
