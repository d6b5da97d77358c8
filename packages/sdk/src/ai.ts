export type { Awareness, Finding, LogRecord } from "@toolsense/envelope-types";
export type { ApprovalRequest, Approve, ConfigInput, Detector, Notice, Receipt, Scanner } from "@toolsense/pipeline";
export { ToolBlockedError } from "./ai/errors.ts";
export type { AiToolsOptions } from "./ai/options.ts";
export { type ToolApprovals, toolApprovals, wrapTools } from "./ai/wrap-tools.ts";
export { receiptOf } from "./receipt-of.ts";
export type { ShellTool } from "./shell-tool.ts";
