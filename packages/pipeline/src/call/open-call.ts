import type { ResultMeta } from "@toolsense/envelope-types";
import type { Carried } from "../after/nested.ts";
import type { ReadyScanner } from "../after/scan/scanners.ts";
import { STRICTNESS, stricter } from "../config/defaults.ts";
import type { Matcher } from "../config/globs.ts";
import type { LoadedConfig } from "../config/load.ts";
import type { PipelineOptions } from "../options.ts";
import type { StartedCall } from "../session/memory.ts";
import type { SharedCall } from "./shared-call.ts";
import type { ToolCall } from "./types.ts";

/** A call that has no outcome yet. */
export interface OpenCall {
  call: ToolCall;
  shared: SharedCall;
  meta: ResultMeta;
  /** What is already known: from the checks before the call, and from a script's nested calls. */
  known: Carried;
  /** Gets no reminder but for the scans'. */
  quiet: boolean;
  /** It is no step of this session: what came before has no bearing on it, and it has none on what follows. */
  outOfTurn?: boolean;
  /** For a call that ran. */
  started?: StartedCall;
}

/** What a session's settings ask of each call. */
interface Settings {
  loaded: LoadedConfig;
  options: PipelineOptions;
  scan: { scanners: readonly ReadyScanner[] };
  isQuiet: Matcher;
}

/** The envelope is stored with every result and holds the name already, so a long one gives only its first word. */
const shortName = (tool: string): string => (tool.length <= 16 ? tool : (/[a-z0-9]{1,16}/i.exec(tool)?.[0] ?? "call"));

export function openCall(parts: Settings, call: ToolCall, shared: SharedCall, invocation: number): OpenCall {
  const meta: ResultMeta = {
    tool_name: call.tool,
    invocation_id: `${shortName(call.tool)}-${invocation}`,
    latency_ms: 0,
    retries: 0,
    timestamp: new Date().toISOString(),
  };
  const quiet = !parts.loaded.config.injectReminders || parts.isQuiet(call.tool);
  return { call, shared, meta, known: { findings: [] }, quiet };
}

/** Adds what this session wants done to the result, and gives the scanners that no other layer has brought. */
export function addChecks({ loaded, options, scan }: Settings, shared: SharedCall): ReadyScanner[] {
  const own = loaded.config.scan;
  const { secrets, injection, failurePolicy } = shared.policy ?? own;
  shared.policy = {
    secrets: stricter(STRICTNESS["scan.secrets"], secrets, own.secrets),
    injection: stricter(STRICTNESS["scan.injection"], injection, own.injection),
    failurePolicy: stricter(STRICTNESS["scan.failurePolicy"], failurePolicy, own.failurePolicy),
  };
  for (const detector of options.detectors ?? []) shared.detectors.add(detector);
  const fresh = scan.scanners.filter(({ identity }) => !shared.scanners.some((other) => other.identity === identity));
  shared.scanners.push(...fresh);
  return fresh;
}
