// Edits of valid JSON text that leave the rest as it was written: every digit, escape and space, and the order of keys.
import { isRecord } from "@toolsense/support/values";

const BACKSLASH = 0x5c;
const TOKEN = /[^ \t\r\n,:]/g;
const STRUCTURE = /["[\]{}]/g;
const LITERAL_END = /[ \t\r\n,\]}]|$/g;

function find(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.exec(text)?.index ?? text.length;
}

function stringEnd(text: string, start: number): number {
  let quote = start;
  let slashes: number;
  do {
    quote = text.indexOf('"', quote + 1);
    for (slashes = 0; text.charCodeAt(quote - 1 - slashes) === BACKSLASH; ) slashes++;
  } while (slashes % 2 === 1);
  return quote + 1;
}

function valueEnd(text: string, start: number): number {
  if (!'"[{'.includes(text.charAt(start))) return find(LITERAL_END, text, start);
  let at = start;
  let depth = 0;
  do {
    at = find(STRUCTURE, text, at);
    if (text[at] === '"') at = stringEnd(text, at);
    else depth += "[{".includes(text.charAt(at++)) ? 1 : -1;
  } while (depth > 0);
  return at;
}

interface Member {
  /** An object's key, or an array's index. */
  key: string | number;
  /** The key as it was written, with its colon. */
  label: string;
  start: number;
}

/** Visits the members of the array or object at `start`, and gives its end. `visit` gives the end of a value. */
function walk(text: string, start: number, visit: (member: Member) => number): number {
  let at = find(TOKEN, text, start + 1);
  for (let index = 0; text[at] !== "]" && text[at] !== "}"; index++) {
    const keyEnd = text[start] === "{" ? stringEnd(text, at) : at;
    const key = keyEnd > at ? (JSON.parse(text.slice(at, keyEnd)) as string) : index;
    const value = find(TOKEN, text, keyEnd);
    at = find(TOKEN, text, visit({ key, label: text.slice(at, value), start: value }));
  }
  return at + 1;
}

/** The text of each member of an array or object. */
export function membersOf(text: string): Map<string | number, string> {
  const members = new Map<string | number, string>();
  walk(text, find(TOKEN, text, 0), ({ key, start }) => {
    const end = valueEnd(text, start);
    members.set(key, text.slice(start, end));
    return end;
  });
  return members;
}

type Rewritten = [text: string, end: number];

/** Items that were added are taken to be the first. */
function rewriteArray(text: string, start: number, before: unknown[], after: unknown[]): Rewritten {
  const items = after.slice(0, Math.max(0, after.length - before.length)).map((item) => JSON.stringify(item));
  const end = walk(text, start, (member) => {
    if (items.length >= after.length || Number(member.key) >= before.length) return valueEnd(text, member.start);
    const [item, end] = rewriteValue(text, member.start, before[Number(member.key)], after[items.length]);
    items.push(item);
    return end;
  });
  for (const item of after.slice(items.length)) items.push(JSON.stringify(item));
  return [`[${items.join(",")}]`, end];
}

function rewriteObject(
  text: string,
  start: number,
  before: Record<string, unknown>,
  after: Record<string, unknown>,
): Rewritten {
  const unwritten = new Set(Object.keys(after).filter((key) => after[key] !== undefined));
  // A key that held a secret has a new name, and keeps its place and its value.
  const added = [...unwritten].filter((key) => !Object.hasOwn(before, key));
  const gone = Object.keys(before).filter((key) => !Object.hasOwn(after, key));
  const renamed = new Map(gone.length === added.length ? gone.map((key, index) => [key, added[index]]) : []);
  const members = new Map<string, string>();
  const end = walk(text, start, (member) => {
    const old = `${member.key}`;
    const key = renamed.get(old) ?? old;
    if (!unwritten.delete(key) && !members.has(key)) return valueEnd(text, member.start);
    // Of a repeated key the last counts, here as in `JSON.parse`.
    const [value, end] = rewriteValue(text, member.start, before[old], after[key]);
    members.set(key, `${key === old ? member.label : `${JSON.stringify(key)}:`}${value}`);
    return end;
  });
  for (const key of unwritten) members.set(key, `${JSON.stringify(key)}:${JSON.stringify(after[key])}`);
  return [`{${[...members.values()].join(",")}}`, end];
}

function rewriteValue(text: string, start: number, before: unknown, after: unknown): Rewritten {
  if (before !== after && text[start] === "[" && Array.isArray(before) && Array.isArray(after))
    return rewriteArray(text, start, before, after);
  if (before !== after && text[start] === "{" && isRecord(before) && isRecord(after))
    return rewriteObject(text, start, before, after);
  const end = valueEnd(text, start);
  return [before === after ? text.slice(start, end) : JSON.stringify(after), end];
}

/** The text of `after`, given that `text` parses to `before`. What the two share is copied from `text`. */
export function rewrite(text: string, before: unknown, after: unknown): string {
  return before === after ? text : rewriteValue(text, find(TOKEN, text, 0), before, after)[0];
}
