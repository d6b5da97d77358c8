import { tmpdir } from "node:os";
import path from "node:path";
import type { ToolDefinition } from "@earendil-works/pi-coding-agent";
import type { Outcome, ToolResult } from "@toolsense/pipeline";
import { textOf } from "@toolsense/pipeline";
import { piFooters } from "@toolsense/quality-infer";
import { fields } from "@toolsense/support/values";

export type PiResult = Awaited<ReturnType<ToolDefinition["execute"]>>;

export const BUILT_IN_TOOLS = new Set(["bash", "powershell", "read", "edit", "write", "grep", "find", "ls"]);
/** These only reach other tools. */
export const DELEGATING_TOOLS = new Set(["codemode", "tool_search"]);

export const textResult = (text: string): PiResult => ({ content: [{ type: "text", text }], details: {} });

/** Anything can claim a path, so only Pi's own temporary files count. */
function isPiOutputFile(file: unknown): file is string {
  return (
    typeof file === "string" &&
    path.dirname(file) === path.resolve(tmpdir()) &&
    /^pi-[\w-]+\.\w+$/.test(path.basename(file))
  );
}

/** The file in which Pi keeps an output that it cut. A thrown error names it in its text alone. */
export function fullOutputFileOf({ details, content, isError }: ToolResult): string | undefined {
  const file =
    fields(details).fullOutputPath ??
    (isError && Array.isArray(content) ? piFooters(textOf(content), true).fullOutputFile : undefined);
  return isPiOutputFile(file) ? file : undefined;
}

/** The fields of Pi's result. A script reads structured data in place of the text, so a warning must remove it. */
export function piFields({ content, details, structuredContent, isError, mustRead }: Outcome): ToolResult {
  return { content, details, structuredContent: mustRead ? undefined : structuredContent, isError };
}

/** Pi gives a script's nested calls the id `<parent>/<n>`. */
export const parentOf = (toolCallId: string): string | undefined => /^(.*)\/\d+$/.exec(toolCallId)?.[1];
