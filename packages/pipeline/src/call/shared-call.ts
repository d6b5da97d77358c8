import type { Finding, GateRecord } from "@toolsense/envelope-types";
import type { Detector } from "@toolsense/quality-infer";
import type { Redactor } from "@toolsense/result-scan";
import { isRecord } from "@toolsense/support/values";
import type { ReadyScanner } from "../after/scan/scanners.ts";
import type { ScanPolicy } from "../config/types.ts";
import type { Step } from "../ending/work.ts";
import type { Outcome, ResultContext, ToolCall, ToolResult } from "./types.ts";

/**
 * What the layers of toolsense around one call know of each other, such as the extension and `wrapTools()`. Each
 * layer's gate has its say; the result is judged once, by the layer that gets it first, with what all have asked for.
 */
export interface SharedCall {
  id: string;
  tool: string;
  parentId: string | undefined;
  layers: Set<object>;
  /** The pipelines that have admitted the call, each with its number for it, and those that have noted its outcome. */
  admitted: Map<object, number>;
  settled: Set<object>;
  policy: ScanPolicy | undefined;
  scanners: ReadyScanner[];
  detectors: Set<Detector>;
  /** From the checks before the call. */
  findings: Finding[];
  gate: GateRecord | undefined;
  /** Set by the layer that judged the result. */
  judged?: JudgedResult;
}

export interface JudgedResult {
  outcome: Outcome;
  redactor: Redactor;
  /** The call's command or main argument, redacted. Set only if there was reason to record it. */
  subject?: string;
  notice?: string | undefined;
  /** For the memory of the other layers. */
  step?: Step | undefined;
  /** Of a shell call. */
  exitCode?: number | undefined;
  statuses?: ResultContext["statuses"];
  /** The text as the tool gave it, where that differs from what the pipeline was handed. */
  originalText?: string | undefined;
}

/** Global, because the layers can be separate copies of this code, of different releases: keep its name and shape. */
const KEY = Symbol.for("toolsense.claims.v1");

/** By a call's input, which hosts pass to each layer as the same object, and once it is judged also by the content of its outcome. */
function sharedCalls(): WeakMap<object, SharedCall> {
  const holder = globalThis as { [KEY]?: WeakMap<object, SharedCall> };
  holder[KEY] ??= new WeakMap();
  return holder[KEY];
}

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** The record that an outer layer keeps of this call, or a new one. */
export function joinSharedCall(call: ToolCall, layer: object): SharedCall {
  const outer = isObject(call.input) ? sharedCalls().get(call.input) : undefined;
  if (outer?.id === call.id && outer.tool === call.tool && !outer.judged && !outer.layers.has(layer)) {
    outer.layers.add(layer);
    return outer;
  }
  const { id, tool, parentId } = call;
  const sets = {
    layers: new Set([layer]),
    admitted: new Map<object, number>(),
    settled: new Set<object>(),
    detectors: new Set<Detector>(),
  };
  return { id, tool, parentId, ...sets, policy: undefined, scanners: [], findings: [], gate: undefined };
}

/** Lets an inner layer that is handed `input` find the record. */
export function shareCall(input: unknown, shared: SharedCall): void {
  if (isObject(input)) sharedCalls().set(input, shared);
}

/** The judgement of an inner layer that got a copy of the input, if `result` is just what that layer gave. */
export function judgedInside(shared: SharedCall, result: ToolResult): JudgedResult | undefined {
  const { id, judged } = sharedCalls().get(result.content) ?? {};
  const outcome = judged?.outcome;
  // Details that are the tool's own prove nothing: it may return the same objects each time.
  if (!isRecord(result.details) || result.details._awareness !== outcome?.awareness) return undefined;
  const untouched =
    outcome?.details === result.details &&
    (result.structuredContent ?? outcome?.structuredContent) === outcome?.structuredContent;
  return id === shared.id && outcome?.content === result.content && untouched ? judged : undefined;
}
