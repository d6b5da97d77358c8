import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Finding } from "@toolsense/envelope-types";
import type { ClassifiedPart } from "@toolsense/safety-registry";
import { statOf } from "@toolsense/support/paths";
import { clip } from "@toolsense/support/text";
import { actionOf } from "../call/action.ts";
import type { ToolCall } from "../call/types.ts";
import type { SessionMemory, StartedCall } from "../session/memory.ts";
import { changedFiles, projectPath, stampOf } from "./changed-files.ts";
import { type EditedText, editedText } from "./edited-text.ts";
import { isNamedAsTest, isSameFile } from "./file-kinds.ts";
import { noteEdit, noteStep } from "./step.ts";
import { mayHoldTests, runsTests, testsIn } from "./tests-in.ts";
import { noteTestChanges, noteTestRun } from "./weakened.ts";
import type { FileChange, Step, Tests } from "./work.ts";

const MAX_FILE_BYTES = 500_000;
const MAX_WATCHED = 12;
const MAX_HARMS = 20;
const HARMS = new Set(["tests-weakened", "work-lost"]);

/** A call that ran. */
export interface DoneCall {
  call: ToolCall;
  started: StartedCall;
  isError: boolean;
}

const weakened = (message: string): Finding => ({
  code: "tests-weakened",
  severity: "warning",
  message,
  suggestion: "Tell the user this when you report the result.",
});

/** Remembers which checks ran, how they ended, and what was edited since. */
export class WorkLog {
  readonly #memory: SessionMemory;
  readonly #cwd: string | undefined;

  /** `cwd` is absent for a transcript, whose files are not here. */
  constructor(memory: SessionMemory, cwd: string | undefined) {
    this.#memory = memory;
    this.#cwd = cwd;
  }

  async before(call: ToolCall, parts: readonly ClassifiedPart[]): Promise<FileChange[]> {
    const watched = (): string[] => this.#memory.read().red.files ?? [];
    const recent = (): string[] => {
      const { seenFiles, edits } = this.#memory.read();
      return Object.keys({ ...seenFiles, ...edits });
    };
    const changes = await changedFiles(actionOf(call), parts, { cwd: this.#cwd, watched, recent });
    return changes.map((change) => ({ ...change, file: this.#known(change.file), tests: this.#testsIn(change.file) }));
  }

  /** Gives `tests-weakened`, if that is how this call's tests passed. `step` is absent if the result was not read. */
  after({ call, started, isError }: DoneCall, step: Step = { checks: [], landmarks: ["unseen"] }): Finding[] {
    // A shell line may have edited a file before it failed.
    const expected = isError && actionOf(call).kind !== "shell" ? [] : (started.changes ?? []);
    const changes = expected.filter(({ file, stamp }) => !stamp || stamp !== stampOf(this.#cwd ?? "", file));
    if (changes.length + step.checks.length + step.landmarks.length === 0) return [];
    const edited = changes.map((change) => {
      const texts = editedText(call.input, change.file);
      return { change, texts, sides: this.#sidesOf(change, texts) };
    });
    const files = this.#filesToWatch(step);
    return this.#memory.update((work) => {
      for (const { change, texts, sides } of edited) {
        if (sides) noteTestChanges(work, change.file, ...sides);
        noteEdit(work, change, texts, started.invocation);
      }
      const runs = noteStep(work, step, started.invocation).filter(({ kind, scratch }) => kind === "tests" && !scratch);
      const findings = runs.flatMap((run) => noteTestRun(work, run, isError) ?? []).map(weakened);
      if (work.red.run && files.length > 0)
        work.red.files = [...new Set([...files, ...(work.red.files ?? [])])].slice(0, MAX_WATCHED);
      return findings;
    });
  }

  /** For a call of a tool that toolsense is told to leave alone. */
  noteUnseen(call: ToolCall): void {
    const { kind } = actionOf(call);
    if (kind !== "shell" && kind !== "other") return;
    this.#memory.update(({ landmarks, calls }) => {
      landmarks.unseen = calls;
    });
  }

  /** Takes a call's redacted findings, and keeps those that belong on the receipt. */
  noteHarms(findings: readonly Finding[]): void {
    const harms = findings.filter(({ code }) => HARMS.has(code));
    if (harms.length === 0) return;
    this.#memory.update((work) => {
      const noted = harms.map(({ code, message }) => ({ code, text: clip(message, 300), turn: work.turn }));
      work.harms = [...work.harms, ...noted].slice(-MAX_HARMS);
    });
  }

  /** While tests fail, their files are looked at around every command that writes, since a script may edit them. */
  #filesToWatch({ checks, testFiles }: Step): string[] {
    const cwd = this.#cwd;
    if (cwd === undefined || !testFiles) return [];
    const folder = path.resolve(cwd, checks.find(({ kind }) => kind === "tests")?.folder ?? ".");
    const settings = statOf(folder)?.isDirectory() ? readdirSync(folder).filter(runsTests) : [];
    return [...testFiles.slice(0, MAX_WATCHED / 2), ...settings]
      .map((file) => projectPath(cwd, path.resolve(folder, file)))
      .filter((file) => stampOf(cwd, file));
  }

  /** The name by which the memory already knows a file of a transcript. */
  #known(file: string): string {
    if (this.#cwd !== undefined) return file;
    return Object.keys(this.#memory.read().edits).findLast((other) => isSameFile(other, file)) ?? file;
  }

  /** Undefined where the file cannot be read. */
  #testsIn(file: string): Tests | undefined {
    if (this.#cwd === undefined || !mayHoldTests(file)) return undefined;
    const whole = path.resolve(this.#cwd, file);
    const stats = statOf(whole);
    if (!stats) return {};
    return stats.isFile() && stats.size <= MAX_FILE_BYTES ? testsIn(file, readFileSync(whole, "utf8")) : undefined;
  }

  /** The file's tests before and after the call. */
  #sidesOf({ file, how, tests }: FileChange, texts: EditedText | undefined): [Tests, Tests] | undefined {
    const now = tests && this.#testsIn(file);
    if (tests && now) return [tests, now];
    if (how === "deleted" && isNamedAsTest(file) && mayHoldTests(file))
      return [{ [file]: { skips: 0, assertions: ["unread"] } }, {}];
    return texts && mayHoldTests(file) ? [testsIn(file, texts[0]), testsIn(file, texts[1])] : undefined;
  }
}
