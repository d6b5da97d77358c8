import { safeLine, safeText } from "./safe-text.ts";

/** Prints lines as they are: pass any text that is not ours through `safeLine` first. */
export function print(lines: string | readonly string[]): void {
  process.stdout.write(`${typeof lines === "string" ? lines : lines.join("\n")}\n`);
}

export function printJson(value: unknown): void {
  print(safeText(JSON.stringify(value, undefined, 2)));
}

/** Prints one line on standard error. */
export function warn(message: string): void {
  process.stderr.write(`toolsense: ${safeLine(message)}\n`);
}

/** Such as "1 call" or "1,200 calls". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}
