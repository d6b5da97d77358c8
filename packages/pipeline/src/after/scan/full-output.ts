import { closeSync, openSync, readSync, writeFileSync } from "node:fs";
import path from "node:path";
import { findPlaceholders, mayHoldSecret } from "@toolsense/result-scan";
import { statOf } from "@toolsense/support/paths";
import { isReader, shellOf, subjectOf } from "../../call/action.ts";
import type { ToolCall } from "../../call/types.ts";
import { bytesOf, filesNamed, filesWritten } from "./files.ts";

/** The file in which a host keeps the uncut output of a call. */

const TABLE = /\.[ctp]sv\b/i;
const MAX_HEAD_BYTES = 4096;

/** The start of the file, or undefined if it cannot be read. */
export function readStart(file: string, maxBytes: number): string | undefined {
  const stats = statOf(file);
  if (!stats?.isFile()) return undefined;
  const buffer = Buffer.allocUnsafe(Math.min(stats.size, maxBytes));
  let fd: number | undefined;
  try {
    fd = openSync(file, "r");
    return buffer.toString("utf8", 0, readSync(fd, buffer, 0, buffer.length, 0));
  } catch {
    return undefined;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}

/** The text that a result shows a part of, where the rest may say what is secret: the uncut output, or a table's file. */
export function wholeOf(call: ToolCall, cwd: string, fullOutputFile: string | undefined): string | undefined {
  const named = (shellOf(call) || isReader(call)) && TABLE.test(subjectOf(call)) ? filesNamed(call, cwd) : [];
  const tables = named.filter(
    (file) => TABLE.test(path.extname(file)) && mayHoldSecret(readStart(file, MAX_HEAD_BYTES) ?? ""),
  );
  const files = fullOutputFile ? [...tables, fullOutputFile] : tables;
  return files.length > 0 ? files.map((file) => bytesOf(file)?.toString()).join("\n\n") : undefined;
}

/** Whether `redact` changed it. */
export async function redactFile(file: string, redact: (text: string) => Promise<string>): Promise<boolean> {
  const raw = bytesOf(file)?.toString() ?? "";
  const text = await redact(raw);
  if (text !== raw) writeFileSync(file, text);
  return text !== raw;
}

/** The files that a shell call wrote, and that hold placeholders. Only a copy of one of `redacted` can put them there. */
export function copiesOf(redacted: readonly string[], call: ToolCall, cwd: string): string[] {
  return (redacted.length > 0 && shellOf(call) ? filesWritten(call, cwd) : [])
    .flatMap((file) =>
      statOf(file)?.isDirectory() ? redacted.map((each) => path.join(file, path.basename(each))) : file,
    )
    .filter((file) => !redacted.includes(file) && findPlaceholders(bytesOf(file)?.toString() ?? "").length > 0);
}

export function emptyFile(file: string): void {
  if (statOf(file)?.isFile()) writeFileSync(file, "");
}
