// Asks the shell how each command of a call ended.
import { observe } from "@toolsense/quality-infer";
import { canRecord, finishRecording, type Recorder, type Recording, startRecording } from "@toolsense/shell-parse/node";
import { shellOf } from "./action.ts";
import type { ResultContext, ToolCall, ToolResult } from "./types.ts";

/** `input` is what will run. A line into which a secret was put back is not written to disk. */
export function recordStatuses(call: ToolCall, input: unknown, recorder: () => Recorder): Recording | undefined {
  const shell = shellOf(call);
  if (shell?.dialect !== "posix" || !canRecord(shell.command)) return undefined;
  if (input !== call.input && JSON.stringify(input) !== JSON.stringify(call.input)) return undefined;
  return startRecording(recorder(), shell.command);
}

/** The context with what the shell reported, unless the host has statuses of its own. It ends the recording. */
export function withStatuses(
  recording: Recording,
  { call, result, context }: { call: ToolCall; result: ToolResult; context: ResultContext },
): ResultContext {
  const action = shellOf(call);
  const shell = action && { ...action, ...context };
  const exitCode = observe({ ...result, toolName: call.tool, input: call.input, shell }).shell?.exitCode;
  const statuses = finishRecording(recording, { line: action?.command ?? "", exitCode });
  return { ...context, statuses: context.statuses ?? statuses };
}
