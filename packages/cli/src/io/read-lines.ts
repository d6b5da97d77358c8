import { closeSync, openSync, readSync } from "node:fs";
import { fileError } from "../exit.ts";
import { detectEncoding, type Encoding } from "./encoding.ts";

const CHUNK_BYTES = 1 << 18;
const LINE_FEED = 10;

/** Takes a file's chunks in order, and gives the lines that each completes. An empty chunk ends the file. */
type Splitter = (bytes: Buffer) => string[];

/** Decoding line by line is faster: one wide character would otherwise double the size of a whole chunk's text. */
function utf8Splitter(): Splitter {
  let unfinished: Buffer[] = [];
  const take = (last: Buffer): string => {
    const line = Buffer.concat([...unfinished, last]).toString();
    unfinished = [];
    return line;
  };
  return (bytes) => {
    if (bytes.length === 0) return unfinished.length > 0 ? [take(bytes)] : [];
    const lines: string[] = [];
    let start = 0;
    for (let end = bytes.indexOf(LINE_FEED); end >= 0; end = bytes.indexOf(LINE_FEED, start)) {
      lines.push(unfinished.length > 0 ? take(bytes.subarray(0, end)) : bytes.toString("utf8", start, end));
      start = end + 1;
    }
    if (start < bytes.length) unfinished.push(Buffer.from(bytes.subarray(start)));
    return lines;
  };
}

function splitterFor(encoding: Encoding): Splitter {
  if (encoding === "utf-32le" || encoding === "utf-32be") throw new Error("it is UTF-32; save it as UTF-8");
  if (encoding === "utf-8") return utf8Splitter();
  const decoder = new TextDecoder(encoding);
  let unfinished = "";
  return (bytes) => {
    if (bytes.length === 0) return unfinished === "" ? [] : [unfinished];
    const lines = decoder.decode(bytes, { stream: true }).split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() as string;
    return lines;
  };
}

/** The lines of a UTF-8 or UTF-16 file, without their endings, read a chunk at a time. Throws only `UserError`. */
export function* readLines(path: string, onRead?: (bytes: number) => void): Generator<string> {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    let size = readSync(descriptor, chunk);
    const { encoding, skip } = detectEncoding(chunk.subarray(0, size));
    const split = splitterFor(encoding);
    for (let from = skip; ; from = 0, size = readSync(descriptor, chunk)) {
      onRead?.(size);
      for (const line of split(chunk.subarray(from, size))) yield line.endsWith("\r") ? line.slice(0, -1) : line;
      if (size === 0) break;
    }
  } catch (error) {
    throw fileError("read", path, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
