import type { Scanner } from "../after/scan/scanners.ts";
import type { CommandRules, SafetyMode } from "../config/types.ts";
import type { SentResult } from "../sent/seen-check.ts";
import type { SeenNote } from "../sent/seen-watch.ts";

/** What an adapter's commands may see and change of the gate. */
export interface GateControls {
  mode: SafetyMode;
  /** Planted instructions were seen, so writes are confirmed whatever the mode. */
  readonly wary: boolean;
  /** The forms that the user has allowed "always" in this project. */
  readonly grants: { list(): string[]; revoke(forms: readonly string[]): void };
  /** Adds rules for a program, for this session. */
  register(program: string, rules: CommandRules): void;
  hasRulesFor(program: string): boolean;
}

export interface ScanControls {
  /** The user has asked that secrets pass for the rest of the session. */
  revealed: boolean;
  /** A scan has stopped a call or withheld a result in this session. */
  readonly hasDenied: boolean;
  /** Redacts text that the adapter stores or sends itself, whatever `scan.secrets` says. Never rejects. */
  clean(text: string): Promise<string>;
  /** Redacts at once, without the rules that must be loaded. */
  mask(text: string): string;
  /** Runs these on later calls too. */
  addScanners(scanners: readonly Scanner[]): void;
}

export interface SeenControls {
  readonly active: boolean;
  /** Says why results may be absent from the next request. `moved` is a change of branch or model. */
  excuse(why: "compaction" | "moved"): void;
  /** Takes results as the host stored them, before any request is made. Never rejects. */
  stored(results: readonly SentResult[]): Promise<SeenNote | undefined>;
}
