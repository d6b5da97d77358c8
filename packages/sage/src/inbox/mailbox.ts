import { setTimeout as sleep } from "node:timers/promises";
import { isOnline, type Source } from "./listing.ts";
import { type Labels, MAX_TEXT_CHARS, type Message } from "./records.ts";
import { type InboxStore, LEASE_MS } from "./store.ts";

const RENEW_MS = LEASE_MS / 3;
const WAIT_POLL_MS = 50;
/** How long a send to a session that is online waits to see it acknowledged. */
const ACKNOWLEDGE_WAIT_MS = 1500;

export const FENCED =
  "session_inbox_fenced: a newer process has opened this session and has its inbox now. Use /reload to take it back.";

export interface MailboxParts {
  store: InboxStore;
  sessionId: string;
  labels(): Labels;
  /** Redacts a text before it is stored. */
  clean(text: string): Promise<string>;
  /** Gets the error for a message that cannot be read. It stays in the store. */
  onUnreadable(error: unknown): void;
}

export type Sent = {
  messageId: string;
  to: string;
  /** `queued` if the session is online, and `offline` if the message waits for its return. */
  status: "acknowledged" | "queued" | "offline";
};

/** One session's hold on the store, from when a process opens it until it is closed or fenced. */
export class Mailbox {
  readonly sessionId: string;
  readonly #parts: MailboxParts;
  readonly #store: InboxStore;
  readonly #generation: number;
  /** Messages that this process has taken out, or could not read. They come again only if it ends first. */
  readonly #taken = new Set<string>();
  /** Requests whose reply is kept for the call that waits. */
  readonly #awaited = new Set<string | undefined>();
  #renewedAt = Date.now();
  #closed = false;

  constructor(parts: MailboxParts) {
    this.#parts = parts;
    this.#store = parts.store;
    this.sessionId = parts.sessionId;
    this.#generation = this.#store.claim(this.sessionId, parts.labels());
    this.#store.removeOld(this.sessionId);
  }

  get isFenced(): boolean {
    return this.#store.isFenced(this.sessionId, this.#generation);
  }

  renewIfDue(): void {
    if (Math.abs(Date.now() - this.#renewedAt) >= RENEW_MS) this.#renew(LEASE_MS);
  }

  close(): void {
    this.#closed = true;
    if (!this.isFenced) this.#renew(0);
  }

  peers(): Source {
    return { self: this.sessionId, now: Date.now(), ...this.#store.leases() };
  }

  async send(to: string, text: string, signal?: AbortSignal): Promise<Sent> {
    return this.#confirm(to, await this.#post(to, text, {}), signal);
  }

  async reply(replyTo: string, text: string, signal?: AbortSignal): Promise<Sent> {
    const to = this.#store.message(this.sessionId, replyTo)?.from;
    if (to === undefined) throw new Error(`Nothing was sent: this session has had no message ${replyTo}.`);
    return this.#confirm(to, await this.#post(to, text, { replyTo }), signal);
  }

  /**
   * Sends a request and waits. `answer` is the reply, which the caller takes or leaves, or a request from that same
   * session, which cannot reply while it waits too. Without one the time ran out, and a reply comes like any message.
   */
  async ask(to: string, text: string, timeoutMs: number, signal?: AbortSignal): Promise<Sent & { answer?: Message }> {
    const { id } = await this.#post(to, text, { replyBy: Date.now() + timeoutMs });
    const answers = ({ from, replyTo, replyBy = 0 }: Message): boolean =>
      from === to && (replyTo === id || replyBy > Date.now());
    this.#awaited.add(id);
    try {
      const answer = await this.#poll(() => this.#untaken().find(answers), timeoutMs, signal);
      return { ...this.#statusOf(to, id), ...(answer && { answer }) };
    } finally {
      this.#awaited.delete(id);
    }
  }

  /** The messages that wait to be taken, oldest first. */
  arrived(): Message[] {
    return this.#untaken().filter(({ replyTo }) => !this.#awaited.has(replyTo));
  }

  take(id: string): void {
    this.#taken.add(id);
  }

  /** The ids of all that is not acknowledged, taken or not. */
  waiting(): string[] {
    return this.#store.waiting(this.sessionId);
  }

  acknowledge(id: string): void {
    this.#store.acknowledge(this.sessionId, id);
    this.#taken.delete(id);
  }

  #untaken(): Message[] {
    return this.waiting().flatMap((id) => {
      try {
        return this.#taken.has(id) ? [] : (this.#store.message(this.sessionId, id) ?? []);
      } catch (error) {
        this.#taken.add(id);
        this.#parts.onUnreadable(error);
        return [];
      }
    });
  }

  #renew(forMs: number): void {
    this.#renewedAt = Date.now();
    const lease = { sessionId: this.sessionId, generation: this.#generation, expiresAt: Date.now() + forMs };
    this.#store.renew({ ...lease, ...this.#parts.labels() });
  }

  async #post(to: string, text: string, more: Pick<Message, "replyBy" | "replyTo">): Promise<Message> {
    const refuse = (cause: string): Error => new Error(`Nothing was sent: ${cause}.`);
    if (to === this.sessionId) throw refuse("that is this session");
    if (!this.#store.leaseOf(to)) throw refuse(`no session ${to} is known here`);
    if (text.trim() === "") throw refuse("the text is empty");
    const clean = text.length > MAX_TEXT_CHARS ? text : await this.#parts.clean(text);
    if (clean.length > MAX_TEXT_CHARS)
      throw refuse(`the text has ${clean.length} characters, and at most ${MAX_TEXT_CHARS} fit`);
    return this.#store.send(to, { from: this.sessionId, project: this.#parts.labels().project, text: clean, ...more });
  }

  async #confirm(to: string, { id }: Message, signal: AbortSignal | undefined): Promise<Sent> {
    await this.#poll(() => this.#statusOf(to, id).status !== "queued", ACKNOWLEDGE_WAIT_MS, signal);
    return this.#statusOf(to, id);
  }

  #statusOf(to: string, messageId: string): Sent {
    if (this.#store.isAcknowledged(to, messageId)) return { messageId, to, status: "acknowledged" };
    const lease = this.#store.leaseOf(to);
    return { messageId, to, status: lease && isOnline(lease, Date.now()) ? "queued" : "offline" };
  }

  /** Gives what `look` finds, or nothing once the time is up or the wait is called off. */
  async #poll<Found>(
    look: () => Found,
    timeoutMs: number,
    signal: AbortSignal | undefined,
  ): Promise<Found | undefined> {
    for (const end = performance.now() + timeoutMs; ; await sleep(WAIT_POLL_MS)) {
      if (this.isFenced) throw new Error(`The message was sent, but ${FENCED}`);
      if (signal?.aborted || this.#closed) return undefined;
      const found = look();
      if (found || performance.now() >= end) return found;
    }
  }
}
