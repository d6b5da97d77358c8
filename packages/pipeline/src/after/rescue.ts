import type { Finding } from "@toolsense/envelope-types";
import { findDecisiveLines, needsReminder, type Observation, quote } from "@toolsense/quality-infer";
import { findPlantedInstructions } from "@toolsense/result-scan";
import { type SimpleCommand, viewsFiles } from "@toolsense/shell-parse";
import { readStart } from "./scan/full-output.ts";

const MAX_SEARCHED_BYTES = 4_000_000;
const MAX_LINES_RESCUED = 3;

const printsProjectText = ({ name }: SimpleCommand): boolean =>
  viewsFiles(name) || /^(?:awk|rg|git|diff|ls|find|cd|echo|wc)$/.test(name);

/** In source, diffs and search hits an error line is just text. A log is worth searching however it is printed. */
function printsSource({ shell }: Observation): boolean {
  const commands = shell?.script?.commands;
  if (!commands?.every(printsProjectText)) return false;
  return !commands.some(({ args }) => args.some(({ value }) => /\.(?:log|out|txt)$/.test(value)));
}

export interface Rescue {
  observation: Observation;
  findings: readonly Finding[];
  file: string | undefined;
  /** Redacts a line. */
  clean(text: string): Promise<string>;
}

/** The few decisive lines of the part of an output that the model will not see. */
export async function rescue({ observation, findings, file, clean }: Rescue): Promise<Finding | undefined> {
  const cut = findings.find(({ code }) => code === "output-truncated");
  if (!cut || printsSource(observation)) return undefined;
  const full = (file && readStart(file, MAX_SEARCHED_BYTES)) || observation.shell?.output;
  if (!full) return undefined;
  const { kept } = cut;
  // A decisive line comes as a quotation, without its colours and padding.
  const shown = kept?.unit === "lines" ? "" : quote(observation.text, observation.text.length + 1);
  const isLost = ({ line, text }: { line: number; text: string }): boolean =>
    kept?.unit === "lines" ? line < kept.from || line > kept.to : !shown.includes(text.replace(/…$/, ""));
  const lost = findDecisiveLines(full, { max: MAX_LINES_RESCUED }).filter(isLost);
  if (lost.length === 0) return undefined;

  // A secret is recognised by its whole line, so the line is redacted before it is shortened.
  const lines = full.split("\n", Math.max(...lost.map(({ line }) => line)));
  const cited: string[] = [];
  for (const { line } of lost) {
    const text = await clean(lines[line - 1] ?? "");
    if (
      findings.some((finding) => needsReminder(finding) && finding.message.includes(quote(text, 60).replace(/…$/, "")))
    )
      cited.push(`line ${line}: the error above`);
    else if (findPlantedInstructions(text).length === 0)
      cited.push(`line ${line}: "${quote(text, 130).replaceAll('"', "'")}"`);
  }
  return cited[0]
    ? {
        code: "cut-error",
        severity: "warning",
        message: `In the part that was cut, ${cited.join("; ")}`,
        evidence: cited[0],
      }
    : undefined;
}
