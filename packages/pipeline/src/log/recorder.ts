import type { GateRecord, LogRecord } from "@toolsense/envelope-types";
import { clip } from "@toolsense/support/text";
import { callSafely, toJson } from "@toolsense/support/values";
import { MAX_SUBJECT_CHARS } from "../call/action.ts";
import { textOf } from "../call/content.ts";
import type { JudgedResult } from "../call/shared-call.ts";
import type { ToolCall } from "../call/types.ts";
import type { Config } from "../config/types.ts";
import type { Ending } from "../ending/turn.ts";
import type { Loss } from "../sent/seen-check.ts";
import { boundedJson } from "./bounded-json.ts";
import type { RecordFile } from "./record-file.ts";
import { answerRecord, callRecord, seenRecord } from "./records.ts";
import { type SpanDetails, spanOf, type Tracing } from "./spans.ts";

const MAX_SPAN_CONTENT_CHARS = 8000;
const MAX_STORED_TEXT_CHARS = 200_000;

export interface RecorderParts {
  session(): string;
  host: string | undefined;
  config: Config;
  file: RecordFile | undefined;
  tracing: Tracing | undefined;
  onRecord: ((record: LogRecord) => void) | undefined;
  clean(text: string): Promise<string>;
  fault(where: string, error: unknown): void;
}

/** Sends each record to the log, the tracer and the host. None of them can cost a result. */
export class Recorder {
  readonly #parts: RecorderParts;

  constructor(parts: RecorderParts) {
    this.#parts = parts;
  }

  async call(call: ToolCall, judged: JudgedResult, gate: GateRecord | undefined, logged: boolean): Promise<void> {
    const { session, config, tracing, fault } = this.#parts;
    if (!judged.outcome.awareness) return;
    const decision = gate?.reason === undefined ? gate : { ...gate, reason: await this.#bounded(gate.reason, 300) };
    const record = callRecord(session(), judged.outcome.awareness, judged, decision);
    this.#write(record, logged);
    if (!tracing) return;
    try {
      const content = config.otel.content ? await this.#spanContent(call, judged) : undefined;
      tracing.emit(spanOf(record, { callId: call.id, exitCode: judged.exitCode, content }));
    } catch (error) {
      fault("tracing", error);
    }
  }

  answer(turn: number, { findings, correction }: Ending): void {
    if (findings.length > 0) this.#write(answerRecord(this.#parts.session(), turn, findings, correction), true);
  }

  async loss(loss: Loss): Promise<void> {
    const { session, config } = this.#parts;
    const cut = (text: string): Promise<string> => this.#bounded(text, MAX_STORED_TEXT_CHARS);
    const text = config.seen.storeText ? { original: await cut(loss.original), seen: await cut(loss.seen) } : undefined;
    const command =
      loss.verdict.kind === "COMPACTED" ? undefined : await this.#bounded(loss.subject, MAX_SUBJECT_CHARS);
    this.#write(seenRecord(session(), loss, { command, text }), true);
  }

  async close(): Promise<void> {
    this.#parts.file?.close();
    await this.#parts.tracing?.close?.().catch((error) => this.#parts.fault("exporting spans", error));
  }

  /** The arguments are redacted as data, and then shortened: text that is changed may no longer be JSON. */
  async #spanContent({ input }: ToolCall, { outcome, redactor }: JudgedResult): Promise<SpanDetails["content"]> {
    const { value } = await redactor.redactValue(JSON.parse(toJson(input ?? {})));
    return {
      input: boundedJson(value, MAX_SPAN_CONTENT_CHARS),
      result: await this.#bounded(textOf(outcome.content), MAX_SPAN_CONTENT_CHARS),
    };
  }

  /** Redacts first, so that no secret is cut in half and missed. */
  async #bounded(text: string, max: number): Promise<string> {
    return clip(await this.#parts.clean(text.slice(0, 2 * max + 10_000)), max);
  }

  #write(given: LogRecord, logged: boolean): void {
    const { host, file, onRecord, fault } = this.#parts;
    const record = host ? { ...given, host } : given;
    if (logged) file?.append(record);
    if (onRecord)
      callSafely(
        () => onRecord(record),
        (error) => fault("onRecord", error),
      );
  }
}
