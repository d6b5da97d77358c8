import type { Pipeline, Receipt } from "@toolsense/pipeline";

const pipelines = new WeakMap<object, () => Promise<Pipeline>>();

/** Lets `receiptOf` find the session of what was wrapped. */
export function withReceipt<Wrapped extends object>(wrapped: Wrapped, pipeline: () => Promise<Pipeline>): Wrapped {
  pipelines.set(wrapped, pipeline);
  return wrapped;
}

/**
 * What the calls have checked so far. It takes the very value that `wrapTools()` or `wrapFunction()` returned.
 *
 * ```ts
 * if (!(await receiptOf(tools)).ok) process.exitCode = 1;
 * ```
 */
export async function receiptOf(wrapped: object): Promise<Receipt> {
  const pipeline = pipelines.get(wrapped);
  if (!pipeline) throw new TypeError("receiptOf() takes what wrapTools() or wrapFunction() returned, and no copy.");
  return (await pipeline()).receipt();
}
