import type { Span } from "../spans.ts";

// The format is `REDACTED_<kind>_<8 of id><2 check>`. Placeholders outlive a process in session files, so a change of
// format needs a new prefix.
const PREFIX = "REDACTED_";
const PLACEHOLDER = /(REDACTED_[a-z0-9-]{1,40}_[a-z2-7]{8})([a-z2-7]{2})/g;
const DIGITS = "abcdefghijklmnopqrstuvwxyz234567";

function checkDigits(body: string): string {
  let sum = 7;
  for (let at = 0; at < body.length; at++) sum = (sum * 131 + body.charCodeAt(at)) % 1021;
  return DIGITS.charAt(sum >> 5) + DIGITS.charAt(sum & 31);
}

/** An id from the first eight bytes of a hash. */
export const idFrom = (hash: Uint8Array): string =>
  Array.from(hash.subarray(0, 8), (byte) => DIGITS.charAt(byte & 31)).join("");

export const partsOf = (placeholder: string): { kind: string; id: string } => ({
  kind: placeholder.slice(PREFIX.length, -11),
  id: placeholder.slice(-10, -2),
});

export function createPlaceholder(kind: string, id: string): string {
  const body = `${PREFIX}${kind}_${id}`;
  return body + checkDigits(body);
}

export function placeholderSpans(text: string): Span[] {
  if (!text.includes(PREFIX)) return [];
  const spans: Span[] = [];
  for (const { 0: whole, 1: body = "", 2: check, index } of text.matchAll(PLACEHOLDER)) {
    if (checkDigits(body) === check) spans.push({ start: index, end: index + whole.length });
  }
  return spans;
}

/**
 * The placeholders in a text, each once, in order. Check digits tell one that any `Redactor` issued, in this process or
 * an earlier one, from an example in a manual.
 */
export function findPlaceholders(text: string): string[] {
  return [...new Set(placeholderSpans(text).map(({ start, end }) => text.slice(start, end)))];
}
