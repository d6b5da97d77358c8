import type * as Ast from "unbash";
import { bind, type Context, deeper, here, perhaps, report } from "./context.ts";
import { literal, piecesOf } from "./pieces.ts";
import type { Word } from "./types.ts";

const HIDDEN_CODE = "arithmetic or a subscript holds quoted code, which bash runs";
const ASSIGNS = /^(?:[-+*/%&|^]|<<|>>)?=$|^\+\+$|^--$/;
const TOKENS = /\d[\w#@]*|[A-Za-z_]\w*/g;

/** Notes that bash evaluates this word as arithmetic. */
export function evaluate(word: Word, context: Context): void {
  const { arithmetic } = context.walk.script;
  const pieces = piecesOf(word);
  for (const [index, piece] of pieces.entries()) {
    if (piece.kind !== "text" && piece.kind !== "glob") {
      arithmetic.push(piece);
      continue;
    }
    const { value } = piece;
    if (/[$`]/.test(value)) report(context, HIDDEN_CODE);
    const assigns = /(?<![=!<>])=(?!=)|<<=|>>=|\+\+|--/.test(value);
    for (const { 0: name, index: start } of value.matchAll(TOKENS)) {
      if (/^\d/.test(name)) continue;
      const next = start + name.length === value.length ? pieces[index + 1] : undefined;
      if (next && next.kind !== "glob") arithmetic.push({ kind: "unknown", value: word.value, splits: false });
      else arithmetic.push({ kind: "variable", value: name, splits: false, name, place: here(context) });
      if (assigns) bind(context, name, "number", perhaps(context));
    }
  }
}

/** Notes that bash takes this word as the name of a variable, and returns that name. */
export function evaluateName(word: Word, context: Context): string | undefined {
  const match = /^([A-Za-z_]\w*)(?:\[([\w@*]*)\])?$/.exec(word.value);
  if (!match) report(context, "a variable's name is computed or has a subscript, which can run code");
  else if (match[2]) evaluate(literal(match[2]), context);
  return match?.[1];
}

/** Walks with a list of its own, as a long sum is a tree as deep as it is long. */
export function walkArithmetic(root: Ast.ArithmeticExpression | undefined, outer: Context, certain = false): void {
  const context = root && deeper(outer);
  if (!context) return;
  const assign = (target: Ast.ArithmeticExpression, sure: boolean): void => {
    const name = target.type === "ArithmeticWord" ? /^[A-Za-z_]\w*(?=$|\[)/.exec(target.value)?.[0] : undefined;
    if (name) bind(context, name, "number", sure ? here(context) : perhaps(context));
    else report(context, "arithmetic assigns to a computed name");
  };
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    switch (node.type) {
      case "ArithmeticBinary":
        if (ASSIGNS.test(node.operator)) assign(node.left, certain && node === root && node.operator === "=");
        pending.push(node.right, node.left);
        break;
      case "ArithmeticUnary":
        if (ASSIGNS.test(node.operator)) assign(node.operand, false);
        pending.push(node.operand);
        break;
      case "ArithmeticTernary":
        pending.push(node.alternate, node.consequent, node.test);
        break;
      case "ArithmeticGroup":
        pending.push(node.expression);
        break;
      case "ArithmeticWord":
        evaluate(
          node.parts ? context.walk.parts(node.parts, true, context) : bareOperand(node.value, context),
          context,
        );
        break;
      case "ArithmeticCommandExpansion": {
        const commands = context.walk.substitution(node, context);
        context.walk.script.arithmetic.push({ kind: "output", value: node.text, splits: false, commands });
        break;
      }
    }
  }
}

/** unbash leaves a plain `$n`, `$1` or `$#` as text. */
function bareOperand(value: string, context: Context): Word {
  if (!/^\$(?:\w+|[#?$])$/.test(value)) return literal(value);
  const name = value.slice(1);
  if (/\W/.test(name)) return literal("0");
  return { value, literal: false, pieces: [{ kind: "variable", value, splits: false, name, place: here(context) }] };
}
