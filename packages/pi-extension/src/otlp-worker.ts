// The thread that holds OpenTelemetry's SDK and talks to the collector.
import { parentPort } from "node:worker_threads";
import { SpanStatusCode } from "@opentelemetry/api";
import { getNumberFromEnv, getStringFromEnv } from "@opentelemetry/core";
import {
  defaultResource,
  detectResources,
  resourceAttributesEnvDetector,
  resourceFromAttributes,
  serviceNameEnvDetector,
} from "@opentelemetry/resources";
import {
  AlwaysOffSampler,
  AlwaysOnSampler,
  BatchSpanProcessor,
  type Sampler,
  type SpanExporter,
  TraceIdRatioBasedSampler,
  TracerProvider,
} from "@opentelemetry/sdk-trace";
import type { Span } from "@toolsense/pipeline";

/** The exporters read the endpoint, headers, compression, certificates and timeout from the environment themselves. */
async function openExporter(): Promise<SpanExporter> {
  const protocol =
    getStringFromEnv("OTEL_EXPORTER_OTLP_TRACES_PROTOCOL") ??
    getStringFromEnv("OTEL_EXPORTER_OTLP_PROTOCOL") ??
    "http/protobuf";
  if (protocol === "http/json")
    return new (await import("@opentelemetry/exporter-trace-otlp-http")).OTLPTraceExporter();
  if (protocol === "http/protobuf")
    return new (await import("@opentelemetry/exporter-trace-otlp-proto")).OTLPTraceExporter();
  throw new Error(`the OTLP protocol ${protocol} is not supported; use http/protobuf or http/json`);
}

/** Our spans have no parents, so a parent-based sampler is the one that it falls back on. */
function sampler(): Sampler {
  const name = getStringFromEnv("OTEL_TRACES_SAMPLER") ?? "";
  if (name.endsWith("traceidratio"))
    return new TraceIdRatioBasedSampler(getNumberFromEnv("OTEL_TRACES_SAMPLER_ARG") ?? 1);
  return name.endsWith("always_off") ? new AlwaysOffSampler() : new AlwaysOnSampler();
}

async function openProvider(): Promise<TracerProvider> {
  const processor = new BatchSpanProcessor({
    exporter: await openExporter(),
    scheduledDelayMillis: getNumberFromEnv("OTEL_BSP_SCHEDULE_DELAY"),
    exportTimeoutMillis: getNumberFromEnv("OTEL_BSP_EXPORT_TIMEOUT"),
    maxQueueSize: getNumberFromEnv("OTEL_BSP_MAX_QUEUE_SIZE"),
    maxExportBatchSize: getNumberFromEnv("OTEL_BSP_MAX_EXPORT_BATCH_SIZE"),
  });
  return new TracerProvider({
    resource: defaultResource()
      .merge(resourceFromAttributes({ "service.name": "pi" }))
      .merge(detectResources({ detectors: [resourceAttributesEnvDetector, serviceNameEnvDetector] })),
    sampler: sampler(),
    spanLimits: {
      attributeValueLengthLimit:
        getNumberFromEnv("OTEL_SPAN_ATTRIBUTE_VALUE_LENGTH_LIMIT") ??
        getNumberFromEnv("OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT"),
    },
    spanProcessors: [processor],
  });
}

const provider = await openProvider();
const tracer = provider.getTracer("toolsense");

parentPort?.on("message", async (message: Span | "close") => {
  if (message === "close") return parentPort?.postMessage(await provider.shutdown().then(() => "closed", String));
  const { name, startTime, endTime, attributes, failed } = message;
  tracer
    .startSpan(name, { startTime, attributes })
    .setStatus({ code: failed ? SpanStatusCode.ERROR : SpanStatusCode.UNSET })
    .end(endTime);
});
parentPort?.postMessage("ready");
