import { fstatSync, readFileSync } from "node:fs";
import { fileError } from "../exit.ts";
import { decode } from "./encoding.ts";
import { warn } from "./print.ts";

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
    const { text, encoding, damaged } = decode(path === "-" ? await readStandardInput() : readFileSync(path));
    if (damaged) warn(`${name} is not valid ${encoding.toUpperCase()}; each stray byte counts as one character`);
    return text;
  } catch (error) {
    throw fileError("read", name, error);
  }
}
