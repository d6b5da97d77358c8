import type { Awareness } from "@toolsense/envelope-types";
import type { Action, OutputCut, ShellResult } from "@toolsense/quality-infer";
import type { SafetyLevel } from "@toolsense/safety-registry";
import type { Recorder } from "@toolsense/shell-parse/node";

/** Text, an image, or whatever else a host has. Blocks that are not text pass through untouched. */
export interface ContentBlock {
  type: string;
  text?: string;
}

/** A tool's claims about itself, with the meaning that MCP gives them. */
export interface ToolAnnotations {
  readOnlyHint?: boolean;
  destructiveHint?: boolean;
}

/** A call that is about to run. */
export interface ToolCall {
  /** The host's id for the call. */
  id: string;
  tool: string;
  input: unknown;
  /** The id of the script call that made this one. Its result goes to that script, not to the model. */
  parentId?: string;
  annotations?: ToolAnnotations;
  /** What it does. Default: what the tool's name says, as for Pi's tools and `write_file`. */
  action?: Action;
  /** Short for an `action` that runs a shell command. */
  shell?: { command: string; dialect?: "posix" | "powershell" };
  /** It only calls other tools, and each of those calls comes through the pipeline too. */
  delegates?: boolean;
  signal?: AbortSignal;
}

export interface ToolResult {
  content: ContentBlock[];
  details?: unknown;
  structuredContent?: unknown;
  isError: boolean;
}

/** What else a host knows about a result. */
export interface ResultContext extends ShellResult {
  /** The host has cut the result. */
  cut?: OutputCut;
  /** A temporary file in which the host keeps the uncut output. It is read, and redacted or emptied with the result. */
  fullOutputFile?: string;
  /**
   * The host cannot change this result (`never`), or can only withhold it (`whole`). The scans then warn of what they
   * would have redacted or withheld. Default: the host hands on the outcome in its place.
   */
  replace?: "never" | "whole" | undefined;
  /** The text as the tool gave it, where something changed it before the pipeline saw it. */
  originalText?: string;
  /** When the call ended and how long it took, for a call replayed from a transcript. */
  recorded?: { timestamp: string; latencyMs: number };
}

/** What the host hands on in place of the tool's result. Parts that did not change keep their identity. */
export interface Outcome extends ToolResult {
  /** Absent when toolsense is off for this tool. It is also in `details._awareness`, unless `details` is no object. */
  awareness?: Awareness;
  /** The text that was put before the result. */
  reminder?: string;
  /** A user's scanner warned, so whoever gets the result must read its text. */
  mustRead?: boolean;
  /** The host should end the run once this result is recorded. */
  endRun?: boolean;
}

export type Admission =
  | { blocked: Outcome }
  | {
      blocked?: undefined;
      /** What to run the tool with. It is the call's own input unless a placeholder was restored or a question asked. */
      input: unknown;
      /** A person or a grant approved exactly this input. */
      approved: boolean;
      /** Takes the tool's result, or its thrown error as a result with `isError`. Only the first is logged. Never rejects. */
      finish(result: ToolResult, context?: ResultContext): Promise<Outcome>;
      /** Logs a call that the host did not run after all. `told` is what the model gets. After `finish`, it does nothing. */
      stopped(told: ToolResult): Promise<void>;
      /** Leaves the call in the session's store, for a host that gives its result to `pipeline.finish` in another process. */
      defer(): void;
    };

export interface ApprovalPart {
  /** The simple command, or the tool and its target. */
  text: string;
  reason: string;
  destructive: boolean;
  /** What of the user's it would lose, and whether a copy is kept. Absent if there is no telling. */
  atStake?: string | undefined;
}

/** A question for a person. Its strings are raw: `prompt` is the one that is safe to print. */
export interface ApprovalRequest {
  tool: string;
  input: unknown;
  /** The whole command, for a shell tool. */
  command?: string;
  level: SafetyLevel | null;
  destructive: boolean;
  /** The reason of the first part. */
  reason: string;
  /** The parts that need consent. */
  parts: ApprovalPart[];
  /** The forms that "always" would allow from now on. Empty when this call can be allowed only once. */
  grants: string[];
  /** All of the above as text, with control characters made visible. */
  prompt: string;
  /** Aborted when the answer is no longer needed. */
  signal: AbortSignal;
}

export type Question = Omit<ApprovalRequest, "signal">;

/** Anything but `true` and `"always"` refuses the call, and so does a throw. Questions come one at a time. */
export type Approve = (request: ApprovalRequest) => boolean | "always" | Promise<boolean | "always">;

/** Something for the user, not the model. Its text is safe to print. */
export interface Notice {
  level: "info" | "warning" | "error";
  message: string;
}

export interface BeforeOptions {
  /** Who can be asked about this call, in place of the pipeline's own `approve`. */
  approve?: Approve | undefined;
  /** Tells apart two adapters that share this pipeline and see the same call. */
  layer?: object;
  /**
   * Gives the recorder whose `env` the call's shell will get, so that the result is judged by each command's exit status.
   * It is called only for a line that can hide one, and not with `shell.observe: false`.
   */
  recorder?: (() => Recorder) | undefined;
}
