// A secret is known as its file spells it, with that file's escapes and indentation. These functions say how to spell it
// in another place, where that is certain.
import path from "node:path";

/** Where a secret stands. */
export interface Place {
  file: string;
  /** Its line, up to it. */
  before: string;
  /** The character after it. */
  after: string;
}

export type Fitted = { text: string } | { problem: string };

const MAX_LINE_READ = 2000;
const MAX_PLACES = 20;

/** Languages in which `$` means nothing between double quotes. */
const PLAIN_DOLLAR = /^\.(?:json[c5]?|[cm]?[jt]sx?|py|go|rs|java|cs|toml)$/;
/** Files in which `$` starts a variable even between single quotes. */
const ALWAYS_EXPANDS = /^(?:(?:GNU)?[Mm]akefile|.*\.mk|(?:docker-)?compose\b.*\.ya?ml)$/;
const MARKUP = /^\.(?:xml|html?|config|plist|\w+proj)$/;
const IN_URL = /:\/\/[^\s"'`/]*$|:\/\/[^\s"'`]*[?&][\w.-]+=$/;
/** What no format reads as anything but itself, even without quotes. */
const SAFE_UNQUOTED = /^[\w./+][\w.~+/=:@,%^-]*$/;
const PEM_LINE = /^[\w+/=:, -]*$/;

export const lineBefore = (text: string, at: number): string =>
  text.slice(Math.max(0, at - MAX_LINE_READ), at).replace(/^[\s\S]*\n|^\ufeff/, "");

export function placesOf(value: string, { file, text }: { file: string; text: string }): Place[] {
  const places: Place[] = [];
  for (let at = text.indexOf(value); at >= 0 && places.length < MAX_PLACES; at = text.indexOf(value, at + 1))
    places.push({ file, before: lineBefore(text, at), after: text.charAt(at + value.length) });
  return places;
}

function formatOf({ file }: Place): string {
  const extension = path.extname(file);
  const isEnv = /(?:^|\.)env(?:\.\w+)*$/.test(path.basename(file)) && !PLAIN_DOLLAR.test(extension);
  if (ALWAYS_EXPANDS.test(path.basename(file))) return path.basename(file);
  return isEnv ? ".env" : extension || file;
}

/** The quote that is open at a place, and then one that stands directly before it inside that. */
function quotesAt({ before }: Place): string {
  const unclosed = before.replace(/\\.|("(?:\\.|[^"\\])*"|'[^']*'|`[^`]*`)|(["'`].*)/g, "$2");
  const [open = ""] = /["'`]/.exec(unclosed) ?? [];
  const last = before.at(-1) ?? "";
  return open && last !== open && "\"'`".includes(last) ? open + last : open;
}

const isAlike = (a: Place, b: Place): boolean =>
  formatOf(a) === formatOf(b) && quotesAt(a) === quotesAt(b) && IN_URL.test(a.before) === IN_URL.test(b.before);

/** Whether no character of a value is an escape, a variable or an end at this place. */
function meansItself(value: string, place: Place): boolean {
  const [quotes, format] = [quotesAt(place), formatOf(place)];
  const isQuotedOff = quotes === "'" || (/^["']+$/.test(quotes) && PLAIN_DOLLAR.test(format));
  const expands = !isQuotedOff || ALWAYS_EXPANDS.test(path.basename(place.file));
  const special = [
    "\\",
    quotes || "\"'# ",
    expands && "$`",
    MARKUP.test(format) && "&<",
    IN_URL.test(place.before) && "%",
  ];
  return ![...special.filter(Boolean).join("")].some((character) => value.includes(character));
}

function canStand(value: string, place: Place): boolean {
  if (IN_URL.test(place.before) && !/^[\w.~-]+$/.test(value)) return false;
  return meansItself(value, place) && (quotesAt(place) !== "" || /^[\w-]+$/.test(value) || SAFE_UNQUOTED.test(value));
}

function fitLine(value: string, from: Place, to: Place): string | undefined {
  // JSON, source code and .env files agree on what "\n" is.
  const readsBreaks = (place: Place): boolean =>
    quotesAt(place) === '"' && (formatOf(place) === ".env" || PLAIN_DOLLAR.test(formatOf(place)));
  const rest = readsBreaks(from) && readsBreaks(to) ? value.replaceAll("\\n", "") : value;
  return isAlike(from, to) || (meansItself(rest, from) && canStand(rest, to)) ? value : undefined;
}

/** The lines of a key after its first. */
function fitBlock(lines: string[], from: Place, to: Place): string[] | undefined {
  const [was = "", now = ""] = [from, to].map(({ before }) => /^\s*/.exec(before)?.[0]);
  const [startedLine, startsLine] = [from.before === was, to.before === now];
  const isSame = from.before.trim() === to.before.trim() || (quotesAt(to) !== "" && isAlike(from, to));
  if (isSame && was === now) return lines;
  if (isSame && !startedLine && !lines.some((line) => /^\s/.test(line))) return lines;
  if (isSame && lines.every((line) => line === "" || line.startsWith(was)))
    return lines.map((line) => line && now + line.slice(was.length));
  const bare = lines.map((line) => line.trimStart());
  if (!bare.every((line) => PEM_LINE.test(line))) return undefined;
  if (startsLine) return bare.map((line) => line && now + line);
  const takesLines = /(?:`|"""|''')$/.test(to.before) || (quotesAt(to) !== "" && /^\.(?:env|sh)$/.test(formatOf(to)));
  return takesLines ? bare : undefined;
}

/** A letter that touches a placeholder is a slip in copying it, unless one touched the secret too. */
const touches = ({ before, after }: Place): string =>
  (/(?<!\\)[a-z\d]$/i.test(before) ? "before" : "") + (/[a-z\d]/i.test(after) ? "after" : "");

/** How to spell `value`, which stood at one of `places`, at `to`. `newline` parts the lines of a key. */
export function fit(value: string, places: readonly Place[], to: Place, newline: string): Fitted {
  if (value.includes("\ufffd")) return { problem: "its value is not UTF-8 text, and would be changed by a write" };
  const usable = places.filter((from) => !touches(to) || touches(from) === touches(to));
  if (usable.length === 0) return { problem: "a letter or digit touches it, and would become part of the value" };
  const [first, ...lines] = value.split(/\r?\n/);
  for (const from of usable) {
    const rest = lines.length > 0 ? fitBlock(lines, from, to) : undefined;
    const text = lines.length > 0 ? rest && [first, ...rest].join(newline) : fitLine(value, from, to);
    if (text !== undefined) return { text };
  }
  return {
    problem:
      lines.length > 0
        ? "its value has several lines. Put it on a line of its own, or keep what stood before it"
        : "its value has characters that may mean something else there. Keep the quotes that it had, or try single quotes",
  };
}
