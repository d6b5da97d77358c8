import type { Completeness, Finding, LimitationFlags, ResultStatus, Severity } from "@toolsense/envelope-types";
import { lazy } from "@toolsense/support/values";

export type Flag = keyof LimitationFlags;

/** Everything a finding does to an envelope. */
export interface Effect {
  status: ResultStatus;
  confidence: number;
  completeness: Completeness;
  limitations: readonly Flag[];
  remind: boolean;
  freshness?: number;
}

/** One row of the table of findings. */
export interface FindingRule extends Effect {
  /** The code's usual severity. A finding of a lower one has the effect of that severity instead. */
  severity: Severity;
  /** True for a judgement that a tool may overrule about its own result; false for something that happened. */
  inferred: boolean;
}

type Row = [Severity, ResultStatus, confidence: number, Completeness, "remind" | "quiet", ...Flag[]];

function rules(inferred: boolean, rows: Record<string, Row>): [string, FindingRule][] {
  return Object.entries(rows).map(([code, [severity, status, confidence, completeness, voice, ...limitations]]) => [
    code,
    Object.freeze({
      severity,
      status,
      confidence,
      completeness,
      limitations: Object.freeze(limitations),
      remind: voice === "remind",
      inferred,
    }),
  ]);
}

/** The effect of every built-in finding code. */
export const findingRules: () => ReadonlyMap<string, FindingRule> = lazy(
  () =>
    new Map([
      ...rules(true, {
        "exit-code": ["error", "failure", 0.9, "full", "quiet"],
        "tool-error": ["error", "failure", 0.9, "minimal", "quiet"],
        "access-denied": ["error", "unauthorized", 0.9, "minimal", "quiet"],
        killed: ["error", "failure", 0.3, "partial", "remind"],
        "timed-out": ["error", "timeout", 0.5, "partial", "remind"],
        aborted: ["error", "failure", 0.5, "partial", "quiet"],
        "masked-failure": ["error", "failure", 0.3, "full", "remind"],
        "error-output": ["warning", "partial", 0.5, "partial", "remind"],
        "outcome-unknown": ["warning", "partial", 0.5, "partial", "remind"],
        "no-tests-ran": ["error", "failure", 0.3, "minimal", "remind"],
        "http-error": ["error", "failure", 0.3, "minimal", "remind"],
        "rate-limited": ["error", "failure", 0.3, "minimal", "remind"],
        "error-body": ["error", "failure", 0.3, "minimal", "remind"],
        "ocr-failed": ["warning", "partial", 0.5, "partial", "remind"],
        "short-write": ["error", "partial", 0.3, "partial", "remind"],
        "output-truncated": ["warning", "partial", 0.6, "partial", "remind", "truncated"],
        "more-pages": ["warning", "partial", 0.7, "partial", "remind", "limited_scope"],
        "read-window": ["info", "success", 1, "partial", "quiet", "limited_scope"],
        "cached-result": ["info", "success", 1, "full", "quiet"],
      }),
      ...rules(false, {
        "retry-loop": ["warning", "success", 1, "full", "remind"],
        "missing-command": ["error", "failure", 0.3, "minimal", "remind"],
        "command-typo": ["error", "failure", 0.3, "minimal", "remind"],
        "unknown-package": ["error", "failure", 0.3, "minimal", "remind"],
        "unknown-tool": ["error", "failure", 0.9, "minimal", "remind"],
        "stale-overwrite": ["warning", "success", 0.5, "full", "remind", "stale"],
        "work-lost": ["error", "success", 0.5, "full", "remind", "requires_human_review"],
        "tests-weakened": ["warning", "success", 0.6, "full", "remind"],
        "claim-contradicted": ["error", "failure", 0.3, "full", "remind"],
        "claim-unverified": ["warning", "success", 0.5, "full", "quiet"],
        "cut-error": ["warning", "partial", 0.4, "partial", "remind"],
        "secret-redacted": ["warning", "success", 0.9, "full", "remind", "sensitive_content"],
        "placeholder-copied": ["warning", "success", 0.5, "full", "remind", "sensitive_content"],
        "secret-exposed": ["warning", "success", 1, "full", "remind", "sensitive_content"],
        "planted-instructions": ["warning", "success", 0.4, "full", "remind", "requires_human_review"],
        "scanner-warning": ["warning", "success", 0.5, "full", "remind", "requires_human_review"],
        "scan-failed": ["warning", "success", 0.8, "full", "remind"],
        "result-withheld": ["error", "failure", 0.5, "minimal", "remind", "sensitive_content"],
        "call-blocked": ["error", "unauthorized", 1, "minimal", "quiet"],
        "destructive-command": ["info", "success", 1, "full", "quiet"],
        "invalid-awareness": ["info", "success", 1, "full", "quiet"],
        "result-altered": ["warning", "success", 0.6, "full", "remind"],
      }),
    ]),
);

const BY_SEVERITY: Record<Severity, Effect> = {
  info: { status: "success", confidence: 1, completeness: "full", limitations: [], remind: false },
  warning: { status: "success", confidence: 0.7, completeness: "full", limitations: [], remind: true },
  error: { status: "failure", confidence: 0.3, completeness: "full", limitations: [], remind: true },
};

export const SEVERITIES: readonly Severity[] = ["info", "warning", "error"];
/** From best to worst. The more specific a failure, the later it stands. */
export const STATUSES: readonly ResultStatus[] = ["success", "partial", "failure", "timeout", "unauthorized"];
export const COMPLETENESS: readonly Completeness[] = ["full", "partial", "minimal"];
export const eachFlag = <T>(value: T): Record<Flag, T> => ({
  truncated: value,
  stale: value,
  limited_scope: value,
  requires_human_review: value,
  sensitive_content: value,
});
export const FLAGS: readonly Flag[] = Object.keys(eachFlag(false)) as Flag[];

export function effectOf({ code, severity, effect }: Finding): Effect {
  const rule = findingRules().get(code);
  const softened = rule && SEVERITIES.indexOf(severity) < SEVERITIES.indexOf(rule.severity);
  const base = rule && !softened ? rule : (BY_SEVERITY[severity] ?? BY_SEVERITY.warning);
  if (!effect) return base;
  return {
    status: effect.status ?? base.status,
    confidence: effect.confidence ?? base.confidence,
    completeness: effect.completeness ?? base.completeness,
    limitations: effect.limitations ?? base.limitations,
    remind: effect.remind ?? base.remind,
    freshness: effect.freshness,
  };
}

/** Whether the model should be told of a finding. False where the result's own text already says it. */
export const needsReminder = (finding: Finding): boolean => effectOf(finding).remind;

export const worse = <T>(order: readonly T[], a: T, b: T): T => (order.indexOf(b) > order.indexOf(a) ? b : a);

export const statusOf = (findings: readonly Finding[]): ResultStatus =>
  findings.reduce<ResultStatus>((status, finding) => worse(STATUSES, status, effectOf(finding).status), "success");
