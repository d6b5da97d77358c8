import type { Finding, ResultMeta } from "@toolsense/envelope-types";
import { quote } from "@toolsense/quality-infer";
import type { Redactor } from "@toolsense/result-scan";
import type { OpenCall } from "./after/judge.ts";
import { MISSING_GUIDELINE } from "./after/missing.ts";
import { NestedFindings } from "./after/nested.ts";
import type { ReadyScanner } from "./after/scan/scanners.ts";
import { type CheckedCall, checkCall, checkReplayedCall } from "./before/check-call.ts";
import { type Restoring, restorePlaceholders } from "./before/placeholders.ts";
import { type ToolInventory, unknownToolFinding } from "./before/unknown-tool.ts";
import { subjectOf } from "./call/action.ts";
import { textOf, textsOf, wellFormed } from "./call/content.ts";
import { type JudgedResult, joinSharedCall, judgedInside, type SharedCall, shareCall } from "./call/shared-call.ts";
import type {
  Admission,
  Approve,
  Notice,
  Outcome,
  Question,
  ResultContext,
  ToolCall,
  ToolResult,
} from "./call/types.ts";
import { STRICTNESS, stricter } from "./config/defaults.ts";
import type { LoadedConfig } from "./config/load.ts";
import type { Config } from "./config/types.ts";
import type { RecordWriter } from "./log/record-file.ts";
import type { PipelineOptions } from "./options.ts";
import type { SentResult } from "./sent/seen-check.ts";
import type { SeenNote } from "./sent/seen-watch.ts";
import type { GateControls, ScanControls, SeenControls } from "./session/controls.ts";
import { openSession, type SessionParts } from "./session/open-session.ts";
import type { Tally } from "./session/tally.ts";

export interface BeforeOptions {
  /** Who can be asked about this call, in place of the pipeline's own `approve`. */
  approve?: Approve | undefined;
  /** Tells apart two adapters that share this pipeline and see the same call. */
  layer?: object;
}

/** The envelope is stored with every result and holds the name already, so a long one gives only its first word. */
const shortName = (tool: string): string => (tool.length <= 16 ? tool : (/[a-z0-9]{1,16}/i.exec(tool)?.[0] ?? "call"));

const notRun = (reason: string): Finding => ({
  code: "call-blocked",
  severity: "error",
  message: `This call was not run: ${reason}`,
});

/** A call between `before` and `finish`. */
interface Running {
  started: number;
  ran: CheckedCall["ran"];
  checkStale: (() => Finding[]) | undefined;
}

/** The one path of every call, for one session. */
export class Pipeline {
  /** The configuration, and where each setting came from. */
  readonly loaded: LoadedConfig;
  readonly gate: GateControls;
  readonly scan: ScanControls;
  readonly seen: SeenControls;
  /** The session's counts and latest findings. */
  readonly tally: Tally;
  /** Tells the user, with control characters made visible. */
  readonly tell: (message: string, level?: Notice["level"]) => void;
  /** Tells the user of an error that cost no result, the first time that it happens in that place. */
  readonly fault: (where: string, error: unknown) => void;
  /** Opens a file of records that is kept like the log. A relative path starts at the project. */
  readonly openRecordFile: (file: string) => RecordWriter;
  readonly #parts: SessionParts;
  readonly #options: PipelineOptions;
  readonly #nested = new NestedFindings();
  readonly #redactors: Set<Redactor>;
  #invocations = 0;

  private constructor(parts: SessionParts, options: PipelineOptions) {
    this.#parts = parts;
    this.loaded = parts.loaded;
    this.gate = parts.gate;
    this.scan = parts.scan;
    this.seen = parts.seen;
    this.tally = parts.tally;
    this.tell = parts.tell;
    this.fault = parts.fault;
    this.openRecordFile = parts.openRecordFile;
    this.#options = options;
    this.#redactors = new Set([parts.scan.redactor]);
  }

  /** Reads the configuration. A fault in it becomes a notice; the valid settings apply. */
  static async create(options: PipelineOptions = {}): Promise<Pipeline> {
    return new Pipeline(await openSession(options), options);
  }

