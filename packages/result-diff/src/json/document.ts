import { JsonText, stringAt } from "@toolsense/support/json-text";
import { attempt } from "@toolsense/support/values";
import { shorten } from "../text/code-points.ts";

/** A deeper path keeps only its last steps, and a longer key its start. */
const MAX_PATH_DEPTH = 64;
const MAX_KEY_LENGTH = 200;

/** One spelling for each number, at any precision: `1.50`, `15e-1` and `1.5` agree. */
function canonicalNumber(literal: string): string {
  const [mantissa = "", exponent = "0"] = literal.split(/e/i);
  const [whole = "", fraction = ""] = mantissa.replace("-", "").split(".");
  const digits = whole + fraction;
  const first = digits.search(/[1-9]/);
  if (first < 0) return "0";
  if (!Number.isSafeInteger(Number(exponent) * 2)) return literal;
  let end = digits.length;
  while (digits[end - 1] === "0") end--;
  return `${literal[0] === "-" ? "-" : ""}${digits.slice(first, end)}e${Number(exponent) + whole.length - first}`;
}

/** JSON text whose values can be compared and named. */
export class JsonDocument extends JsonText {
  /** Undefined when `text` is not JSON. */
  static parse(text: string): JsonDocument | undefined {
    if (!/^\s*[[{"\dtfn-]/.test(text)) return undefined;
    const start = text.charCodeAt(0) === 0xfeff ? 1 : 0;
    return attempt(() => JSON.parse(text.slice(start))) === undefined ? undefined : new JsonDocument(text, start);
  }

  /** Equal for two strings, numbers or literals exactly when they are the same value. */
  scalar(node: number): string {
    if (this.opener(node) === '"') return `"${stringAt(this.text, ...this.valueRange(node))}`;
    return this.isNumber(node) ? canonicalNumber(this.source(node)) : this.source(node);
  }

  /** Such as `orders[3].id` or `headers["content type"]`; `$` for the root. */
  path(node: number): string {
    let path = "";
    for (let at = node, depth = 0; at > 0; at = this.parent(at), depth++) {
      if (depth === MAX_PATH_DEPTH) return `…${path}`;
      const key = this.key(at);
      const name = key === undefined ? undefined : shorten(key, MAX_KEY_LENGTH);
      if (name === undefined) path = `[${this.index(at)}]${path}`;
      else path = /^[\p{L}\p{N}_$@-]+$/u.test(name) ? `.${name}${path}` : `[${JSON.stringify(name)}]${path}`;
    }
    return path.replace(/^\./, "") || "$";
  }
}
