import type { CommandStatus, Finding, FindingEffect, KeptRange, OwnAwareness } from "@toolsense/envelope-types";
import { isCount, isRecord, lazy } from "@toolsense/support/values";
import { COMPLETENESS, eachFlag, FLAGS, SEVERITIES, STATUSES } from "./effects.ts";
import { cite, oneLine } from "./quote.ts";

/** The longest message, suggestion or evidence. */
export const MESSAGE_CHARS = 500;
/** The most entries taken from one list, and the most problems reported. */
const MAX_ENTRIES = 20;
const NAME_CHARS = 64;

/** Returns the value's valid part, or undefined after adding to `problems`. */
type Reader<T> = (value: unknown, path: string, problems: string[]) => T | undefined;

function check<T>(expected: string, valid: (value: unknown) => boolean): Reader<T> {
  return (value, path, problems) => {
    if (valid(value)) return value as T;
    problems.push(`${path} must be ${expected}`);
    return undefined;
  };
}

const oneOf = <T>(values: readonly T[]): Reader<T> =>
  check(`one of ${values.join(", ")}`, (value) => values.includes(value as T));

function line(max: number): Reader<string> {
  return (value, path, problems) => {
    const text = typeof value === "string" ? oneLine(value, max) : "";
    if (!text) problems.push(`${path} must be a text that is not empty`);
    return text || undefined;
  };
}

function list<T>(item: Reader<T>): Reader<T[]> {
  return (value, path, problems) => {
    const items = check<unknown[]>("a list", Array.isArray)(value, path, problems);
    if (items && items.length > MAX_ENTRIES) problems.push(`${path} has more than ${MAX_ENTRIES} entries`);
    return items?.slice(0, MAX_ENTRIES).flatMap((entry, index) => item(entry, `${path}[${index}]`, problems) ?? []);
  };
}

function object<T>(shape: { [Key in keyof T]-?: Reader<T[Key]> }, required: (keyof T)[] = []): Reader<T> {
  return (value, path, problems) => {
    const source = check<Record<string, unknown>>("an object", isRecord)(value, path, problems);
    if (!source) return undefined;
    const valid: Partial<T> = {};
    for (const key of Object.keys(shape) as (keyof T & string)[]) {
      if ((source[key] ?? undefined) === undefined && !required.includes(key)) continue;
      const field = shape[key](source[key], `${path}.${key}`, problems);
      if (field !== undefined) valid[key] = field;
    }
    const unknown = Object.keys(source).find((key) => !Object.hasOwn(shape, key) && key !== "result");
    if (unknown !== undefined) problems.push(`${path} has an unknown key, ${cite(unknown, NAME_CHARS)}`);
    return required.every((key) => key in valid) ? (valid as T) : undefined;
  };
}

const readers = lazy(() => {
  const text = line(MESSAGE_CHARS);
  const share = check<number>("a number from 0 to 1", (v) => typeof v === "number" && v >= 0 && v <= 1);
  const count = check<number>("a whole number, 0 or more", isCount);
  const flag = check<boolean>("true or false", (v) => typeof v === "boolean");
  const finding = object<Finding>(
    {
      code: check(
        "kebab-case, such as my-check",
        (v) => typeof v === "string" && v.length <= NAME_CHARS && /^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$/.test(v),
      ),
      severity: oneOf(SEVERITIES),
      message: text,
      suggestion: text,
      evidence: text,
      command: line(NAME_CHARS),
      kept: object<KeptRange>({ unit: oneOf(["lines", "chars"] as const), from: count, to: count, total: count }, [
        "unit",
        "from",
        "to",
        "total",
      ]),
      statuses: list(object<CommandStatus>({ command: text, exitCode: count, index: count }, ["command", "exitCode"])),
      effect: object<FindingEffect>({
        status: oneOf(STATUSES),
        confidence: share,
        completeness: oneOf(COMPLETENESS),
        freshness: share,
        limitations: list(oneOf(FLAGS)),
        remind: flag,
      }),
    },
    ["code", "severity", "message"],
  );
  const own = object<OwnAwareness>({
    status: oneOf(STATUSES),
    meta: object<NonNullable<OwnAwareness["meta"]>>({
      tool_name: line(NAME_CHARS),
      invocation_id: line(2 * NAME_CHARS),
      latency_ms: check("a number, 0 or more", (v) => Number.isFinite(v) && (v as number) >= 0),
      retries: count,
      timestamp: check(
        "an ISO 8601 time",
        (v) => typeof v === "string" && /^\d{4}-\d\d-\d\dT[\d:.+Z-]{5,30}$/.test(v) && !Number.isNaN(Date.parse(v)),
      ),
    }),
    quality: object<NonNullable<OwnAwareness["quality"]>>({
      confidence: share,
      completeness: oneOf(COMPLETENESS),
      freshness: share,
      accuracy: share,
    }),
    limitations: object<NonNullable<OwnAwareness["limitations"]>>(eachFlag(flag)),
    warnings: list(text),
    suggestions: list(text),
    findings: list(finding),
  });
  return { findings: list(finding), own };
});

/** The valid findings among what a user's detector returned. */
export function readFindings(value: unknown, problems: string[]): Finding[] {
  return readers().findings(Array.isArray(value) ? value : [value], "findings", problems) ?? [];
}

/** Validates a tool's own `details._awareness`. Its valid parts survive; `problems` names the others. */
export function readOwnAwareness(value: unknown): { own: OwnAwareness | undefined; problems: string[] } {
  if (value === undefined || value === null) return { own: undefined, problems: [] };
  const problems: string[] = [];
  try {
    const own = readers().own(value, "_awareness", problems);
    return { own: own && Object.keys(own).length > 0 ? own : undefined, problems: problems.slice(0, MAX_ENTRIES) };
  } catch {
    return { own: undefined, problems: ["_awareness threw when it was read"] };
  }
}
