import { ExpressionReader, NUMBER, PREFIX } from "./expressions.ts";
import {
  type Clause,
  type Expression,
  plainText,
  type Redirection,
  type Stage,
  type Statement,
  statementOf,
  type Tree,
} from "./tree.ts";

const keyword = (words: string): RegExp => new RegExp(`(?:${words})(?=[\\s;|&(){},]|$)`, "iy");

const COMPOUND = keyword("if|foreach|for|while|do|switch|try|trap|(?:begin|process|end|clean)(?=\\s*\\{)");
const JUMP = keyword("exit|return|throw|break|continue");
const FUNCTION = keyword("function|filter");
const NOT_FOLLOWED = keyword("class|enum|using|data|configuration|workflow|dynamicparam");
/** The keywords that may carry on a statement, by the one before. */
const FOLLOWERS: Record<string, RegExp> = {
  if: keyword("elseif|else"),
  elseif: keyword("elseif|else"),
  try: keyword("catch|finally"),
  catch: keyword("catch|finally"),
  do: keyword("while|until"),
};
const PARAMETERS = /(?:\[\w+\([\w\s=,'.$-]*\)\]\s*)*param\s*\(/iy;
const STAGE_END = /[\r\n;|&)}]|$/y;
const VALUE_START = /[$@([{'"\u2018-\u201e]/y;
const REDIRECT = /[1-6*]>&[12]|[1-6*]?>>?|</y;
const PARAMETER = /[-\u2013-\u2015][\p{L}_?][^\s\x85;|&(){},.[:'"\u2018-\u201e]*(?::|(?=[\s\x85;|&(){},]|$))/uy;

/** The top layer of the parser: statements, pipelines and commands. */
class StatementReader extends ExpressionReader {
  statements(closer?: ")" | "}"): Statement[] {
    return this.nested(() => {
      const statements: Statement[] = [];
      for (this.#separators(); !this.done && this.source[this.at] !== closer; this.#separators()) {
        const start = this.at;
        const statement = this.statement();
        statements.push(statement);
        this.space();
        const isOpen = statement.type === "jump" || (statement.type === "chain" && !statement.background);
        if (this.at > start && !(isOpen && !this.sees(/[\r\n;)}]|$/y))) continue;
        this.fail(`\`${this.source.charAt(this.at).replace(/\p{C}/u, " ")}\` is not expected`);
        if (this.at === start) this.at++;
      }
      if (closer && this.done) this.fail(`a \`${closer}\` is missing`);
      else if (closer) this.at++;
      return statements;
    });
  }

  statement(): Statement {
    const start = this.at;
    if (this.take(/:\w+\s+(?=for|while|do|switch)/iy) || this.sees(COMPOUND)) {
      return { type: "compound", clauses: this.#clauses(), text: this.since(start) };
    }
    if (this.take(PARAMETERS)) return this.#parameters();
    if (this.take(FUNCTION)) return this.#function(start);
    if (this.sees(NOT_FOLLOWED)) this.problem ??= `PowerShell's \`${this.take(NOT_FOLLOWED)}\` is not followed`;
    const jump = this.take(JUMP)?.toLowerCase();
    this.space();
    if (!jump) return this.#chain();
    const isBare = /^(?:break|continue)$/.test(jump) && this.take(/\w+/y);
    const value = isBare || this.sees(STAGE_END) ? undefined : this.#chain();
    return { type: "jump", keyword: jump, value, text: this.since(start) };
  }

  #separators(): void {
    do this.lines();
    while (this.take(/;/y));
  }

  #braces(): Statement[] {
    if (this.takeAfterLines(/\{/y)) return this.statements("}");
    this.fail("a `{` is missing");
    return [];
  }

  #clauses(): Clause[] {
    const clauses: Clause[] = [];
    for (let word = this.take(COMPOUND)?.toLowerCase(); word; ) {
      this.takeAfterLines(word === "switch" ? /(?:-(?!f)\w+\s*)+/iy : /(?:\[[\w.]+\][\s,]*)+/y);
      const hasHead = this.takeAfterLines(/\(/y);
      const variable = hasHead && word === "foreach" ? this.#loopVariable() : undefined;
      const head = hasHead ? this.parenthesised() : [];
      const endsDo = clauses[0]?.keyword === "do";
      const body = endsDo ? [] : word === "switch" ? this.nested(() => this.#cases()) : this.#braces();
      clauses.push({ keyword: word, variable, head, body });
      const follower: RegExp | undefined = FOLLOWERS[word];
      word = follower && this.takeAfterLines(follower)?.toLowerCase();
    }
    return clauses;
  }

  #loopVariable(): Expression | undefined {
    this.lines();
    const variable = this.variable();
    if (!variable || !this.takeAfterLines(/in(?![\w-])/iy)) this.fail("`foreach` lacks its variable");
    return variable;
  }

  #cases(): Statement[] {
    const cases: Statement[] = [];
    if (!this.takeAfterLines(/\{/y)) this.fail("a `{` is missing");
    for (this.#separators(); !this.problem && !this.take(/\}/y); this.#separators()) {
      const test = this.singleArgument();
      const clause = { keyword: "if", head: [statementOf(test)], body: this.#braces() };
      cases.push({ type: "compound", clauses: [clause], text: test.text });
    }
    return cases;
  }

  #function(start: number): Statement {
    this.lines();
    const { text: name } = this.bareWord();
    const parameters = this.takeAfterLines(/\(/y) ? [this.#parameters()] : [];
    return { type: "function", name, body: [...parameters, ...this.#braces()], text: this.since(start) };
  }

  #parameters(): Statement {
    const start = this.at;
    const [targets, defaults]: [Expression[], Expression[]] = [[], []];
    if (this.takeAfterLines(/\)/y)) return { type: "parameters", targets, defaults, text: "" };
    do {
      this.lines();
      targets.push(this.expression(false));
      if (!this.takeAfterLines(/=/y)) continue;
      this.lines();
      defaults.push(this.expression(false));
    } while (this.takeAfterLines(/,/y));
    if (!this.takeAfterLines(/\)/y)) this.fail("a `)` is missing");
    return { type: "parameters", targets, defaults, text: this.since(start) };
  }

  #chain(): Statement {
    const start = this.at;
    const pipelines = [this.#pipeline()];
    const operators: ("&&" | "||")[] = [];
    for (let operator = this.take(/&&|\|\|/y); operator; operator = this.take(/&&|\|\|/y)) {
      operators.push(operator === "&&" ? "&&" : "||");
      this.lines();
      pipelines.push(this.#pipeline());
    }
    const background = this.take(/&/y) !== undefined;
    return { type: "chain", pipelines, operators, background, text: this.since(start) };
  }

  #pipeline(): Stage[] {
    const stages = [this.#stage()];
    while (this.takeAfterLines(/\|(?!\|)/y)) {
      this.lines();
      stages.push(this.#stage());
    }
    return stages;
  }

  /** `7 + 1` is a value, and `7z` a program. */
  #seesValue(): boolean {
    const start = this.at;
    const isNumber = this.take(NUMBER) && this.sees(/[\s;|&(){},!#%*+\-/<=>\]]|\.\.|$/y);
    this.at = start;
    return Boolean(isNumber) || this.sees(VALUE_START) || this.sees(PREFIX);
  }

  #stage(): Stage {
    const start = this.at;
    const redirects: Redirection[] = [];
    if (this.#seesValue()) {
      const value = this.expression();
      while (this.#redirect(redirects)) this.space();
      return { value, redirects, text: this.since(start) };
    }
    const isInvoked = this.take(/&(?!&)|\.(?=[\s$({'"\u2018-\u201e])/y);
    this.space();
    if (this.sees(STAGE_END)) this.fail("a command is missing");
    const words: [Expression, ...Expression[]] = [isInvoked ? this.singleArgument() : this.bareWord()];
    if (!isInvoked && /^[-\u2013-\u2015\]*<>=]|\$/.test(words[0].text)) this.fail("a command's name is unclear");
    let end = this.at;
    for (this.space(); !this.sees(STAGE_END); this.space()) {
      const before = this.at;
      if (!this.#redirect(redirects)) words.push(...this.#parameterOrArgument());
      if (this.at === before) this.at++;
      end = this.at;
    }
    return { words, redirects, text: this.source.slice(start, end) };
  }

  #parameterOrArgument(): Expression[] {
    const start = this.at;
    if (this.take(/--%(?=\s|$)/y)) this.problem ??= "what follows `--%` is not followed";
    const parameter = this.take(PARAMETER)?.replace(/^./, "-");
    if (!parameter) return this.at > start ? [] : [this.argument()];
    if (!parameter.endsWith(":")) return [plainText(parameter)];
    this.space();
    const value = this.argument();
    const [first, ...others] = value.type === "list" ? value.items : [value];
    return [{ type: "string", parts: [plainText(parameter), first ?? value], text: this.since(start) }, ...others];
  }

  #redirect(redirects: Redirection[]): boolean {
    const written = this.take(REDIRECT);
    if (!written) return false;
    if (written === "<") this.fail("PowerShell has no `<`");
    const fd = /^\d/.test(written) ? Number(written[0]) : undefined;
    if (written.includes("&")) redirects.push({ operator: ">&", fd: fd ?? 2, target: plainText(written.slice(-1)) });
    else {
      this.space();
      const operator = written.replace(/^\d/, "").replace("*", "&") as Redirection["operator"];
      redirects.push({ operator, fd, target: this.singleArgument() });
    }
    return true;
  }
}

/** Never throws. After a syntax error it goes on, so that the commands around it are still seen. */
export function parsePowerShell(source: string): Tree {
  const reader = new StatementReader(source);
  if (/#requires\b(?![ \t]+-version [\d.]+\s*$)/im.test(source)) reader.problem = "`#Requires` can load a module";
  return { statements: reader.statements(), problem: reader.problem };
}
