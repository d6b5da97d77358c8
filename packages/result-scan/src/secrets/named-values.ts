// Secrets that only their name gives away: `NAME=value` in all its spellings.
import { lineBefore, matchAt, type Rule } from "../anchors.ts";
import type { Span } from "../spans.ts";
import type { SecretHit } from "../types.ts";
import { type Candidate, MAX_VALUE_LENGTH } from "./candidate.ts";
import { readAuthorization, readCookies } from "./headers.ts";
import { LINK } from "./links.ts";
import { looksRandom, looksScrambled, wordShare } from "./looks.ts";
import { classifyName, isEnvName, NAME_ANCHORS, type NameClass, reportedKind } from "./names.ts";
import { isIssued, isSecretValue, type Setting } from "./values.ts";

const MAX_NAME_LENGTH = 80;
const MAX_SHORT_VALUE = 80;
const MAX_RECORD_LENGTH = 512;

const NAME_END = /[\w-]{0,60}/y;
const NAME_START = /(?<=([\w.-]{0,80}))/y;

const QUOTED =
  /[rbu@]?(?:"""([^"\r\n]{1,2048})"""|"((?:[^"\\\r\n]|\\.){0,2048})"|'((?:[^'\r\n]|''){0,2048})'|`([^`\r\n]{0,16384})`|\\{1,3}"([^"\\\r\n]{0,16384})\\|["']([\w+/=.-]{1,16384}))/dy;
const TO_LINE_END = /[^\s\0]{1,512}(?=[ \t]{0,80}(?:[\r\n\0]|$)|[ \t]{1,80}#)/y;
const INLINE = /(?:[\w+/=.~@!#%^*$|:-]|&(?![\w.-]{1,40}=|&|amp;)|[^\0-\xa0…]){1,16384}/y;
const ESCAPED_TEXT = /(?:[\w+/=.~@!#*-]|%(?!26|2[02])[\dA-F]{2}){1,2048}/y;
const ELEMENT_TEXT = /[^\s<]{1,16384}?(?=<\/|\]\]>)/y;
/** What may stand before a name that opens its line: indentation, marks of diffs and lists, a file and line number. */
const LINE_OPENING = /(?:^|[\s\0]|^[+-]|\d[-:|→]|^[\w./-]+:)$/;
const CODE =
  /^this\.#|^[\w$.:>-]{0,80}[([<{](?:.*[)\]>}([{,;])?$|\w(?:->|::|\)\.)\w|^[([{!]|^[\w$.?!]+[,;:)}\]]+$|\\[nr"]|^[^"']*["'][,;)}\]]*$|[;&,][\w ]{2,30}=./;

interface Value extends Span {
  form: "quoted" | "line" | "inline";
}

/** A generator's symbols can fall so as to look like code, but code has words, or a quote or comma that closes it. */
const isGeneratedPassword = (line: string): boolean =>
  line.length >= 12 &&
  /[!@#%^*]/.test(line) &&
  !/["'\\]|[,;]$|[;&,][A-Za-z_ ]{4,30}=/.test(line) &&
  /\d/.test(line) &&
  wordShare(line) < 0.5;

function readValue(text: string, { before, link, valueAt: start }: Assignment): Value {
  if (link.groups?.element || link.groups?.tagged) {
    return { start, end: start + (matchAt(ELEMENT_TEXT, text, start)?.[0].length ?? 0), form: "quoted" };
  }
  if (link[0] === "%3D" || link[0].endsWith("&quot;")) {
    return { start, end: start + (matchAt(ESCAPED_TEXT, text, start)?.[0].length ?? 0), form: "inline" };
  }
  const quoted = matchAt(QUOTED, text, start)?.indices?.findLast(Boolean);
  if (quoted) return { start: quoted[0], end: quoted[1], form: "quoted" };
  // Alone on its line a password can hold any character. Amid other text, punctuation ends it.
  const { pair, field, loose, sentence, fallback } = link.groups ?? {};
  const ownLine = pair || field || (!loose && !sentence && !fallback && LINE_OPENING.test(before));
  const line = ownLine || sentence ? matchAt(TO_LINE_END, text, start)?.[0] : undefined;
  if (line && ((ownLine && !CODE.test(line)) || isGeneratedPassword(line)))
    return { start, end: start + line.length, form: "line" };
  const inline = matchAt(INLINE, text, start)?.[0] ?? "";
  const end = start + inline.length;
  // The start of a call, an index or a longer expression.
  if (/^[([<{?]|^>\w/.test(text.slice(end, end + 2)) && !text.startsWith("</", end))
    return { start, end: start, form: "inline" };
  return { start, end: /[^.][.:]$/.test(inline.slice(-2)) ? end - 1 : end, form: "inline" };
}

/** `API key: …` in a program's output is the name `API_key`. */
function withWordBefore(name: string, before: string): string {
  const word = /^key$/i.test(name) ? /([A-Za-z]+ )?[A-Za-z]+ $/.exec(before.slice(-24))?.[0] : undefined;
  return word ? word + name : name;
}

/** Whether a name with only spaces after it sets something: an option, a Dockerfile, netrc, Redis, Gradle, SQL or a table. */
function takesSpacedValue(name: string, before: string, text: string, valueAt: number): boolean {
  if (
    name.startsWith("--") ||
    /\b(?:ENV|set -\w{1,3}|setenv|setx|SetEnv|configure set|config (?:set|--global|--local|--add)) (?:\S{1,60}:)?$/.test(
      before,
    )
  )
    return true;
  // Most macros with such names are numbers, or labels spelled in escapes.
  if (before.endsWith("#define ")) return text[valueAt] === '"' && text[valueAt + 1] !== "\\";
  if (/^(?:requirepass|masterauth|bindpw|rootpw|add-authtoken)$/.test(name)) return true;
  if (/^(?:store|key)pass$/.test(name)) return text.endsWith(`-${name}`, valueAt - 1);
  if (/^(?:store|key)Password$/.test(name)) return /["']/.test(text.charAt(valueAt));
  if (/^password$/i.test(name) && /\b(?:USER|ROLE|user|role) \S+ (?:\w+ ){0,4}$/.test(before))
    return text[valueAt] === "'";
  const recent = text.slice(Math.max(0, valueAt - 200), valueAt);
  return name === "password" && /\b(?:login|machine)[ \t]+\S+\s+(?:\S{0,80}[-:\t+]\s*)?password\s+$/.test(recent);
}

const LOGIN = /^([a-z][\w.@-]{1,20})[:/]([^\s/:]{8,64})$/;

function hitsIn(text: string, { start, end }: Span, named: NameClass, setting: Setting): SecretHit[] {
  if (named.kind === "authorization") return readAuthorization(text, start);
  if (named.kind === "cookie") return readCookies(text, start).hits;
  // `user:password` or `user/password` under a name such as `BASIC_AUTH`.
  const [, user, password] = (named.kind === "login" && LOGIN.exec(text.slice(start, end))) || [];
  if (user && password && isSecretValue(password, { kind: "password", needs: "long" }, "literal")) {
    return [{ kind: "password", start: end - password.length, end }];
  }
  return isSecretValue(text.slice(start, end), named, setting) ? [{ kind: reportedKind(named), start, end }] : [];
}

interface Assignment {
  name: string;
  /** What stands before the name on its line. */
  before: string;
  link: RegExpExecArray;
  valueAt: number;
}

/** Functions whose second argument is the value of a variable that is not set. */
const READS_VARIABLE = /^(?:get|fetch|config|getenv|env)$/i;

/** Whether what looks like a name, a link and a value does give the name that value. */
function assigns(text: string, { name, before, link, valueAt }: Assignment): boolean {
  // The user's name in a URL, such as `x-access-token`.
  if (before.endsWith("://")) return false;
  if (link.groups?.tagged) return /(?:[<>]|=")$/.test(before);
  if (link.groups?.element)
    return link[0][0] !== '"' ? /<(?:\w{1,20}:)?$/.test(before) : / (?:name|key)="$/.test(before);
  if (link.groups?.setter) return /(?:^|\.)(?:set|with)[A-Z]\w*$/.test(name);
  if (link.groups?.fallback) return isEnvName(name.replace(/^.*\./, "")) || before.endsWith('variable "');
  if (link.groups?.argument) {
    const callee = /(\w{1,30})\(\s?["']$/.exec(before.slice(-33))?.[1] ?? "";
    return /(?:define|set\w*|put|add\w*|header)$/i.test(callee) || (isEnvName(name) && READS_VARIABLE.test(callee));
  }
  // The shell's own variables for the working directory.
  if (/^(?:OLD)?PWD$/.test(name) && /^["']?\//.test(text.slice(valueAt, valueAt + 2))) return false;
  // In `PASSWORD= make`, the value is empty.
  if (/^=[ \t]/.test(link[0])) return /["']/.test(text.charAt(valueAt));
  if (!link[0].includes(":")) return true;
  // `cond ? "password" : "text"` and `${PASSWORD:?message}`.
  return name !== "Pass" && !/\? ?["'`]?$|\$\{$/.test(before.slice(-3));
}

function settingOf({ name, before, link }: Assignment, { form }: Value, value: string): Setting {
  // A query string or a connection string, as opposed to minified code.
  const inList = /(?:\?|[^&]&)$/.test(before) || (before.endsWith(";") && /^[A-Z][A-Za-z]+$/.test(name));
  const inYaml = form === "line" && link[0].startsWith(": ") && !/^[A-Z][A-Za-z]+$/.test(value);
  if (isEnvName(name) && (link[0] === "=" || link.groups?.pair || link.groups?.field || inYaml)) return "env";
  if (link.groups?.fallback) return "literal";
  return form === "quoted" || link.groups?.space || link.groups?.escaped || inList || name.startsWith("--")
    ? "literal"
    : "bare";
}

/** A first look that spares most names in source and prose the rest: a value has six characters and is no sentence. */
const COULD_BE_VALUE = /(?![a-z]{1,12}[ .,;()]{1,4}[a-z(){}]{1,12}[ .,;(])(?:\S{6}|["']?\w{1,20} \S{3})/y;
/** The few names that take a value after a space: an option, an upper-case variable, or a keyword. */
const TAKES_SPACE =
  /(?<=--[\w-]{1,40}|(?:ENV|set -\w{1,3}|set[a-z]*|SetEnv|#define) \w{1,60}|_authToken|[Pp]assword|PASSWORD|requirepass|masterauth|bindpw|rootpw|add-authtoken|-storepass|-keypass)/y;

/** A setting in a file that parts names from values with a space: its value is long, and is quoted or ends the line. */
const DIRECTIVE_VALUE = /[ \t]{1,40}(?:"[^\s"]{10,512}"|'[^\s']{10,512}'|[^\s"'(),;]{10,512};?(?:\r?\n|$))/y;
const OPENS_DIRECTIVE = /(?:^[+-]?|\d[-:\t→])\s*(?:[a-z]+_[a-z_]+ |set \$)?$|(?:[\s{]:|\bset\()$/;
const NEXT_ITEM = /["']?(?:,\s{0,60}["']|\r?\n {0,40}- ["']?)([\w+/=.~-]{16,512})(?![^\s"'])/dy;

/** How sure it is that the link gives the name its value. After a `weak` one, only a generated value counts. */
function strengthOf(text: string, assignment: Assignment): "strong" | "weak" | undefined {
  const { name, before, link, valueAt } = assignment;
  const { space, loose, sentence, held, list } = link.groups ?? {};
  if (!space) return assigns(text, assignment) ? (loose || sentence || held || list ? "weak" : "strong") : undefined;
  if (takesSpacedValue(name, before, text, valueAt)) return "strong";
  const isColumn = space !== " " && /^password$/i.test(name);
  return isColumn || (OPENS_DIRECTIVE.test(before) && matchAt(DIRECTIVE_VALUE, text, link.index)) ? "weak" : undefined;
}

/** The items that follow a list's first, as long as they look like secrets too. */
function furtherItems(text: string, first: SecretHit): SecretHit[] {
  const hits: SecretHit[] = [];
  for (let at = first.end; ; ) {
    const [start, end] = matchAt(NEXT_ITEM, text, at)?.indices?.[1] ?? [at, at];
    if (!isIssued(text.slice(start, end))) return hits;
    hits.push({ kind: first.kind, start, end });
    at = end;
  }
}

export const namedValueRule: Rule<Candidate> = {
  anchors: NAME_ANCHORS,
  read(text, at, hits) {
    // A test's verdict, and by far the commonest anchor in a test run.
    if (text.startsWith("PASS:", at) && !/\w/.test(text.charAt(at - 1))) return at;
    const nameEnd = at + (matchAt(NAME_END, text, at)?.[0].length ?? 0);
    const link = matchAt(LINK, text, nameEnd);
    if (!link) return nameEnd;
    if (link.groups?.space && !matchAt(TAKES_SPACE, text, nameEnd) && !matchAt(DIRECTIVE_VALUE, text, nameEnd))
      return nameEnd;
    const valueAt = nameEnd + link[0].length;
    if (!matchAt(COULD_BE_VALUE, text, valueAt)) return nameEnd;

    const nameAt = at - (matchAt(NAME_START, text, at)?.[1]?.length ?? 0);
    const before = lineBefore(text, nameAt, MAX_NAME_LENGTH);
    // A diff's mark, grep's `file-12-` and the `n` of an escaped newline all join on to the name.
    const written = text.slice(before.endsWith("\\") ? nameAt + 1 : nameAt, nameEnd);
    const name = written.replace(/^.*\d-(?=[A-Za-z_]\w*$)|^-(?=\w)/, "");
    const named = classifyName(withWordBefore(name, before));
    const assignment = { name, before, link, valueAt };
    const strength = named && strengthOf(text, assignment);
    if (!named || !strength) return nameEnd;

    const value = readValue(text, assignment);
    const content = text.slice(value.start, value.end);
    // A long value that is no secret may hold another name, but reading on from each would not be linear.
    const readTo = value.form === "quoted" || content.length < MAX_SHORT_VALUE ? nameEnd : value.end;
    // With nothing around it, a colon is as likely to part the fields of a record, or a file's name from its line.
    const tight = link[0] === ":" && value.form !== "quoted";
    if (tight && content.includes(":")) return content.length < MAX_RECORD_LENGTH ? nameEnd : readTo;
    // A default that a person chose is nearly always one for development.
    if (link.groups?.fallback && !looksRandom(content) && !looksScrambled(content)) return nameEnd;
    const found = hitsIn(
      text,
      value,
      named.needs !== "encoded" && (tight || strength === "weak") ? { ...named, needs: "long" } : named,
      settingOf(assignment, value, content),
    );
    for (const hit of found[0] && link.groups?.list ? furtherItems(text, found[0]) : []) found.push(hit);
    for (const hit of found) hits.push(hit);
    return found.at(-1)?.end ?? readTo;
  },
};

/** The secrets that a string holds because of the key it is stored under. */
export function secretsInField(name: string, value: string): SecretHit[] {
  if (value.length < 6 || value.length > MAX_VALUE_LENGTH || name.length > MAX_NAME_LENGTH) return [];
  const named = classifyName(name);
  const whole = { start: 0, end: value.trimEnd().length };
  return named ? hitsIn(value, whole, named, isEnvName(name) ? "env" : "literal") : [];
}
