/** Pi writes `mcp__my-db__link` as `mcp__my_db__link`, and other hosts keep the hyphen. Any other name stays as it is. */
export const mcpSpelling = (tool: string): string => (tool.startsWith("mcp__") ? tool.replaceAll("-", "_") : tool);
