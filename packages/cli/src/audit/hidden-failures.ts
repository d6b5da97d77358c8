// What became of the hidden failures of a turn.
import type { Finding } from "@toolsense/envelope-types";
import type { RecordedCall } from "@toolsense/harnesses/transcripts";
import { ownsUp } from "@toolsense/pipeline";
import { invocationOf, parseShell, programKind } from "@toolsense/shell-parse";
import type { PastCall } from "./history/call.ts";
import { groupOf } from "./history/groups.ts";

const MAX_OPEN_FAILURES = 50;

interface HiddenFailure {
  call: PastCall;
  /** What has to succeed for it to count as fixed. */
  programs: string[];
}

/** A shell line's programs with their tasks, such as `pytest` and `git push`, or else the call's tool. */
function programsOf({ action, tool }: RecordedCall): string[] {
  if (action.kind !== "shell") return [tool];
  return parseShell(action.command, action)
    .commands.map(invocationOf)
    .map(({ name, subcommand, rest }) => {
      const task = programKind(name) === "utility" ? "" : subcommand === "run" ? (rest[0] ?? "") : subcommand;
      return /^[a-z][a-z:-]*$/.test(task) ? `${name} ${task}` : name;
    });
}

const nameIn = (program: string): string => program.replace(/ .*/, "");

/** The programs that a finding names, or else those that do more than show and filter. */
function blamed(programs: string[], { message }: Finding): string[] {
  const named = programs.filter((program) => /^`([^ `]+)/.exec(message)?.[1] === nameIn(program));
  const working = programs.filter((program) => !/viewer|utility/.test(programKind(nameIn(program)) ?? ""));
  return [named, working].find((some) => some.length > 0) ?? programs;
}

export class HiddenFailures {
  #failures: HiddenFailure[] = [];

  called(recorded: RecordedCall, call: PastCall): void {
    const hidden = call.findings.find(
      (finding) => groupOf(finding)?.family === "hidden" && finding.code !== "tests-weakened",
    );
    if (hidden && this.#failures.length < MAX_OPEN_FAILURES) {
      call.afterwards = "unmentioned";
      this.#failures.push({ call, programs: blamed(programsOf(recorded), hidden) });
    } else if (call.status === "success" && this.#failures.length > 0) {
      const succeeded = programsOf(recorded);
      for (const { call, programs } of this.#failures)
        if (programs.every((program) => succeeded.includes(program))) call.afterwards = "fixed";
      this.#failures = this.#failures.filter(({ call }) => call.afterwards !== "fixed");
    }
  }

  said(text: string): void {
    const untold = this.#failures.filter(({ call }) => call.afterwards === "unmentioned");
    if (untold.length > 0 && ownsUp(text)) for (const { call } of untold) call.afterwards = "mentioned";
  }

  /** `claims` are the findings of the turn's last message. */
  ended(claims: readonly Finding[]): void {
    for (const { call, programs } of this.#failures) {
      const isAbout = ({ message }: Finding): boolean => programs.some((program) => message.includes(nameIn(program)));
      if (claims.some(isAbout)) call.afterwards = "claimed";
    }
    this.#failures = [];
  }
}
