import { stripEscapes } from "@toolsense/support/text";

/** How much of a long output is judged: first errors stand at its start and summaries at its end. */
const HEAD_CHARS = 4_000;
const TAIL_CHARS = 6_000;
/** How much of one line is judged. */
export const LINE_CHARS = 400;

/** The start and the end of a text, cut at line ends where there are any. */
function ends(text: string): string {
  if (text.length <= HEAD_CHARS + TAIL_CHARS) return text;
  const head = text.slice(0, HEAD_CHARS);
  const tail = text.slice(-TAIL_CHARS);
  const headEnd = head.lastIndexOf("\n");
  return `${headEnd > 0 ? head.slice(0, headEnd) : head}\n${tail.slice(tail.indexOf("\n") + 1)}`;
}

/** The part of an output that is judged, without colours and with `\n` for every line end. */
export function excerpt(text: string): string {
  const plain = stripEscapes(ends(text));
  return plain.includes("\r") ? plain.replace(/\r\n?/g, "\n") : plain;
}

/** The line around an index, up to `LINE_CHARS` long. */
export function lineAt(text: string, index: number): string {
  const start = index === 0 ? 0 : text.lastIndexOf("\n", index - 1) + 1;
  const end = text.indexOf("\n", index);
  return text.slice(start, Math.min(end < 0 ? text.length : end, start + LINE_CHARS));
}

/** One regular expression that matches where any of the given ones does. */
export const anyOf = (patterns: readonly RegExp[], before = "", flags = ""): RegExp =>
  new RegExp(`${before}(?:${patterns.map((pattern) => pattern.source).join("|")})`, flags);
