import { closeSync, openSync, readSync } from "node:fs";
import { decoderFor, encodingOf } from "@toolsense/support/decode";
import { LineSplitter } from "@toolsense/support/lines";
import { fileError } from "../exit.ts";

const CHUNK_BYTES = 1 << 18;

/** The lines of a file, without their endings, read a chunk at a time. Throws only `UserError`. */
export function* readLines(path: string, onRead?: (bytes: number) => void): Generator<string> {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const lines = new LineSplitter();
    let size = readSync(descriptor, chunk);
    const encoding = encodingOf(chunk.subarray(0, size));
    // UTF-8 is faster to decode line by line: one wide character would double the size of a whole chunk's text.
    const decode = encoding === "UTF8" ? undefined : decoderFor(encoding);
    for (; ; size = readSync(descriptor, chunk)) {
      onRead?.(size);
      const bytes = decode ? Buffer.from(decode(chunk.subarray(0, size))) : chunk.subarray(0, size);
      for (const line of lines.split(bytes)) yield withoutMarks(line.toString());
      if (size === 0) break;
    }
  } catch (error) {
    throw fileError("read", path, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Files that were joined with cat have a byte order mark in the middle too. */
const withoutMarks = (line: string): string =>
  line.slice(
    Number(line.startsWith("\ufeff")),
    line.length - Number(line.endsWith("\n")) - Number(line.endsWith("\r\n")),
  );
