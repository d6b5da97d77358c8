import type { Awareness } from "@toolsense/envelope-types";
import { fields } from "@toolsense/support/values";
import { type DetectOptions, detect } from "./detect.ts";
import { observe, type ToolCall } from "./observe.ts";
import { formatReminder, type ReminderOptions } from "./reminder.ts";
import { type SummarizeOptions, summarize } from "./summarize.ts";
import { readOwnAwareness } from "./validate.ts";

/** A shell line and how it ended. The exit code defaults to 0. */
export type ShellCall = NonNullable<ToolCall["shell"]>;

export type JudgeOptions = DetectOptions & SummarizeOptions & ReminderOptions;

/** A result's envelope, and the text to put before the result if the model should be warned. */
export interface Judgement extends Awareness {
  reminder: string | undefined;
}

function asToolCall(shell: ShellCall): ToolCall {
  const { command, output = "", exitCode = 0 } = shell;
  const content = [{ type: "text", text: output }];
  return { toolName: "shell", input: { command }, content, isError: exitCode !== 0, shell };
}

/**
 * Judges one result: `observe`, `detect`, `summarize` and `formatReminder` in one call.
 *
 * @example
 * judge({ command: "pytest -q | tail -1", output: "1 failed in 0.03s" }).status; // "failure"
 */
export function judge(call: ShellCall | ToolCall, options: JudgeOptions = {}): Judgement {
  const { toolName, command } = fields(call);
  if (typeof toolName !== "string" && typeof command !== "string") {
    throw new TypeError(
      "judge() needs { command, output } for a shell line, or { toolName, content } for a tool's result",
    );
  }
  const observation = observe(typeof toolName === "string" ? (call as ToolCall) : asToolCall(call as ShellCall));
  const awareness = summarize(detect(observation, options), {
    own: readOwnAwareness(fields(observation.details)._awareness).own,
    ...options,
    meta: { tool_name: observation.toolName, ...options.meta },
  });
  return { ...awareness, reminder: formatReminder(awareness, options) };
}
