import { stripEscapes } from "@toolsense/support/text";

const QUOTE_CHARS = 120;
/** Colours and padding shrink away, so this many times the limit is read before cutting. */
const READ_AHEAD = 8;

const PLAIN_ASCII = /^[ -~]*$/;
const BREAKS = /[\t-\r\x85\u2028\u2029]+/g;
const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Default_Ignorable_Code_Point}]/gu;
const OUR_MARKS: Record<string, string> = { "⚠": "(!)", "⛔": "(!)", "•": "*", "→": "->" };

function visible(text: string): string {
  if (PLAIN_ASCII.test(text)) return text;
  return stripEscapes(text)
    .replace(BREAKS, " ")
    .replace(INVISIBLE, "")
    .replace(/[⚠⛔•→]/g, (mark) => OUR_MARKS[mark] ?? "");
}

function shorten(line: string, max: number, more: boolean): string {
  if (line.length <= max && !more) return line;
  if (max < 1) return "";
  return `${line
    .slice(0, max - 1)
    .replace(/[\ud800-\udbff]$/, "")
    .trimEnd()}…`;
}

/** Like `quote`, but spaces stay as they are, so that a path or a command remains exact. */
export function oneLine(text: string, max: number): string {
  const read = max * READ_AHEAD;
  return shorten(visible(text.slice(0, read)).trim(), max, text.length > read);
}

/**
 * Makes output safe to cite: one line of at most `max` characters, without control or invisible characters, and
 * without the marks that start a reminder's lines. It adds no quotation marks.
 */
export function quote(text: string, max: number = QUOTE_CHARS): string {
  const start = text.trimStart();
  const read = max * READ_AHEAD;
  return shorten(visible(start.slice(0, read)).replace(/\s+/g, " ").trim(), max, start.length > read);
}

/** Output between quotation marks that it cannot close. */
export const cite = (text: string, max?: number): string => `"${quote(text, max).replaceAll('"', "'")}"`;
