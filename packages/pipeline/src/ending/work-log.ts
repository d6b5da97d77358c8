import { actionOf } from "../call/action.ts";
import type { ToolCall } from "../call/types.ts";
import type { SessionMemory, StartedCall } from "../session/memory.ts";
import { changedFiles } from "./changed-files.ts";
import { noteEdits, noteStep } from "./step.ts";
import type { FileChange, Step } from "./work.ts";

/** A call that ran. */
export interface DoneCall {
  call: ToolCall;
  started: StartedCall;
  isError: boolean;
}

/** Remembers which checks ran, how they ended, and what was edited since. */
export class WorkLog {
  readonly #memory: SessionMemory;
  readonly #cwd: string | undefined;

  /** `cwd` is absent for a transcript, whose files are not here. */
  constructor(memory: SessionMemory, cwd: string | undefined) {
    this.#memory = memory;
    this.#cwd = cwd;
  }

  before(call: ToolCall): FileChange[] {
    return changedFiles(actionOf(call), this.#cwd);
  }

  /** `step` is absent if the result was not read. */
  after({ call, started, isError }: DoneCall, step: Step = { checks: [], landmarks: ["unseen"] }): void {
    // A shell line may have edited a file before it failed.
    const changes = isError && actionOf(call).kind !== "shell" ? [] : (started.changes ?? []);
    if (changes.length + step.checks.length + step.landmarks.length === 0) return;
    this.#memory.update((work) => {
      noteEdits(work, changes, started.invocation);
      noteStep(work, step, started.invocation);
    });
  }
}
