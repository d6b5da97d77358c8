import type { Dialect } from "./dialects/dialect.ts";

/** One shell word. */
export interface Word {
  /** The word with its quotes removed. Expansions stay as written: `"$f".txt` is `$f.txt`. */
  value: string;
  /** True when bash passes exactly `value`, as one argument: no expansion, substitution, glob or braces. */
  literal: boolean;
  /** What a word that is not literal is made of, in order. */
  pieces?: Piece[];
  /** True when PowerShell may find a list here, and pass each item as an argument. */
  several?: boolean;
}

/**
 * A stretch of a word. `value` is its share of the word's value. `splits` says that it may become several arguments.
 * - `text`: passed as it stands.
 * - `glob`, `brace`, `home`: `*.js`'s star, `{a,b}`, a leading `~`.
 * - `number`: arithmetic, a length, `$?`.
 * - `pipe`: the file name that `<(…)` becomes.
 * - `block`: a script block or hash table of PowerShell's, whose commands are listed too.
 * - `input`: what `xargs -I` or `find -exec` puts in place of `{}`.
 * - `variable`: `$f`, `${f}` or an element of the array `f`; `fallback` is the `x` of `${f:-x}`.
 * - `output`: a `$(…)`, with the commands whose output it may hold.
 * - `unknown`: any other expansion.
 */
export type Piece =
  | { kind: "text" | "glob" | "brace" | "home" | "number" | "pipe" | "block"; value: string }
  | { kind: "input"; value: string; from: "xargs" | "find" }
  | { kind: "variable"; value: string; splits: boolean; name: string; place: Place; fallback?: Word }
  | { kind: "output"; value: string; splits: boolean; commands: SimpleCommand[] }
  | { kind: "unknown"; value: string; splits: boolean };

/**
 * A stretch of the line that may not run, may run again, or keeps its variables and folder to itself.
 * A `shell` is a new shell process, which sees exported variables only.
 */
export interface Scope {
  kind: "branch" | "loop" | "function" | "subshell" | "shell";
  /** Absent at the top of the line. */
  parent: Scope | undefined;
  /** For the right side of `&&`, the step that has succeeded. For a function, the step that defines it. */
  step?: number;
}

/** When and where something happens. */
export interface Place {
  /** Rises in the order of execution. Function bodies come last. */
  step: number;
  /** Absent at the top of the line. */
  scope: Scope | undefined;
}

/** Somewhere the line gives a name a meaning: an assignment, a `for`, a `read`, a function definition. */
export interface Binding {
  name: string;
  /**
   * - `value`: it gets `words[0]`, which is neither split nor globbed.
   * - `each`: it gets the fields of `words`, in turn or as an array.
   * - `line`: `read` gives it a line of input.
   */
  kind: "value" | "each" | "number" | "line" | "unknown" | "function";
  words: Word[];
  /** True when the line hands it to the programs that it starts. */
  exported: boolean;
  /** The command that does it, if one does. */
  command?: SimpleCommand;
  place: Place;
}

export interface Redirect {
  operator: ">" | ">>" | ">|" | "&>" | "&>>" | "<" | "<>" | "<&" | ">&" | "<<" | "<<-" | "<<<";
  /** The descriptor written before the operator. */
  fd?: number;
  /** The file or descriptor; for a here-document or here-string, its text. */
  target: Word;
  /** Where the file is opened: for a group's redirect, before any `cd` inside it. */
  place: Place;
}

/** A program that runs another one: `env`, `timeout`, `xargs`, `sudo`, `bash -c`, `find -exec`. */
export interface Wrapper {
  name: string;
  /** The wrapper as written, with its folder. */
  program: Word;
  /** The shell text that it runs, for `bash -c`, `eval` and their like. */
  script?: Word;
  /** The language of `script`, if it is not that of a POSIX shell. */
  dialect?: "powershell" | "cmd";
  /** The wrapper's own arguments, without the command it runs. */
  args: Word[];
}

/**
 * How a command's exit status reaches that of the whole line.
 * - `decides`: if it fails, the line fails (`a`, both of `a && b`, the last stage of a final pipeline).
 * - `pipe`: a later stage of its pipeline hides it (`a | tail`).
 * - `sequence`: a later statement hides it (`a; echo done`).
 * - `or`: a fallback hides it (`a || true`).
 * - `condition`: it is tested by `if`, `while`, `until` or `!`.
 * - `substitution`: it runs inside `$(…)` or `<(…)`.
 * - `background`: it is started with `&`.
 */
export type ExitRole = "decides" | "pipe" | "sequence" | "or" | "condition" | "substitution" | "background";

/** One simple command, with its wrappers taken off. */
export interface SimpleCommand {
  /**
   * The program without its folder: `pytest` for `.venv/bin/pytest`. Empty when it is absent or not literal.
   * In PowerShell, `gci` is `Get-ChildItem` and `git.exe` is `git`. A printed value is `Write-Output`, and a call to .NET
   * is `[IO.File]::Delete`, or `.Delete` with the object as its first argument.
   */
  name: string;
  /** The program as written. Absent for a bare assignment or redirect. */
  program?: Word;
  args: Word[];
  assignments: { name: string; value: Word }[];
  /** Its own redirects, and those of the groups and loops around it. */
  redirects: Redirect[];
  /** Outermost first. */
  wrappers: Wrapper[];
  /** The command as written, wrappers included. */
  text: string;
  /** The innermost thing that hides a failure, if any does. `set -e` and `pipefail` are honoured. */
  exit: ExitRole;
  /** Commands in one pipeline share a number. A command on its own is a pipeline of one stage. */
  pipeline: number;
  /** Its place in that pipeline, from 0. */
  stage: number;
  /** The operator between its pipeline and the one before, if it is `&&` or `||`. */
  after?: "&&" | "||";
  /** The operator between its pipeline and the next one, if it is `&&` or `||`. */
  before?: "&&" | "||";
  /** True when `xargs` adds arguments after `args`. */
  moreArgs?: boolean;
  place: Place;
}

/** A command line as plain data. */
export interface ShellScript {
  source: string;
  dialect: Dialect;
  /** Every simple command, nested ones included, in source order. */
  commands: SimpleCommand[];
  /** Why `commands` may not be all that runs: a syntax error, a passed limit, code hidden from the parser. */
  problems: string[];
  bindings: Binding[];
  /** Expansions whose values bash evaluates as arithmetic, which runs any `$(…)` in a subscript that they hold. */
  arithmetic: Piece[];
}
