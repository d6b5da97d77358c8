import type * as Ast from "unbash";
import { evaluate, evaluateName } from "./arithmetic.ts";
import { bind, type Context, here, perhaps, report } from "./context.ts";
import { fromPieces, literal, piecesOf } from "./pieces.ts";
import type { Binding, SimpleCommand, Word } from "./types.ts";
import { readInnerWord, readWord } from "./words.ts";

interface Assigned {
  value: Word;
  elements?: Word[];
}

export function readAssignment(node: Ast.Assignment, context: Context): Assigned {
  if (node.index) evaluate(readInnerWord(node.index, context), context);
  if (node.value.type === "Word") return { value: readWord(node.value, context) };
  const elements = node.value.elements.map((element) => {
    const word = readWord(element, context);
    if (!element.text.startsWith("[")) return word;
    const key = /^\[(\w+)\]=/.exec(element.text)?.[1];
    evaluate(key ? literal(key) : word, context);
    return fromPieces([{ kind: "unknown", value: word.value, splits: false }]);
  });
  const value = `(${elements.map((element) => element.value).join(" ")})`;
  return { value: fromPieces([{ kind: "unknown", value, splits: false }]), elements };
}

/** `prefix` says that the assignment stands before a program, and so lasts for that program only. */
export function bindAssignment(
  node: Ast.Assignment,
  { value, elements }: Assigned,
  command: SimpleCommand,
  prefix: boolean,
  context: Context,
): void {
  if (elements || node.index) noteArray(node.name, context);
  const partial = prefix || node.index !== undefined || node.append === true;
  const kind = elements ? "each" : node.append ? "unknown" : "value";
  const binding = bind(context, node.name, kind, partial ? perhaps(context) : here(context), elements ?? [value]);
  binding.exported = prefix;
  binding.command = command;
}

/** For each builtin that takes names: its options with a value, and those whose value is a name. */
const NAME_TAKERS = new Map([
  ["read", { valued: "adinNptu", naming: "a", operands: true }],
  ["mapfile", { valued: "dnOsuCc", naming: "", operands: true }],
  ["readarray", { valued: "dnOsuCc", naming: "", operands: true }],
  ["unset", { valued: "", naming: "", operands: true }],
  ["printf", { valued: "v", naming: "v", operands: false }],
  ["wait", { valued: "p", naming: "p", operands: false }],
]);
const DECLARERS = new Set(["declare", "typeset", "local", "export", "readonly"]);

export const BINDERS = [...DECLARERS, ...NAME_TAKERS.keys(), "let", "getopts"];

/** Records the variables that a builtin sets through its arguments. */
export function bindArguments(command: SimpleCommand, context: Context, arrays?: Map<Word, Word[]>): void {
  const { name, args } = command;
  if (DECLARERS.has(name)) bindDeclarations(command, context, arrays);
  else if (name === "let") for (const word of args) evaluate(word, context);
  else if (name === "getopts" && args[1]) bindName(args[1], "unknown", command, context);
  const syntax = NAME_TAKERS.get(name);
  if (!syntax) return;
  let index = 0;
  for (; index < args.length; index++) {
    const { value, literal: plain } = args[index] as Word;
    if (!plain || !value.startsWith("-") || value === "--") break;
    const at = [...value].findIndex((letter) => syntax.valued.includes(letter));
    if (at < 0) continue;
    const given = at + 1 < value.length ? literal(value.slice(at + 1)) : args[++index];
    if (given && syntax.naming.includes(value.charAt(at))) bindName(given, "unknown", command, context);
  }
  if (!syntax.operands) return;
  const names = args.slice(args[index]?.value === "--" ? index + 1 : index);
  for (const word of names)
    bindName(word, name === "read" && names.length === 1 ? "line" : "unknown", command, context);
}

function bindName(word: Word, kind: Binding["kind"], command: SimpleCommand, context: Context): void {
  const name = evaluateName(word, context);
  if (name) bind(context, name, kind, here(context)).command = command;
}

function bindDeclarations(command: SimpleCommand, context: Context, arrays?: Map<Word, Word[]>): void {
  const isFlag = (word: Word): boolean => word.literal && /^[-+]/.test(word.value);
  const flags = command.args.reduce((all, word) => (isFlag(word) ? all + word.value : all), "");
  if (/[fFp]/.test(flags) && !command.args.some(({ value }) => /[=$`[]/.test(value))) return;
  const exporting = command.name === "export";
  if (!exporting && flags.includes("n")) report(context, "a name reference can set any variable");
  for (const word of command.args) {
    if (isFlag(word)) continue;
    const [first, ...rest] = piecesOf(word);
    const [head, name, append] = (first?.kind === "text" && /^([A-Za-z_]\w*)(\+?)=/.exec(first.value)) || [];
    let binding: Binding | undefined;
    if (first && head && name) {
      const start = first.value.slice(head.length);
      const value = fromPieces(start ? [{ kind: "text", value: start }, ...rest] : rest);
      const elements = arrays?.get(word);
      const isArray = /[aA]/.test(flags) || context.walk.arrays?.has(name);
      if (!elements && (start.startsWith("(") || (isArray && !value.literal))) {
        report(context, "a declaration evaluates its value as an array, which can run code");
      }
      const kind = append || /[luc]/.test(flags) ? "unknown" : elements ? "each" : "value";
      const certain = command.wrappers.length === 0 && command.name !== "local";
      const inFunction = context.scope?.kind === "function";
      binding = bind(
        context,
        name,
        kind,
        certain || inFunction ? here(context) : perhaps(context),
        elements ?? [value],
      );
    } else {
      const bare = evaluateName(word, context);
      if (bare) binding = bind(context, bare, "each", perhaps(context), exporting ? [] : [literal("")]);
    }
    if (!binding) continue;
    if (arrays?.has(word) || /[aA]/.test(flags)) noteArray(binding.name, context);
    binding.exported = exporting || flags.includes("x");
    binding.command = command;
    if (flags.includes("i")) {
      const { name: integer } = binding;
      const piece = { value: integer, splits: false, name: integer, place: here(context) };
      piece.place.scope = { kind: "function", parent: context.scope };
      context.walk.script.arithmetic.push({ kind: "variable", ...piece });
    }
  }
}

function noteArray(name: string, { walk }: Context): void {
  walk.arrays = (walk.arrays ?? new Set<string>()).add(name);
}
