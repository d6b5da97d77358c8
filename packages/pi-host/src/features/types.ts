import type { ExtensionAPI, ExtensionContext, Skill, ToolDefinition } from "@earendil-works/pi-coding-agent";
import type { Pipeline, Scanner, ToolAnnotations } from "@toolsense/pipeline";
import type { McpServerConfig } from "@toolsense/pipeline/config";

interface Stamp {
  /** The format's version. */
  v: 1;
  session: string;
  timestamp: string;
}

interface Captured extends Stamp {
  /** The same for a prompt and its response. */
  id: string;
  provider: string | undefined;
  model: string | undefined;
  /** With secrets redacted. */
  text: string;
}

/** A prompt, or all that the model wrote in answer to it. */
export type CaptureRecord =
  | (Captured & { type: "prompt" })
  | (Captured & {
      type: "response";
      /** Why the model's last message ended, as Pi names it. Absent if it sent none. */
      stop_reason: string | undefined;
      /** Over all requests for this prompt. `input` includes cached tokens. */
      tokens: { input: number; output: number };
    });

export interface SkillReceipt {
  skill: string;
  /** The path of its SKILL.md. */
  source: string;
  /** Of that file's bytes. */
  sha256: string;
}

/** A skill that reached the model whole, or the model's word that it applied such skills to a prompt. */
export type SkillRecord = Stamp & { prompt_id: string | undefined } & (
    | ({ type: "receipt"; via: "command" | "read" } & SkillReceipt)
    | { type: "guided-use"; skills: SkillReceipt[] }
  );

export interface FeatureOptions {
  /** Gets each prompt and its response, in order. No turn waits for it, and a throw is reported once. */
  onCapture?(record: CaptureRecord): void | Promise<void>;
  /** Gets each skill receipt and guided use. Giving it turns receipts on. A throw is reported once. */
  onReceipt?(record: SkillRecord): void;
  /**
   * Offer `mcp__my-db__link` under that name, and not as Pi's own client spells it, `mcp__my_db__link`. It is true by
   * default in `createSessionConfig()`, since a program may pick its tools by name.
   */
  keepsMcpHyphens?: boolean;
}

export interface McpServerStatus {
  name: string;
  /** A `failed` server is started again by its next call. A `stopped` one is not. */
  state: "running" | "stopped" | "failed";
  pid: number | undefined;
  /** Why it failed. */
  error: string | undefined;
  /** Its tools, by the names that the model knows. They are fixed when the session starts. */
  tools: string[];
}

/** An MCP tool's result, as its server gave it. */
export interface McpResult {
  content: unknown[];
  structuredContent?: unknown;
  isError?: boolean | undefined;
}

/** The session's MCP servers. A method that takes a name rejects if no server has it. */
export interface McpBridge {
  servers(): McpServerStatus[];
  /** Rejects, naming the cause, if the server does not come up. */
  start(name: string): Promise<McpServerStatus>;
  /** Ends the server and all that it started. Its tools stay, and answer that it is stopped. */
  stop(name: string): Promise<McpServerStatus>;
  /** A call of the application's own, by the server's name for the tool. It is not gated, scanned or logged. */
  callTool(name: string, tool: string, input?: Record<string, unknown>, signal?: AbortSignal): Promise<McpResult>;
}

export interface ServerSpec extends McpServerConfig {
  /** Its tools keep their own names, where those are free. */
  bareNames?: boolean;
  /** For tools that say nothing of themselves. */
  annotations?: Record<string, ToolAnnotations>;
}

export interface CaptureSink {
  name: string;
  timeoutMs: number;
  send(record: CaptureRecord, signal: AbortSignal): unknown;
}

export interface ContextSource {
  /** The section of the system prompt. */
  section: string;
  read(signal: AbortSignal): Promise<string>;
}

/** A running Pi session, for a feature that adds to it unasked. */
export interface LiveSession extends Pick<ExtensionAPI, "sendMessage">, Pick<ExtensionContext, "sessionManager"> {
  /** Nothing runs, and the host stays. Never so in `pi --print`. */
  waitsForPrompt(): boolean;
}

/** A feature that follows the running session. Its methods do not throw. */
export interface SessionListener {
  attach(session: LiveSession): void;
  /** The session is over. It may be called twice. */
  detach(): void;
  promptStarted(): Promise<void>;
  /** The turn's results are stored. `goesOn` says that another request follows. */
  turnEnded(goesOn: boolean): Promise<void>;
}

/** Runs a slash command, and gives what to tell the user. A throw is shown as an error. */
export type CommandHandler = (argument: string, ctx: ExtensionContext) => Promise<string | undefined>;

/** What the configuration or a preset wants of a session. */
export interface Plan {
  scanners?: Scanner[];
  servers?: Record<string, ServerSpec>;
  /** Called once the servers are up. `skills` gives Pi's catalogue, as of the latest prompt. */
  tools?(bridge: McpBridge, skills: () => readonly Skill[]): ToolDefinition[];
  context?: ContextSource | undefined;
  sinks?: CaptureSink[];
  /** Turns receipts on, with this name for the tool. */
  guidedUseTool?: string | undefined;
  onGuidedUse?(): void;
  listener?: SessionListener;
  /** For the commands that the preset names. */
  commands?: Record<string, CommandHandler>;
}

/** A session takes each name once, however many adapters bring it. */
export interface Preset {
  name: string;
  /** The description of each of its slash commands. They are registered before the session starts. */
  commands?: Record<string, string>;
  plan(pipeline: Pipeline): Promise<Plan>;
}
