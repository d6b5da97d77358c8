import type { ToolResult } from "@toolsense/pipeline";

export const textResult = (text: string, isError: boolean): ToolResult => ({
  content: [{ type: "text", text }],
  isError,
});
