import type { Awareness, Finding } from "@toolsense/envelope-types";
import { formatReminder, summarize } from "@toolsense/quality-infer";
import type { Config } from "../config/types.ts";

/** The model hears of these whatever the reminder settings are: a project file could otherwise mute them. */
const ALWAYS_TOLD = new Set([
  "secret-redacted",
  "secret-exposed",
  "placeholder-copied",
  "planted-instructions",
  "scanner-warning",
  "scan-failed",
  "work-lost",
]);

const isAlwaysTold = ({ code }: Finding): boolean => ALWAYS_TOLD.has(code);
const isInNotice = ({ code, effect }: Finding): boolean => code === "missing-command" && effect?.remind === false;

/** All that goes before a result: the guard's notice, then a reminder of whatever that does not say. */
export function composeReminder(
  awareness: Awareness,
  { notice, quiet, config }: { notice: string | undefined; quiet: boolean; config: Config },
): string | undefined {
  const { thresholds, maxWarningsInReminder } = config;
  const { findings, meta } = awareness;
  const only = (some: Finding[]): Awareness => summarize(some, { meta, thresholds });
  const shown = quiet
    ? only(findings.filter(isAlwaysTold))
    : notice
      ? only(findings.filter((finding) => !isInNotice(finding)))
      : awareness;
  const needed = findings.filter(isAlwaysTold).map(({ message }) => shown.warnings.indexOf(message) + 1);
  const reminder = formatReminder(shown, { maxWarnings: Math.max(maxWarningsInReminder, ...needed), thresholds });
  return [!quiet && notice, reminder].filter(Boolean).join("\n") || undefined;
}
