export type ResultStatus = "success" | "partial" | "failure" | "timeout" | "unauthorized";

export type Completeness = "full" | "partial" | "minimal";

export interface LimitationFlags {
  /** The tool cut its own output at a size, line or result limit. */
  truncated: boolean;
  /** The result, or the knowledge the call acted on, is out of date. */
  stale: boolean;
  /** The result covers a part of the whole: a chosen window, or one page of several. */
  limited_scope: boolean;
  requires_human_review: boolean;
  sensitive_content: boolean;
}

/**
 * - `info`: recorded; the model is not told.
 * - `warning`: the result is usable, with a caveat.
 * - `error`: the call did not do what it was for.
 */
export type Severity = "info" | "warning" | "error";

/** What a finding does to the envelope. An omitted field keeps the default for the finding's code or severity. */
export interface FindingEffect {
  status?: ResultStatus;
  /** 0 to 1. The envelope takes the lowest of its findings. */
  confidence?: number;
  completeness?: Completeness;
  /** 0 to 1. Set only where the result's age is known. */
  freshness?: number;
  limitations?: (keyof LimitationFlags)[];
  /** Whether the finding is worth a reminder. False where the result's own text already says it. */
  remind?: boolean;
}

/** The part of a longer output that a cut result holds. `from` and `to` count from 1 and are inclusive. */
export interface KeptRange {
  unit: "lines" | "chars";
  from: number;
  to: number;
  total: number;
}

/** How one command of a shell line ended, as the shell itself reported it. */
export interface CommandStatus {
  /** The simple command as written. */
  command: string;
  exitCode: number;
  /** Its place in `parseShell(line).commands`. Without it, `command` is matched. */
  index?: number;
}

/** One thing noticed about a call. Everything else in an envelope is derived from its findings. */
export interface Finding {
  /** Stable and kebab-case, such as `masked-failure`. */
  code: string;
  severity: Severity;
  /** One factual line. */
  message: string;
  /** What to do next, as one line. */
  suggestion?: string;
  /** The bounded piece of output that caused the finding. */
  evidence?: string;
  /** The executable concerned, such as the absent one of a `missing-command`. */
  command?: string;
  kept?: KeptRange;
  /** The exit codes that the finding rests on, where the shell reported them. A long command is given by its name. */
  statuses?: CommandStatus[];
  effect?: FindingEffect;
}
