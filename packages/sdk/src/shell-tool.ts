// How a tool of the application's own is read as a shell tool.
import { type Pipeline, type ResultContext, shellContext, shellOf, type ToolCall } from "@toolsense/pipeline";
import { attempt, isRecord } from "@toolsense/support/values";

/** Where a shell tool keeps its command, output and exit code. Leave out what has its usual name. */
export interface ShellTool<Input = unknown, Output = unknown> {
  /** Default: `input.command`, or the input itself if it is a string. If it throws or gives no string, the call is blocked. */
  command?(input: Input): string;
  /** Default: the output itself if it is a string, else its `output`, or its `stdout` and `stderr`. */
  output?(output: Output): string | undefined;
  /** Default: the output's `exitCode`, `exit_code`, `returnCode`, `code` or `status`. */
  exitCode?(output: Output): number | null | undefined;
  /** Default: `posix`. */
  dialect?: "posix" | "powershell";
}

/** The call with its shell command. It has none if that cannot be found, and must then not run unchecked. */
export function withCommand(call: ToolCall, shell: ShellTool | undefined): ToolCall {
  const { input } = call;
  if (!shell) return { ...call, shell: shellOf(call) };
  const command = attempt(() => (shell.command ? shell.command(input) : isRecord(input) ? input.command : input));
  return typeof command === "string" ? { ...call, shell: { command, dialect: shell.dialect } } : call;
}

/** `option` names the setting that says where the command is. */
export const commandNotFound = (option: string): string =>
  `⛔ [toolsense] This call was not run: its command was not found. Tell the user to check the ${option}.`;

/** The output and exit code in what a shell tool returned. */
export function resultContext(pipeline: Pipeline, name: string, shell: ShellTool, returned: unknown): ResultContext {
  const usual = shellContext(returned);
  try {
    return { output: shell.output?.(returned) ?? usual.output, exitCode: shell.exitCode?.(returned) ?? usual.exitCode };
  } catch (error) {
    pipeline.fault(`the shell.${name} option`, error);
    return usual;
  }
}
