import type { Actor } from "../shell/scene.ts";

/** A line of output that shows a failure, and the command that it is put down to. */
export interface Evidence {
  line: string;
  actor: Actor | undefined;
  /** The line is an error, but the command may have gone on to succeed. */
  doubtful?: boolean;
  /** The command itself exited 0. */
  swallowed?: boolean;
}
