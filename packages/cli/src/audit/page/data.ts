import type { Severity } from "@toolsense/envelope-types";
import type { Cut } from "@toolsense/harnesses/cut";
import type { Stats } from "../history/stats.ts";

export interface PageFinding {
  code: string;
  severity: Severity;
  message: string;
  suggestion?: string | undefined;
  evidence?: string | undefined;
  /** The id of its group, unless it is routine. */
  group?: string | undefined;
}

export interface PageDetail {
  findings: PageFinding[];
  reminder?: string | undefined;
  cut?: Cut | undefined;
  gate?: string | undefined;
  live: boolean;
}

/** One call. Its first four numbers are places in `names`. */
export type PageRow = [
  session: number,
  tool: number,
  status: number,
  file: number,
  line: number,
  time: number | null,
  latencyMs: number | null,
  command: string,
  detail?: PageDetail,
];

/** What the page's script is given. */
export interface PageData {
  version: 1;
  source: "audit" | "stats";
  filtered: boolean;
  names: string[];
  /** Oldest first. */
  rows: PageRow[];
  stats: Pick<Stats, "byTool" | "gate" | "seen">;
}
