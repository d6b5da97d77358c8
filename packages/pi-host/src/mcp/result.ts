import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { textOf } from "@toolsense/pipeline";
import { decodeText } from "@toolsense/support/decode";
import { oneLine } from "@toolsense/support/text";
import { isRecord, toJson } from "@toolsense/support/values";
import type { McpResult } from "../features/types.ts";
import type { PiResult } from "../results.ts";

const MAX_TEXT_CHARS = 50_000;
/** A cut within a line steps back over a word of up to this length, since half a secret is not recognised. */
const MAX_WORD_CHARS = 4000;
const MODEL_IMAGES = /^image\/(?:png|jpeg|gif|webp)$/;
const TEXT_TYPES = /^\s*(?:text\/[^;]*|application\/json|[^;]*\+(?:json|xml))\s*(?:;|$)/i;

type Block = PiResult["content"][number];

const text = (value: string): Block => ({ type: "text", text: value });

/** A model takes text and images. Of anything else it is told that it was there. */
function toBlock(block: Record<string, unknown>): Block {
  const body = isRecord(block.resource) ? block.resource : block;
  const { mimeType, uri } = body;
  const data = body.data ?? body.blob;
  if (typeof body.text === "string") return text(body.text);
  if (typeof data === "string" && typeof mimeType === "string") {
    if (MODEL_IMAGES.test(mimeType)) return { type: "image", data, mimeType };
    if (TEXT_TYPES.test(mimeType)) return text(decodeText(Buffer.from(data, "base64")));
  }
  const size = typeof body.size === "number" ? `${body.size} bytes` : undefined;
  const parts = [body.title ?? body.name, uri, mimeType, size, body.description];
  const about = oneLine(parts.filter((part) => typeof part === "string").join(", "), 2000);
  return text(block.type === "resource_link" ? `[Link: ${about}]` : `[Binary content, not shown: ${about}]`);
}

function headOf(whole: string): string {
  const line = whole.lastIndexOf("\n", MAX_TEXT_CHARS);
  if (line > MAX_TEXT_CHARS / 2) return whole.slice(0, line);
  let end = MAX_TEXT_CHARS;
  while (end > MAX_TEXT_CHARS - MAX_WORD_CHARS && !/[\s,"]/.test(whole.charAt(end))) end--;
  return whole.slice(0, end);
}

/** Keeps the start of a long text, and the whole in a file named like Pi's own, which the pipeline redacts. */
async function shortened(whole: string): Promise<{ shown: string; details: object }> {
  const head = headOf(whole);
  const file = path.join(tmpdir(), `pi-mcp-${crypto.randomUUID()}.txt`);
  const saved = await writeFile(file, whole, { mode: 0o600, flag: "wx" }).then(
    () => true,
    () => false,
  );
  const truncation = {
    truncated: true,
    truncatedBy: "bytes",
    totalBytes: Buffer.byteLength(whole),
    outputBytes: Buffer.byteLength(head),
  };
  const where = saved ? ` Full output: ${file}` : "";
  return {
    shown: `${head}\n\n[Showing the first ${head.length} of ${whole.length} characters.${where}]`,
    details: { truncation, ...(saved && { fullOutputPath: file }) },
  };
}

export async function toPiResult(
  { content, structuredContent, isError }: McpResult,
  details: object,
): Promise<PiResult> {
  const blocks = content.filter(isRecord).map(toBlock);
  if (textOf(blocks) === "" && structuredContent !== undefined) blocks.push(text(toJson(structuredContent)));
  const whole = textOf(blocks);
  const cut = whole.length > MAX_TEXT_CHARS ? await shortened(whole) : undefined;
  return {
    content: cut ? [text(cut.shown), ...blocks.filter(({ type }) => type !== "text")] : blocks,
    details: { ...details, ...cut?.details },
    ...(structuredContent !== undefined && { structuredContent: structuredContent as PiResult["structuredContent"] }),
    ...(isError && { isError }),
  };
}
