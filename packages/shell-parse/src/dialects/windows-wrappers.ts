import { fromPieces, literal, piecesOf } from "../pieces.ts";
import type { Word, Wrapper } from "../types.ts";

/** A wrapper's own arguments, and what it runs: `words`, or `script` in the language `dialect`. */
export interface WindowsCall extends Pick<Wrapper, "script" | "dialect"> {
  own: Word[];
  words: Word[];
}

/** On Windows a program gets one line of text, in which the caller has put quotes around words with spaces. */
function lineOf(words: readonly Word[], requotes: boolean): Word {
  const quote = (word: Word): string => (requotes && words.length > 1 && /\s/.test(word.value) ? '"' : "");
  return fromPieces(
    words.flatMap((word, index) => {
      // The shell that is called expands wildcards itself.
      const pieces = piecesOf(word).map((piece) =>
        /^(?:glob|home)$/.test(piece.kind) ? { kind: "text" as const, value: piece.value } : piece,
      );
      return [...piecesOf(literal((index > 0 ? " " : "") + quote(word))), ...pieces, ...piecesOf(literal(quote(word)))];
    }),
  );
}

const abbreviates = (flag: string, name: string): boolean => flag !== "" && name.startsWith(flag);

function decoded(word: Word | undefined): Word | undefined {
  if (!word?.literal || !/^(?:[\da-z+/]{4})*(?:[\da-z+/]{2}==|[\da-z+/]{3}=)?$/i.test(word.value)) return undefined;
  return literal(new TextDecoder("utf-16le").decode(Uint8Array.from(atob(word.value), (byte) => byte.charCodeAt(0))));
}

function powershell(args: Word[], firstOperandIsCode: boolean): WindowsCall | undefined {
  const running = (own: number, code: Word[]): WindowsCall | undefined => {
    const [first] = code;
    // The commands of a script block are listed already.
    if (!first || first.value === "-" || (code.length === 1 && first.pieces?.[0]?.kind === "block")) return undefined;
    return { own: args.slice(0, own), words: [], script: lineOf(code, false), dialect: "powershell" };
  };
  for (let index = 0; index < args.length; index++) {
    const { value } = args[index] as Word;
    if (!/^[-/]/.test(value)) return firstOperandIsCode ? running(index, args.slice(index)) : undefined;
    const flag = value.replace(/^(?:--?|\/)/, "").toLowerCase();
    if (abbreviates(flag, "command")) return running(index + 1, args.slice(index + 1));
    if (flag === "ec" || abbreviates(flag, "encodedcommand")) {
      const code = index + 2 === args.length ? decoded(args[index + 1]) : undefined;
      return code && running(index + 1, [code]);
    }
    if (/^(?:ex\w*|ep|w\w*|o|of|outp\w*|if|inp\w*)$/.test(flag)) index++;
    else if (!/^(?:nop|nol|noni|sta|mta)\w*$/.test(flag)) return undefined;
  }
  return undefined;
}

function cmd(args: Word[]): WindowsCall | undefined {
  // Git Bash needs the slash doubled.
  const at = args.findIndex(({ value }) => !/^\/\/?(?:[adqsu]|[efv]:o(?:n|ff))$/i.test(value));
  if (!/^\/\/?[ck]$/i.test(args[at]?.value ?? "") || at + 1 === args.length) return undefined;
  return { own: args.slice(0, at + 1), words: [], script: lineOf(args.slice(at + 1), true), dialect: "cmd" };
}

function wsl(args: Word[]): WindowsCall | undefined {
  let at = 0;
  while (/^(?:-[du]|--(?:distribution|user|cd)|~)$/.test(args[at]?.value ?? "")) at += args[at]?.value === "~" ? 1 : 2;
  const mode = args[at]?.value ?? "";
  const direct = mode === "-e" || mode === "--exec";
  if (direct || mode === "--") at++;
  else if (mode.startsWith("-")) return undefined;
  const [own, words] = [args.slice(0, at), args.slice(at)];
  if (words.length === 0) return undefined;
  return direct ? { own, words } : { own, words: [], script: lineOf(words, true) };
}

function invokeExpression(args: Word[]): WindowsCall | undefined {
  const [script, another] = args.filter(({ value }) => !/^-c\w*$/i.test(value));
  return script && !another && piecesOf(script).some(({ kind }) => kind === "text")
    ? { own: [], words: [], script: lineOf([script], false), dialect: "powershell" }
    : undefined;
}

/** What each of them runs. Nothing comes back when an option is not known, or when it runs a file. */
export const WINDOWS_WRAPPERS = new Map<string, (args: Word[]) => WindowsCall | undefined>([
  ["pwsh", (args) => powershell(args, false)],
  ["powershell", (args) => powershell(args, true)],
  ["cmd", cmd],
  ["wsl", wsl],
  ["Invoke-Expression", invokeExpression],
]);
