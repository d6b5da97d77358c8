import { isUtf8 } from "node:buffer";
import { fstatSync, readFileSync } from "node:fs";
import { decodeText, encodingOf } from "@toolsense/support/decode";
import { fileError } from "../exit.ts";
import { warn } from "./print.ts";

const SEQUENCE = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;

/** A byte that is no part of a character becomes a lone surrogate of its own, so that unequal bytes stay unequal. */
const strays = (bytes: Buffer): string => String.fromCharCode(...Array.from(bytes, (byte) => 0xdc00 + byte));

function withStrays(utf8: Buffer): string {
  const text = utf8.toString("latin1").replace(SEQUENCE, (sequence) => {
    const bytes = Buffer.from(sequence, "latin1");
    return isUtf8(bytes) ? bytes.toString() : strays(bytes);
  });
  return text.replace(/^\ufeff/, "");
}

async function readStandardInput(): Promise<Buffer> {
  // As a stream, a folder would read as empty.
  if (fstatSync(0).isDirectory()) return readFileSync(0);
  if (process.stdin.isTTY) warn("reading standard input; end it with Ctrl-D");
  const chunks: Buffer[] = [];
  for await (const chunk of process.stdin) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** The text of a file in UTF-8, UTF-16 or UTF-32, or of standard input for `-`. Throws only `UserError`. */
export async function readText(path: string): Promise<string> {
  const name = path === "-" ? "standard input" : path;
  try {
    const bytes = path === "-" ? await readStandardInput() : readFileSync(path);
    const bits = Number(encodingOf(bytes).slice("UTF".length));
    const whole = bytes.length - (bytes.length % (bits / 8));
    if (bits === 8 ? isUtf8(bytes) : whole === bytes.length) return decodeText(bytes);
    warn(`${name} is not valid UTF-${bits}; each stray byte counts as one character`);
    return bits === 8 ? withStrays(bytes) : decodeText(bytes.subarray(0, whole)) + strays(bytes.subarray(whole));
  } catch (error) {
    throw fileError("read", name, error);
  }
}
