export type {
  Awareness,
  Completeness,
  LimitationFlags,
  OwnAwareness,
  QualitySignals,
  ResultMeta,
  ResultStatus,
  ToolResultEnvelope,
} from "./envelope.ts";
export type { CommandStatus, Finding, FindingEffect, KeptRange, Severity } from "./finding.ts";
export { type CallRecord, type GateRecord, LOG_VERSION, type LogRecord, type SeenRecord } from "./log-record.ts";
