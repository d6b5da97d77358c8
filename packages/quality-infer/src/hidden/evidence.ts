import type { Program } from "../shell/shell-line.ts";

/** A line of output that shows a failure, and the command that it is put down to. */
export interface Evidence {
  line: string;
  program: Program | undefined;
  /** The line is an error, but the command may have gone on to succeed. */
  doubtful?: boolean;
  /** The command itself exited 0. */
  swallowed?: boolean;
}
