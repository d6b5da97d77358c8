import { LINE_CHARS } from "../text.ts";
import type { ShellLine } from "./shell-line.ts";

/** How many of the last lines, and of the last characters, may hold a summary. */
const CLOSING_LINES = 6;
const CLOSING_CHARS = 1_000;

/** A line of the report, and where it starts. */
export interface ClosingLine {
  text: string;
  index: number;
}

/** The last lines that say something, the very last first, without those that the command line itself spells out. */
export function closingLines(shellLine: ShellLine): ClosingLine[] {
  const { report } = shellLine;
  const lines: ClosingLine[] = [];
  for (let end = report.length; end > Math.max(0, report.length - CLOSING_CHARS) && lines.length < CLOSING_LINES; ) {
    const index = report.lastIndexOf("\n", end - 1) + 1;
    const text = report.slice(index, Math.min(end, index + LINE_CHARS)).trim();
    if (/\w/.test(text) && !shellLine.echoed(text)) lines.push({ text, index });
    end = index - 1;
  }
  return lines;
}

/** Whether `head` or `tail` may have dropped lines: the output is as long as they allow. */
export function isWindowed(shellLine: ShellLine, only?: "head" | "tail"): boolean {
  const windows = shellLine.programs.filter(({ name }) => (only ? name === only : name === "head" || name === "tail"));
  if (windows.length === 0) return false;
  const lines = shellLine.text.replace(/\n$/, "").split("\n").length;
  // Some hosts trim blank lines from both ends.
  return windows.some(({ args }) => lines + 1 >= Number(/\d+/.exec(args.join(" "))?.[0] ?? 10));
}

/** Whether the last lines that the commands printed are in the output. */
export const showsEnd = (shellLine: ShellLine): boolean =>
  !shellLine.programs.some(({ name, command }) => command.stage > 0 && /grep$|^(?:rg|sed|awk)$/.test(name)) &&
  !isWindowed(shellLine, "head");
