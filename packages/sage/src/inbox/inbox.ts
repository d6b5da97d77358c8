import path from "node:path";
import type { SessionEntry } from "@earendil-works/pi-coding-agent";
import type { LiveSession, SessionListener } from "@toolsense/pi-host";
import { type Pipeline, textBlock, textOf } from "@toolsense/pipeline";
import { stateDirectory } from "@toolsense/pipeline/config";
import { isRecord, messageOf } from "@toolsense/support/values";
import { FENCED, Mailbox } from "./mailbox.ts";
import type { Message } from "./records.ts";
import { InboxStore } from "./store.ts";
import { framed, headingOf, TOOL } from "./wording.ts";

/** The entry of Pi's session that holds messages, with `details: { v: 1, ids }`. */
const ENTRY = "sage-inbox";
const POLL_MS = 500;
/** What is over this waits for the next delivery. Any one message fits. */
const MAX_CHARS_AT_ONCE = 100_000;

type Delivery = Parameters<LiveSession["sendMessage"]>[1];

interface Open {
  mailbox: Mailbox;
  session: LiveSession;
  timer: NodeJS.Timeout;
}

function firstThatFit(messages: Message[]): Message[] {
  let room = MAX_CHARS_AT_ONCE;
  return messages.filter((message) => {
    room -= framed(message, 0).length;
    return room >= 0;
  });
}

/** The ids of the messages in a session. */
function idsIn(entries: readonly SessionEntry[]): Set<unknown> {
  return new Set(
    entries.flatMap((entry) =>
      entry.type === "custom_message" && entry.customType === ENTRY && isRecord(entry.details) ? entry.details.ids : [],
    ),
  );
}

/**
 * Brings a session's messages into Pi. One is acknowledged only when the session holds it, and one that it holds is not
 * delivered again, so a kill at any point neither loses nor repeats a message.
 */
export class Inbox implements SessionListener {
  readonly #pipeline: Pipeline;
  readonly #harness: string;
  #open: Open | undefined;
  #whyClosed = "The inbox needs the session: call setupHooks(session) first.";
  #work: Promise<void> = Promise.resolve();
  /** Messages that are in this turn's tool results. */
  readonly #inResults: string[] = [];

  constructor(pipeline: Pipeline, harness: string) {
    this.#pipeline = pipeline;
    this.#harness = harness;
  }

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  /** Throws, naming the cause, unless this process has the session's inbox. */
  get mailbox(): Mailbox {
    const open = this.#owned();
    if (!open) throw new Error(this.#whyClosed);
    return open.mailbox;
  }

  attach(session: LiveSession): void {
    const { loaded, scan, fault } = this.#pipeline;
    const manager = session.sessionManager;
    this.detach();
    try {
      const mailbox = new Mailbox({
        store: new InboxStore(path.join(stateDirectory(loaded.agentDir), "inbox")),
        sessionId: manager.getSessionId(),
        labels: () => ({
          harness: this.#harness,
          project: loaded.cwd,
          name: scan.mask(manager.getSessionName() ?? ""),
        }),
        clean: (text) => scan.clean(text),
        onUnreadable: (error) => fault("reading the inbox", error),
      });
      this.#open = { mailbox, session, timer: setInterval(() => this.#poll(), POLL_MS).unref() };
    } catch (error) {
      this.#pipeline.tell(this.#stop(`The inbox is off: ${messageOf(error)}`));
    }
  }

  detach(): void {
    this.#guarded(({ mailbox, session }) => {
      this.#acknowledgeStored(mailbox, session);
      mailbox.close();
    });
    this.#stop("The inbox is closed, because its session has ended.");
  }

  promptStarted(): Promise<void> {
    return this.#deliver(() => ({}));
  }

  /** After the model's last answer messages wait, since `pi --print` prints that answer only if nothing follows it. */
  async turnEnded(goesOn: boolean): Promise<void> {
    this.#guarded(({ mailbox, session }) => {
      for (const id of this.#inResults.splice(0)) mailbox.acknowledge(id);
      this.#acknowledgeStored(mailbox, session);
    });
    if (goesOn) await this.#deliver(() => ({ triggerTurn: false }));
  }

  /** Takes a message for a tool's result, which the pipeline scans. It is acknowledged when the turn is stored. */
  takeForResult(message: Message): string {
    this.mailbox.take(message.id);
    this.#inResults.push(message.id);
    return framed(message, Date.now());
  }

  #poll(): void {
    this.#guarded(({ mailbox, session }) => {
      mailbox.renewIfDue();
      if (!this.#acknowledgeStored(mailbox, session) || !session.waitsForPrompt()) return;
      // Only a sender that waits is worth a run that the user did not ask for.
      void this.#deliver((messages) => ({ triggerTurn: messages.some(({ replyBy = 0 }) => replyBy > Date.now()) }));
    });
  }

  /** Says whether any message is left. */
  #acknowledgeStored(mailbox: Mailbox, { sessionManager }: LiveSession): boolean {
    const waiting = mailbox.waiting();
    if (waiting.length === 0) return false;
    const entries = sessionManager.getEntries();
    // Pi writes a new session to disk only with its first prompt or answer.
    const isSaved = entries.some(
      (entry) => entry.type === "message" && /^(?:user|assistant)$/.test(entry.message.role),
    );
    const held = idsIn(entries);
    for (const id of waiting.filter((id) => held.has(id))) isSaved ? mailbox.acknowledge(id) : mailbox.take(id);
    return waiting.some((id) => !held.has(id));
  }

  #deliver(how: (messages: Message[]) => Delivery): Promise<void> {
    const step = async (): Promise<void> => {
      const open = this.#owned();
      if (!open || !this.#acknowledgeStored(open.mailbox, open.session)) return;
      const messages = firstThatFit(open.mailbox.arrived());
      const ids = messages.map(({ id }) => id);
      for (const id of ids) open.mailbox.take(id);
      const texts: string[] = [];
      for (const message of messages) texts.push(await this.#scanned(message));
      if (messages.length === 0 || this.#owned() !== open) return;
      const details = { v: 1, ids };
      open.session.sendMessage(
        { customType: ENTRY, content: texts.join("\n\n"), display: true, details },
        how(messages),
      );
    };
    this.#work = this.#work.then(step).catch((error) => this.#pipeline.fault("the inbox", error));
    return this.#work;
  }

  async #scanned(message: Message): Promise<string> {
    const call = { id: message.id, tool: TOOL, input: { from: message.from } };
    const result = { content: [textBlock(framed(message, Date.now()))], isError: false };
    const { content, isError } = await this.#pipeline.screen(call, result);
    return isError ? `${headingOf(message)}\n\n${textOf(content)}` : textOf(content);
  }

  #owned(): Open | undefined {
    if (this.#open?.mailbox.isFenced) this.#pipeline.tell(this.#stop(FENCED));
    return this.#open;
  }

  #guarded(step: (open: Open) => void): void {
    try {
      const open = this.#owned();
      if (open) step(open);
    } catch (error) {
      this.#pipeline.fault("the inbox", error);
    }
  }

  #stop(why: string): string {
    clearInterval(this.#open?.timer);
    this.#open = undefined;
    this.#whyClosed = why;
    return why;
  }
}