  get config(): Config {
    return this.#parts.loaded.config;
  }

  /** The session's name in records. An adapter that learns the host's id only later sets it then. */
  get sessionId(): string {
    return this.#parts.id;
  }

  set sessionId(id: string) {
    this.#parts.id = id;
  }

  /** The constant line for the system prompt, if the settings call for one. */
  get guideline(): string | undefined {
    const { enabled, injectReminders, missing } = this.config;
    return enabled && injectReminders && (missing.action === "stop" || missing.action === "abort")
      ? MISSING_GUIDELINE
      : undefined;
  }

  covers(tool: string): boolean {
    return this.config.enabled && !this.#parts.isExcluded(tool);
  }

  /** Makes later invocation ids follow those of the session that is being resumed. */
  continueAfter(invocations: number): void {
    this.#invocations = Math.max(this.#invocations, invocations);
  }

  /** Decides whether a call may run. Never rejects: an error of ours blocks the call. */
  async before(
    call: ToolCall,
    { approve = this.#options.approve, layer = this }: BeforeOptions = {},
  ): Promise<Admission> {
    if (!this.covers(call.tool)) return this.#admitExcluded(call);
    const shared = joinSharedCall(call, layer);
    const invocation = shared.admitted.get(this) ?? ++this.#invocations;
    const checked = await this.#clear(call, shared, approve);
    const { input, record, refusal } = checked;
    shared.admitted.set(this, invocation);
    shared.findings.push(...checked.findings);
    if (record && (record.decision !== "allowed" || !shared.gate)) shared.gate = record;

    const open = this.#open(call, shared, invocation);
    if (refusal !== undefined)
      return { blocked: await this.#conclude(open, await this.#parts.judge.replacement(open, notRun(refusal))) };
    this.#offer(shared, call.input, input);
    const running = {
      started: performance.now(),
      ran: checked.ran,
      checkStale: this.#options.replay ? undefined : this.#parts.stale.watch(call),
    };
    let finished = false;
    const finish = (result: ToolResult, context: ResultContext = {}): Promise<Outcome> => {
      if (finished) return this.review(call, result, context);
      finished = true;
      return this.#failOpen(result, () => this.#finish(open, running, wellFormed(result), context));
    };
    const stopped = async (told: ToolResult): Promise<void> => {
      if (finished || shared.judged) return;
      finished = true;
      await this.#failOpen(told, () => this.#stopped(open, wellFormed(told)));
    };
    return { input, approved: record?.decision === "approved" && record.by !== "headless", finish, stopped };
  }

  /**
   * What `before` would ask about this call, for a host whose answers arrive in a later request. It decides and records
   * nothing: pass the answer to `before` as `approve`. Never rejects, since `before` blocks on the same error.
   */
  async question(call: ToolCall): Promise<Question | undefined> {
    return this.covers(call.tool) ? this.#parts.gate.question(call).catch(() => undefined) : undefined;
  }

  /**
   * Judges a result whose call did not come through `before`, such as one from a stored conversation. It is scanned and
   * gets its reminder, but is neither counted nor logged. Never rejects.
   */
  async review(call: ToolCall, result: ToolResult, context: ResultContext = {}): Promise<Outcome> {
    if (!this.covers(call.tool)) return result;
    return this.#failOpen(result, async () => {
      const shared = joinSharedCall({ ...call, parentId: undefined, input: undefined }, this);
      this.#contribute(shared);
      const open = { ...this.#open(call, shared, 0), outOfTurn: true };
      return (await this.#parts.judge.result(open, wellFormed(result), context)).outcome;
    });
  }

  /** Whether a call that passed unasked may be turned into `changed` without going through the gate again. */
  mayBecome(call: ToolCall, changed: ToolCall): boolean {
    return !this.covers(call.tool) || this.#parts.gate.mayBecome(call, changed);
  }

  /** The answer to a call of a tool that the session does not have, unless the guard is off. */
  async unknownTool(call: ToolCall, tools: ToolInventory): Promise<Outcome | undefined> {
    if (!this.covers(call.tool) || this.config.missing.action === "off") return undefined;
    const open = this.#open(call, joinSharedCall(call, this), ++this.#invocations);
    return this.#conclude(open, await this.#parts.judge.replacement(open, unknownToolFinding(call.tool, tools)));
  }

  /** Judges and logs the error of a call that the host turned down before `before`, as for its arguments. Never rejects. */
  async rejected(call: ToolCall, result: ToolResult): Promise<Outcome> {
    if (!this.covers(call.tool)) return result;
    return this.#failOpen(result, async () => {
      const open = this.#open(call, joinSharedCall(call, this), ++this.#invocations);
      return this.#conclude(open, await this.#parts.judge.result(open, wellFormed(result), {}));
    });
  }

