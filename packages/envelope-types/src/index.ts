export type {
  Awareness,
  OwnAwareness,
  QualitySignals,
  ResultMeta,
  ToolResultEnvelope,
} from "./envelope.ts";
export type {
  CommandStatus,
  Completeness,
  Finding,
  FindingEffect,
  KeptRange,
  LimitationFlags,
  ResultStatus,
  Severity,
} from "./finding.ts";
export { type CallRecord, type GateRecord, LOG_VERSION, type LogRecord, type SeenRecord } from "./log-record.ts";
