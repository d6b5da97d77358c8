import { setImmediate } from "node:timers/promises";
import { type Pipeline, textOf } from "@toolsense/pipeline";
import { withDeadline } from "@toolsense/support/deadline";
import { clip } from "@toolsense/support/text";
import { messageOf } from "@toolsense/support/values";
import type { AssistantMessage } from "../pi-events.ts";
import type { CaptureRecord, CaptureSink } from "./types.ts";

const MAX_CAPTURED_CHARS = 1_000_000;
/** How many records may wait for a slow sink. Later ones are dropped. */
const MAX_WAITING_RECORDS = 200;

export interface ModelName {
  provider: string;
  id: string;
}

type Response = Extract<CaptureRecord, { type: "response" }>;

interface Queue {
  sink: CaptureSink;
  waiting: number;
  done: Promise<void>;
}

/** Gives each prompt an id, and hands it and its response to the sinks, behind the back of the turn. */
export class Capture {
  readonly #pipeline: Pipeline;
  readonly #queues: Queue[] = [];
  #open: Response | undefined;
  /** How much of the open response was there before its last message. */
  #soundLength = 0;
  #closed = false;
  readonly #giveUp = new AbortController();

  constructor(pipeline: Pipeline) {
    this.#pipeline = pipeline;
  }

  /** The id of the prompt that is being answered. */
  get promptId(): string | undefined {
    return this.#open?.id;
  }

  add(sink: CaptureSink): void {
    this.#queues.push({ sink, waiting: 0, done: Promise.resolve() });
  }

  prompted(text: string, model: ModelName | undefined): void {
    this.settled();
    const id = crypto.randomUUID();
    const prompt: CaptureRecord = {
      v: 1,
      type: "prompt",
      id,
      session: this.#pipeline.sessionId,
      timestamp: new Date().toISOString(),
      provider: model?.provider,
      model: model?.id,
      text,
    };
    this.#open = { ...prompt, type: "response", text: "", stop_reason: undefined, tokens: { input: 0, output: 0 } };
    this.#send(prompt);
  }

  answered({ content, usage, stopReason, provider, model }: AssistantMessage): void {
    const open = this.#open;
    if (!open || this.#queues.length === 0) return;
    // What a failed request wrote is written again by its retry.
    const earlier = open.stop_reason === "error" ? open.text.slice(0, this.#soundLength) : open.text;
    this.#soundLength = earlier.length;
    const text = [earlier, textOf(content)].filter(Boolean).join("\n\n");
    const tokens = {
      input: open.tokens.input + usage.input + usage.cacheRead + usage.cacheWrite,
      output: open.tokens.output + usage.output,
    };
    this.#open = { ...open, provider, model, text, stop_reason: stopReason, tokens };
  }

  settled(): void {
    if (this.#open) this.#send({ ...this.#open, timestamp: new Date().toISOString() });
    this.#open = undefined;
  }

  /** Gives what waits the longest of the sinks' timeouts, then ends what still runs. */
  async close(): Promise<void> {
    this.settled();
    this.#closed = true;
    const longest = Math.max(0, ...this.#queues.map(({ sink }) => sink.timeoutMs));
    const timer = setTimeout(() => this.#giveUp.abort(), longest);
    await Promise.all(this.#queues.map(({ done }) => done));
    clearTimeout(timer);
  }

  #send(record: CaptureRecord): void {
    if (this.#closed || this.#queues.length === 0) return;
    const { scan, fault } = this.#pipeline;
    const redacted = setImmediate().then(() => scan.clean(record.text.slice(0, MAX_CAPTURED_CHARS + 10_000)));
    for (const queue of this.#queues) {
      if (queue.waiting >= MAX_WAITING_RECORDS) {
        fault(queue.sink.name, "it cannot keep up, so records are dropped");
        continue;
      }
      queue.waiting++;
      queue.done = queue.done.then(async () => {
        await this.#deliver(queue.sink, { ...record, text: clip(await redacted, MAX_CAPTURED_CHARS) });
        queue.waiting--;
      });
    }
  }

  async #deliver({ name, timeoutMs, send }: CaptureSink, record: CaptureRecord): Promise<void> {
    const giveUp = this.#giveUp.signal;
    try {
      await withDeadline((signal) => send(record, signal), { timeoutMs, signal: giveUp });
    } catch (error) {
      const reason = giveUp.aborted ? "the session ended before it had taken every record" : messageOf(error);
      this.#pipeline.fault(name, await this.#pipeline.scan.clean(reason));
    }
  }
}
