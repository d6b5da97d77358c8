// What a session remembers of its checks and edits. `at` is the number of a call, and `turn` that of a prompt.
import type { CheckRun } from "@toolsense/quality-infer";

/** The latest run of one command. Its texts are redacted. */
export interface PastCheck extends CheckRun {
  at: number;
  turn: number;
  /** The line of output that shows a failure. */
  evidence?: string | undefined;
  /** It ran a throw-away file of the agent's, so it says nothing of the project. */
  scratch?: boolean | undefined;
}

/** The latest change to one file. */
export interface PastEdit {
  at: number;
  turn: number;
  /** The turn in which the agent made the file. */
  made?: number | undefined;
}

/** The latest call that did each of these. */
export interface Landmarks {
  /** It may have run a check whose outcome is not known here, as a subagent or a script can. */
  unseen?: number;
  /** It put files back to another state, as `git stash` does, so that an earlier failure may be of other code. */
  restored?: number;
  /** It asked a CI service how its checks stand. */
  ci?: number;
  commit?: number;
  push?: number;
}

/** A file that a call is about to change. */
export interface FileChange {
  file: string;
  how: "edited" | "made" | "deleted";
}

/** A call's result, as far as it bears on checks. */
export interface Step {
  checks: CheckRun[];
  evidence?: string | undefined;
  landmarks: (keyof Landmarks)[];
}

export interface Work {
  /** The number of the latest prompt. It stays 0 where the host does not tell of prompts. */
  turn: number;
  /** By a digest of the command and its folder. */
  checks: Record<string, PastCheck>;
  /** By path: from the project's folder, for a file inside it. */
  edits: Record<string, PastEdit>;
  landmarks: Landmarks;
}
