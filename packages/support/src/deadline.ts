/**
 * Runs somebody else's code, and rejects when `signal` aborts or `timeoutMs` (unless 0) has passed, whether or not
 * that code listens to the signal that it is given.
 */
export async function withDeadline<Value>(
  work: (signal: AbortSignal) => Value | Promise<Value>,
  { timeoutMs, signal }: { timeoutMs: number; signal?: AbortSignal | undefined },
): Promise<Value> {
  if (signal?.aborted) throw new Error("the call was aborted");
  const controller = new AbortController();
  const onAbort = (): void => controller.abort(new Error("the call was aborted"));
  const onTimeout = (): void => controller.abort(new Error(`no answer within ${timeoutMs} ms`));
  const timer = timeoutMs > 0 ? setTimeout(onTimeout, timeoutMs) : undefined;
  signal?.addEventListener("abort", onAbort);
  try {
    return await new Promise<Value>((resolve, reject) => {
      controller.signal.addEventListener("abort", () => reject(controller.signal.reason));
      Promise.resolve(work(controller.signal)).then(resolve, reject);
    });
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", onAbort);
  }
}
