import type { Pipeline } from "@toolsense/pipeline";
import { receiptLines } from "@toolsense/pipeline/receipt";
import { clip, oneLine } from "@toolsense/support/text";

const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

const counted = (counts: Iterable<[string, number]>): string =>
  [...counts]
    .sort(([, a], [, b]) => b - a)
    .map(([name, count]) => `${count} ${name}`)
    .join(", ");

export function summary(pipeline: Pipeline): string {
  const { tally, gate, scan, loaded } = pipeline;
  const { config } = loaded;
  if (!config.enabled) return `toolsense is switched off by "enabled: false" in ${loaded.sources.enabled}.`;
  const statuses = tally.calls > 0 ? ` (${counted(Object.entries(tally.statuses))})` : "";
  const recent = tally.recent.flatMap(({ invocationId, subject, findings }) => [
    `  ${oneLine(invocationId, 80)}${subject ? `  ${oneLine(subject, 70)}` : ""}`,
    ...findings.slice(0, 3).map(({ message }) => `    ${clip(`${message}`, 200)}`),
  ]);
  return [
    `toolsense: ${plural(tally.calls, "call")}${statuses}, ${tally.flagged} flagged, ${tally.blocked} blocked`,
    `Gate: ${gate.mode} · secrets: ${scan.revealed ? "revealed" : config.scan.secrets} · log: ${config.logEnvelopes ? config.envelopeLogPath : "off"}`,
    ...receiptLines(pipeline.receipt()),
    ...(tally.codes.size > 0 ? [`Findings: ${counted(tally.codes)}`, "Recent:", ...recent] : []),
    ...(tally.altered > 0
      ? [`${plural(tally.altered, "result")} did not reach the model as returned: /toolsense seen`]
      : []),
    ...(loaded.ignored.length > 0 ? [`Ignored until /toolsense trust: ${oneLine(loaded.ignored.join(", "))}`] : []),
  ].join("\n");
}

export function seenReport({ tally, seen }: Pipeline): string {
  if (!seen.active) return "The seen check is off (seen.enabled).";
  return [
    tally.altered === 0
      ? "No result was cut or changed on its way to the model."
      : `${plural(tally.altered, "result")} did not reach the model as returned:`,
    ...tally.losses.map((line) => `  ${line}`),
    ...(tally.compacted > 0 ? [`${plural(tally.compacted, "result")} left the context by compaction.`] : []),
  ].join("\n");
}

export async function missingReport(pipeline: Pipeline): Promise<string> {
  const { commands, manager, reported } = await pipeline.describeMissing();
  const { enabled, missing: settings } = pipeline.config;
  return [
    `Missing-command guard: ${enabled ? settings.action : "off"} (missing.action)`,
    `Database: ${plural(commands, "command")}`,
    `Package manager: ${manager ?? "none found"}`,
    "Intercepted: commands that bash or PowerShell cannot find, unknown packages, and calls of tools that do not exist",
    ...(reported.length > 0 ? [`Missing in this session: ${reported.join(", ")}`] : []),
  ].join("\n");
}
