import type { Redirect } from "../../types.ts";

/** The syntax tree of PowerShell, with only what bears on which commands run. cmd's lines are put in the same form. */

export type Expression = { text: string } & (
  | { type: "text"; value: string; quoted: boolean }
  /** The name has no `$`, and keeps its drive or scope: `env:PATH`. */
  | { type: "variable"; name: string }
  | { type: "string"; parts: Expression[] }
  | { type: "list"; items: Expression[] }
  /** `( )`, `$( )` and `@( )`. */
  | { type: "group"; body: Statement[] }
  | { type: "block"; body: Statement[] }
  | { type: "type"; name: string }
  | { type: "cast"; name: string; operand: Expression }
  /** A property, or with `args` a method call. */
  | { type: "member"; target: Expression; name: Expression; args?: Expression[] }
  | { type: "index"; target: Expression; index: Expression }
  /** `value` is absent for `++` and `--`. */
  | { type: "assignment"; target: Expression; operator: string; value?: Statement }
  /** Anything else. Operators are in lower case, and each follows the operand with its index. */
  | { type: "operation"; operands: Expression[]; operators: string[] }
);

export interface Redirection {
  operator: Redirect["operator"];
  fd: number | undefined;
  target: Expression;
}

/** A command, whose first word is the program, or a value. */
export type Stage = { text: string; redirects: Redirection[] } & (
  | { words: [Expression, ...Expression[]]; name?: string }
  | { value: Expression }
);

/** One keyword of an `if`, a loop, a `switch` or a `try`, with what is in its parentheses and its braces. */
export interface Clause {
  keyword: string;
  /** The variable of a `foreach`. */
  variable?: Expression | undefined;
  head: Statement[];
  body: Statement[];
}

export type Statement = { text: string } & (
  | { type: "chain"; pipelines: Stage[][]; operators: ("&&" | "||")[]; background: boolean }
  | { type: "compound"; clauses: Clause[] }
  | { type: "function"; name: string; body: Statement[] }
  | { type: "parameters"; targets: Expression[]; defaults: Expression[] }
  /** `exit`, `return`, `throw`, `break` and `continue`. */
  | { type: "jump"; keyword: string; value: Statement | undefined }
);

export interface Tree {
  statements: Statement[];
  /** The first thing that could not be followed. The statements are then a best effort. */
  problem: string | undefined;
}

export const plainText = (value: string, quoted = false): Expression => ({ type: "text", text: value, value, quoted });

/** A value as a statement of its own. */
export const statementOf = (value: Expression): Statement => ({
  type: "chain",
  text: value.text,
  pipelines: [[{ text: value.text, value, redirects: [] }]],
  operators: [],
  background: false,
});
