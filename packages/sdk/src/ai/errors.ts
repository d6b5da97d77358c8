import type { Awareness } from "@toolsense/envelope-types";
import type { Outcome } from "@toolsense/pipeline";
import { textOf } from "@toolsense/pipeline";
import { toJson } from "@toolsense/support/values";

// The SDK does not pass a thrown error to `toModelOutput`. It sends the model the error's `toString()`.

/** What a call that was not run throws. The application finds it in a `tool-error` part. */
export class ToolBlockedError extends Error {
  override readonly name = "ToolBlockedError";
  readonly awareness: Awareness | undefined;

  constructor({ content, awareness }: Pick<Outcome, "content" | "awareness">) {
    super(textOf(content));
    this.awareness = awareness;
  }

  override toString(): string {
    return this.message;
  }
}

/** The text that each error had before we changed it, for one that is thrown again. */
const originals = new WeakMap<object, string>();

/** What the model would be sent for a thrown value. */
export function errorText(error: unknown): string {
  if (error instanceof Error) return originals.get(error) ?? String(error);
  return typeof error === "string" ? error : toJson(error ?? "unknown error");
}

/** The same error, for which the model is sent `text`. What cannot carry that becomes the `cause` of a new error. */
export function withModelText(error: unknown, text: string): unknown {
  const original = errorText(error);
  const property = { value: () => text, configurable: true, writable: true };
  if (error instanceof Error && Reflect.defineProperty(error, "toString", property)) {
    originals.set(error, original);
    return error;
  }
  return Object.defineProperty(new Error(text, { cause: error }), "toString", property);
}
