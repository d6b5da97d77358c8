import type { ToolResult } from "@toolsense/pipeline";
import { actionOf, isText, textOf } from "@toolsense/pipeline";
import { piFooters } from "@toolsense/quality-infer";
import { isRecord } from "@toolsense/support/values";
import { BLOCKED, type HostCall } from "../calls.ts";
import { type Fields, fieldsOf, itemsOf, storedFindings, textOr } from "../fields.ts";
import { type CallOutcome, invented, reminderIn, withoutReminder } from "../transcript.ts";

/** Pi's names are the common ones. */
export const callOf = (tool: string, input: Fields): HostCall => ({ tool, input, action: actionOf({ tool, input }) });

function splitReminder(blocks: unknown): { reminder?: string; content: ToolResult["content"] } {
  const content = (Array.isArray(blocks) ? blocks : [{ type: "text", text: blocks }]).filter(isText);
  const [first, ...rest] = content;
  const reminder = first && reminderIn(first.text);
  if (!reminder) return { content };
  return { reminder, content: [{ type: "text", text: withoutReminder(first.text) }, ...rest] };
}

/** The envelope that toolsense stored. One that a tool gave about itself has no invocation id. */
export function storedEnvelope(details: unknown): Fields | undefined {
  const envelope = fieldsOf(fieldsOf(details)._awareness);
  return typeof fieldsOf(envelope.meta).invocation_id === "string" ? envelope : undefined;
}

export function outcomeOf(message: Fields): CallOutcome {
  const { reminder, content } = splitReminder(message.content);
  const stored = storedEnvelope(message.details);
  const isError = message.isError === true;
  if (stored && Array.isArray(stored.findings)) {
    const findings = storedFindings(stored.findings);
    const verdict = { status: textOr(stored.status, "success"), findings, reminder, live: true };
    return { verdict, returned: { result: { content, isError }, context: {} } };
  }
  const tool = textOr(message.toolName, "");
  if (isError && textOf(content) === `Tool ${tool} not found`) return invented(tool);
  if (message.details === undefined) return { result: { content, isError }, context: {} };
  // These repeat the output or the file, and the model is not sent them.
  const { diff: _diff, patch: _patch, ...details } = fieldsOf(message.details);
  if (isRecord(details.truncation)) details.truncation = { ...details.truncation, content: "" };
  if (stored) details._awareness = undefined;
  return { result: { content, details, isError }, context: {} };
}

export function didRun(tool: string, { isError, content, details }: Fields): boolean {
  if (isError !== true) return true;
  const text = textOf(itemsOf(content));
  if (text.startsWith(BLOCKED)) return false;
  // A shell that ran and failed says how it ended. Any other error came from before it started.
  return tool !== "bash" || storedEnvelope(details) !== undefined || piFooters(text.trimEnd(), true).status !== "";
}
