import type { Finding } from "@toolsense/envelope-types";
import { NOT_AUTHENTICATED, NOT_PERMITTED, RATE_LIMITED, TIMED_OUT } from "../causes.ts";
import type { Observation } from "../observe.ts";
import { quote } from "../quote.ts";

const CAUSE_CHARS = 400;

function codeFor(action: Observation["action"], text: string): string {
  if (/^(?:Operation|Command) aborted/.test(text)) return "aborted";
  // These repeat the caller's own text and paths, in which any word may stand.
  if (/^(?:Validation failed|Could not find|Found \d+ occurrences|ENOENT)/.test(text)) return "tool-error";
  if (RATE_LIMITED.test(text)) return "rate-limited";
  if (NOT_AUTHENTICATED.test(text) || NOT_PERMITTED.test(text)) return "access-denied";
  return action?.kind !== "edit" && TIMED_OUT.test(text) ? "timed-out" : "tool-error";
}

/** A tool other than a shell that says it failed. Its own text explains it, so there is no reminder. */
export function toolError({ action, text, isError, shell }: Observation): Finding | undefined {
  if (!isError || shell) return undefined;
  const evidence = quote(text);
  return {
    code: codeFor(action, text.slice(0, CAUSE_CHARS)),
    severity: "error",
    message: "The tool reported an error.",
    ...(evidence && { evidence }),
    effect: { confidence: 0.9, remind: false },
  };
}
