import {
  baseName,
  type ExitRole,
  type Invocation,
  invocationOf,
  openFish,
  parseShell,
  type SimpleCommand,
} from "@toolsense/shell-parse";
import type { CommandRun } from "./types.ts";

/** Of a command line that is not bash, this many characters are read. */
const MAX_ROUGH_LENGTH = 65_536;

/** One program that a command line starts, in any shell's language. */
export interface Call {
  /** Empty when a variable holds it. */
  name: string;
  args: string[];
  /** The same, seen through its launchers. */
  invocation: Invocation;
  wrappers: string[];
  /** The text of its here-documents. */
  input: string[];
  /** The files that its output is redirected to. */
  writes: string[];
  /** It reads the output of the call before it. */
  piped: boolean;
  exit: ExitRole;
  /** Something else runs if it fails, and the line goes on. */
  hasFallback: boolean;
}

const ENDS_LINE = /^(?:exit|return|false|die|throw)$/;

function fromParsed(command: SimpleCommand, index: number, all: SimpleCommand[]): Call {
  const words = [command.name, ...command.args.map(({ value }) => value)];
  // fish joins commands with words.
  const [name = "", ...args] = /^(?:and|or|not)$/.test(command.name) ? words.slice(1) : words;
  const targets = (operators: RegExp) =>
    command.redirects.filter(({ operator }) => operators.test(operator)).map(({ target }) => target.value);
  const caught = command.exit === "or" || (command.before === "||" && command.exit !== "decides");
  const fallback = caught
    ? all.slice(index + 1, index + 9).filter(({ pipeline }) => pipeline !== command.pipeline)
    : [];
  return {
    name: command.program ? name : ":",
    args,
    invocation: invocationOf(command),
    wrappers: command.wrappers.map((wrapper) => wrapper.name),
    input: targets(/^<</),
    writes: targets(/>/),
    piped: command.stage > 0,
    exit: command.exit,
    hasFallback:
      (caught && !fallback.slice(0, 2).some((next) => ENDS_LINE.test(next.name))) || all[index + 1]?.name === "or",
  };
}

/** Splits at operators outside quotes. Enough for fish and csh, where only the programs matter. */
function roughly(source: string): Call[] {
  const calls: Call[] = [];
  let [words, opener]: [string[], string] = [[], ""];
  const tokens = source.slice(0, MAX_ROUGH_LENGTH).match(/"[^"]*"?|'[^']*'?|\d?>&\d|\|\||[;|&(){}\n]|[^\s;|&(){}"']+/g);
  for (const token of [...(tokens ?? []), ";"]) {
    if (!/^(?:\|\||[;|&(){}\n])$/.test(token)) {
      if (!/^\d?>&\d$/.test(token)) words.push(token.replace(/^["']|["']$/g, ""));
      continue;
    }
    const [program, ...args] = /^(?:and|or|not|if|else|begin|end|foreach)$/.test(words[0] ?? "")
      ? words.slice(1)
      : words;
    if (program !== undefined && !/^[$-]|\s/.test(baseName(program))) {
      const hasFallback = token === "||";
      const exit = hasFallback ? "or" : "sequence";
      calls.push({
        name: baseName(program),
        args,
        invocation: invocationOf({ name: program, args: args.map((value) => ({ value, literal: true })) }),
        wrappers: [],
        input: [],
        writes: [],
        piped: opener === "|",
        exit,
        hasFallback,
      });
    }
    [words, opener] = [[], token];
  }
  return calls;
}

export function callsOf({ command, dialect }: CommandRun): Call[] {
  const { commands, problems } = parseShell(command, { dialect });
  return commands.length === 0 && problems.length > 0 ? roughly(command) : openFish(commands).map(fromParsed);
}