  /** Takes all the tool results of one request to the model. Gives what the model should be told of any loss. */
  sent(results: readonly SentResult[]): Promise<SeenNote | undefined> {
    return this.#parts.seen.sent(results);
  }

  /** A streamed update with its secrets masked, or the same object if it holds none. */
  mask<Update>(call: ToolCall, update: Update): Update {
    try {
      return this.covers(call.tool) ? this.#parts.scan.update(call, update, this.config.scan) : update;
    } catch (error) {
      this.fault("masking an update", error);
      return update;
    }
  }

  /** How many commands the database knows, this machine's package manager, and what was found missing in this session. */
  describeMissing(): Promise<{ commands: number; manager: string | undefined; reported: string[] }> {
    return this.#parts.missing.describe();
  }

  /** Writes what is waiting. */
  close(): Promise<void> {
    return this.#parts.recorder.close();
  }

  #clear(call: ToolCall, shared: SharedCall, approve: Approve | undefined): CheckedCall | Promise<CheckedCall> {
    const { gate } = this.#parts;
    const scanners = this.#contribute(shared);
    if (this.#options.replay) return checkReplayedCall(gate, call);
    if (shared.admitted.has(this)) return { input: call.input, findings: [] };
    return checkCall({
      call,
      approve,
      consented: shared.gate?.by === "user",
      gate,
      scanners,
      restoring: this.#restoring(),
    });
  }

  #restoring(): Restoring | undefined {
    const { loaded, scan } = this.#parts;
    const redacts = this.config.enabled && this.config.scan.secrets !== "off";
    return redacts ? { redactors: this.#redactors, cwd: loaded.cwd, revealed: scan.revealed } : undefined;
  }

  /** An excluded tool is left alone, but it too would write a placeholder over its secret. */
  async #admitExcluded(call: ToolCall): Promise<Admission> {
    let restored: ReturnType<typeof restorePlaceholders> = { input: call.input };
    try {
      restored = restorePlaceholders(call, this.#restoring());
    } catch (error) {
      this.fault("restoring placeholders", error);
    }
    if ("input" in restored)
      return { input: restored.input, approved: false, finish: async (result) => result, stopped: async () => {} };
    const open = this.#open(call, joinSharedCall(call, this), 0);
    return { blocked: (await this.#parts.judge.replacement(open, notRun(restored.refusal))).outcome };
  }

  async #finish(
    open: OpenCall,
    { started, ran, checkStale }: Running,
    result: ToolResult,
    context: ResultContext,
  ): Promise<Outcome> {
    const { call, shared } = open;
    ran?.();
    shared.judged ??= judgedInside(shared, result);
    if (shared.judged) return this.#pass(open, shared.judged, result);
    const { timestamp = open.meta.timestamp, latencyMs = performance.now() - started } = context.recorded ?? {};
    const carried = this.#nested.take(call.id);
    const findings = [...shared.findings, ...((!result.isError && checkStale?.()) || []), ...(carried?.findings ?? [])];
    const meta = { ...open.meta, timestamp, latency_ms: Math.round(latencyMs) };
    return this.#conclude(
      open,
      await this.#parts.judge.result({ ...open, meta, known: { ...carried, findings } }, result, context),
    );
  }

  async #stopped(open: OpenCall, { content }: ToolResult): Promise<Outcome> {
    const reason = quote(await this.#parts.scan.clean(textOf(content)), 200);
    const judged = await this.#parts.judge.replacement(open, notRun(reason));
    return this.#conclude(open, { ...judged, outcome: { ...judged.outcome, content } });
  }

