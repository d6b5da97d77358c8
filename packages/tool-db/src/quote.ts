import { quoteWord } from "@toolsense/shell-parse";

/** Text as one shell word. Control characters are dropped, so that a suggestion stays on one line. */
export const quote = (text: string): string => quoteWord(text.replace(/[\p{Cc}\p{Cf}\u2028\u2029]/gu, ""));
