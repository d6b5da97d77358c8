import { Cursor } from "./cursor.ts";
import { windowsProgram } from "./powershell/names.ts";
import {
  type Expression,
  plainText,
  type Redirection,
  type Stage,
  type Statement,
  statementOf,
  type Tree,
} from "./powershell/tree.ts";

const SPACE = /[ \t]+/y;
const WORD = /(?:"[^"\n]*"?|\^.?|[^\s"^&|<>])+/y;
const WORD_IN_GROUP = /(?:"[^"\n]*"?|\^.?|[^\s"^&|<>)])+/y;
const REDIRECT = /\d?(?:>&\d|>>?|<)/y;
const CONDITION =
  /if\s+(?:\/i\s+)?(?:not\s+)?(?:(?:exist|defined|errorlevel)\s+(?:"[^"]*"|[^\s&|<>])+|[^\s=&|<>]+\s*==\s*[^\s&|<>]+)/iy;
const LOOP = /for\s[^(]{1,200}\([^)]*\)\s*do\s/iy;
const ALIASES: Record<string, string> = { rmdir: "rd", erase: "del", chdir: "cd", md: "mkdir", rename: "ren" };

function wordOf(text: string): Expression {
  const value = text.replace(/"([^"]*)"?|\^(.?)/g, "$1$2");
  const parts = value.split(/(%\w+%|%%?~?\w+)/).flatMap((part, index): Expression[] => {
    if (index % 2 === 0) return part ? [plainText(part)] : [];
    return [{ type: "variable", text: part, name: part.endsWith("%") ? `env:${part.slice(1, -1)}` : "_" }];
  });
  return { type: "string", text, parts };
}

class CmdReader extends Cursor {
  statements(inGroup: boolean): Statement[] {
    const statements: Statement[] = [];
    for (this.take(/[\s&]+/y); !this.done; this.take(/[\s&]+/y)) {
      if (inGroup && this.take(/\)/y)) return statements;
      const start = this.at;
      statements.push(this.#chain(inGroup));
      if (this.at === start) this.at++;
    }
    if (inGroup) this.fail("a `)` is missing");
    return statements;
  }

  #chain(inGroup: boolean): Statement {
    const start = this.at;
    const pipelines: Stage[][] = [];
    const operators: ("&&" | "||")[] = [];
    for (;;) {
      const stages = [this.#stage(inGroup)];
      while (this.take(/\|(?!\|)/y)) stages.push(this.#stage(inGroup));
      pipelines.push(stages);
      const operator = this.take(/&&|\|\|/y);
      if (!operator) return { type: "chain", pipelines, operators, background: false, text: this.since(start) };
      operators.push(operator === "&&" ? "&&" : "||");
    }
  }

  /** A group, or what an `if` or a `for` runs. */
  #inner(inGroup: boolean): Statement[] | undefined {
    if (this.take(/\(/y)) return this.nested(() => this.statements(true));
    const head = this.take(CONDITION) ?? this.take(/else\b/iy) ?? this.take(LOOP);
    if (!head) return undefined;
    if (/^for/i.test(head)) this.problem ??= "cmd's `for` is not followed";
    const body = [this.nested(() => this.#chain(inGroup))];
    return [{ type: "compound", clauses: [{ keyword: "else", head: [], body }], text: head }];
  }

  #stage(inGroup: boolean): Stage {
    this.take(/[\s@]+/y);
    const start = this.at;
    const body = this.#inner(inGroup);
    const words: Expression[] = [];
    const redirects: Redirection[] = [];
    const word = inGroup ? WORD_IN_GROUP : WORD;
    // Its own commands need no space before a switch: `rd/s`.
    const builtIn = body ? undefined : this.take(/(?:rd|rmdir|del|erase|dir|cd|echo)(?=[/\\.])|call\s/iy)?.trim();
    if (builtIn && !/call/i.test(builtIn)) words.push(plainText(builtIn));
    for (this.take(SPACE); ; this.take(SPACE)) {
      if (this.#redirect(redirects, word)) continue;
      const text = body ? undefined : this.take(word);
      if (!text) break;
      words.push(wordOf(text));
    }
    const text = this.since(start);
    const [program, ...args] = words;
    if (!program)
      return { text, redirects, value: { type: "group", text, body: body ?? [statementOf(plainText(""))] } };
    const name = windowsProgram(program.text.replace(/["^]/g, "")).toLowerCase();
    return { text, redirects, words: [program, ...args], name: Object.hasOwn(ALIASES, name) ? ALIASES[name] : name };
  }

  #redirect(redirects: Redirection[], word: RegExp): boolean {
    const written = this.take(REDIRECT);
    if (!written) return false;
    this.take(SPACE);
    const target = written.includes("&") ? written.slice(-1) : (this.take(word) ?? "");
    redirects.push({
      operator: written.replace(/\d/g, "") as Redirection["operator"],
      fd: /^\d/.test(written) ? Number(written[0]) : undefined,
      target: /^nul$/i.test(target) ? plainText("/dev/null") : wordOf(target),
    });
    return true;
  }
}

/** Reads the line that `cmd /c` runs. */
export function parseCmd(source: string): Tree {
  const reader = new CmdReader(source);
  return { statements: reader.statements(false), problem: reader.problem };
}
