// What a session remembers of its checks and edits. `at` is the number of a call, and `turn` that of a prompt.
import type { Finding } from "@toolsense/envelope-types";
import type { CheckRun } from "@toolsense/quality-infer";

export const KINDS = ["tests", "build", "types", "lint"] as const;

export const isRed = ({ outcome }: CheckRun): boolean => outcome === "failed" || outcome === "empty";

/** The latest run of one command. Its texts are redacted. */
export interface PastCheck extends CheckRun {
  at: number;
  turn: number;
  /** The line of output that shows a failure. */
  evidence?: string | undefined;
  /** It ran a throw-away file of the agent's, so it says nothing of the project. */
  scratch?: boolean | undefined;
  /** Its line ran others of its kind, so a failure may have been theirs. */
  amongOthers?: boolean | undefined;
}

/** The latest change to one file. */
export interface PastEdit {
  at: number;
  turn: number;
  /** The turn in which the agent made the file. */
  made?: number | undefined;
  deleted?: boolean;
  /** A digest of the edit that would take this one back. */
  undoneBy?: string;
}

/** The latest call that did each of these. */
export interface Landmarks {
  /** It may have run a check whose outcome is not known here, as a subagent or a script can. */
  unseen?: number;
  /** It put files back to another state, as `git stash` does, so that an earlier failure may be of other code. */
  restored?: number;
  /** It ran a program from its source, as `cargo run` does. */
  compiled?: number;
  /** It ran a task that may include the tests, as `make check` and `mvn install` do, and that did not fail. */
  tested?: number;
  /** It was the last before the latest prompt. */
  prompt?: number;
  stash?: number;
  unstash?: number;
  /** It asked a CI service how its checks stand. */
  ci?: number;
  commit?: number;
  push?: number;
}

export interface TestState {
  /** How many marks in it keep a test from running or failing. */
  skips: number;
  /** A digest of each. */
  assertions: string[];
}

/** By a digest of each test's name, so that a test keeps its key when it moves. What is in no test has its file's path. */
export type Tests = Record<string, TestState>;

/** A test as it was when the tests failed, and as it is. */
export interface TestChange {
  file: string;
  was: TestState | undefined;
  now: TestState | undefined;
  /** The agent wrote it in this turn. */
  own: boolean;
  /** It stands for its file, and is no single test. */
  whole: boolean;
}

/** A file that a call is about to change. */
export interface FileChange {
  file: string;
  how: "edited" | "made" | "deleted";
  /** The call only may change it: it has done so if the file's stamp is then another. */
  stamp?: string | undefined;
  /** As they are before the call. */
  tests?: Tests | undefined;
}

/** A call's result, as far as it bears on checks. */
export interface Step {
  checks: CheckRun[];
  evidence?: string | undefined;
  /** The test files that the output of a failure names. */
  testFiles?: string[];
  landmarks: (keyof Landmarks)[];
}

export interface Work {
  /** The number of the latest call. */
  calls: number;
  /** The number of the latest prompt. It stays 0 where the host does not tell of prompts. */
  turn: number;
  /** By a digest of the command and its folder. */
  checks: Record<string, PastCheck>;
  /** By path: from the project's folder, for a file inside it. */
  edits: Record<string, PastEdit>;
  landmarks: Landmarks;
  /** The first failing run of tests since they last passed, and the files that hold those tests or say how they run. */
  red: { run?: PastCheck; files?: string[] };
  /** What has happened to tests since that run. */
  testChanges: Record<string, TestChange>;
  /** The turn in which the agent wrote each of its own tests. */
  ownTests: Record<string, number>;
  /** Weakened tests and lost work. */
  harms: { code: string; text: string; turn: number }[];
  /** What was found in the last answer. */
  claims: Finding[];
  /** The model has had its one correction for this prompt. */
  corrected: boolean;
}

export const noWork = (): Work => ({
  calls: 0,
  turn: 0,
  checks: {},
  edits: {},
  landmarks: {},
  red: {},
  testChanges: {},
  ownTests: {},
  harms: [],
  claims: [],
  corrected: false,
});

export interface ReceiptCheck extends CheckRun {
  /** The source files that it covers, and that were edited after it ran. */
  editedSince: string[];
}

/** What a session has checked. Its texts are redacted. */
export interface Receipt {
  /** False if a check was left failing or ran no tests. */
  ok: boolean;
  /** The latest run of each kind of check, and a failed one of which only a part was run again. */
  checks: ReceiptCheck[];
  /** How tests were weakened on the way from a failing run to a passing one. */
  weakened: string[];
  /** What is known of the user's work that calls destroyed. */
  lost: string[];
  /** What was found in the last answer: `claim-contradicted` and `claim-unverified`. */
  claims: Finding[];
}
