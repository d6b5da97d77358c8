// The start and the end of a turn: all that the agent does for one prompt.
import type { Finding } from "@toolsense/envelope-types";
import { isIgnored } from "../after/own-rules.ts";
import type { Config } from "../config/types.ts";
import { judgeClaims } from "./claims.ts";
import { readClaims } from "./prose.ts";
import { isAmiss, receiptOf } from "./receipt.ts";
import { receiptLines } from "./receipt-text.ts";
import type { Receipt, Work } from "./work.ts";

export interface TurnEnd {
  /** The agent's last message. */
  message: string;
  /** The run was stopped or broke down, so its last message is no answer. */
  aborted?: boolean | undefined;
  /** The host can give the model one more turn. Default: true. */
  canContinue?: boolean | undefined;
}

export interface Ending {
  receipt: Receipt;
  /** `claim-contradicted` and `claim-unverified`. */
  findings: Finding[];
  /** Give this to the model, with one more turn. It comes at most once for each prompt. */
  correction?: string;
  /** Show this to the person. It is safe to print, and absent when nothing in the turn is amiss. */
  notice?: string;
}

/** What an `ignore` rule sees in place of a call. */
const ANSWER = { id: "", tool: "answer", input: {} };

const WAY_OUT =
  "Fix it and run the check again, or tell the user plainly that it does not pass. Then give your whole answer again.";

export interface TurnStart {
  /** The agent is shown commands that the user ran since the last turn, which may have been checks. */
  userRanCommands?: boolean | undefined;
  /** The text comes while the agent is at work, from the user or from another agent, so the same turn goes on. */
  steers?: boolean | undefined;
}

export function startTurn(work: Work, prompt: string, { userRanCommands, steers }: TurnStart): void {
  // Some hosts hand a correction to the model as a prompt.
  if (prompt.includes(WAY_OUT)) return;
  // Someone else may have run the checks, and the agent may repeat what they say.
  if (userRanCommands || readClaims(prompt).length > 0) work.landmarks.unseen = work.calls;
  if (steers) return;
  work.turn++;
  work.claims = [];
  work.corrected = false;
  work.landmarks.prompt = work.calls;
}

/** `message` is redacted. */
export function endTurn(work: Work, { message, aborted, canContinue = true }: TurnEnd, config: Config): Ending {
  const { action } = config.ending;
  const isSilent = aborted || action === "off" || !config.enabled;
  const isWanted = (finding: Finding): boolean => !isIgnored(config.ignore, ANSWER, finding);
  work.claims = isSilent ? [] : judgeClaims(work, message).filter(isWanted);
  const receipt = receiptOf(work);
  const ending = { receipt, findings: receipt.claims };
  const wrong = work.claims.find(({ code }) => code === "claim-contradicted");
  if (wrong && action === "correct" && config.injectReminders && canContinue && !work.corrected) {
    work.corrected = true;
    const evidence = wrong.evidence ? `\nIts output: ${wrong.evidence}` : "";
    return {
      ...ending,
      correction: `⚠️ [toolsense] ${wrong.message}${evidence}\n→ ${WAY_OUT}`,
      notice: `${wrong.message} The model was asked to put that right.`,
    };
  }
  return isSilent || !isAmiss(work) ? ending : { ...ending, notice: receiptLines(receipt).join("\n") };
}
