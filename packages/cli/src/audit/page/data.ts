import type { Severity } from "@toolsense/envelope-types";
import type { Cut } from "@toolsense/harnesses/cut";
import type { SessionFacts } from "../history/call.ts";
import type { Group } from "../history/groups.ts";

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
  seen?: string | undefined;
  said?: string | undefined;
  afterwards?: string | undefined;
  live: boolean;
}

/** One call. Its first number is a place in `sessions`, and the next four are places in `names`. */
export type PageRow = [
  session: number,
  tool: number,
  status: number,
  file: number,
  decision: number,
  line: number,
  time: number | null,
  latencyMs: number | null,
  command: string,
  detail?: PageDetail,
];

/** What the page's script is given. */
export interface PageData {
  source: "audit" | "stats";
  /** The options that chose these calls, if any did. */
  filter: string;
  /** `finding`: the calls have only the findings that were asked for. `tool`: calls between them are absent. */
  narrowedBy: "finding" | "tool" | undefined;
  names: string[];
  sessions: ({ id: string } & SessionFacts)[];
  /** Those that have a call, the gravest first. */
  groups: Group[];
  /** Oldest first. */
  rows: PageRow[];
}
