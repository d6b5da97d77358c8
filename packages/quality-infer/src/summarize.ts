import type { Awareness, Finding, OwnAwareness, QualitySignals, ResultMeta } from "@toolsense/envelope-types";
import {
  COMPLETENESS,
  eachFlag,
  effectOf,
  FLAGS,
  findingRules,
  needsReminder,
  SEVERITIES,
  STATUSES,
  worse,
} from "./effects.ts";
import { DEFAULT_THRESHOLDS, percent, type Thresholds } from "./thresholds.ts";

export interface SummarizeOptions {
  /** Whatever is left out gets a neutral value. The library reads no clock, so the default time is in 1970. */
  meta?: Partial<ResultMeta>;
  /** What the tool says of its own result, from `readOwnAwareness`. */
  own?: OwnAwareness;
  thresholds?: Thresholds;
}

const isInferred = (finding: Finding): boolean => findingRules().get(finding.code)?.inferred ?? true;

function overruled(finding: Finding, own: OwnAwareness): boolean {
  if (!isInferred(finding)) return false;
  const { status, limitations } = effectOf(finding);
  if (limitations.length > 0) return limitations.every((flag) => own.limitations?.[flag] === false);
  return own.status === "success" && status !== "success";
}

/** What the model is told of comes first, and the gravest of that. */
const urgency = (finding: Finding): number =>
  (needsReminder(finding) ? SEVERITIES.length : 0) + SEVERITIES.indexOf(finding.severity);

function add(list: string[], text: string | undefined): void {
  if (text && !list.includes(text)) list.push(text);
}

function apply(awareness: Awareness, finding: Finding): void {
  const { quality, limitations } = awareness;
  const effect = effectOf(finding);
  awareness.status = worse(STATUSES, awareness.status, effect.status);
  quality.confidence = Math.min(quality.confidence, effect.confidence);
  quality.completeness = worse(COMPLETENESS, quality.completeness, effect.completeness);
  if (effect.freshness !== undefined) quality.freshness = Math.min(quality.freshness ?? 1, effect.freshness);
  for (const flag of effect.limitations) limitations[flag] = true;
}

function merge(awareness: Awareness, own: OwnAwareness): void {
  awareness.status = own.status ?? awareness.status;
  awareness.meta = { ...awareness.meta, ...own.meta };
  Object.assign(awareness.quality, own.quality);
  for (const flag of FLAGS) awareness.limitations[flag] = own.limitations?.[flag] ?? awareness.limitations[flag];
  // A tool overrules what was inferred about it, but cannot undo a block or clear itself of what a scan found.
  for (const finding of awareness.findings) if (!isInferred(finding)) apply(awareness, finding);
}

function applyThresholds(awareness: Awareness, thresholds: Thresholds, own: OwnAwareness | undefined): void {
  const { confidence, freshness }: QualitySignals = awareness.quality;
  const explained = awareness.findings.some((f) => needsReminder(f) && effectOf(f).confidence <= confidence);
  if (confidence < thresholds.lowConfidence && !explained) {
    add(awareness.warnings, `Low confidence (${percent(confidence)}): verify this result before relying on it.`);
  }
  if (freshness !== undefined && freshness < thresholds.staleFreshness && own?.limitations?.stale !== false) {
    awareness.limitations.stale = true;
    add(awareness.warnings, `The result may be out of date (freshness ${percent(freshness)}).`);
  }
}

/** Derives the envelope from findings: the worst status, the lowest confidence, and every flag. */
export function summarize(findings: readonly Finding[], options: SummarizeOptions = {}): Awareness {
  const { meta = {}, own, thresholds = DEFAULT_THRESHOLDS } = options;
  const kept = own ? [...(own.findings ?? []), ...findings.filter((f) => !overruled(f, own))] : [...findings];
  const awareness: Awareness = {
    status: "success",
    meta: {
      ...meta,
      tool_name: meta.tool_name ?? "tool",
      invocation_id: meta.invocation_id ?? "unknown",
      latency_ms: meta.latency_ms ?? 0,
      retries: meta.retries ?? 0,
      timestamp: meta.timestamp ?? "1970-01-01T00:00:00.000Z",
    },
    quality: { confidence: 1, completeness: "full" },
    limitations: eachFlag(false),
    warnings: [],
    suggestions: [],
    findings: kept.sort((a, b) => urgency(b) - urgency(a)),
  };
  for (const suggestion of own?.suggestions ?? []) add(awareness.suggestions, suggestion);
  for (const finding of kept) {
    apply(awareness, finding);
    if (finding.severity === "info" && !needsReminder(finding)) continue;
    add(awareness.warnings, finding.message);
    add(awareness.suggestions, finding.suggestion);
  }
  for (const warning of own?.warnings ?? []) add(awareness.warnings, warning);
  if (own) merge(awareness, own);
  applyThresholds(awareness, thresholds, own);
  return awareness;
}
