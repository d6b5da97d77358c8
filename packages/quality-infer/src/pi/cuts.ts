import type { Finding, KeptRange } from "@toolsense/envelope-types";
import { quoteWord } from "@toolsense/shell-parse";
import { fields, isCount } from "@toolsense/support/values";
import type { Observation } from "../observe.ts";
import { piFooters } from "./footers.ts";

/** The longest path that is repeated in a suggestion. */
const PATH_CHARS = 400;
/** The most lines that Pi's read returns at once. */
const READ_LINES = 2_000;

export const pathOf = (value: unknown): string | undefined =>
  typeof value === "string" && value.length <= PATH_CHARS ? value : undefined;

const lines = (from: number, to: number, total: number): KeptRange => ({ unit: "lines", from, to, total });

export function cut(message: string, suggestion: string, kept?: KeptRange): Finding {
  return { code: "output-truncated", severity: "warning", message, suggestion, ...(kept && { kept }) };
}

export const read = (input: Record<string, unknown>): string => `read ${JSON.stringify(input)}`;
export const lastLine = (text: string): string => text.slice(Math.max(text.lastIndexOf("\n") + 1, text.length - 1_000));

function shellCut(observation: Observation): Finding | undefined {
  const details = fields(observation.details);
  const truncation = fields(details.truncation);
  // A call that threw has lost its details. In any other, a notice without them is the command's own output.
  const threw = observation.isError && observation.structuredContent === undefined;
  if (truncation.truncated !== true && !threw) return undefined;
  const footers = piFooters(observation.text, observation.isError);
  const notice = footers.cut.trim();
  if (truncation.truncated !== true && !notice) return undefined;
  const path = pathOf(details.fullOutputPath ?? footers.fullOutputFile);
  const again = "Run it again with its output sent to a file, and read that.";
  const [, from, to, total] = (/^\[Showing lines (\d+)-(\d+) of (\d+)/.exec(notice) ?? []).map(Number);
  if (!from || !to || !total) {
    return cut(
      "Only the end of the output is shown.",
      path ? `Get the start with: head -c 50000 ${quoteWord(path)}` : again,
    );
  }
  return cut(
    `Lines 1-${from - 1} of ${total} are missing: only the end is shown.`,
    path ? `Get them with ${read({ path, offset: 1, limit: Math.min(from - 1, READ_LINES) })}` : again,
    lines(from, to, total),
  );
}

function readCut({ input, text, details }: Observation): Finding | undefined {
  const truncation = fields(fields(details).truncation);
  const path = pathOf(input.path) ?? "…";
  const first = isCount(input.offset) && input.offset > 0 ? input.offset : 1;
  if (truncation.firstLineExceedsLimit === true) {
    const rest = `Get its start with bash: sed -n '${first}p' ${quoteWord(path)} | head -c 50000`;
    return {
      ...cut(`Line ${first} is too long to read, so nothing is shown.`, rest),
      effect: { completeness: "minimal" },
    };
  }
  if (truncation.truncated === true) {
    const [, from, to, total] = (/^\[Showing lines (\d+)-(\d+) of (\d+)/.exec(lastLine(text)) ?? []).map(Number);
    if (!from || !to || !total) return cut("Only the start of the file is shown.", "Read on with a larger offset.");
    const rest = `Get them with ${read({ path, offset: to + 1 })}`;
    return cut(`Lines ${to + 1}-${total} of ${total} are missing.`, rest, lines(from, to, total));
  }
  const more = isCount(input.limit) ? /^\[(\d+) more lines in file\. Use offset=(\d+) /.exec(lastLine(text)) : null;
  if (!more && first === 1) return undefined;
  const last = Number(more?.[2]) - 1;
  return {
    code: "read-window",
    severity: "info",
    message: more ? `Read lines ${first}-${last} only.` : `Read from line ${first} only.`,
    ...(more && { kept: lines(first, last, last + Number(more[1])) }),
  };
}

function listCut({ toolName, input, details }: Observation): Finding | undefined {
  const { matchLimitReached, resultLimitReached, entryLimitReached, linesTruncated, truncation } = fields(details);
  const { truncated, outputLines, totalLines } = fields(truncation);
  const unit = toolName === "grep" ? "matches" : toolName === "ls" ? "entries" : "results";
  if (truncated === true) {
    const kept = isCount(outputLines) && isCount(totalLines) ? lines(1, outputLines, totalLines) : undefined;
    const shown = kept ? `after ${kept.to} of ${kept.total} lines` : "short";
    const narrow =
      toolName === "ls" ? "List a part of the folder with find and a pattern." : "Narrow the pattern or the path.";
    return cut(`The size limit cut the ${unit} ${shown}.`, `A higher limit will not help. ${narrow}`, kept);
  }
  const limit = matchLimitReached ?? resultLimitReached ?? entryLimitReached;
  if (isCount(limit)) {
    const call = JSON.stringify({ ...input, limit: Math.max(limit * 2, 100) });
    const how = call.length <= PATH_CHARS ? `${toolName} ${call}` : `the same call and limit=${limit * 2}`;
    return cut(`Only the first ${limit} ${unit} are shown; there may be more.`, `Get more with ${how}`);
  }
  if (linesTruncated !== true) return undefined;
  return cut("Long lines were cut short.", "Use read with a match's line number as offset to see all of it.");
}

/** What one of Pi's own tools left out, and the call that gets it. */
export function piCut(observation: Observation): Finding | undefined {
  const { toolName, isError } = observation;
  if (toolName === "bash" || toolName === "powershell") return shellCut(observation);
  if (toolName === "read") return isError ? undefined : readCut(observation);
  return toolName === "grep" || toolName === "find" || toolName === "ls" ? listCut(observation) : undefined;
}
