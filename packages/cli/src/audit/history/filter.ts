import type { Finding } from "@toolsense/envelope-types";
import { findingRules } from "@toolsense/quality-infer";
import { globMatch } from "@toolsense/safety-registry";
import { UserError } from "../../exit.ts";
import type { PastCall } from "./call.ts";
import { groupOf } from "./groups.ts";

export interface FilterOptions {
  since?: string;
  tool?: string[];
  finding?: string[];
}

const UNIT_MS: Record<string, number> = { m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?))?$/;

/** A date or a time without a zone is local. */
function parseSince(text: string, now: number): number {
  const [, amount, unit = ""] = /^(\d{1,6}) ?([mhdw])$/.exec(text.trim()) ?? [];
  if (amount) return now - Number(amount) * (UNIT_MS[unit] ?? 0);
  const [, day, clock = "00:00"] = DATE.exec(text.trim()) ?? [];
  const time = Date.parse(`${day}T${clock}`);
  // Date.parse takes 30 February for a day in March.
  if (day && new Date(day).toJSON()?.startsWith(day) && !Number.isNaN(time)) return time;
  throw new UserError(`--since takes a date, such as 2026-03-01, or a time, such as 90m, 12h, 7d or 4w; not ${text}`);
}

/** The choice that `--since`, `--tool` and `--finding` make. */
export class Filter {
  readonly #since: number | undefined;
  readonly #tools: string[] | undefined;
  readonly #unmet: Set<string>;
  readonly codes: ReadonlySet<string> | undefined;
  /** What makes the same filter in another thread. */
  readonly source: [FilterOptions, number];

  constructor({ since, tool, finding }: FilterOptions, now = Date.now()) {
    this.source = [{ since, tool, finding }, now];
    this.#since = since === undefined ? undefined : parseSince(since, now);
    this.#tools = tool?.map((name) => name.toLowerCase());
    this.codes = finding && new Set(finding);
    this.#unmet = new Set(finding);
  }

  /** The options as they were typed, or nothing if there are none. */
  get text(): string {
    const given = Object.entries(this.source[0]).filter(([, value]) => value !== undefined);
    return given.map(([name, value]) => `--${name} ${value}`).join(" ");
  }

  /** A call with no time is too early for any `--since`. */
  isRecent(time: number | undefined): boolean {
    return this.#since === undefined || (time !== undefined && time >= this.#since);
  }

  hasTool(name: string): boolean {
    return this.#tools?.some((glob) => globMatch(glob, name.toLowerCase())) ?? true;
  }

  /** Whether an audit reports a finding, and `--fail-on` looks at it. */
  lists(finding: Finding): boolean {
    return this.codes ? this.codes.has(finding.code) : groupOf(finding) !== undefined;
  }

  /** The call with only the findings that were asked for, unless it has none of them. */
  narrow(call: PastCall): PastCall | undefined {
    const { codes } = this;
    if (!codes) return call;
    const findings = call.findings.filter(({ code }) => codes.has(code));
    for (const { code } of findings) this.#unmet.delete(code);
    return findings.length > 0 ? { ...call, findings } : undefined;
  }

  /** Call it after the last `narrow`, since a detector of the user's may have any code. A typo must not pass in CI. */
  checkCodes(): void {
    const known = [...findingRules().keys()];
    const unknown = [...this.#unmet].find((code) => !known.includes(code));
    if (unknown === undefined) return;
    const words = unknown.toLowerCase().split(/[-_ ]/);
    const near = known.filter((code) => words.some((word) => word.length > 2 && code.includes(word.slice(0, 4))));
    throw new UserError(`no finding has the code ${unknown}; try ${(near.length > 0 ? near : known).join(", ")}`);
  }
}
