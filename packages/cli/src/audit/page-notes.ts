import type { Place, Recorded, RecordedCall } from "@toolsense/harnesses/transcripts";
import { Redactor } from "@toolsense/result-scan";
import { clip } from "@toolsense/support/text";
import type { PastCall, SessionFacts } from "./history/call.ts";
import { secretsIn } from "./secrets.ts";

const MAX_SAID_CHARS = 1500;
const MAX_TITLE_CHARS = 100;
/** A text is redacted before it is shortened, and this much of it is read, so that no secret is cut in two. */
const MAX_READ_CHARS = 12_000;

const threadOf = ({ session, thread }: Place): string => `${session} ${thread}`;

/** Takes from one transcript what the page shows beside the calls: what the agent said, and what each session is. */
export class PageNotes {
  readonly #sessions: Map<string, SessionFacts>;
  readonly #secrets: Map<string, string>;
  readonly #redactor = new Redactor();
  readonly #lastCalls = new Map<string, PastCall | undefined>();

  constructor(sessions: Map<string, SessionFacts>, secrets: Map<string, string>) {
    this.#sessions = sessions;
    this.#secrets = secrets;
  }

  /** `call` is absent for a copy, whose original has what followed it. */
  called(recorded: RecordedCall, call: PastCall | undefined): void {
    this.#lastCalls.set(threadOf(recorded), call);
  }

  async add(recorded: Exclude<Recorded, RecordedCall>): Promise<void> {
    const facts = this.#sessions.get(recorded.session) ?? {};
    this.#sessions.set(recorded.session, facts);
    const call = this.#lastCalls.get(threadOf(recorded));
    if (recorded.kind === "said") {
      if (call) call.said = await this.#redacted([call.said, recorded.text].join("\n\n").trim(), MAX_SAID_CHARS);
    } else if (recorded.kind === "prompt") {
      this.#lastCalls.delete(threadOf(recorded));
      // Many prompts open alike, and then have a plan with a heading.
      const heading = /^(?:.*\n){0,3}#+ (.+)/.exec(recorded.text.slice(0, 1000))?.[1];
      const title = heading ?? recorded.text.trim();
      if (title) facts.title ??= await this.#redacted(title, MAX_TITLE_CHARS);
    } else {
      const { host, project, title } = recorded;
      Object.assign(facts, { host }, project && { project });
      if (title) facts.title = await this.#redacted(title, MAX_TITLE_CHARS);
    }
  }

  async #redacted(whole: string, max: number): Promise<string> {
    const read = whole.slice(0, MAX_READ_CHARS);
    const { text, kinds } = await this.#redactor.redact(read);
    for (const [secret, standIn] of kinds.length > 0 ? await secretsIn(read) : []) this.#secrets.set(secret, standIn);
    // A slice keeps the whole text that it was cut from in memory. A clone does not.
    return structuredClone(clip(text, max));
  }
}
