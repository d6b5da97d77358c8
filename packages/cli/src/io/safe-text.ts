/** Controls, bidirectional controls, line separators and halves of characters; but not tab and newline. */
const UNSAFE = /[\0-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]/gu;

const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** Someone else's text, with whatever a terminal would obey spelled out as `\uXXXX`. In JSON, values stay the same. */
export function safeText(text: string): string {
  return text.replace(UNSAFE, escaped);
}

/** Like `safeText`, and on one line, so that it cannot pass for a line of ours. */
export function safeLine(text: string): string {
  return safeText(text).replaceAll("\n", "\\n").replaceAll("\t", "\\t");
}
