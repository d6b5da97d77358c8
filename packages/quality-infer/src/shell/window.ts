import { LINE_CHARS } from "../text.ts";
import type { Scene } from "./scene.ts";

/** How many of the last lines, and of the last characters, may hold a summary. */
const CLOSING_LINES = 6;
const CLOSING_CHARS = 1_000;

/** A line of the report, and where it starts. */
export interface ClosingLine {
  text: string;
  index: number;
}

/** The last lines that say something, the very last first, without those that the command line itself spells out. */
export function closingLines(scene: Scene): ClosingLine[] {
  const { report } = scene;
  const lines: ClosingLine[] = [];
  for (let end = report.length; end > Math.max(0, report.length - CLOSING_CHARS) && lines.length < CLOSING_LINES; ) {
    const index = report.lastIndexOf("\n", end - 1) + 1;
    const text = report.slice(index, Math.min(end, index + LINE_CHARS)).trim();
    if (/\w/.test(text) && !scene.echoed(text)) lines.push({ text, index });
    end = index - 1;
  }
  return lines;
}

/** Whether `head` or `tail` may have dropped lines: the output is as long as they allow. */
export function isWindowed(scene: Scene, only?: "head" | "tail"): boolean {
  const windows = scene.actors.filter(({ name }) => (only ? name === only : name === "head" || name === "tail"));
  if (windows.length === 0) return false;
  const lines = scene.text.replace(/\n$/, "").split("\n").length;
  // Some hosts trim blank lines from both ends.
  return windows.some(({ args }) => lines + 1 >= Number(/\d+/.exec(args.join(" "))?.[0] ?? 10));
}

/** Whether the last lines that the commands printed are in the output. */
export const showsEnd = (scene: Scene): boolean =>
  !scene.actors.some(({ name, command }) => command.stage > 0 && /grep$|^(?:rg|sed|awk)$/.test(name)) &&
  !isWindowed(scene, "head");
