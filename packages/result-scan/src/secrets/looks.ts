// Judgements about a value alone: is it made of words, drawn at random, or a stand-in?

/** A longer value is judged by its start. */
const SAMPLE_LENGTH = 256;

const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;
const UNPRONOUNCEABLE = /^[^aeiouy]+$|[^aeiouy]{5}|q[^ul]|j[^aeious]|[^aeiountyz]z|[vz][^aeiouyzg]|[^aeiounyt]x/i;
const SHORT_WORD = /^(?:a[nst]|b[ey]|d[bo]|i[dfnst]|my|no|o[fknr]|to|u[ips]|js|ts)$/i;

/** The part of a value's letters and digits that reads as words, from 0 to 1. */
export function wordShare(value: string): number {
  const sample = value.slice(0, SAMPLE_LENGTH);
  let inWords = 0;
  for (const word of sample.match(WORD) ?? []) {
    if (word.length > 2 ? !UNPRONOUNCEABLE.test(word) : SHORT_WORD.test(word)) inWords += word.length;
  }
  return inWords / (sample.replace(/[^A-Za-z0-9]/g, "").length || 1);
}

/** Whether a value looks generated, as opposed to a name, a phrase or a number. */
export function looksRandom(value: string): boolean {
  const sample = value.slice(0, SAMPLE_LENGTH);
  if (!/[A-Za-z]/.test(sample)) return false;
  const share = wordShare(sample);
  const switches = sample.match(/[A-Za-z](?=\d)|\d(?=[A-Za-z])/g)?.length ?? 0;
  if (switches >= 5 && share < 0.75) return true;
  const pieces = sample.split(/[-_./: ]+/);
  const unbroken = pieces.some((piece) => piece.length >= 10 && /[A-Za-z]/.test(piece));
  // Chance changes case far more often than a name does, even one with abbreviations such as `HTTP` or `Mgr`.
  const runs = sample.match(WORD) ?? [];
  const meanRun = runs.join("").length / runs.length;
  if (unbroken && runs.length >= 7 && meanRun < 3.3 && share < 0.85) return true;
  if (switches === 0 && /[a-z]/.test(sample) && /[A-Z]/.test(sample) && meanRun > 3.7 && share > 0.3) return false;
  return share < 0.6 && (switches >= 3 || unbroken);
}

/** Whether a value, too short for `looksRandom` to be sure of, mixes its cases as chance does and names do not. */
export function looksScrambled(value: string): boolean {
  const letters = value.slice(0, SAMPLE_LENGTH).replace(/[^A-Za-z]/g, "");
  const capitals = letters.replace(/[a-z]/g, "").length / letters.length;
  const flips = letters.match(/[a-z](?=[A-Z])|[A-Z](?=[a-z])/g)?.length ?? 0;
  const longWords = (value.slice(0, SAMPLE_LENGTH).match(/[A-Z]?[a-z]{3,}/g) ?? []).filter(
    (word) => !UNPRONOUNCEABLE.test(word),
  );
  return (
    value.length >= 10 &&
    capitals >= 0.25 &&
    capitals <= 0.85 &&
    flips >= 4 &&
    longWords.join("").length < letters.length * 0.4
  );
}

const STAND_IN =
  /example|placeholder|redacted|change[-_ ]?(?:me|this|it)|replace[-_ ]?(?:me|this|with)|dummy|xxxxx|\*\*\*|\.\.\.|[…•●]|not[-_ ]?(?:a[-_ ]?)?(?:real|secret)|do[-_ ]?not[-_ ]?use|deadbeef/i;
const STAND_IN_WORD =
  /(?:^|[-_ ])(?:your|fake|mock|sample|insert|todo|xxxx)(?:[-_ ]|api|key|token|secret|pass|$)|[-_ ]here$/i;
/** Such as `e2e-test-secret-123`, which says of itself that it is only for tests. */
const FOR_TESTS =
  /^(?:e2e|ci|test(?:ing)?)[-_](?:[a-z]+[-_]){0,3}(?:secret|key|password|token)(?:[-_](?:[a-z]+|\d+))*$/;
/** How the samples of jwt.io and of the OAuth specifications begin, which manuals everywhere quote. */
const WELL_KNOWN = /^(?:SflKxwRJ|TJVA95Or|KMUFsIDT|dozjgNry|2YotnFZF|tGzv3JOk|mF_9\.B5f|7Fjfp0ZB|gX1fBat3|h480djs9)/;
const FILLER =
  /pass(?:word|phrase|wd)?|p[a@]ssw[o0]rd|supersecret|secret|token|api|key|test(?:ing)?|admin|root|user(?:name)?|guest|anonymous|demo|default|dev(?:elopment)?|local(?:host)?|postgres(?:ql)?|mysql|redis|mongo|minio|rabbit(?:mq)?|foo|bar|baz|some|the|my|your|new|old|wrong|(?:in)?valid|value|access|refresh|client|auth|secure|strong|qwerty|abc(?:def)?|xyz|pwd|db|0?12(?:3(?:4(?:5(?:6(?:7(?:890?|8)?)?)?)?)?)?|456|789/gi;

/** Whether most of a value is a repeat or a run such as `abcdef` or `123456`. */
function isPattern(value: string): boolean {
  let steps = 0;
  for (let at = 1; at < value.length; at++) {
    const step = value.charCodeAt(at) - value.charCodeAt(at - 1);
    if (step === 0 || step === 1) steps++;
  }
  return steps > value.length * 0.6;
}

/** Whether a value is evidently a stand-in, or one of our own placeholders. */
export function isDummy(value: string): boolean {
  const sample = value.slice(0, SAMPLE_LENGTH);
  return (
    STAND_IN.test(sample) ||
    STAND_IN_WORD.test(sample) ||
    (FOR_TESTS.test(sample) && !looksRandom(sample.replace("e2e", ""))) ||
    WELL_KNOWN.test(sample) ||
    isPattern(sample) ||
    /^[-_. !@]*\d?[-_. !@]*$/.test(sample.replace(FILLER, ""))
  );
}

/** The text that the start of a base64 value encodes, or "" when it is not base64. */
export function decodeStart(value: string): string {
  const digits = /^[\w+/-]*/.exec(value.slice(0, SAMPLE_LENGTH))?.[0] ?? "";
  return atob((digits.length % 4 === 1 ? digits.slice(0, -1) : digits).replaceAll("-", "+").replaceAll("_", "/"));
}
