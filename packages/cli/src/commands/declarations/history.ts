import { InvalidArgumentError } from "commander";
import { type Declaration, JSON_OPTION } from "./declaration.ts";

function severity(value: string): string {
  if (!/^(?:info|warning|error)$/.test(value)) throw new InvalidArgumentError("Give info, warning or error.");
  return value;
}

/** A list that is given with commas, by repeating the option, or both. */
function names(value: string, earlier: string[] = []): string[] {
  const given = value.split(",").flatMap((name) => name.trim() || []);
  if (given.length === 0) throw new InvalidArgumentError("Give at least one name.");
  return [...earlier, ...given];
}

const SHARED_OPTIONS: NonNullable<Declaration["options"]> = [
  ["--since <when>", "only calls since a date (2026-03-01) or within a time (90m, 12h, 7d, 4w)"],
  ["--tool <names>", "only calls of these tools; * matches any text", names],
  ["--finding <codes>", "only these findings, such as masked-failure", names],
  ["--html <file>", "also write a report page"],
  JSON_OPTION,
];

export const HISTORY_COMMANDS: Declaration[] = [
  {
    usage: "audit [paths...]",
    summary: "find where an agent was misled in past sessions",
    options: [
      ["--all", "read the sessions of every project"],
      ...SHARED_OPTIONS,
      ["--fail-on <severity>", "exit 1 on a finding of at least this severity: info, warning or error", severity],
    ],
    examples: [
      "audit",
      "audit --all --since 30d --html report.html",
      "audit --finding masked-failure,no-tests-ran",
      "audit transcripts/ --fail-on error",
    ],
    notes:
      "Each path is a transcript or a folder of them; the default is this project's sessions. No command is run.\n" +
      "Exit code: 0, 1 if --fail-on is met, 2 for an error.",
    load: () => import("../audit.ts"),
  },
  {
    usage: "stats [paths...]",
    summary: "summarise the log: calls, findings and latency by tool and by day",
    options: SHARED_OPTIONS,
    examples: ["stats", "stats --since 7d --html report.html", "stats ../api ../web --tool 'mcp__*' --json"],
    notes: "Each path is a log or a project's folder; the default is this project's log. Rotated files are read too.",
    load: () => import("../stats.ts"),
  },
];
