import type { Thresholds } from "@toolsense/quality-infer";
import type { SafetyLevel } from "@toolsense/safety-registry";
import type { PackageManager, ToolEntry } from "@toolsense/tool-db";

export type SafetyMode = "off" | "destructive" | "ask" | "read-only";

/** `DESTRUCTIVE` is a WRITE that the default mode asks about. */
export type ToolLevel = SafetyLevel | "DESTRUCTIVE";

/** A line for the system's shell, or a program and its arguments. */
export type ExternalCommand = string | string[];

/** The rules for one program, as `SafetyRegistry.register` takes them. */
export interface CommandRules {
  patterns: Record<string, SafetyLevel>;
  default?: SafetyLevel;
}

export interface CommandScanner {
  command: ExternalCommand;
  name?: string;
  /** Default `after`. */
  when?: "before" | "after" | "both";
  /** Where it runs. Default: the project's folder. */
  cwd?: string;
  timeoutMs?: number;
}

/** A program that reports a failure in its output alone. */
export interface FailureRule {
  /** A glob over one command of a line. */
  command: string;
  /** A regular expression for one line of the output. */
  failsWhen: string;
}

/** A finding that is not wanted. `command` and `tool` are globs. */
export interface IgnoreRule {
  code: string;
  command?: string;
  tool?: string;
}

export interface McpServerConfig {
  command: string;
  args?: string[];
  env?: Record<string, string>;
  cwd?: string;
  timeoutMs?: number;
}

/** Every setting, with its value in force. The manual's page on configuration describes each. */
export interface Config {
  enabled: boolean;
  injectReminders: boolean;
  logEnvelopes: boolean;
  envelopeLogPath: string;
  maxLogBytes: number;
  maxLogFiles: number;
  maxWarningsInReminder: number;
  thresholds: Thresholds;
  excludedTools: string[];
  safety: {
    mode: SafetyMode;
    headless: "block" | "allow-kept" | "allow";
    askTimeoutMs: number;
    disposable: string[];
    protectedPaths: string[];
    commands: Record<string, CommandRules>;
    tools: Record<string, ToolLevel>;
  };
  undo: { enabled: boolean; maxFileBytes: number; maxTotalBytes: number; maxAgeDays: number };
  shell: { observe: boolean };
  rules: FailureRule[];
  ignore: IgnoreRule[];
  missing: {
    action: "off" | "hint" | "stop" | "abort";
    manager: PackageManager | "auto";
    tools: Record<string, ToolEntry>;
  };
  scan: {
    secrets: "off" | "warn" | "redact" | "block";
    injection: "off" | "warn" | "block";
    failurePolicy: "warn" | "block";
    askAfterInjection: boolean;
    timeoutMs: number;
    allow: { paths: string[]; patterns: string[] };
    scanners: CommandScanner[];
  };
  ending: { action: "off" | "notify" | "correct" };
  seen: { enabled: boolean; storeText: boolean };
  otel: { enabled: boolean; content: boolean };
  mcpServers: Record<string, McpServerConfig>;
  context: { command: ExternalCommand | undefined; timeoutMs: number };
  capture: { command: ExternalCommand | undefined; file: string | undefined; timeoutMs: number };
  skills: { receipts: boolean };
}

type Loose<Value> = [Value] extends [string[]] ? readonly string[] | string : Value;

type Group<Settings> = { [Key in keyof Settings]?: Loose<Settings[Key]> };

type Groups =
  | "thresholds"
  | "safety"
  | "shell"
  | "undo"
  | "missing"
  | "ending"
  | "seen"
  | "otel"
  | "context"
  | "capture"
  | "skills";

/** Settings as the file has them: any of them, nested or with dotted keys. */
export type ConfigInput = Group<Omit<Config, Groups | "scan">> & { [Key in Groups]?: Group<Config[Key]> } & {
  scan?: Group<Omit<Config["scan"], "allow">> & { allow?: Group<Config["scan"]["allow"]> | readonly string[] };
  [dotted: `${string}.${string}`]: unknown;
};

/** One source's valid settings, by dotted key. */
export type Layer = Map<string, unknown>;

export type ScanPolicy = Pick<Config["scan"], "secrets" | "injection" | "failurePolicy">;
