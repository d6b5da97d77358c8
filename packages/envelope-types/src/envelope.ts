import type { Completeness, Finding, LimitationFlags, ResultStatus } from "./finding.ts";

export interface ResultMeta {
  tool_name: string;
  /** Such as `bash-42`. Unique within a session, also under parallel calls. */
  invocation_id: string;
  latency_ms: number;
  /** How many times in a row this same call had already failed the same way. */
  retries: number;
  /** ISO 8601. */
  timestamp: string;
}

export interface QualitySignals {
  /** 0 to 1: how far the result can be taken at face value. It comes from a table of findings. */
  confidence: number;
  completeness: Completeness;
  /** 0 to 1. Present only where the result's age is known. */
  freshness?: number;
  /** 0 to 1. Never inferred: present only where the tool reports it. */
  accuracy?: number;
}

/** The envelope without a copy of the result, as stored in a result's `details._awareness`. */
export interface Awareness {
  status: ResultStatus;
  meta: ResultMeta;
  quality: QualitySignals;
  limitations: LimitationFlags;
  warnings: string[];
  suggestions: string[];
  findings: Finding[];
}

/** A tool's result together with what is known about how far it can be trusted. */
export interface ToolResultEnvelope<T = unknown> extends Awareness {
  result: T;
}

/** What a tool may say about its own result in `details._awareness`. It wins over inference. */
export interface OwnAwareness {
  status?: ResultStatus;
  meta?: Partial<ResultMeta>;
  quality?: Partial<QualitySignals>;
  limitations?: Partial<LimitationFlags>;
  warnings?: string[];
  suggestions?: string[];
  findings?: Finding[];
}
