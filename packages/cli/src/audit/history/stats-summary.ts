import { clip } from "@toolsense/support/text";
import { paint } from "../../io/colour.ts";
import { safeLine } from "../../io/safe-text.ts";
import { duration, number } from "./format.ts";
import type { Stats } from "./stats.ts";
import type { Counts, Totals } from "./totals.ts";

const MAX_TOOLS_SHOWN = 15;
const MAX_DAYS_SHOWN = 14;
const MAX_NAME_CHARS = 32;
const LABEL_COLUMNS = 10;

const name = (text: string): string => clip(safeLine(text), MAX_NAME_CHARS);
const sum = (counts: Counts): number => Object.values(counts).reduce((total, count) => total + count, 0);
const phrases = (counts: Counts): string[] =>
  Object.entries(counts).map(([key, count]) => `${number(count)} ${name(key)}`);

/** A label and its items, wrapped between items. */
function labelled(label: string, items: string[]): string[] {
  const room = Math.min(process.stdout.columns || 100, 100) - LABEL_COLUMNS - 1;
  const lines: string[] = [];
  for (const item of items) {
    const joined = `${lines.at(-1)}, ${item}`;
    if (lines.length > 0 && joined.length <= room) lines[lines.length - 1] = joined;
    else lines.push(item);
  }
  return lines.map(
    (line, index) =>
      `${index === 0 ? paint("bold", label.padEnd(LABEL_COLUMNS)) : " ".repeat(LABEL_COLUMNS)}${line}${index < lines.length - 1 ? "," : ""}`,
  );
}

function table(title: string, rows: [string, Totals][], unshown: number): string[] {
  const cells = rows.map(([label, { calls, statuses, findings, latencyMs }]) => {
    const { success = 0, partial = 0 } = statuses;
    const counts = [calls, calls - success - partial, partial, sum(findings)].map(number);
    return [name(label), ...counts, ...[latencyMs?.p50, latencyMs?.p95, latencyMs?.p99].map(duration)];
  });
  const head = [title, "calls", "failed", "partial", "findings", "p50", "p95", "p99"];
  const widths = head.map((text, column) => Math.max(text.length, ...cells.map((row) => row[column]?.length ?? 0)));
  const line = (row: string[]): string =>
    row.map((text, column) => text[column === 0 ? "padEnd" : "padStart"](widths[column] ?? 0)).join("  ");
  const rest = unshown > 0 ? [paint("dim", `and ${number(unshown)} more, which --json holds`)] : [];
  return ["", paint("bold", line(head)), ...cells.map(line), ...rest];
}

export function statsSummary({ statuses, findings, gate, seen, byTool, byDay }: Stats): string[] {
  const decisions = Object.entries(gate.decisions).map(([decision, count]) => {
    const by = decision === "allowed" ? "" : ` (${phrases(gate.by[decision] ?? {}).join(", ")})`;
    return `${number(count)} ${name(decision)}${by}`;
  });
  const tools = byTool.slice(0, MAX_TOOLS_SHOWN).map((row): [string, Totals] => [row.tool, row]);
  const days = byDay.slice(-MAX_DAYS_SHOWN).map((row): [string, Totals] => [row.day, row]);
  return [
    "",
    ...labelled("Status", phrases(statuses)),
    ...labelled("Findings", sum(findings) > 0 ? phrases(findings) : ["none"]),
    ...labelled("Gate", decisions),
    ...labelled("Seen", sum(seen) > 0 ? phrases(seen) : ["no loss recorded"]),
    ...table("Tool", tools, byTool.length - tools.length),
    ...table("Day", days, byDay.length - days.length),
  ];
}
