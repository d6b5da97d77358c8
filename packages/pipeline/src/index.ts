export type { Action, Detector, Observation, OutputCut } from "@toolsense/quality-infer";
export type { ScanFunction, Scanner, ScanRequest, ScanVerdict } from "./after/scan/scanners.ts";
export { promptOf } from "./before/gate/wording.ts";
export type { ToolInventory } from "./before/unknown-tool.ts";
export { actionOf, pathsOf, shellOf, subjectOf } from "./call/action.ts";
export { isText, textBlock, textOf } from "./call/content.ts";
export { shellContext } from "./call/shell-context.ts";
export type {
  Admission,
  ApprovalRequest,
  Approve,
  BeforeOptions,
  ContentBlock,
  Notice,
  Outcome,
  Question,
  ResultContext,
  ToolAnnotations,
  ToolCall,
  ToolResult,
} from "./call/types.ts";
export type { Config, ConfigInput, SafetyMode } from "./config/types.ts";
export { ownsUp } from "./ending/prose.ts";
export type { Ending, TurnEnd } from "./ending/turn.ts";
export type { Receipt, ReceiptCheck } from "./ending/work.ts";
export type { RecordWriter } from "./log/record-file.ts";
export type { Span, Tracing } from "./log/spans.ts";
export type { PipelineOptions, ToolsenseOptions } from "./options.ts";
export { Pipeline } from "./pipeline.ts";
export type { SentResult } from "./sent/seen-check.ts";
export type { SeenNote } from "./sent/seen-watch.ts";
export type { GateControls, ScanControls, SeenControls } from "./session/controls.ts";
export { fileStore } from "./session/file-store.ts";
export { noticesTo } from "./session/notices.ts";
export { memoryStore, type SessionData, type SessionStore } from "./session/store.ts";
