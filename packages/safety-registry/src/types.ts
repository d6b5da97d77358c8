import type { Dialect, SimpleCommand } from "@toolsense/shell-parse";

/** READ changes no file, process or remote state, and runs no code from the project or from its arguments. */
export type SafetyLevel = "READ" | "WRITE";

/** A path that a command names. */
export interface PathRef {
  /**
   * Relative to the folder that the line starts in, or absolute, or starting with `~/`. The line's earlier `cd`s and
   * assignments are applied. For an `unknown` path it is the best guess, with expansions as written.
   */
  path: string;
  /**
   * - `glob`: only its glob characters are unknown.
   * - `unknown`: it holds an expansion, or follows a `cd` that is unknown or may have failed (`cd a; rm b`).
   */
  kind: "literal" | "glob" | "unknown";
}

/** The verdict on one simple command of a line. */
export interface ClassifiedPart {
  text: string;
  /**
   * The parsed command, if the part is one. It is not enumerable, so JSON and `{ ...part }` leave it out.
   * It is shared with other callers: do not change it.
   */
  readonly command?: SimpleCommand | undefined;
  /** Null when what it does cannot be known. */
  level: SafetyLevel | null;
  /** True when it is known to cause a loss that cannot be undone. */
  destructive: boolean;
  reason: string;
  /** Every path it is known to create, change, move, link or delete. */
  writes: PathRef[];
  /** Present only when the whole loss is the present content of these paths. */
  loses?: PathRef[];
  /**
   * What a standing approval of this part covers: two parts are covered by one approval if their forms are equal.
   * Undefined when the part depends on something that is only known when it runs.
   */
  form: string | undefined;
}

/** The verdict on a whole command line. */
export interface Classification {
  /** READ only if every part is. Null when the line cannot be followed, or no part is known to write. */
  level: SafetyLevel | null;
  destructive: boolean;
  reason: string;
  /** The text of the deciding part; empty when no single part decides. */
  part: string;
  /** The paths known to be written, without those of kind `unknown`. */
  writes: string[];
  /**
   * In source order. After a command whose script or inline code causes a loss come the commands in it that write.
   * Whatever keeps the line from being followed comes last, as a part of level null.
   */
  parts: ClassifiedPart[];
}

/** The names of a repository's branches, without their remote. */
export interface Branches {
  current?: string | undefined;
  default?: string | undefined;
}

/** Code that a command runs. */
export interface Script {
  /** What a reason calls it: "its input", or a file's name. Empty for a command that is only handed on. */
  name: string;
  text: string;
  /**
   * - `code`: Python, JavaScript or the like. In Ruby, Perl and PHP, backticks run a command.
   * - `commands for code`: bash that nobody wrote, and that does the same as some code.
   */
  language: Dialect | "code" | "code with backticks" | "commands for code" | "sql";
}

export interface CommandPattern {
  pattern: string;
  level: SafetyLevel;
}

/** One tool's patterns, in the order in which they are tried. */
export interface SafetyEntry {
  commands: CommandPattern[];
  default: SafetyLevel;
}

export interface PatternValidation {
  pattern: string;
  valid: boolean;
  reason?: string;
}
