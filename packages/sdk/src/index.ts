export type { Awareness, Finding, LogRecord } from "@toolsense/envelope-types";
export type {
  CaptureRecord,
  McpBridge,
  McpResult,
  McpServerStatus,
  SkillReceipt,
  SkillRecord,
} from "@toolsense/pi-host";
export type {
  ApprovalRequest,
  Approve,
  ConfigInput,
  Detector,
  Notice,
  Observation,
  Receipt,
  ReceiptCheck,
  Scanner,
  ScanRequest,
  ScanVerdict,
  ToolsenseOptions,
} from "@toolsense/pipeline";
export { createSessionConfig, type SessionConfig, type SessionConfigOptions } from "./create-session-config.ts";
export { receiptOf } from "./receipt-of.ts";
export type { ShellTool } from "./shell-tool.ts";
export { type FunctionOptions, wrapFunction } from "./wrap-function.ts";
export { type PiTool, wrapTools } from "./wrap-tools.ts";
