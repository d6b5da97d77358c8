import type { Recorder } from "../log/recorder.ts";
import type { Tally } from "../session/tally.ts";
import { type Expected, type Loss, SeenCheck, type SentResult } from "./seen-check.ts";
import { describeLoss, listLosses, noteForModel } from "./wording.ts";

/** What the model should be told, as a new message at the end of the conversation. */
export interface SeenNote {
  text: string;
  /** It concerns a result that the model never had whole, so it is worth another turn. */
  urgent: boolean;
}

interface Parts {
  active: boolean;
  remind: boolean;
  tally: Tally;
  recorder: Recorder;
  clean(text: string): Promise<string>;
  tell(message: string): void;
  fault(where: string, error: unknown): void;
}

/** The step after a request is made: checks it, logs each loss, and tells the user and the model once. */
export class SeenWatch {
  readonly active: boolean;
  readonly #parts: Parts;
  readonly #check = new SeenCheck();

  constructor(parts: Parts) {
    this.active = parts.active;
    this.#parts = parts;
  }

  expect(id: string, expected: Expected): void {
    this.#check.expect(id, expected);
  }

  /** Says why results may be absent from the next request. */
  excuse(why: "compaction" | "moved"): void {
    this.#check.excuse(why);
  }

  /** Takes results as the host stored them. Never rejects. */
  stored(results: readonly SentResult[]): Promise<SeenNote | undefined> {
    return this.#report(this.#check.stored(results));
  }

  /** Takes all the results of one request. Never rejects. */
  sent(results: readonly SentResult[]): Promise<SeenNote | undefined> {
    return this.#report(this.#check.sent(results));
  }

  async #report(pending: Promise<Loss[]>): Promise<SeenNote | undefined> {
    const { tally, recorder, clean, tell, fault, remind } = this.#parts;
    try {
      const losses: Loss[] = [];
      for (const loss of await pending) {
        await recorder.loss(loss);
        if (loss.verdict.kind === "COMPACTED") tally.compacted++;
        else losses.push({ ...loss, subject: await clean(loss.subject) });
      }
      for (const loss of losses) tally.addLoss(describeLoss(loss));
      const untold = losses.filter(({ first }) => first);
      if (untold.length === 0) return undefined;
      tell(["The model was not sent what the tool returned:", ...listLosses(untold)].join("\n"));
      return remind ? { text: noteForModel(untold), urgent: untold.some(({ neverSeen }) => neverSeen) } : undefined;
    } catch (error) {
      fault("the seen check", error);
      return undefined;
    }
  }
}
