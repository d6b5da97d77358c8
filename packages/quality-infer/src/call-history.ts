import type { Finding } from "@toolsense/envelope-types";
import { attempt, isRecord } from "@toolsense/support/values";
import { statusOf } from "./effects.ts";
import type { Observation } from "./observe.ts";
import { changesSomething, isPolling } from "./shell/intent.ts";
import { excerpt } from "./text.ts";

/** How many different failing calls are remembered. */
const MAX_CALLS = 64;
/** The failure on which a loop is reported. */
const LOOP_AT = 3;

const READING_TOOL = /(?:^|_)(?:read|grep|find|ls|get|list|search|view|show|fetch|describe|glob)(?:_|$)|^doctor_/i;
const POLLING_TOOL = /(?:^|_)(?:wait|poll|watch|status|health|ping)(?:_|$)/i;
/** What differs between two runs that fail the same way: durations, times, addresses, ids, seeds, temporary names. */
const NOISE =
  /\b\d[\d.,]{0,20} ?(?:[nµum]?s|m|h|secs?|seconds?|min|minutes?)(?![a-z])|\b\d{4}-\d\d-\d\d[\w:.+-]{0,30}|\b\d\d?:\d\d[:.][\d.:]{2,12}|\b0x[\da-f]+|\b[\da-f-]{16,}|(?:duration\w{0,3}|time|elapsed|seed|pid|node|goroutine)\W{1,3}[\d.]+|\(\d{3,}\)|\/(?:tmp|var\/folders)\/\S+/gi;

/** Length and FNV-1a hash, so that neither input nor output is kept. */
function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return `${text.length}:${hash}`;
}

function callKey({ toolName, input, shell }: Observation): string | undefined {
  const sorted = (_key: string, value: unknown): unknown =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  const call = () => (shell ? `${shell.command.trim()}\0${input.timeout}` : JSON.stringify(input, sorted));
  return attempt(() => digest(`${toolName}\0${call()}`));
}

function failureKey({ shell, text }: Observation): string {
  // Parallel runners print the same lines in a different order each time.
  const lines = excerpt(shell?.output ?? text)
    .replace(NOISE, "")
    .split("\n");
  return digest(`${shell?.exitCode}\n${lines.sort().join("\n")}`);
}

/** The calls that failed last, oldest first: digests of the call and of its failure, and how often that came. */
export type RepeatedFailures = Record<string, { failure: string; count: number }>;

/** Notices a call that keeps failing the same way although nothing was done in between. One for each session. */
export class CallHistory {
  readonly #failures: RepeatedFailures;

  /** `failures` is plain data that it keeps up to date, for a caller who stores the history. */
  constructor(failures: RepeatedFailures = {}) {
    this.#failures = failures;
  }

  /** Records a finished call. `retries` is how often it had already failed this way. */
  record(observation: Observation, findings: readonly Finding[]): { retries: number; finding?: Finding } {
    const status = statusOf(findings);
    const failed = status !== "success" && status !== "partial";
    const known = Object.keys(this.#failures);
    if (!failed && known.length === 0) return { retries: 0 };

    const { shell, toolName, action } = observation;
    const key = callKey(observation);
    const earlier = key === undefined ? undefined : this.#failures[key];
    const reads = action?.kind === "read" || action?.kind === "search" || READING_TOOL.test(toolName);
    const ran = !findings.some((finding) => finding.code === "call-blocked");
    if (ran && (shell ? changesSomething(shell, failed) : !failed && !reads)) {
      for (const each of known) delete this.#failures[each];
    }
    if (key === undefined) return { retries: 0 };
    delete this.#failures[key];
    if (!failed || shell?.ending === "abort") return { retries: 0 };

    const failure = failureKey(observation);
    const retries = earlier?.failure === failure ? earlier.count : 0;
    this.#failures[key] = { failure, count: retries + 1 };
    if (!earlier && known.length >= MAX_CALLS) delete this.#failures[known[0] ?? ""];
    if (retries + 1 < LOOP_AT || (shell ? isPolling(shell) : POLLING_TOOL.test(toolName))) return { retries };
    return {
      retries,
      finding: {
        code: "retry-loop",
        severity: "warning",
        message: `This call has failed the same way ${retries + 1} times, with nothing changed in between.`,
        suggestion: "Repeating it will not help: fix the cause, try another way, or ask the user.",
      },
    };
  }
}
