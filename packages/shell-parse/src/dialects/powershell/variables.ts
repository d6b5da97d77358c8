import { bind, type Context, here, perhaps, report } from "../../context.ts";
import type { Binding, Piece, Word } from "../../types.ts";

const SCOPE = /^(?:global|script|local|private|using|variable):/;
/** PowerShell fills these itself. */
const AUTOMATIC = /^(?:_|psitem|args|input|matches|this|error|foreach|switch|null|[$^]|.*:.*)$/;

/**
 * Names are in any case. The environment's are put in capitals and PowerShell's own in lower case, so that they stay
 * apart, and so that `$env:PATH` is the `PATH` of bash.
 */
function nameOf(written: string): { name: string; exported: boolean } {
  const name = written.toLowerCase().replace(SCOPE, "");
  if (name === "home" || name === "env:userprofile") return { name: "HOME", exported: name !== "home" };
  if (name === "pwd") return { name: "PWD", exported: false };
  return name.startsWith("env:") ? { name: name.slice(4).toUpperCase(), exported: true } : { name, exported: false };
}

export function readVariable(written: string, text: string, context: Context): Piece {
  const { name } = nameOf(written);
  if (name === "true" || name === "false") return { kind: "text", value: `$${name}` };
  if (name === "lastexitcode" || name === "?" || name === "pid") return { kind: "number", value: text };
  if (AUTOMATIC.test(name)) return { kind: "unknown", value: text, splits: true };
  return { kind: "variable", name, value: name === "PWD" ? "$PWD" : text, splits: false, place: here(context) };
}

/** Without `words`, its value is not known. */
export function setVariable(
  written: string,
  context: Context,
  words?: Word[],
  kind: Binding["kind"] = "each",
): Binding {
  const { name, exported } = nameOf(written);
  // `${function:ls}` defines a command, and `${C:\a.txt}` writes a file.
  if (name.includes(":")) report(context, "a variable is set on a drive, which can write a file or define a command");
  const [only] = words ?? [];
  const isOne = words?.length === 1 && !only?.several;
  if (!isOne && kind === "value") context.walk.arrays = (context.walk.arrays ?? new Set<string>()).add(name);
  const place = SCOPE.test(written.toLowerCase()) ? perhaps(context) : here(context);
  const binding = bind(context, name, !words ? "unknown" : isOne ? "value" : "each", place, words);
  binding.exported = exported;
  return binding;
}

const SETS_VARIABLE = /^-(?:[oewip]v|pi\w*|(?:out|error|warning|information)v\w*)(?::(.*))?$/is;

/** Records the variables that a cmdlet sets by name: `Set-Variable a 1`, `-OutVariable a`. */
export function setNamedVariables(cmdlet: string, args: readonly Word[], context: Context): void {
  const takesNames = /^(?:(?:Set|New|Clear|Remove)-Variable|Tee-Object)$/.test(cmdlet);
  for (const [index, word] of args.entries()) {
    const flag = SETS_VARIABLE.exec(word.value);
    const named = flag && flag[1] === undefined ? args[index + 1] : word;
    if (!named || !(flag || takesNames)) continue;
    const name = (flag?.[1] ?? named.value).replace(/^\+|^-\w+:/, "");
    if (flag && !named.literal) report(context, "a variable's name is only known when it runs");
    else if (flag || /^(?:\w{3,}:)?\w+$/.test(name)) setVariable(name, context, undefined, "value");
  }
}
