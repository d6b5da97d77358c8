import type { PastCall } from "../history/call.ts";
import { groupOf } from "../history/groups.ts";
import type { Stats } from "../history/stats.ts";
import { shortPath } from "../history/terminal.ts";
import type { PageData, PageDetail, PageRow } from "./data.ts";

export interface Report {
  source: PageData["source"];
  filtered: boolean;
  calls: readonly PastCall[];
  stats: Stats;
}

function detailOf({ findings, reminder, cut, gate, live }: PastCall): PageDetail | undefined {
  const decided = gate && gate.decision !== "allowed" ? gate : undefined;
  if (findings.length === 0 && !reminder && !decided) return undefined;
  return {
    findings: findings.map((finding) => {
      const { code, severity, message, suggestion, evidence } = finding;
      return { code, severity, message, suggestion, evidence, group: groupOf(finding)?.id };
    }),
    reminder,
    cut,
    gate: decided && `${decided.decision} by ${decided.by}${decided.reason ? `: ${decided.reason}` : ""}`,
    live,
  };
}

export function encode({ source, filtered, calls, stats: { byTool, gate, seen } }: Report): PageData {
  const names: string[] = [];
  const table = (shown: (name: string) => string) => {
    const places = new Map<string, number>();
    return (name: string): number => {
      if (!places.has(name)) places.set(name, names.push(shown(name)) - 1);
      return places.get(name) ?? 0;
    };
  };
  const [name, path] = [table(String), table(shortPath)];
  const rows = calls
    .toSorted((a, b) => (a.time ?? 0) - (b.time ?? 0))
    .map((call): PageRow => {
      const { session, tool, status, file, line, time = null, latencyMs = null, command = "" } = call;
      const row: PageRow = [name(session), name(tool), name(status), path(file), line, time, latencyMs, command];
      const detail = detailOf(call);
      if (detail) row[8] = detail;
      return row;
    });
  return { version: 1, source, filtered, names, rows, stats: { byTool, gate, seen } };
}
