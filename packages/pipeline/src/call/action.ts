import { toolPath } from "@toolsense/support/paths";
import { isRecord, toJson } from "@toolsense/support/values";
import type { ToolCall } from "./types.ts";

/** What can be told about a call from its tool's name and its input. */

const PATH_KEYS = ["path", "file_path", "filePath", "filename", "file", "notebook_path", "source", "destination"];
const READERS = new Set(["read", "grep", "find", "ls"]);
const FILE_WRITER =
  /^(?:write|edit|multi_?edit)$|(?:^|[_.-])(?:(?:write|edit|create|append|patch|update|save)[_-]?(?:to[_-]?)?(?:text[_-]?)?files?|file[_-]?(?:write|edit)|apply[_-]?patch|str[_-]?replace\w*)$/i;

export function shellOf({ tool, input, shell }: ToolCall): Required<NonNullable<ToolCall["shell"]>> | undefined {
  if (shell) return { command: shell.command, dialect: shell.dialect ?? "posix" };
  if ((tool !== "bash" && tool !== "powershell") || !isRecord(input) || typeof input.command !== "string")
    return undefined;
  return { command: input.command, dialect: tool === "bash" ? "posix" : "powershell" };
}

export const isReader = (tool: string): boolean => READERS.has(tool);

/** Whether a tool only writes or edits a file. */
export const isFileWriter = (tool: string): boolean => FILE_WRITER.test(tool);

/** The paths that a file tool's input names, the main one first. */
export function pathsOf(input: unknown): string[] {
  if (!isRecord(input)) return [];
  const given = [...PATH_KEYS.map((key) => input[key]), ...(Array.isArray(input.paths) ? input.paths : [])];
  return given.filter((value): value is string => typeof value === "string" && value !== "").map(toolPath);
}

/** How much of a subject is recorded. */
export const MAX_SUBJECT_CHARS = 500;

/** What a person would call the call by: its command, its file or its arguments. */
export function subjectOf(call: ToolCall): string {
  const onFile = call.tool === "read" || isFileWriter(call.tool);
  return shellOf(call)?.command ?? (onFile ? pathsOf(call.input)[0] : undefined) ?? toJson(call.input);
}
