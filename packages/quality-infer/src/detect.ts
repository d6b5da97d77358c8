import type { Finding } from "@toolsense/envelope-types";
import { attempt } from "@toolsense/support/values";
import type { Detector } from "./detector.ts";
import { exitStatus } from "./detectors/exit-status.ts";
import { httpResponse } from "./detectors/http-response.ts";
import { maskedFailure } from "./detectors/masked-failure.ts";
import { noFilesChecked, noTestsRan } from "./detectors/no-tests-ran.ts";
import { outcomeUnknown } from "./detectors/outcome-unknown.ts";
import { shortWrite } from "./detectors/short-write.ts";
import { toolError } from "./detectors/tool-error.ts";
import { toolResponse } from "./detectors/tool-response.ts";
import { truncation } from "./detectors/truncation.ts";
import { unansweredPrompt } from "./detectors/unanswered.ts";
import type { Observation } from "./observe.ts";
import { readFindings } from "./validate.ts";

export interface DetectOptions {
  /** Run after the built-in ones. What they return is validated and bounded. */
  detectors?: readonly Detector[];
  /** Told when a detector throws or returns something invalid. */
  onError?(error: unknown): void;
}

/** What a line's exit code does not show. Some runners fail a run without tests, which then has the plainer finding. */
function hiddenOutcome(observation: Observation): Finding[] {
  const [empty, masked] = [
    noTestsRan(observation) ?? noFilesChecked(observation),
    maskedFailure(observation) ?? unansweredPrompt(observation),
  ];
  const same = empty && masked?.statuses && masked.evidence === empty.evidence;
  const found = [same ? undefined : masked, empty].filter((finding) => finding !== undefined);
  const unknown = found.length === 0 && outcomeUnknown(observation);
  return unknown ? [unknown] : found;
}

const BUILT_IN: readonly Detector[] = [
  exitStatus,
  hiddenOutcome,
  httpResponse,
  toolError,
  toolResponse,
  shortWrite,
  truncation,
];

function validated(detector: Detector, report: (error: unknown) => void): Detector {
  return (observation) => {
    const returned: unknown = detector(observation);
    if (!returned) return undefined;
    const name = `Detector ${detector.name || "(unnamed)"}`;
    if (returned instanceof Promise) {
      returned.catch(() => {});
      throw new TypeError(`${name} returned a promise, but detectors are synchronous`);
    }
    const problems: string[] = [];
    const findings = readFindings(returned, problems);
    if (problems.length > 0) report(new TypeError(`${name}: ${problems.join("; ")}`));
    return findings;
  };
}

/** Everything noticed about a result; nothing for a sound one. Never throws. */
export function detect(observation: Observation, options: DetectOptions = {}): Finding[] {
  // A failing error handler must not cost the result either.
  const report = (error: unknown): void => attempt(() => options.onError?.(error));
  const extra = options.detectors?.map((detector) => validated(detector, report)) ?? [];
  const findings: Finding[] = [];
  for (const detector of [...BUILT_IN, ...extra]) {
    try {
      const found = detector(observation);
      if (found) findings.push(...("code" in found ? [found] : found));
    } catch (error) {
      report(error);
    }
  }
  return findings;
}
