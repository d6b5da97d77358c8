import {
  type ExitRole,
  type Invocation,
  invocationOf,
  openFish,
  parseShell,
  type SimpleCommand,
} from "@toolsense/shell-parse";
import type { CommandRun } from "./types.ts";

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

export const callsOf = ({ command, dialect }: CommandRun): Call[] =>
  openFish(parseShell(command, { dialect }).commands).map(fromParsed);
