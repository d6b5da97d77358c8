import { Cursor } from "../cursor.ts";
import { type Expression, plainText, type Statement } from "./tree.ts";

// PowerShell takes typographic quotes and dashes for plain ones.
const SINGLE = /['\u2018-\u201b]/y;
const DOUBLE = /["\u201c-\u201e]/y;
const SINGLE_BODY = /(?:[^'\u2018-\u201b]+|['\u2018-\u201b]{2})*/y;
const DOUBLE_TEXT = /[^"\u201c-\u201e`$]+/y;
const BARE_TEXT = /[^\s\x85;|&(){},'"\u2018-\u201e`$]+/y;
const HERE_STRING = /@['"\u2018-\u201e][^\S\r\n]*(?:\r\n?|\n)/y;
const HERE_TEXT = /[^`$\r\n]+|\r\n?|\n/y;
const HERE_END = {
  single: /(?:\r\n?|\n|(?<=[\r\n]))['\u2018-\u201b]@/y,
  double: /(?:\r\n?|\n|(?<=[\r\n]))["\u201c-\u201e]@/y,
};
const VARIABLE = /\$(?:\{(?:[^`}]|`.)+\}|[$?^]|[\p{L}\p{Nd}_](?:[\p{L}\p{Nd}_?]|:(?!:))*)/suy;
const ESCAPE = /`(?:u\{[\da-f]{1,5}\}|.)/isy;
/** `e is left out: Windows PowerShell reads it as the letter, so it can be part of a command's name. */
const ESCAPES: Record<string, string> = {
  0: "\0",
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};
const SPACE = /(?:[^\S\r\n]|\x85|`(?:\r\n?|\s)|<#.*?(?:#>|$)|#[^\r\n]*)+/sy;
const NEW_LINES = /[\r\n]+/y;

export const WORD_END = /[\s\x85;|&(){},]|$/y;

const unescaped = (written: string): string =>
  written.length > 2
    ? String.fromCodePoint(Number.parseInt(written.slice(3), 16))
    : (ESCAPES[written.slice(1)] ?? written.slice(1));

/** The lowest layer of the parser: spaces, comments, strings, variables and bare words. */
export abstract class WordReader extends Cursor {
  /** Reads statements up to and including the closing bracket. */
  abstract statements(closer?: ")" | "}"): Statement[];

  space(): boolean {
    return this.take(SPACE) !== undefined;
  }

  lines(): void {
    while (this.space() || this.take(NEW_LINES));
  }

  /** Takes the token even if it is on a later line. Without it, nothing is taken. */
  takeAfterLines(token: RegExp): string | undefined {
    const start = this.at;
    this.lines();
    const found = this.take(token);
    if (found === undefined) this.at = start;
    return found;
  }

  variable(): Expression | undefined {
    const text = this.take(VARIABLE);
    if (!text) return undefined;
    return {
      type: "variable",
      text,
      name: text[1] === "{" ? text.slice(2, -1).replace(/`(.)/gs, "$1") : text.slice(1),
    };
  }

  /** Any of the four kinds of string. */
  string(): Expression | undefined {
    const start = this.at;
    const parts: Expression[] = [];
    return this.#hereString(parts) || this.#quoted(parts) ? this.#joined(parts, start, true) : undefined;
  }

  /** A word without quotes around it. It may have some inside, and variables too. */
  bareWord(): Expression {
    const start = this.at;
    const parts: Expression[] = [];
    while (!this.sees(WORD_END)) {
      const text = this.take(BARE_TEXT);
      if (text) parts.push(plainText(text));
      else if (!this.#quoted(parts)) parts.push(this.#expansion());
    }
    return this.#joined(parts, start, false);
  }

  #joined(parts: Expression[], start: number, quoted: boolean): Expression {
    const text = this.source.slice(start, this.at);
    const [only = plainText("", quoted)] = parts;
    return parts.length <= 1 && only.type === "text" ? { ...only, text } : { type: "string", text, parts };
  }

  /** What starts with a backtick or a dollar sign. */
  #expansion(): Expression {
    const start = this.at;
    const escaped = this.take(ESCAPE);
    if (escaped) return plainText(unescaped(escaped), true);
    if (!this.take(/\$\(/y)) return this.variable() ?? plainText(this.source.charAt(this.at++), true);
    const body = this.statements(")");
    return { type: "group", body, text: this.since(start) };
  }

  #quoted(parts: Expression[]): boolean {
    if (this.take(SINGLE)) {
      parts.push(plainText(this.take(SINGLE_BODY)?.replace(/['\u2018-\u201b](.)/g, "$1") ?? "", true));
      if (!this.take(SINGLE)) this.fail("a quote is not closed");
      return true;
    }
    if (!this.take(DOUBLE)) return false;
    while (!this.done) {
      const closing = this.take(DOUBLE);
      const text = this.take(closing ? DOUBLE : DOUBLE_TEXT);
      if (text) parts.push(plainText(text, true));
      else if (closing) return true;
      else parts.push(this.#expansionInString());
    }
    this.fail("a quote is not closed");
    return true;
  }

  /** In a string, PowerShell finds the end of `$( )` by counting parentheses, quoted or not, and halves doubled quotes. */
  #expansionInString(): Expression {
    const part = this.#expansion();
    if (part.type !== "group") return part;
    let open = 0;
    for (const { 0: mark, index } of part.text.matchAll(/[()]/g)) {
      open += mark === "(" ? 1 : -1;
      if ((open === 0) !== (index === part.text.length - 1)) this.fail("a `$( )` in a string ends unclearly");
    }
    if (/[`"\u201c-\u201e]["\u201c-\u201e]/.test(part.text)) this.fail("a `$( )` in a string has escaped quotes");
    return part;
  }

  #hereString(parts: Expression[]): boolean {
    const opening = this.take(HERE_STRING);
    if (!opening) return false;
    const expands = /["\u201c-\u201e]/.test(opening);
    while (!this.take(expands ? HERE_END.double : HERE_END.single)) {
      if (this.done) {
        this.fail("a here-string is not closed");
        break;
      }
      // A backtick does not hide the end of its line.
      const text = this.take(HERE_TEXT) ?? this.take(expands ? /`(?=[\r\n])/y : /./y);
      parts.push(text ? plainText(text, true) : this.#expansionInString());
    }
    return true;
  }
}
