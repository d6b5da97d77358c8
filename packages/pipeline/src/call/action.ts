import { type Action, actionFromName, isKnown } from "@toolsense/quality-infer";
import { toolPath } from "@toolsense/support/paths";
import { toJson } from "@toolsense/support/values";
import type { ToolCall } from "./types.ts";

type Described = Pick<ToolCall, "tool" | "input" | "shell" | "action">;

/** What a call does: as its host says, or else as its tool's name does. */
export function actionOf({ tool, input, shell, action }: Described): Action {
  if (shell) return { kind: "shell", command: shell.command, dialect: shell.dialect ?? "posix" };
  const found = action ?? actionFromName(tool, input);
  return found.kind === "shell" ? found : { ...found, paths: found.paths.map(toolPath) };
}

export function shellOf(call: Described): Extract<Action, { kind: "shell" }> | undefined {
  const action = actionOf(call);
  return action.kind === "shell" ? action : undefined;
}

/** The files that a call which is no shell line names, the main one first. */
export function pathsOf(call: Described): string[] {
  const action = actionOf(call);
  return action.kind === "shell" ? [] : action.paths;
}

export const isReader = (call: Described): boolean => isKnown(actionOf(call), "read", "search");

/** Whether a call only writes or edits files. */
export const isFileWriter = (call: Described): boolean => isKnown(actionOf(call), "write", "edit");

/** How much of a subject is recorded. */
export const MAX_SUBJECT_CHARS = 500;

/** What a person would call the call by: its command, its file or its arguments. */
export function subjectOf(call: Described): string {
  const action = actionOf(call);
  if (action.kind === "shell") return action.command;
  return (isKnown(action, "read", "write", "edit") && action.paths[0]) || toJson(call.input);
}
