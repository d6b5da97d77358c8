import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Tracing } from "@toolsense/pipeline";
import { withDeadline } from "@toolsense/support/deadline";
import { messageOf } from "@toolsense/support/values";

/** How long the end of a session waits for the exporter to load, and then for the collector. */
const START_TIMEOUT_MS = 5000;
const FLUSH_TIMEOUT_MS = 500;

/**
 * Exports by OTLP from a thread of its own. The agent then waits neither for the SDK to load nor, when it exits, for
 * the exporter's retries.
 */
export function openOtlp(onFault: (error: unknown) => void): Tracing | undefined {
  const { OTEL_SDK_DISABLED, OTEL_TRACES_EXPORTER } = process.env;
  if (OTEL_SDK_DISABLED?.toLowerCase() === "true" || OTEL_TRACES_EXPORTER === "none") return undefined;
  const worker = new Worker(
    new URL(import.meta.url.endsWith(".ts") ? "otlp-worker.ts" : "otlp-worker.js", import.meta.url),
  );
  const started = once(worker, "message").then(
    () => true,
    () => false,
  );
  worker.on("error", onFault).unref();

  async function close(): Promise<void> {
    try {
      if (!(await withDeadline(() => started, { timeoutMs: START_TIMEOUT_MS }))) return;
      worker.postMessage("close");
      const [reply] = await withDeadline(() => once(worker, "message"), { timeoutMs: FLUSH_TIMEOUT_MS });
      if (reply !== "closed") throw new Error(reply);
    } catch (error) {
      throw new Error(`the collector did not take the last spans (${messageOf(error)})`);
    } finally {
      await worker.terminate();
    }
  }
  return { emit: (span) => worker.postMessage(span), close };
}
