import { quote } from "@toolsense/quality-infer";
import { withDeadline } from "@toolsense/support/deadline";
import { realPath } from "@toolsense/support/paths";
import { runCommand } from "@toolsense/support/run-command";
import { isRecord, messageOf, toJson } from "@toolsense/support/values";
import type { CommandScanner, Config } from "../../config/types.ts";

/** The version of the JSON that an external scanner reads. */
const PROTOCOL_VERSION = 1;

export interface ScanRequest {
  phase: "before" | "after";
  tool: string;
  input: unknown;
  /** After the call: the result's text and structured data, with secrets already redacted. */
  text?: string;
  structuredContent?: unknown;
  isError?: boolean;
}

export interface ScanVerdict {
  decision: "allow" | "warn" | "block";
  reason?: string;
}

/** Returning nothing allows. A throw, a timeout or any other answer is left to `scan.failurePolicy`. */
export type ScanFunction = (
  request: ScanRequest,
  context: { signal: AbortSignal },
) => ScanVerdict | undefined | Promise<ScanVerdict | undefined>;

export type Scanner =
  | ScanFunction
  | CommandScanner
  | (Omit<CommandScanner, "command"> & { scan: ScanFunction; failurePolicy?: "warn" | "block" });

/** A scanner with every default filled in. */
export interface ReadyScanner {
  name: string;
  /** The same for the same scanner in two layers of toolsense, so that it runs once. */
  identity: unknown;
  when: "before" | "after" | "both";
  timeoutMs: number;
  failurePolicy: "warn" | "block";
  scan: ScanFunction;
}

export interface Objection {
  scanner: string;
  decision: "warn" | "block";
  reason: string;
  /** The scanner gave no verdict. */
  failed: boolean;
}

function fromCommand({ command, cwd: folder = "." }: CommandScanner, project: string): ScanFunction {
  const cwd = realPath(project, folder);
  return async (request, { signal }) => {
    const input = `${toJson({ v: PROTOCOL_VERSION, ...request })}\n`;
    const output = (await runCommand(command, { cwd, input, signal, timeoutMs: 0 })).trim();
    try {
      return output ? JSON.parse(output) : undefined;
    } catch {
      throw new Error("its output is not JSON");
    }
  };
}

export function readyScanners(scanners: readonly Scanner[], settings: Config["scan"], cwd: string): ReadyScanner[] {
  return scanners.map((given, index) => {
    const scanner: Exclude<Scanner, ScanFunction> =
      typeof given === "function" ? { name: given.name, scan: given } : given;
    const external = "command" in scanner;
    return {
      name: quote(scanner.name || `scanner ${index + 1}`, 40),
      identity: external ? toJson(scanner) : scanner.scan,
      when: scanner.when ?? "after",
      timeoutMs: scanner.timeoutMs ?? settings.timeoutMs,
      failurePolicy: (external ? undefined : scanner.failurePolicy) ?? settings.failurePolicy,
      scan: external ? fromCommand(scanner, cwd) : scanner.scan,
    };
  });
}

async function consult(
  scanner: ReadyScanner,
  request: ScanRequest,
  signal: AbortSignal | undefined,
): Promise<Objection[]> {
  const { name, timeoutMs, failurePolicy } = scanner;
  try {
    const verdict: unknown = await withDeadline((signal) => scanner.scan(request, { signal }), { timeoutMs, signal });
    if (verdict === undefined) return [];
    const { decision, reason } = isRecord(verdict) ? verdict : ({} as Record<string, unknown>);
    if (decision === "allow") return [];
    if (decision !== "warn" && decision !== "block")
      throw new Error("its answer has no decision of allow, warn or block");
    return [{ scanner: name, decision, reason: typeof reason === "string" ? reason : "", failed: false }];
  } catch (error) {
    return [{ scanner: name, decision: failurePolicy, reason: messageOf(error), failed: true }];
  }
}

/** Runs the scanners of the request's phase side by side. Never rejects. */
export async function runScanners(
  scanners: readonly ReadyScanner[],
  request: ScanRequest,
  signal?: AbortSignal,
): Promise<Objection[]> {
  const due = scanners.filter(({ when }) => when === "both" || when === request.phase);
  return (await Promise.all(due.map((scanner) => consult(scanner, request, signal)))).flat();
}
