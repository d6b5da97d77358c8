import { closeSync, openSync, readSync, writeFileSync } from "node:fs";
import type { Redactor } from "@toolsense/result-scan";
import { statOf } from "@toolsense/support/paths";
import { bytesOf } from "./files.ts";

/** The file in which a host keeps the uncut output of a call. */

/** The start of the file, or undefined if it is gone. */
export function readStart(file: string, maxBytes: number): string | undefined {
  const stats = statOf(file);
  if (!stats?.isFile()) return undefined;
  const buffer = Buffer.allocUnsafe(Math.min(stats.size, maxBytes));
  const fd = openSync(file, "r");
  try {
    return buffer.toString("utf8", 0, readSync(fd, buffer, 0, buffer.length, 0));
  } finally {
    closeSync(fd);
  }
}

export async function redactFile(file: string, redactor: Redactor): Promise<void> {
  const { text, kinds } = await redactor.redact(bytesOf(file)?.toString() ?? "");
  if (kinds.length > 0) writeFileSync(file, text);
}

export function emptyFile(file: string): void {
  if (statOf(file)?.isFile()) writeFileSync(file, "");
}
