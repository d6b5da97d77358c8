/** TypeBox schemas of the types of the main entry. A separate entry, because TypeBox is slow to load. */
import type { Static, TSchema } from "typebox";
import * as Type from "typebox";
import type { Awareness, QualitySignals, ResultMeta, ToolResultEnvelope } from "./envelope.ts";
import type { Finding, LimitationFlags } from "./finding.ts";
import { LOG_VERSION, type LogRecord } from "./log-record.ts";

const Share = Type.Number({ minimum: 0, maximum: 1 });
const Count = Type.Integer({ minimum: 0 });
const Latency = Type.Number({ minimum: 0 });
const Timestamp = Type.String({ format: "date-time" });
const Texts = Type.Array(Type.String());
const Status = Type.Enum(["success", "partial", "failure", "timeout", "unauthorized"]);
const Completeness = Type.Enum(["full", "partial", "minimal"]);

export const ResultMetaSchema = Type.Object({
  tool_name: Type.String(),
  invocation_id: Type.String(),
  latency_ms: Latency,
  retries: Count,
  timestamp: Timestamp,
});

export const QualitySignalsSchema = Type.Object({
  confidence: Share,
  completeness: Completeness,
  freshness: Type.Optional(Share),
  accuracy: Type.Optional(Share),
});

export const LimitationFlagsSchema = Type.Object({
  truncated: Type.Boolean(),
  stale: Type.Boolean(),
  limited_scope: Type.Boolean(),
  requires_human_review: Type.Boolean(),
  sensitive_content: Type.Boolean(),
});

export const FindingSchema = Type.Object({
  code: Type.String({ pattern: "^[a-z][a-z0-9]*(-[a-z0-9]+)*$" }),
  severity: Type.Enum(["info", "warning", "error"]),
  message: Type.String(),
  suggestion: Type.Optional(Type.String()),

  evidence: Type.Optional(Type.String()),
  command: Type.Optional(Type.String()),
  kept: Type.Optional(Type.Object({ unit: Type.Enum(["lines", "chars"]), from: Count, to: Count, total: Count })),
  statuses: Type.Optional(
    Type.Array(Type.Object({ command: Type.String(), exitCode: Count, index: Type.Optional(Count) })),
  ),
  effect: Type.Optional(
    Type.Object({
      status: Type.Optional(Status),
      confidence: Type.Optional(Share),
      completeness: Type.Optional(Completeness),
      freshness: Type.Optional(Share),
      limitations: Type.Optional(Type.Array(Type.KeyOf(LimitationFlagsSchema))),
      remind: Type.Optional(Type.Boolean()),
    }),
  ),
});

const judgement = {
  status: Status,
  quality: QualitySignalsSchema,
  limitations: LimitationFlagsSchema,
  warnings: Texts,
  suggestions: Texts,
};
const awareness = { ...judgement, meta: ResultMetaSchema, findings: Type.Array(FindingSchema) };

export const AwarenessSchema = Type.Object(awareness);

/** The schema of an envelope whose `result` follows the given schema. */
export function envelopeSchema<Result extends TSchema>(
  result: Result,
): Type.TObject<typeof awareness & { result: Result }> {
  return Type.Object({ ...awareness, result });
}

export const ToolResultEnvelopeSchema = envelopeSchema(Type.Unknown());

const record = {
  v: Type.Literal(LOG_VERSION),
  timestamp: Timestamp,
  session: Type.String(),
  host: Type.Optional(Type.String()),
  tool: Type.String(),
  invocation_id: Type.String(),
};

export const LogRecordSchema = Type.Union([
  Type.Object({
    ...record,
    ...judgement,
    type: Type.Literal("call"),
    latency_ms: Latency,
    codes: Texts,
    exit_codes: Type.Optional(Type.Array(Count)),
    gate: Type.Optional(
      Type.Object({
        decision: Type.Enum(["allowed", "approved", "blocked"]),
        by: Type.Enum(["policy", "user", "grant", "headless", "scan", "error"]),
        level: Type.Union([Type.Enum(["READ", "WRITE"]), Type.Null()]),
        destructive: Type.Boolean(),
        reason: Type.Optional(Type.String()),
      }),
    ),
    command: Type.Optional(Type.String()),
    findings: Type.Optional(Type.Array(FindingSchema)),
    reminder: Type.Optional(Type.String()),
    answer: Type.Optional(Type.Literal(true)),
  }),
  Type.Object({
    ...record,
    type: Type.Literal("seen"),
    kind: Type.String(),
    command: Type.Optional(Type.String()),
    position: Type.Optional(Type.String()),
    original_chars: Count,
    seen_chars: Count,
    cause: Type.Optional(Type.String()),
    lost: Type.Optional(Type.Array(Type.Tuple([Count, Count]))),
    lost_keys: Type.Optional(Texts),
    text: Type.Optional(Type.Object({ original: Type.String(), seen: Type.String() })),
  }),
]);

// The type check fails here when a schema and its type drift apart, even by an optional field.
type Filled<T> = T extends object ? { [Key in keyof T]-?: Filled<T[Key]> } : T;
type Mutual<A, B> = [A, B] extends [B, A] ? true : false;
type InStep<Schema extends TSchema, T> = Mutual<Static<Schema>, T> & Mutual<Filled<Static<Schema>>, Filled<T>>;
true satisfies InStep<typeof ResultMetaSchema, ResultMeta> &
  InStep<typeof QualitySignalsSchema, QualitySignals> &
  InStep<typeof LimitationFlagsSchema, LimitationFlags> &
  InStep<typeof FindingSchema, Finding> &
  InStep<typeof AwarenessSchema, Awareness> &
  InStep<typeof ToolResultEnvelopeSchema, ToolResultEnvelope> &
  InStep<typeof LogRecordSchema, LogRecord>;
