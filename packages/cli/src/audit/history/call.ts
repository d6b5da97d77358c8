import type { Finding, GateRecord } from "@toolsense/envelope-types";
import type { Cut } from "@toolsense/harnesses/cut";

/** A past call, from a transcript or a log. Its text is redacted. */
export interface PastCall {
  session: string;
  tool: string;
  /** Milliseconds since the epoch. */
  time: number | undefined;
  latencyMs: number | undefined;
  status: string;
  file: string;
  line: number;
  findings: readonly Finding[];
  command?: string | undefined;
  reminder?: string | undefined;
  cut?: Cut | undefined;
  gate?: GateRecord | undefined;
  /** The verdict is from the time of the call, so the model did get the reminder. */
  live: boolean;
}

export const NO_FINDINGS: readonly Finding[] = [];

export function cutOf(findings: readonly Finding[]): Cut | undefined {
  const kept = findings.find(({ code, kept }) => code === "output-truncated" && kept)?.kept;
  return kept && { unit: kept.unit, total: kept.total, kept: [[kept.from - 1, kept.to]] };
}