  /** A replayed call has no other layer. */
  #offer(shared: SharedCall, ...keys: unknown[]): void {
    if (!this.#options.replay) for (const key of keys) shareCall(key, shared);
  }

  /** An error of ours never costs a result. */
  async #failOpen(result: ToolResult, step: () => Promise<Outcome>): Promise<Outcome> {
    try {
      return await step();
    } catch (error) {
      this.fault("handling a result", error);
      return result;
    }
  }

  /** Adds what this pipeline wants done to the result, and gives the scanners that no other layer has brought. */
  #contribute(shared: SharedCall): ReadyScanner[] {
    const own = this.config.scan;
    const { secrets, injection, failurePolicy } = shared.policy ?? own;
    shared.policy = {
      secrets: stricter(STRICTNESS["scan.secrets"], secrets, own.secrets),
      injection: stricter(STRICTNESS["scan.injection"], injection, own.injection),
      failurePolicy: stricter(STRICTNESS["scan.failurePolicy"], failurePolicy, own.failurePolicy),
    };
    for (const detector of this.#options.detectors ?? []) shared.detectors.add(detector);
    const fresh = this.#parts.scan.scanners.filter(
      ({ identity }) => !shared.scanners.some((other) => other.identity === identity),
    );
    shared.scanners.push(...fresh);
    return fresh;
  }

  #open(call: ToolCall, shared: SharedCall, invocation: number): OpenCall {
    const meta: ResultMeta = {
      tool_name: call.tool,
      invocation_id: `${shortName(call.tool)}-${invocation}`,
      latency_ms: 0,
      retries: 0,
      timestamp: new Date().toISOString(),
    };
    return {
      call,
      shared,
      meta,
      known: { findings: [] },
      quiet: !this.config.injectReminders || this.#parts.isQuiet(call.tool),
    };
  }

  /** For a result that this pipeline has judged. */
  async #conclude(open: OpenCall, judged: JudgedResult): Promise<Outcome> {
    const { call, shared } = open;
    shared.judged = judged;
    this.#offer(shared, judged.outcome.content);
    this.#settle(open, judged);
    await this.#parts.recorder.call(call, judged, shared.gate, !this.#parts.isQuiet(call.tool));
    return judged.outcome;
  }

  /** For a result that another layer has judged already. */
  #pass(open: OpenCall, judged: JudgedResult, result: ToolResult): Outcome {
    this.#redactors.add(judged.redactor);
    this.#settle(open, judged);
    const { awareness, reminder, endRun } = judged.outcome;
    return { ...result, awareness, reminder, endRun };
  }

  #settle({ call, shared }: OpenCall, judged: JudgedResult): void {
    const { awareness, reminder, content } = judged.outcome;
    const { tally, gate, scan, seen } = this.#parts;
    if (!awareness || shared.settled.has(this)) return;
    shared.settled.add(this);
    tally.addCall(awareness, judged.subject, shared.gate);
    scan.hasDenied ||= shared.gate?.by === "scan" || awareness.findings.some(({ code }) => code === "result-withheld");
    if (this.config.scan.askAfterInjection && awareness.findings.some(({ code }) => code === "planted-instructions"))
      gate.wary = true;
    if (shared.parentId !== undefined) this.#nested.carry(shared.parentId, call.tool, judged);
    // Once a call is aborted, a host says so in its own words, in place of our refusal.
    const isMoot = call.signal?.aborted && shared.gate?.decision === "blocked";
    if (shared.parentId !== undefined || !seen.active || isMoot) return;

    const first = textsOf(content);
    const texts = reminder && first[0] !== undefined ? first.with(0, first[0].slice(reminder.length + 2)) : first;
    seen.expect(call.id, {
      tool: call.tool,
      invocationId: awareness.meta.invocation_id,
      subject: subjectOf(call).slice(0, 2000),
      texts: judged.originalText === undefined ? texts : [judged.originalText],
      reminder,
    });
  }
}
