import { MAX_DEPTH, TOO_DEEP } from "../../limits.ts";
import { type Expression, plainText, type Statement } from "./tree.ts";
import { WORD_END, WordReader } from "./words.ts";

export const NUMBER =
  /(?:0x[\da-f]+|(?:\d+(?:\.(?!\.)\d*)?|\.\d+)(?:e[+-]?\d+)?)[dlu]?(?:[kmgtp]b)?(?![\p{L}\p{Nd}_])/iuy;
const NAME = /[\p{L}_][\p{L}\p{Nd}_]*/uy;
const TYPE = /\[[ \t]*[\w.+`]+(?:\[(?:[\w.+`, ]|\[[\w.+`, ]*\])*\])*(?:\([\w\s=,'.$-]*\))?[ \t]*\]/y;
export const PREFIX = /[-\u2013-\u2015](?:b?not|[ci]?split|join)(?![a-z])|[-\u2013-\u2015]{1,2}(?![-a-z])|\+\+?|[!,]/iy;
const BINARY =
  /[-\u2013-\u2015](?:[ci]?(?:eq|ne|[gl][et]|(?:not)?(?:like|match|contains|in)|replace|split)|b?(?:and|x?or)|is(?:not)?|as|f|join|sh[lr])(?![a-z])|\.\.|\?\?(?!=)|[-\u2013-\u2015+*/%](?![=>])|\?(?!\?)|:/iy;
const ASSIGNS = /(?:[-\u2013-\u2015+*/%]|\?\?)?=/y;
const STEP = /[ \t]*(?:\+\+|[-\u2013-\u2015]{2})/y;
const OPERAND = /[ \t]*(?:[$@([{'"\u2018-\u201e\d!]|[-\u2013-\u2015](?:b?not|split|join|[\d$(]))/iy;
const OPERAND_AHEAD = /(?=[$[])/y;
const DOT = /(?:\??\.(?!\.)|::)/y;

/** The middle layer of the parser. Operators get no precedence, since only what they run matters. */
export abstract class ExpressionReader extends WordReader {
  abstract statement(): Statement;

  /** Among a method's arguments a comma ends the expression. */
  expression(commas = true): Expression {
    const start = this.at;
    const operands = [this.#list(commas)];
    const operators: string[] = [];
    for (
      this.space();
      this.sees(BINARY) || (operators.includes("?") && this.takeAfterLines(/(?=:)/y) === "");
      this.space()
    ) {
      operators.push((this.take(BINARY) ?? "").toLowerCase().replace(/^[\u2013-\u2015]/, "-"));
      this.lines();
      operands.push(this.#list(commas));
    }
    const [first] = operands;
    const target: Expression =
      first && operators.length === 0 ? first : { type: "operation", operands, operators, text: this.since(start) };
    const operator = commas ? this.take(ASSIGNS) : undefined;
    if (!operator) return target;
    this.lines();
    const value = this.nested(() => this.statement());
    return { type: "assignment", target, operator, value, text: this.since(start) };
  }

  /** What is in plain parentheses. PowerShell takes a keyword there for the name of a program. */
  parenthesised(): Statement[] {
    const body = this.statements(")");
    if (body.some(({ type }) => type !== "chain")) this.fail("a keyword stands in parentheses");
    return body;
  }

  /** One argument of a command, or several with commas between them. */
  argument(): Expression {
    return this.#separated(() => this.singleArgument());
  }

  singleArgument(): Expression {
    const start = this.at;
    const variable = this.variable();
    // `$a.b` is a property, and `$a/b` is one word.
    if (variable && (this.sees(WORD_END) || this.sees(/\??[.[]|::/y))) return this.#postfix(variable, start, true);
    this.at = start;
    const value = variable ? undefined : (this.string() ?? this.#bracketed());
    if (value) return this.#postfix(value, start, true);
    if (this.take(/@[\p{L}\p{Nd}_?:]+/uy)) return this.#opaque([], start);
    const word = this.bareWord();
    if (this.at === start) this.fail("an argument is missing");
    return word;
  }

  #list(commas: boolean): Expression {
    return commas ? this.#separated(() => this.#unary()) : this.#unary();
  }

  #separated(item: () => Expression): Expression {
    const start = this.at;
    const first = item();
    const items = [first];
    for (let end = this.at; ; end = this.at) {
      this.space();
      if (!this.take(/,/y)) {
        this.at = end;
        return items.length === 1 ? first : { type: "list", items, text: this.since(start) };
      }
      this.lines();
      items.push(item());
    }
  }

  #opaque(operands: Expression[], start: number): Expression {
    return { type: "operation", operands, operators: [], text: this.since(start) };
  }

  #unary(): Expression {
    const start = this.at;
    const prefix = this.take(PREFIX);
    if (prefix) {
      this.lines();
      const operand = this.nested(() => this.#unary());
      if (!/^\W\W$/.test(prefix)) return this.#opaque([operand], start);
      return { type: "assignment", target: operand, operator: prefix, text: this.since(start) };
    }
    const type = this.take(TYPE);
    const name = type?.slice(1, -1).replace(/\(.*/s, "").trim() ?? "";
    if (type && (this.sees(OPERAND) || (type.includes("(") && this.takeAfterLines(OPERAND_AHEAD) === ""))) {
      this.lines();
      const operand = this.nested(() => this.#unary());
      return { type: "cast", name, operand, text: this.since(start) };
    }
    const value = this.#postfix(type ? { type: "type", name, text: type } : this.#primary(), start, false);
    const operator = this.take(STEP)?.trim();
    return operator ? { type: "assignment", target: value, operator, text: this.since(start) } : value;
  }

  #primary(): Expression {
    const number = this.take(NUMBER);
    const value = number ? plainText(number) : (this.variable() ?? this.string() ?? this.#bracketed());
    if (!value) this.fail("a value is missing");
    return value ?? plainText("");
  }

  #bracketed(): Expression | undefined {
    const start = this.at;
    const opening = this.take(/[$@]?\(|@?\{/y);
    if (!opening) return undefined;
    if (opening === "@{")
      return this.#opaque(
        this.nested(() => this.#entries()),
        start,
      );
    const body = opening === "(" ? this.parenthesised() : this.statements(opening === "{" ? "}" : ")");
    return { type: opening === "{" ? "block" : "group", body, text: this.since(start) };
  }

  /** The keys and values of a hash table. */
  #entries(): Expression[] {
    const entries: Expression[] = [];
    for (;;) {
      do this.lines();
      while (this.take(/;/y));
      if (this.take(/\}/y)) return entries;
      if (!this.take(NAME)) entries.push(this.#unary());
      this.space();
      if (!this.take(/=/y)) break;
      this.lines();
      const value = this.statement();
      entries.push({ type: "group", body: [value], text: value.text });
    }
    this.fail("a hash table is not closed");
    return entries;
  }

  /** Properties, method calls and indexes. In an argument, no space may follow the dot. */
  #postfix(first: Expression, start: number, inArgument: boolean): Expression {
    let target = first;
    for (let links = 0; links < MAX_DEPTH; links++) {
      const end = this.at;
      if (this.take(/\??\[/y)) {
        this.lines();
        const index = this.nested(() => this.expression());
        if (!this.takeAfterLines(/\]/y)) this.fail("an index is not closed");
        target = { type: "index", target, index, text: this.since(start) };
        continue;
      }
      if (!this.take(DOT) || (inArgument && this.sees(/\s|$/y))) {
        this.at = end;
        return target;
      }
      this.lines();
      const plain = this.take(NAME);
      const name = plain ? plainText(plain) : this.#primary();
      const args = this.sees(/[({]/y) ? this.nested(() => this.#methodArguments()) : undefined;
      target = { type: "member", target, name, ...(args && { args }), text: this.since(start) };
    }
    this.problem ??= TOO_DEEP;
    return target;
  }

  #methodArguments(): Expression[] {
    if (!this.take(/\(/y)) return [this.#primary()];
    const args: Expression[] = [];
    if (this.takeAfterLines(/\)/y)) return args;
    do {
      this.lines();
      args.push(this.expression(false));
    } while (this.takeAfterLines(/,/y));
    if (!this.takeAfterLines(/\)/y)) this.fail("a method's arguments are not closed");
    return args;
  }
}
