export { type Action, actionFromName, isKnown } from "./action.ts";
export { CallHistory, type RepeatedFailures } from "./call-history.ts";
export { type CheckRun, checksIn, mayHideChecks } from "./checks.ts";
export { type DecisiveLine, findDecisiveLines } from "./decisive-lines.ts";
export { type DetectOptions, detect } from "./detect.ts";
export type { Detector } from "./detector.ts";
export { type FindingRule, findingRules, needsReminder } from "./effects.ts";
export { type Judgement, type JudgeOptions, judge, type ShellCall } from "./judge.ts";
export {
  type Observation,
  type OutputCut,
  observe,
  type ShellResult,
  type ShellRun,
  type ToolCall,
} from "./observe.ts";
export { type PiFooters, piFooters } from "./pi/footers.ts";
export { quote } from "./quote.ts";
export { formatReminder, type ReminderOptions } from "./reminder.ts";
export { type SummarizeOptions, summarize } from "./summarize.ts";
export { DEFAULT_THRESHOLDS, type Thresholds } from "./thresholds.ts";
export { readOwnAwareness } from "./validate.ts";
