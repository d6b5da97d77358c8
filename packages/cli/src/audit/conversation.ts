import type { Finding } from "@toolsense/envelope-types";
import type { Recorded, RecordedCall } from "@toolsense/harnesses/transcripts";
import { HiddenFailures } from "./hidden-failures.ts";
import type { PastCall } from "./history/call.ts";
import type { Replay } from "./replay.ts";

const MAX_ANSWER_CHARS = 1500;

type Said = Extract<Recorded, { kind: "said" }>;

export interface Answer {
  said: Said;
  call: PastCall;
}

/** Follows one branch or subagent of a session through its turns. */
export class Conversation {
  /** Its earlier calls are not all known, so a check that seems never to have run may have. */
  hasGaps: boolean;
  readonly #replay: Replay;
  readonly #file: string;
  readonly #failures = new HiddenFailures();
  /** What the agent wrote last, unless a call has followed. */
  #last: Said | undefined;

  constructor(replay: Replay, file: string, hasGaps: boolean) {
    this.#replay = replay;
    this.#file = file;
    this.hasGaps = hasGaps;
  }

  async called(recorded: RecordedCall, isWanted: (findings: Finding[]) => boolean): Promise<PastCall> {
    const call = await this.#replay.judge(recorded, this.#file, isWanted);
    this.#failures.called(recorded, call);
    this.#last = undefined;
    return call;
  }

  said(said: Said): void {
    this.#failures.said(said.text);
    this.#last = said;
  }

  /** Ends the turn, and starts the next if there is a prompt. Gives the turn's last message if that has findings. */
  async nextTurn(prompt?: string): Promise<Answer | undefined> {
    const said = this.#last;
    const all = said ? await this.#replay.endTurn(said.text) : [];
    const findings = all.filter(({ code }) => !this.hasGaps || code !== "claim-unverified");
    this.#failures.ended(findings);
    this.#last = undefined;
    this.#replay.startTurn(prompt);
    if (!said || findings.length === 0) return undefined;
    const { session, time, line, text } = said;
    const command = await this.#replay.redacted(text, MAX_ANSWER_CHARS);
    const status = findings.some(({ severity }) => severity === "error") ? "failure" : "success";
    const place = { session, time, line, file: this.#file };
    return {
      said,
      call: { ...place, tool: "answer", isAnswer: true, status, findings, command, latencyMs: undefined, live: false },
    };
  }
}
