import type { CallRecord } from "@toolsense/envelope-types";
import { lazily } from "@toolsense/support/lazy";

/** A finished span as plain data. Times are in milliseconds since 1970. */
export interface Span {
  name: string;
  startTime: number;
  endTime: number;
  attributes: Record<string, string | number | string[]>;
  failed: boolean;
}

export interface Tracing {
  emit(span: Span): void;
  /** Sends what is waiting. It must not take long when the collector is down. */
  close?(): Promise<void>;
}

/** Emits through the tracer provider that the application has registered, under whichever span is active. */
export async function hostTracing(): Promise<Tracing> {
  const { trace, SpanStatusCode } = await lazily(() => import("@opentelemetry/api"));
  return {
    emit({ name, startTime, endTime, attributes, failed }) {
      const span = trace.getTracer("toolsense").startSpan(name, { startTime, attributes });
      if (failed) span.setStatus({ code: SpanStatusCode.ERROR });
      span.end(endTime);
    },
  };
}

export interface SpanDetails {
  /** Empty if the provider gave none. */
  callId: string;
  exitCode: number | undefined;
  /** Both redacted and bounded. */
  content?: { input: string; result: string } | undefined;
}

/** The `execute_tool` span of a call, in OpenTelemetry's GenAI conventions. */
export function spanOf(record: CallRecord, { callId, exitCode, content }: SpanDetails): Span {
  const { tool, status, codes, gate, quality } = record;
  const failed = status !== "success" && status !== "partial";
  const attributes: Span["attributes"] = {
    "gen_ai.operation.name": "execute_tool",
    "gen_ai.tool.name": tool,
    "gen_ai.tool.type": "function",
    ...(callId && { "gen_ai.tool.call.id": callId }),
    "gen_ai.conversation.id": record.session,
    "toolsense.invocation_id": record.invocation_id,
    "toolsense.status": status,
    "toolsense.confidence": quality.confidence,
    "toolsense.findings": codes,
    ...(failed && { "error.type": record.findings?.find(({ severity }) => severity === "error")?.code ?? status }),
    ...(exitCode !== undefined && { "process.exit.code": exitCode }),
    ...(gate && {
      "toolsense.gate.decision": gate.decision,
      "toolsense.gate.by": gate.by,
      "toolsense.gate.level": gate.level ?? "unknown",
    }),
    ...(content && { "gen_ai.tool.call.arguments": content.input }),
    ...(content && !failed && { "gen_ai.tool.call.result": content.result }),
  };
  const startTime = Date.parse(record.timestamp);
  return { name: `execute_tool ${tool}`, startTime, endTime: startTime + record.latency_ms, attributes, failed };
}
