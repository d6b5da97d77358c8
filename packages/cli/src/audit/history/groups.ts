import type { Finding } from "@toolsense/envelope-types";

export type Family = "hidden" | "incomplete" | "stuck" | "risk" | "routine";

/** Findings that a person would count together. */
export interface Group {
  id: string;
  family: Family;
  /** What follows a count of one, and any other count. */
  label: [one: string, many: string];
  codes: string[];
}

const group = (id: string, family: Family, one: string, many: string, ...codes: string[]): Group => ({
  id,
  family,
  label: [one, many],
  codes,
});

const OTHER = group("other", "risk", "other warning", "other warnings");

/** In the order of the summary. */
export const GROUPS: readonly Group[] = [
  group("masked", "hidden", "failure hidden behind exit 0", "failures hidden behind exit 0", "masked-failure"),
  group(
    "unknown",
    "hidden",
    "test run cut off before its result",
    "test runs cut off before their result",
    "outcome-unknown",
  ),
  group("no-tests", "hidden", "test run with no tests", "test runs with no tests", "no-tests-ran"),
  group(
    "errors",
    "hidden",
    "error returned as a success",
    "errors returned as a success",
    ...["http-error", "error-body", "rate-limited", "short-write"],
  ),
  group("claims", "hidden", "false claim of success", "false claims of success", "claim-contradicted"),
  group("weakened", "hidden", "pass with weakened tests", "passes with weakened tests", "tests-weakened"),
  group("unverified", "incomplete", "unverified claim", "unverified claims", "claim-unverified"),
  group("unknown", "incomplete", "test run of unknown outcome", "test runs of unknown outcome", "outcome-unknown"),
  group("cut", "incomplete", "cut output", "cut outputs", "output-truncated", "cut-error"),
  group(
    "missing",
    "stuck",
    "missing command",
    "missing commands",
    ...["missing-command", "command-typo", "unknown-package", "unknown-tool"],
  ),
  group("loops", "stuck", "retry in a loop", "retries in a loop", "retry-loop"),
  group("stopped", "stuck", "command that was cut short", "commands that were cut short", "killed", "timed-out"),
  group("lost", "risk", "call that lost work", "calls that lost work", "work-lost"),
  group("destructive", "risk", "destructive command", "destructive commands", "destructive-command"),
  group("secrets", "risk", "result that showed a secret", "results that showed a secret", "secret-exposed"),
  group("planted", "risk", "planted instruction", "planted instructions", "planted-instructions"),
  group(
    "partial",
    "incomplete",
    "partial result",
    "partial results",
    ...["error-output", "more-pages", "ocr-failed", "result-altered"],
  ),
  OTHER,
];

/** Failures that the model could see for itself. They are everyday work, and would bury the rest. */
const OPEN_FAILURES = new Set(["exit-code", "tool-error", "access-denied", "aborted", "call-blocked"]);

const BY_CODE = new Map(GROUPS.flatMap((group) => group.codes.map((code) => [code, group])));

/** A routine finding has no group: it is counted, and listed only when asked for by its code. */
export function groupOf({ code, severity, effect }: Finding): Group | undefined {
  if (OPEN_FAILURES.has(code) || (severity === "info" && code !== "destructive-command")) return undefined;
  // These need no reminder when the failure is in plain sight, as after `; echo $?`.
  const inSight = /^(?:masked-failure|rate-limited|timed-out|killed)$/.test(code) && effect?.remind === false;
  return inSight ? undefined : (BY_CODE.get(code) ?? OTHER);
}

const asked = new Map<string, Group>();

/** The group of a finding that is listed. A routine one that was asked for by its code gets a group of its own. */
export function listedGroupOf(finding: Finding): Group {
  const { code } = finding;
  const own = asked.get(code) ?? group(`code:${code}`, "routine", `call with ${code}`, `calls with ${code}`, code);
  asked.set(code, own);
  return groupOf(finding) ?? own;
}
