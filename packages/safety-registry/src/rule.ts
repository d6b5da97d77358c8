import type { Dialect } from "@toolsense/shell-parse";
import type { Arg } from "./line/arguments.ts";
import type { Branches, Script } from "./types.ts";

/** `run` is for whatever cannot be known, most often because it runs other code. */
export type Effect = "read" | "write" | "run" | "destroy";

/**
 * What a program or subcommand does. Lists of flags are separated by white space. `-o=` takes a value, `-o==` takes
 * two, and `-o?` takes one only when it is attached. `-x+` takes a command, up to `;`. `-#` is a number such as `-5`.
 *
 * To add one:
 * 1. Read the program's manual, in its GNU and BSD forms, and list the harmless flags: any other makes the command
 *    unknown. Use `ANY` only when no argument can make it write or run something. For a service's client, `client()` in
 *    `rules/clients.ts` takes the subcommands that read, and judges every other by its verb.
 * 2. When in doubt whether a flag takes a value, leave the mark off: a wrong `=` hides the next argument.
 * 3. Add commands to the family's file in `test/examples/`. They are classified, never run.
 * @example
 * "notes notectl": {
 *   shared: "-q --book=",
 *   sub: {
 *     "list show": { flags: "-a -n= --color?", writes: "-o= --output=" },
 *     "add edit": WRITE,
 *     remove: { is: "destroy", spares: "--dry-run" },
 *   },
 * }
 */
export interface Rule {
  /** What it does when no flag says otherwise. The default is `read`. */
  is?: Effect;
  /** Completes the reason: "`rm` deletes …". */
  does?: string;
  /** The flags that leave a reader a reader. With `*`, all that are not listed elsewhere do. */
  flags?: string;
  /** Like `flags`, and for its subcommands too. */
  shared?: string;
  /** Flags that make a reader of a command that is none. */
  reads?: string;
  /** Flags whose value is a file that is written. */
  writes?: string;
  /** Flags that change something else. */
  changes?: string;
  /** Flags that run other code. */
  runs?: string;
  /** Flags that cause a loss that cannot be undone. */
  destroys?: string;
  /** Flags that take such a loss away. */
  spares?: string;
  /** Flags whose value is the folder that it works in. */
  folder?: string;
  /** The most operands that a reader takes: with more, it writes. */
  operands?: number;
  /** What each operand of a reader must look like. */
  operand?: RegExp;
  /** True when no flag that ends in an extension and has no slash can write or run the project's code: `*.ts` is safe. */
  globs?: boolean;
  /** The operands that are written when it writes. `rest` is all but the first. */
  targets?: "all" | "first" | "last" | "rest";
  /** True when all that it destroys is the content of its targets. */
  loses?: boolean;
  /**
   * - `gnu`: long flags may be abbreviated.
   * - `words`: `-name` is one flag, not four.
   * - `ordered`: flags end at the first operand.
   * - `cmdlet`: `-Name value` or `-Name:value`, in any case and abbreviated.
   * - `own`: `check` reads the arguments itself.
   */
  syntax?: "gnu" | "words" | "ordered" | "cmdlet" | "own";
  /** Arguments that, alone, only print; `--version` and `--help` count unless this is false. */
  info?: string | false;
  /** True when `SUBCOMMAND --help` only prints; false when even `--help` alone runs the project's code. */
  helps?: boolean;
  /** What an approval covers besides the subcommand: its `operands` too, or all its words, `exact`. */
  form?: "operands" | "exact";
  /** True when its operands hold another command, which may be destructive. */
  carries?: boolean;
  /** By names separated by spaces. `*` is for any other, and gets that word as its first operand. */
  sub?: Rules;
  /** For what the fields above cannot say. Its answer replaces `is`; flags still count. */
  check?: (call: Call) => Outcome | undefined;
  /** The code that it runs, from its arguments, its input or a file. */
  opens?: (call: Call) => Script[];
  /** On a program: a flag that leaves its subcommands readers only with some values, and why others do not. */
  screen?: { flag: string; accepts: (value: Arg) => boolean; doubt: string };
}

export type Rules = Record<string, Rule>;

/** A command with its flags told from its operands. */
export interface Call {
  args: Arg[];
  operands: Arg[];
  /** How many operands come before `--`; -1 when there is no `--`. */
  dashes: number;
  has: (flags: string) => boolean;
  values: (flags: string) => Arg[];
  /** The text that it reads from its input, if that is known. */
  input: () => string | undefined;
  /** The commands that lead to its input. */
  feeders: () => { name: string; args: Arg[] }[];
  /** The text of a file, if that is known. */
  content: (file: Arg | undefined) => string | undefined;
  /** What is known of the repository that it runs in. */
  branches: () => Branches;
  /** Why a piece of shell text is destructive, if it is. */
  lossIn: (source: string, dialect?: Dialect) => string | undefined;
  /** Whether a program only reads, whatever its arguments are. */
  isReader: (program: string) => boolean;
}

export interface Outcome {
  is: Effect;
  does?: string;
  writes?: Arg[];
  loses?: Arg[];
  /** True when it may do more than could be seen, so that an approval must not be wide. */
  unseen?: boolean;
}

/** A reader whatever its arguments are. */
export const ANY: Rule = { flags: "*" };
export const WRITE: Rule = { is: "write" };
export const DESTROY: Rule = { is: "destroy" };
/** Runs the project's code, as a build or test does. */
export const RUN: Rule = { is: "run" };
/** Runs the tasks that its operands name. */
export const TASK: Rule = { is: "run", form: "operands" };
/** Runs the command that its operands hold. */
export const RUNNER: Rule = { is: "run", form: "exact", carries: true, does: "runs another command" };

export const only = (flags: string): Rule => ({ flags });
