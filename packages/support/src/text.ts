const INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

/** Writes control and invisible characters as escapes, so that a terminal shows text as it is. Line feeds stay. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, (char) => {
    const code = char.codePointAt(0) ?? 0;
    if (char === "\n") return char;
    if (char === "\t" || char === "\r") return char === "\t" ? "\\t" : "\\r";
    return code < 256 ? `\\x${code.toString(16).padStart(2, "0")}` : `\\u{${code.toString(16)}}`;
  });
}

export function clip(text: string, max: number): string {
  return text.length <= max ? text : `${text.slice(0, max - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

export const oneLine = (text: string, max = 300): string => visible(clip(text, max).replace(/\s+/g, " ").trim());

/** Colours and cursor movements. */
export const COLOURS: RegExp = /\x1b\[[0-?]{0,64}[ -/]{0,4}[@-~]/g;
const ESCAPES = new RegExp(
  `${COLOURS.source}|\\x1b(?:\\][^\\x07\\x1b\\n]{0,2048}(?:\\x07|\\x1b\\\\)|[()][0-9A-B])`,
  "g",
);

/** Without colours, titles and the targets of links. */
export const stripEscapes = (text: string): string => (text.includes("\x1b") ? text.replace(ESCAPES, "") : text);
/** A short name for a text, so that the text need not be kept. It is no defence against a forger. */
export function digest(text: string): string {
  let [low, high] = [0x811c9dc5, text.length];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ (low >>> 15), 0x5bd1e995);
  }
  return `${(high >>> 0).toString(36)}-${(low >>> 0).toString(36)}`;
}
