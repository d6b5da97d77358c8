import type { Outcome, ToolResult } from "@toolsense/pipeline";
import { textOf } from "@toolsense/pipeline";
import { isRecord, stringsIn } from "@toolsense/support/values";
import type { JSONValue, ToolResultPart } from "ai";
import { textResult } from "../text-result.ts";

/** What the model is sent for a tool's output. */
export type ModelOutput = ToolResultPart["output"];

const OUTPUT_KEYS = ["stdout", "output", "text"];

/** What the SDK sends for a tool without `toModelOutput`. */
export function defaultModelOutput(output: unknown): ModelOutput {
  if (typeof output === "string") return { type: "text", value: output };
  return { type: "json", value: JSON.parse(JSON.stringify(output) ?? "null") };
}

/** The pipeline judges what the model would read, not what the application gets. */
export function toResult(view: ModelOutput, isShell: boolean): ToolResult {
  const isError = view.type.startsWith("error");
  if (view.type === "content") return { content: view.value, isError };
  if (view.type === "execution-denied") return textResult(view.reason ?? "", true);
  if (view.type === "text" || view.type === "error-text") return textResult(view.value, isError);
  // A shell's result is read line by line, and JSON text has only one.
  const text = isShell ? stringsIn(view.value).join("\n") : JSON.stringify(view.value);
  return { ...textResult(text ?? "", isError), structuredContent: view.value };
}

/** A copy with the reminder before the first text that holds output, or the same value if there is none. */
function withReminderInside(value: unknown, reminder: string): unknown {
  if (typeof value === "string") return `${reminder}\n\n${value}`;
  if (Array.isArray(value)) return value.length > 0 ? value.with(0, withReminderInside(value[0], reminder)) : value;
  const key = OUTPUT_KEYS.find((name) => isRecord(value) && value[name] !== undefined);
  return key && isRecord(value) ? { ...value, [key]: withReminderInside(value[key], reminder) } : value;
}

/**
 * `view` with the pipeline's changes, or the same object if there are none. `fixedShape` is for a tool that a provider
 * defines, whose JSON must stay valid against the provider's schema.
 */
export function fromOutcome(view: ModelOutput, given: ToolResult, outcome: Outcome, fixedShape: boolean): ModelOutput {
  const { content, structuredContent, reminder, awareness } = outcome;
  if (content === given.content && structuredContent === given.structuredContent) return view;
  if (awareness?.findings.some(({ code }) => code === "result-withheld"))
    return { type: "error-text", value: textOf(content) };
  if (view.type === "content") return { ...view, value: content as typeof view.value };
  if (view.type === "execution-denied") return { ...view, reason: textOf(content) };
  if (view.type === "text" || view.type === "error-text") return { ...view, value: textOf(content) };
  if (!reminder) return { ...view, value: structuredContent as JSONValue };
  if (fixedShape) return { ...view, value: withReminderInside(structuredContent, reminder) as JSONValue };
  const type = view.type === "json" ? "text" : "error-text";
  return { ...view, type, value: `${reminder}\n\n${JSON.stringify(structuredContent)}` };
}
