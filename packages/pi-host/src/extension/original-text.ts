import { readFileSync, statSync } from "node:fs";
import type { ToolResultEvent } from "@earendil-works/pi-coding-agent";
import { pathsOf, shellOf, textOf } from "@toolsense/pipeline";
import { piFooters } from "@toolsense/quality-infer";
import { realPath } from "@toolsense/support/paths";

/** Pi's read returns a file of at most this size and this many lines whole. */
const WHOLE_READ = { bytes: 50 * 1024, lines: 2000 };

function wholeFile({ input }: ToolResultEvent, cwd: string, startedAt: number): string | undefined {
  const [given] = pathsOf({ tool: "read", input });
  if (!given || (input.offset ?? 1) !== 1 || (input.limit ?? undefined) !== undefined) return undefined;
  const file = realPath(cwd, given);
  const stats = statSync(file, { throwIfNoEntry: false });
  // A file that changed about the time of the call may have been written by another call of its batch.
  if (!stats?.isFile() || stats.size > WHOLE_READ.bytes || stats.mtimeMs > startedAt - 20) return undefined;
  const text = readFileSync(file, "utf8");
  return /[\0\ufffd]/.test(text) || text.split("\n").length >= WHOLE_READ.lines
    ? undefined
    : text.replace(/^\ufeff/, "");
}

/**
 * What Pi's own bash or read returned, if an extension before ours has changed it. Pi shows the original of no other
 * tool. `streamed` is the last update of a shell's output.
 */
export function originalText(
  event: ToolResultEvent,
  known: { streamed: string | undefined; cwd: string; startedAt: number },
): string | undefined {
  const { toolName, content, structuredContent, isError } = event;
  let original: string | undefined;
  if (shellOf({ tool: toolName, input: event.input })) original = known.streamed;
  else if (toolName === "read" && !isError) {
    if (typeof structuredContent === "string") original = structuredContent;
    else if (structuredContent === undefined) original = wholeFile(event, known.cwd, known.startedAt);
  }
  const text = original && textOf(content ?? []);
  if (!original || text === undefined || text.includes(original)) return undefined;
  const { cut, status } = piFooters(text, isError);
  return toolName === "read" ? original : original + cut + status;
}
