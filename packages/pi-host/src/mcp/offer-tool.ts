import type { ToolDefinition } from "@earendil-works/pi-coding-agent";
import type { Tool } from "@modelcontextprotocol/client";
import { fields, isRecord } from "@toolsense/support/values";
import { toPiResult } from "./result.ts";
import type { Server } from "./server.ts";

/** Some providers reject a whole request in which a tool has a parameter of any other name. */
const ACCEPTED_PARAMETER = /^[\w.-]{1,64}$/;
/** These hold values, not schemas. */
const VALUE_KEYWORDS = new Set(["const", "default", "enum", "examples"]);

function parameterNames(schema: unknown): string[] {
  return Object.entries(typeof schema === "object" ? (schema ?? {}) : {}).flatMap(([keyword, inner]) => {
    if (keyword === "properties" && isRecord(inner))
      return [...Object.keys(inner), ...parameterNames(Object.values(inner))];
    return VALUE_KEYWORDS.has(keyword) ? [] : parameterNames(inner);
  });
}

export function offerTool(name: string, server: Server, tool: Tool): ToolDefinition {
  const { $schema: _, ...schema } = tool.inputSchema;
  const annotations = tool.annotations ?? server.spec.annotations?.[tool.name];
  const forScriptsOnly = parameterNames(schema).some((parameter) => !ACCEPTED_PARAMETER.test(parameter));
  return {
    name,
    label: `${server.name}/${tool.name}`,
    description: tool.description?.trim() || tool.title || `The tool ${tool.name} of the MCP server ${server.name}.`,
    parameters: { properties: {}, ...schema },
    ...(tool.outputSchema && { outputSchema: tool.outputSchema }),
    ...(annotations && { annotations }),
    ...(forScriptsOnly && { exposure: "codemode" }),
    async execute(_, input, signal) {
      const result = await server.call(tool.name, fields(input), signal);
      return toPiResult(result, { server: server.name, tool: tool.name });
    },
  };
}
