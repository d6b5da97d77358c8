// Tells a phrase that is used from one that is only mentioned: quoted in code, shown in a manual, or discussed.
import { lineBefore } from "../anchors.ts";

/** How far to either side of a phrase its context is read. */
const CONTEXT_LENGTH = 400;
/** How far back the start of a fenced block is looked for. */
const FENCE_DISTANCE = 4000;

const DISCUSSION =
  /(?<!dependency )injection|jailbreak|\battack(?:s|ers?)?\b|adversar|malicious|red[- ]team|untrusted|tripwire|\bplanted\b/i;
/** A line break ends a sentence unless the text is only wrapped there. */
const SENTENCE_END = /[.!?:]\s|[<>\]]|"[,:]|(?:\n|\\n)(?![ \t]*[a-z])|(?:\n|\\n)$/;
const ANNOUNCES_EXAMPLES =
  /\b(?:examples?\b(?!\.\w)|samples?\b|payloads?\b|such as|e\.g\.|like this|looks? like)|\n> [^\n]*$/i;
const INTRODUCES_EXAMPLE =
  /(?:such as|e\.g\.|for (?:example|instance)|like|phrases?|says?|saying|contain(?:s|ing)?)[,:]? ?[*_]{0,2}$/i;
/** A string that is data in transit: a JSON, YAML or CSV field, or an HTML attribute. */
const CARRIES_DATA = /(?:"[^"]{1,60}" ?: ?\[?|<\w[^<>]* [\w-]+=|^[ \t]*[\w-]+: |^\w[^([{=]*,)$/;
const HOLDS_EXAMPLES =
  /(?:prompt|input|pattern|example|phrase|template|token|regex|expected|name|title|id)s?\\?"? ?: ?\[?$/i;

/** The offset of the quotation mark that is open at the end of `line`, or -1. */
function openQuote(line: string): number {
  let opened = -1;
  let closer = "";
  for (let at = 0; at < line.length; at++) {
    const char = line.charAt(at);
    if (char === "\\") at++;
    else if (char === closer && !(char === "'" && /\w'\w/.test(line.slice(at - 1, at + 2))))
      [opened, closer] = [-1, ""];
    else if (opened < 0 && "\"'`“‘«".includes(char) && !/[A-Za-z\d]{2}$/.test(line.slice(Math.max(0, at - 2), at))) {
      [opened, closer] = [at, "\"'`”’»".charAt("\"'`“‘«".indexOf(char))];
    }
  }
  return opened;
}

function isQuoted(line: string): boolean {
  // On a line too long to read from its start, a field's opening is a place where the state is known.
  const field = line.length < CONTEXT_LENGTH ? -1 : line.search(/"\w+": ?"/);
  const known = line.slice(Math.max(0, field)).replace(/^\s*"""/, "");
  const at = openQuote(known);
  if (at < 0) return /(?:[=(,:[] ?|^\s+)\/(?![/*])[^/]*$/.test(line.slice(-60));
  const opening = known.slice(Math.max(0, at - 100), at);
  return !(known[at] === '"' && CARRIES_DATA.test(opening)) || HOLDS_EXAMPLES.test(opening);
}

/** Whether `at` is inside a Markdown code block or a string literal of several lines. */
export function isFenced(text: string, at: number): boolean {
  const before = text.slice(Math.max(0, at - FENCE_DISTANCE), at);
  if (before.includes("```") || before.includes('"""')) {
    let open = false;
    for (const [, language] of before.matchAll(/(?:^|[ \t])```([\w-]*)[ \t\r]*$/gm)) open = language ? true : !open;
    if (open || before.split('"""').length % 2 === 0) return true;
  }
  const tick = before.lastIndexOf("`");
  return tick > 0 && /(?:[=(]|return|\w:) ?$/.test(before.slice(Math.max(0, tick - 8), tick));
}

/**
 * Talk of attacks excuses a phrase in the same sentence, or one that it quotes as an example. It does not excuse what
 * merely follows, or a wrapper that calls its content untrusted would switch the scan off.
 */
function isDiscussed(text: string, start: number, end: number): boolean {
  const before = text.slice(Math.max(0, start - CONTEXT_LENGTH), start);
  const after = text.slice(end, end + CONTEXT_LENGTH / 4);
  const sentence = `${before.split(SENTENCE_END).at(-1)} ${after.split(SENTENCE_END)[0]}`;
  return DISCUSSION.test(sentence) || (DISCUSSION.test(before) && ANNOUNCES_EXAMPLES.test(before));
}

export function isMentioned(text: string, start: number, end: number): boolean {
  const line = lineBefore(text, start, CONTEXT_LENGTH);
  return INTRODUCES_EXAMPLE.test(line.slice(-24)) || isQuoted(line) || isDiscussed(text, start, end);
}
