import type { LogRecord } from "@toolsense/envelope-types";
import type { Detector } from "@toolsense/quality-infer";
import type { Scanner } from "./after/scan/scanners.ts";
import type { Approve, Notice } from "./call/types.ts";
import type { ConfigOptions } from "./config/load.ts";
import type { Tracing } from "./log/spans.ts";
import type { SessionStore } from "./session/store.ts";

/** What a user of any adapter can set. */
export interface ToolsenseOptions extends ConfigOptions {
  /** Answers the gate's questions. Without it, `safety.headless` decides. */
  approve?: Approve;
  /** Keeps "always" answers in the user's agent directory, and honours those stored there. Default: this session only. */
  persistGrants?: boolean;
  /** Run after the built-in ones. One that throws costs only its own findings. */
  detectors?: readonly Detector[];
  /** Run beside those of `scan.scanners`. */
  scanners?: readonly Scanner[];
  /** The session's name in the log. Default: a random id. */
  sessionId?: string;
  /** Gets what the user should know: a faulty setting, a missing command, a block. Default: standard error. */
  onNotice?(notice: Notice): void;
  /** Gets each log record, also when `logEnvelopes` is false. */
  onRecord?(record: LogRecord): void;
}

/** What only an adapter sets. */
export interface PipelineOptions extends ToolsenseOptions {
  /**
   * The calls are from a transcript. No file is looked at and no program is run; nothing is asked, blocked or logged;
   * a destructive command gets a finding.
   */
  replay?: boolean;
  /** The coding agent's name in the log, such as `claude`. */
  host?: string;
  /** Names this build of toolsense, for a host that starts a process for each step. Parsed settings are then cached. */
  build?: string | undefined;
  /** The adapter passes on what the model is sent, so results are remembered for comparing. */
  checksSeen?: boolean;
  /** Where the session's memory is kept. Default: in this process. */
  store?: SessionStore;
  /** Called if `otel.enabled` is set. Default: the tracer provider that the application has registered. */
  openTracing?(onFault: (error: unknown) => void): Promise<Tracing | undefined>;
}
