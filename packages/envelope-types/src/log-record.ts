import type { QualitySignals } from "./envelope.ts";
import type { Finding, LimitationFlags, ResultStatus } from "./finding.ts";

/** The format version of the records below. */
export const LOG_VERSION = 1;

/** What the gate did with a call. */
export interface GateRecord {
  /** `allowed`: no question was needed. `approved`: a person, a grant or `safety.headless` let it through. */
  decision: "allowed" | "approved" | "blocked";
  /** Who or what decided. */
  by: "policy" | "user" | "grant" | "headless" | "scan" | "error";
  level: "READ" | "WRITE" | null;
  destructive: boolean;
  /** Absent when the decision is `allowed`. */
  reason?: string;
}

interface RecordBase {
  v: typeof LOG_VERSION;
  /** ISO 8601. */
  timestamp: string;
  session: string;
  /** The coding agent, such as `claude`, where the adapter says. */
  host?: string;
  tool: string;
  invocation_id: string;
}

/** One tool call. A blocked call has one too. */
export interface CallRecord extends RecordBase {
  type: "call";
  status: ResultStatus;
  latency_ms: number;
  quality: QualitySignals;
  limitations: LimitationFlags;
  warnings: string[];
  suggestions: string[];
  /** The code of each finding. */
  codes: string[];
  /** The first exit codes of a shell line's commands, if the shell was asked. A finding's `statuses` name the commands. */
  exit_codes?: number[];
  gate?: GateRecord;
  /** Only on a call with findings or a gate decision: its command or main argument, bounded and redacted. */
  command?: string;
  /** Only on a call with findings. */
  findings?: Finding[];
  /** The text that was put before the result. */
  reminder?: string;
  /** It is no call, but a turn's last message, in which a claim was doubted. Its `tool` is `answer`. */
  answer?: true;
}

/** A result that reached the model otherwise than the tool returned it. */
export interface SeenRecord extends RecordBase {
  type: "seen";
  /** A verdict kind of `@toolsense/result-diff`, or `COMPACTED`. */
  kind: string;
  /** The call's command or main argument, bounded and redacted. Absent for `COMPACTED`. */
  command?: string;
  /** `head`, `middle` or `tail`, where content was lost. */
  position?: string;
  original_chars: number;
  seen_chars: number;
  cause?: string;
  /** Lost ranges of the original in code points, each as [start, end). */
  lost?: [number, number][];
  lost_keys?: string[];
  /** Both texts, redacted. Present only with `seen.storeText`. */
  text?: { original: string; seen: string };
}

/** One line of `envelopes.log`. */
export type LogRecord = CallRecord | SeenRecord;
