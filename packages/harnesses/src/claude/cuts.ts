import { type FoundCut, grouped, type HostCall, linesCut, middleCut } from "../calls.ts";
import type { Fields } from "../fields.ts";

/** Claude Code cuts nothing shorter. In a shorter text, a marker is the command's own output. */
const MIN_CUT_CHARS = 8000;
/** Of a failed command, only this much of the start is kept, before its middle is cut too. */
const MAX_FAILURE_CHARS = 30_000;
const BYTES: Record<string, number> = { B: 1, KB: 2 ** 10, MB: 2 ** 20, GB: 2 ** 30 };

const PERSISTED =
  /^(?:<persisted-output>\n)?Output too large \(([\d.]{1,12}) ?([KMG]?B)\)[^\n]*?(?:saved to: ([^\n]*))?\n\nPreview([^\n]*)\n/;
const SAVED = /^[^\n]{0,200}exceeds maximum allowed tokens\. Output has been saved to ([^\n]*?)\.?(?:\n|$)/;
const MIDDLE = /\n\n\.\.\. \[(\d{1,12}) characters truncated\] \.\.\.\n\n/;
const END = /\n\n\.\.\. \[(\d{1,12}) lines truncated\] \.\.\.$/;
const OVER_TOKENS = /\[OUTPUT TRUNCATED - exceeded \d+ token limit\]/;
const PARTIAL_VIEW = /(?:^|\n|<system-reminder>)\[Truncated: PARTIAL view\b(?:[^\n]*?lines (\d+)-(\d+) of (\d+))?/;
const MORE_FILES = /^\((?:Results are truncated\.|Showing \d[\d,]* of \d[\d,]*\+? matching files)/;

function persisted(text: string): FoundCut | undefined {
  const saved = SAVED.exec(text);
  if (saved) return { text, file: saved[1], message: "The result was too large to show, and went to a file." };
  const [header, size, unit = "B", file, part = ""] = PERSISTED.exec(text) ?? [];
  if (!header) return undefined;
  const preview = text.slice(header.length).replace(/(?:\n\.\.\.)?\n<\/persisted-output>$/, "");
  const rest = `of ${size} ${unit} are shown; the rest went to a file.`;
  if (part.includes("start and end")) return { text: preview, file, message: `Only the start and the end ${rest}` };
  const total = Math.max(preview.length, Math.round(Number(size) * (BYTES[unit] ?? 1)) || 0);
  const message = `Only the first ${grouped(preview.length)} characters ${rest}`;
  return { text: preview, file, message, kept: { unit: "chars", total, kept: [[0, preview.length]] } };
}

function marked(text: string): FoundCut | undefined {
  if (text.length < MIN_CUT_CHARS) return undefined;
  const end = END.exec(text.slice(-100));
  if (end) {
    const rest = text.slice(0, -end[0].length);
    const shown = rest.split("\n").length;
    return linesCut(rest, 0, shown, shown + Number(end[1]));
  }
  const middle = MIDDLE.exec(text);
  if (middle && Math.abs(middle.index / text.length - 0.5) < 0.1) {
    const cut = middleCut(text, middle);
    const hasLostEnd = Math.abs((cut.kept?.total ?? 0) - MAX_FAILURE_CHARS) < 100;
    return hasLostEnd ? { ...cut, message: `${cut.message} So is the real end of the output.` } : cut;
  }
  return OVER_TOKENS.test(text.slice(-1000))
    ? { text, message: "The end is missing: it passed the token limit." }
    : undefined;
}

/** A window that the model chose is no cut. The lines of a file are numbered, so none passes for the notice. */
function fileCut({ input }: HostCall, text: string, whole: string, file: Fields): FoundCut | undefined {
  const [notice, first, last, lines] = PARTIAL_VIEW.exec(whole) ?? [];
  if (lines) return linesCut(text, Number(first) - 1, Number(last), Number(lines));
  const from = Math.max(0, Number(file.startLine) - 1);
  const [to, total] = [from + Number(file.numLines), Number(file.totalLines)];
  if (input.limit === undefined && to < total) return linesCut(text, from, to, total);
  return notice ? { text, message: "Only a part of the file is shown." } : undefined;
}

function listCut({ tool, input }: HostCall, text: string): FoundCut | undefined {
  const last = text.slice(text.lastIndexOf("\n") + 1);
  const isCut =
    (tool === "find" && MORE_FILES.test(last)) ||
    (tool === "grep" && input.head_limit === undefined && /^\[Showing results with pagination = limit: \d/.test(last));
  return isCut ? { text, message: "Only the first results are shown; there are more." } : undefined;
}

/** Whether Claude Code cut `text`. `whole` still has its notes, and `file` is its record of a read. */
export function findCut(call: HostCall, text: string, whole: string, file: Fields): FoundCut | undefined {
  return (
    persisted(text) ?? (call.tool === "read" ? fileCut(call, text, whole, file) : (marked(text) ?? listCut(call, text)))
  );
}
