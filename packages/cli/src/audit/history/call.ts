import type { Finding, GateRecord } from "@toolsense/envelope-types";
import type { Cut } from "@toolsense/harnesses/cut";

export const AFTERWARDS = {
  fixed: "The agent went on to fix it.",
  mentioned: "The agent mentioned a failure, and did not fix it.",
  claimed: "The agent went on to claim success.",
  unmentioned: "The agent neither fixed it nor mentioned it.",
};

/** A past call, from a transcript or a log. Its text is redacted. */
export interface PastCall {
  session: string;
  tool: string;
  /** Milliseconds since the epoch. */
  time: number | undefined;
  latencyMs: number | undefined;
  status: string;
  file: string;
  line: number;
  findings: readonly Finding[];
  command?: string | undefined;
  reminder?: string | undefined;
  cut?: Cut | undefined;
  gate?: GateRecord | undefined;
  /** The kind of the last verdict on what the model was sent, if that was not the result. */
  seen?: string | undefined;
  /** What the agent wrote to the user after this call and before the next. */
  said?: string | undefined;
  /** What became of its hidden failure, by the end of the turn. */
  afterwards?: keyof typeof AFTERWARDS | undefined;
  /** It is no call, but the last message of a turn, which has findings. */
  isAnswer?: boolean | undefined;
  /** The verdict is from the time of the call, so the model did get the reminder. */
  live: boolean;
}

/** What tells a session from the others, as far as its transcript or log says. */
export interface SessionFacts {
  host?: string | undefined;
  project?: string | undefined;
  title?: string | undefined;
}

export const NO_FINDINGS: readonly Finding[] = [];

export function cutOf(findings: readonly Finding[]): Cut | undefined {
  const kept = findings.find(({ code, kept }) => code === "output-truncated" && kept)?.kept;
  return kept && { unit: kept.unit, total: kept.total, kept: [[kept.from - 1, kept.to]] };
}

/** A call with `clean` applied to the texts that it quotes. Names and places stay, so that it can still be found. */
export function cleanCall(call: PastCall, clean: <Value>(value: Value) => Value): PastCall {
  const quoted = {
    command: call.command,
    reminder: call.reminder,
    findings: call.findings,
    said: call.said,
    gate: call.gate,
  };
  const cleaned = clean(quoted);
  return cleaned === quoted ? call : { ...call, ...cleaned };
}

export const isCall = ({ isAnswer }: PastCall): boolean => !isAnswer;
