import type { Awareness } from "@toolsense/envelope-types";
import { extend } from "@toolsense/support/extend";
import { isRecord } from "@toolsense/support/values";
import type { ContentBlock, ToolResult } from "./types.ts";

export const isText = (block: unknown): block is ContentBlock & { text: string } =>
  isRecord(block) && block.type === "text" && typeof block.text === "string";

export const textsOf = (content: readonly unknown[]): string[] => content.filter(isText).map((block) => block.text);

export const textOf = (content: readonly unknown[]): string => textsOf(content).join("\n");

export const textBlock = (text: string): ContentBlock => ({ type: "text", text });

/** Untyped tools return no content, or a bare string. */
export function wellFormed(result: ToolResult): ToolResult {
  const content: unknown = result.content;
  if (Array.isArray(content)) return result;
  return { ...result, content: typeof content === "string" ? [textBlock(content)] : [] };
}

/** Puts `reminder` and a blank line before the first text. */
export function prefixed(content: ContentBlock[], reminder: string): ContentBlock[] {
  const index = content.findIndex(isText);
  const block = content[index];
  return block
    ? content.with(index, { ...block, text: `${reminder}\n\n${block.text}` })
    : [textBlock(reminder), ...content];
}

/** A copy of `details` with the envelope. Details that are no object have no place for it, and pass as they are. */
export function withAwareness(details: unknown, awareness: Awareness): unknown {
  if (details === undefined || details === null) return { _awareness: awareness };
  if (!isRecord(details) || Object.prototype.toString.call(details) !== "[object Object]") return details;
  try {
    if (Object.getPrototypeOf(details) === Object.prototype) return { ...details, _awareness: awareness };
  } catch {
    // A getter throws, so it is copied unread.
  }
  return extend(details, { _awareness: awareness });
}
