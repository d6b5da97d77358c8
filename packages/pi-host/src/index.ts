/** What toolsense's Pi adapters share. It is no public API: use `@toolsense/sdk` or `@toolsense/pi-extension`. */
export { CallHooks } from "./call-hooks.ts";
export { createExtension } from "./extension/create-extension.ts";
export type {
  CaptureRecord,
  CaptureSink,
  FeatureOptions,
  LiveSession,
  McpBridge,
  McpResult,
  McpServerStatus,
  Plan,
  Preset,
  SessionListener,
  SkillReceipt,
  SkillRecord,
} from "./features/types.ts";
export { hookedSessions } from "./hooked-sessions.ts";
export { resultsIn } from "./payload.ts";
export type { PiMessage } from "./pi-events.ts";
export { type PiControls, PiSession } from "./pi-session.ts";
export { BUILT_IN_TOOLS, fullOutputFileOf, parentOf, piFields, textResult } from "./results.ts";
export { ShellEnv } from "./shell-env.ts";
