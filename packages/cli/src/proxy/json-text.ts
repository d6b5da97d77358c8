// Edits of valid JSON text that leave the rest as it was written: every digit, escape and space, and the order of keys.
import { JsonText } from "@toolsense/support/json-text";
import { isRecord } from "@toolsense/support/values";

/** The text of each member of an array or object. */
export function membersOf(text: string): Map<string | number, string> {
  const json = new JsonText(text);
  return new Map(json.children(0).map((node) => [json.key(node) ?? json.index(node), json.source(node)]));
}

/** Items that were added are taken to be the first. */
function rewriteArray(json: JsonText, node: number, before: unknown[], after: unknown[]): string {
  const written = json.children(node).slice(0, before.length);
  const added = Math.max(0, after.length - before.length);
  const items = after.map((item, index) => {
    const child = written[index - added];
    return child === undefined ? JSON.stringify(item) : rewriteValue(json, child, before[index - added], item);
  });
  return `[${items.join(",")}]`;
}

function rewriteObject(
  json: JsonText,
  node: number,
  before: Record<string, unknown>,
  after: Record<string, unknown>,
): string {
  const unwritten = new Set(Object.keys(after).filter((key) => after[key] !== undefined));
  // A key that held a secret has a new name, and keeps its place and its value.
  const added = [...unwritten].filter((key) => !Object.hasOwn(before, key));
  const gone = Object.keys(before).filter((key) => !Object.hasOwn(after, key));
  const renamed = new Map(gone.length === added.length ? gone.map((key, index) => [key, added[index]]) : []);
  const members = new Map<string, string>();
  for (const child of json.children(node)) {
    const old = json.key(child) ?? "";
    const key = renamed.get(old) ?? old;
    if (!unwritten.delete(key) && !members.has(key)) continue;
    const label = json.text.slice(json.memberRange(child)[0], json.valueRange(child)[0]);
    // Of a repeated key the last counts, here as in `JSON.parse`.
    const value = rewriteValue(json, child, before[old], after[key]);
    members.set(key, `${key === old ? label : `${JSON.stringify(key)}:`}${value}`);
  }
  for (const key of unwritten) members.set(key, `${JSON.stringify(key)}:${JSON.stringify(after[key])}`);
  return `{${[...members.values()].join(",")}}`;
}

function rewriteValue(json: JsonText, node: number, before: unknown, after: unknown): string {
  if (before === after) return json.source(node);
  const opener = json.opener(node);
  if (opener === "[" && Array.isArray(before) && Array.isArray(after)) return rewriteArray(json, node, before, after);
  if (opener === "{" && isRecord(before) && isRecord(after)) return rewriteObject(json, node, before, after);
  return JSON.stringify(after);
}

/** The text of `after`, given that `text` parses to `before`. What the two share is copied from `text`. */
export function rewrite(text: string, before: unknown, after: unknown): string {
  return before === after ? text : rewriteValue(new JsonText(text), 0, before, after);
}
