import type * as Ast from "unbash";
import { evaluate, walkArithmetic } from "./arithmetic.ts";
import { bind, type Context, deeper, forked, here, perhaps, report } from "./context.ts";
import { MAX_NESTED_LENGTH } from "./limits.ts";
import { fromPieces, literal, piecesOf } from "./pieces.ts";
import type { Piece, SimpleCommand, Word } from "./types.ts";

const SPECIAL = /[\\'"`$*?[{(~]/;
/** Plain text, then one quoted stretch in which nothing expands or is escaped: `--include="*.ts"`, `"a\|b"`. */
const SIMPLY_QUOTED = /^[\w=:/.-]*(?:'[^']*'|"[^"\\`$]*(?:\\[^"\\`$\n][^"\\`$]*)*")$/;
/** unbash and bash can disagree on where `$$` ends, and on a `$` before a continued line. */
const MISREAD_DOLLAR = /\$(?:\\\n[$\\]|\$[{(])/;
const NUMERIC_PARAMETER = /^[?$#!]$/;

const NEXT_SPECIAL = new RegExp(SPECIAL, "g");

/** Like `readWord`, for a command's own words: one search of the source serves every plain word before its next match. */
export function readOwnWord(word: Ast.Word, context: Context): Word {
  const { walk, source } = context;
  const { plain } = walk;
  if (plain.source !== source || word.pos < plain.from || word.pos > plain.to) {
    NEXT_SPECIAL.lastIndex = plain.from = word.pos;
    plain.to = NEXT_SPECIAL.test(source) ? NEXT_SPECIAL.lastIndex - 1 : source.length;
    plain.source = source;
  }
  return word.end <= plain.to ? literal(word.text) : readWord(word, context);
}

/** Turns a parsed word into plain data, and walks whatever it runs. */
export function readWord(word: Ast.Word, context: Context): Word {
  const { text } = word;
  const last = text[text.length - 1];
  if (last === '"' || last === "'") {
    if (SIMPLY_QUOTED.test(text)) {
      const open = text[0] === last ? 0 : text.indexOf(last);
      const inside = text.slice(open + 1, -1);
      return literal(open === 0 ? inside : text.slice(0, open) + inside);
    }
  } else if (!SPECIAL.test(text)) return literal(text);
  return readInnerWord(word, context);
}

/** Reads a word inside `${…}` or a subscript, where quotes may be mere characters. */
export function readInnerWord(word: Ast.Word, context: Context): Word {
  const { text, parts } = word;
  if (MISREAD_DOLLAR.test(text)) report(context, "a `$` may be read differently by bash");
  const pieces: Piece[] = [];
  if (parts) addParts(parts, false, pieces, context);
  else addText(word.value, pieces);
  if (text.startsWith("~")) splitTilde(text, pieces);
  if (text.includes("{") && hidesBraces(parts ?? [{ type: "Literal", text }])) {
    return fromPieces([{ kind: "unknown", value: fromPieces(pieces).value, splits: true }]);
  }
  return fromPieces(pieces);
}

/** unbash takes some brace expansions for text, such as those with a quoted space or a substitution inside. */
function hidesBraces(parts: readonly { type: string; text: string }[]): boolean {
  let bare = "";
  for (const part of parts) bare += part.type === "Literal" || part.type === "Glob" ? part.text : "_";
  bare = bare.replace(/\\./gs, "_");
  const inside = bare.slice(bare.indexOf("{") + 1, Math.max(bare.lastIndexOf("}"), 0));
  return (
    bare.includes("{") &&
    (inside.includes(",") || /(?:^|\{)(?:-?\d+|[a-zA-Z])\.\.(?:-?\d+|[a-zA-Z])(?:$|[.}])/.test(inside))
  );
}

export function readParts(parts: readonly Ast.WordPart[], quoted: boolean, context: Context): Word {
  const pieces: Piece[] = [];
  addParts(parts, quoted, pieces, context);
  return fromPieces(pieces);
}

function splitTilde(text: string, pieces: Piece[]): void {
  const prefix = /^~[\w.+-]*(?=\/|$)/.exec(text)?.[0];
  const first = pieces[0];
  if (!prefix || first?.kind !== "text") return;
  const rest = first.value.slice(prefix.length);
  const head: Piece = prefix === "~" ? { kind: "home", value: "~" } : { kind: "unknown", value: prefix, splits: false };
  pieces.splice(0, 1, head, ...(rest ? piecesOf(literal(rest)) : []));
}

function addText(value: string, pieces: Piece[]): void {
  const last = pieces.at(-1);
  if (last?.kind === "text") last.value += value;
  else if (value) pieces.push({ kind: "text", value });
}

function addParts(parts: readonly Ast.WordPart[], quoted: boolean, pieces: Piece[], context: Context): void {
  for (const part of parts) {
    const value = part.text;
    switch (part.type) {
      case "Literal":
      case "SingleQuoted":
      case "AnsiCQuoted":
        addText(part.value, pieces);
        break;
      case "DoubleQuoted":
      case "LocaleString":
        addParts(part.parts, true, pieces, context);
        break;
      case "Glob":
      case "ExtendedGlob":
      case "BraceExpansion": {
        // Without `shopt -s extglob` it is a syntax error, after which bash may run the next line.
        if (value.includes("\n") && value.includes("(")) report(context, "a pattern spans several lines");
        const inner = part.parts && deeper(context);
        const inside = inner && part.parts ? readParts(part.parts, false, inner) : undefined;
        const plain = (inside?.pieces ?? []).every((piece) => piece.kind === "glob" || piece.kind === "brace");
        if (!plain || /['"\\$`]/.test(value)) pieces.push({ kind: "unknown", value, splits: true });
        else pieces.push({ kind: part.type === "BraceExpansion" ? "brace" : "glob", value });
        break;
      }
      case "SimpleExpansion": {
        const name = value.slice(1).replaceAll("\\\n", "");
        if (NUMERIC_PARAMETER.test(name)) pieces.push({ kind: "number", value });
        else pieces.push({ kind: "variable", value, splits: !quoted || name === "@", name, place: here(context) });
        break;
      }
      case "ParameterExpansion":
        pieces.push(readParameter(part, quoted, context));
        break;
      case "ArithmeticExpansion":
        walkArithmetic(part.expression, context);
        pieces.push({ kind: "number", value });
        break;
      case "CommandExpansion":
        pieces.push({ kind: "output", value, splits: !quoted, commands: walkSubstitution(part, context) });
        break;
      case "ProcessSubstitution":
        walkSubstitution(part, context);
        pieces.push({ kind: "pipe", value });
        break;
    }
  }
}

/** Walks a substitution and returns the commands whose output it captures. */
export function walkSubstitution(
  node: { script: Ast.ParsedScript | undefined; text: string },
  context: Context,
): SimpleCommand[] {
  const nested = deeper(context);
  if (!nested) return [];
  context.walk.nestedBudget -= node.text.length;
  if (context.walk.nestedBudget < 0) {
    report(context, `its substitutions are together longer than the limit of ${MAX_NESTED_LENGTH} characters`);
    return [];
  }
  if (!node.script) {
    report(context, "a substitution could not be parsed");
    return [];
  }
  const inner = forked(nested, "substitution", node.text.startsWith("${") ? "branch" : "subshell");
  inner.redirects = [];
  inner.pipeline = -1;
  inner.stage = 0;
  inner.after = inner.before = undefined;
  const { commands } = context.walk.script;
  const start = commands.length;
  context.walk.tree(node.script, inner);
  const all = commands.slice(start);
  const lastStage = new Map(all.map(({ pipeline, stage }) => [pipeline, stage]));
  const captured = new Set(all.flatMap(innerCommands));
  return all.filter((command) => command.stage === lastStage.get(command.pipeline) && !captured.has(command));
}

const innerCommands = ({ args }: SimpleCommand): SimpleCommand[] =>
  args.flatMap((word) => word.pieces?.flatMap((piece) => (piece.kind === "output" ? piece.commands : [])) ?? []);

function readParameter(part: Ast.ParameterExpansionPart, quoted: boolean, outer: Context): Piece {
  const { text: value, parameter: name, prefix, index, operation } = part;
  const whole = index?.text === "@" || index?.text === "*";
  const splits = !quoted || name === "@" || index?.text === "@" || operation?.type === "Names";
  const unknown: Piece = { kind: "unknown", value, splits };
  const context = deeper(outer);
  if (!context) return unknown;
  if (index && !whole) evaluate(readInnerWord(index, context), context);
  if (prefix === "!" && !(whole && !operation) && operation?.type !== "Names") {
    report(context, "an indirect expansion can run code that a variable holds");
  }
  const operand = operation && readOperation(operation, name, context);
  if (prefix === "#" || (!operation && NUMERIC_PARAMETER.test(name))) return { kind: "number", value };
  if (prefix || index?.text === "*") return unknown;
  const variable: Piece = { kind: "variable", value, splits, name, place: here(context) };
  if (!operation) return variable;
  if (operation.type !== "Default" || operation.operator.endsWith("+")) return unknown;
  if (operand?.pieces?.some((piece) => "splits" in piece && piece.value.includes("@")))
    return { ...unknown, splits: true };
  return operation.operator.endsWith("?") ? variable : { ...variable, fallback: operand };
}

function readOperation(node: Ast.ParameterOperation, name: string, context: Context): Word | undefined {
  const read = (word: Ast.Word): Word => {
    const result = readInnerWord(word, context);
    // Whether quotes and `<(…)` mean anything here depends on the operator and on the quotes around it.
    const hides = ({ kind, value }: Piece): boolean =>
      kind !== "output" && kind !== "variable" && /[$<>]\(|\$\[|\$\{\s|`/.test(value);
    if (piecesOf(result).some(hides)) report(context, "an expansion holds text that bash may run as code");
    return result;
  };
  switch (node.type) {
    case "Default": {
      const operand = read(node.operand);
      if (node.operator.endsWith("=")) bind(context, name, "value", perhaps(context), [operand]);
      return operand;
    }
    case "Remove":
    case "CaseModification":
      return node.operand && read(node.operand);
    case "Replace":
      read(node.pattern);
      return read(node.replacement);
    case "Slice":
      for (const word of [node.offset, node.length]) if (word) evaluate(readInnerWord(word, context), context);
      return undefined;
    case "Transform":
      if (!/^[QEAKakUuL]$/.test(node.operand.text))
        report(context, "a prompt expansion can run code that a variable holds");
      return undefined;
    case "Unknown":
      report(context, "an expansion has an operator that bash does not know");
      return undefined;
    case "Names":
      return undefined;
  }
}
