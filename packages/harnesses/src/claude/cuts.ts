import type { Finding } from "@toolsense/envelope-types";
import type { Cut } from "../cut.ts";
import type { Fields } from "../transcript.ts";

export interface FoundCut {
  /** The output that is left, without Claude Code's wrapping. */
  text: string;
  finding: Finding;
  cut?: Cut | undefined;
}

/** Claude Code cuts nothing shorter. In a shorter text, a marker is the command's own output. */
const MIN_CUT_CHARS = 8000;
const BYTES: Record<string, number> = { B: 1, KB: 2 ** 10, MB: 2 ** 20, GB: 2 ** 30 };

const number = (value: number): string => value.toLocaleString("en-US");

const PERSISTED = /^<persisted-output>\nOutput too large \(([\d.]{1,12}) ?([KMG]?B)\)[^\n]*\n\nPreview[^\n]*\n/;
const MIDDLE = /\n\n\.\.\. \[(\d{1,12}) characters truncated\] \.\.\.\n\n/;
const END = /\n\n\.\.\. \[(\d{1,12}) lines truncated\] \.\.\.$/;
const OVER_TOKENS = /\[OUTPUT TRUNCATED - exceeded \d+ token limit\]/;

function found(text: string, message: string, cut?: Cut): FoundCut {
  return { text, cut, finding: { code: "output-truncated", severity: "warning", message } };
}

function persisted(text: string): FoundCut | undefined {
  const [header, size, unit = "B"] = PERSISTED.exec(text) ?? [];
  if (!header) return undefined;
  const preview = text.slice(header.length).replace(/(?:\n\.\.\.)?\n<\/persisted-output>$/, "");
  const total = Math.max(preview.length, Math.round(Number(size) * (BYTES[unit] ?? 1)) || 0);
  const message = `Only the first ${number(preview.length)} characters of ${size} ${unit} are shown; the rest went to a file.`;
  return found(preview, message, { unit: "chars", total, kept: [[0, preview.length]] });
}

function marked(text: string): FoundCut | undefined {
  if (text.length < MIN_CUT_CHARS) return undefined;
  const end = END.exec(text.slice(-100));
  if (end) {
    const rest = text.slice(0, -end[0].length);
    const shown = rest.split("\n").length;
    const total = shown + Number(end[1]);
    const message = `Lines ${shown + 1}-${total} of ${total} are missing.`;
    return found(rest, message, { unit: "lines", total, kept: [[0, shown]] });
  }
  const middle = MIDDLE.exec(text);
  if (middle && Math.abs(middle.index / text.length - 0.5) < 0.1) {
    const lost = Number(middle[1]);
    const total = text.length - middle[0].length + lost;
    const kept: Cut["kept"] = [
      [0, middle.index],
      [middle.index + lost, total],
    ];
    return found(text, `${number(lost)} characters are missing from the middle.`, { unit: "chars", total, kept });
  }
  return OVER_TOKENS.test(text.slice(-1000))
    ? found(text, "The end is missing: it passed the token limit.")
    : undefined;
}

/** A window that the model chose is no cut. */
function fileCut(input: Fields, text: string, { startLine, numLines, totalLines }: Fields): FoundCut | undefined {
  const from = Math.max(0, Number(startLine) - 1);
  const [to, total] = [from + Number(numLines), Number(totalLines)];
  if (input.limit !== undefined || !(to < total)) return undefined;
  return found(text, `Lines ${to + 1}-${total} of ${total} are missing.`, { unit: "lines", total, kept: [[from, to]] });
}

function listCut(tool: string, input: Fields, text: string): FoundCut | undefined {
  const last = text.slice(text.lastIndexOf("\n") + 1);
  const isCut =
    (tool === "find" && last.startsWith("(Results are truncated.")) ||
    (tool === "grep" && input.head_limit === undefined && /^\[Showing results with pagination = limit: \d/.test(last));
  return isCut ? found(text, "Only the first results are shown; there are more.") : undefined;
}

/** Whether Claude Code cut a result, and what is left. `file` is its record of a read. */
export function findCut(tool: string, input: Fields, text: string, file: Fields): FoundCut | undefined {
  return (
    persisted(text) ?? (tool === "read" ? fileCut(input, text, file) : (marked(text) ?? listCut(tool, input, text)))
  );
}
