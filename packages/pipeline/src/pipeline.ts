import { finishRecording } from "@toolsense/shell-parse/node";
import { conclude, finishCall, finishStopped, lossBy, noteScans, notRun } from "./after/finish.ts";
import { MISSING_GUIDELINE } from "./after/missing.ts";
import { type CheckedCall, checkCall, checkReplayedCall } from "./before/check-call.ts";
import { type Restoring, restorePlaceholders } from "./before/placeholders/restore.ts";
import { startCall } from "./before/start-call.ts";
import { type ToolInventory, unknownToolFinding } from "./before/unknown-tool.ts";
import { wellFormed } from "./call/content.ts";
import { addChecks, type OpenCall, openCall } from "./call/open-call.ts";
import { joinSharedCall, type SharedCall, shareCall } from "./call/shared-call.ts";
import { withStatuses } from "./call/statuses.ts";
import type {
  Admission,
  Approve,
  BeforeOptions,
  Notice,
  Outcome,
  Question,
  ResultContext,
  ToolCall,
  ToolResult,
} from "./call/types.ts";
import type { LoadedConfig } from "./config/load.ts";
import type { Config } from "./config/types.ts";
import { receiptOf } from "./ending/receipt.ts";
import { type Ending, endTurn, startTurn, type TurnEnd, type TurnStart } from "./ending/turn.ts";
import { noWork, type Receipt } from "./ending/work.ts";
import type { RecordWriter } from "./log/record-file.ts";
import type { PipelineOptions } from "./options.ts";
import type { SentResult } from "./sent/seen-check.ts";
import type { SeenNote } from "./sent/seen-watch.ts";
import type { GateControls, ScanControls, SeenControls } from "./session/controls.ts";
import { deferCall, takeDeferred } from "./session/deferred.ts";
import type { StartedCall } from "./session/memory.ts";
import { openSession, type SessionParts } from "./session/open-session.ts";
import type { Tally } from "./session/tally.ts";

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

  private constructor(parts: SessionParts) {
    this.#parts = parts;
    this.loaded = parts.loaded;
    this.gate = parts.gate;
    this.scan = parts.scan;
    this.seen = parts.seen;
    this.tally = parts.tally;
    this.tell = parts.tell;
    this.fault = parts.fault;
    this.openRecordFile = parts.openRecordFile;
  }

  /** Reads the configuration. A fault in it becomes a notice; the valid settings apply. */
  static async create(options: PipelineOptions = {}): Promise<Pipeline> {
    return new Pipeline(await openSession(options));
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
    this.#parts.memory.update((memory) => {
      memory.calls = Math.max(memory.calls, invocations);
    });
  }

  /** Says that the user has sent a prompt. A correction that comes back as a prompt starts no turn. */
  startTurn(prompt = "", how: TurnStart = {}): void {
    this.#parts.attempt("starting a turn", () => this.#parts.memory.update((memory) => startTurn(memory, prompt, how)));
  }

  /** Holds the agent's last message against what was checked. The caller passes on what it gives. Never rejects. */
  async endTurn(end: TurnEnd): Promise<Ending> {
    try {
      const { scan, memory, recorder } = this.#parts;
      const message = await scan.clean(end.message);
      const ending = memory.update((work) => endTurn(work, { ...end, message }, this.config));
      recorder.answer(memory.read().turn, ending);
      return ending;
    } catch (error) {
      this.fault("ending a turn", error);
      return { receipt: this.receipt(), findings: [] };
    }
  }

  /** What this session has checked, and what has happened since. */
  receipt(): Receipt {
    return this.#parts.attempt("the receipt", () => receiptOf(this.#parts.memory.read())) ?? receiptOf(noWork());
  }

  /** Decides whether a call may run. Never rejects: an error of ours blocks the call. */
  async before(
    call: ToolCall,
    { approve = this.#parts.options.approve, layer = this, recorder }: BeforeOptions = {},
  ): Promise<Admission> {
    if (!this.covers(call.tool)) return this.#admitExcluded(call);
    const parts = this.#parts;
    const { replay } = parts.options;
    const shared = joinSharedCall(call, layer);
    const isInner = shared.admitted.has(this);
    const invocation = shared.admitted.get(this) ?? this.#nextInvocation();
    const checked = await this.#check(call, shared, approve);
    const { input, record, refusal } = checked;
    shared.admitted.set(this, invocation);
    shared.findings.push(...checked.findings);
    if (record && (record.decision !== "allowed" || !shared.gate)) shared.gate = record;

    const open = openCall(parts, call, shared, invocation);
    if (refusal !== undefined)
      return { blocked: await conclude(parts, open, await parts.judge.replacement(open, notRun(refusal))) };
    // A replayed call has no other layer.
    if (!replay) for (const key of [call.input, input]) shareCall(key, shared);
    const started = await startCall(parts, { call, checked, invocation, isInner, recorder });
    let finished = false;
    return {
      input,
      approved: record?.decision === "approved" && record.by !== "headless",
      finish: (result, context = {}) => {
        if (finished) return this.review(call, result, context);
        finished = true;
        return this.#failOpen({ call, result, context }, () => this.#finish(open, started, result, context));
      },
      stopped: async (told) => {
        if (started.recording && !finished) finishRecording(started.recording, { line: "", exitCode: undefined });
        if (finished || shared.judged) return;
        finished = true;
        if (started.watched) await lossBy(parts, call, invocation);
        await this.#failOpen({ call, result: told }, () => finishStopped(parts, open, wellFormed(told)));
      },
      defer: () => this.#parts.attempt("storing a call", () => deferCall(parts, open, started)),
    };
  }

  /**
   * Takes the result of a call that `before` admitted in another process, which then called `admission.defer()`. Both
   * need the same `store`. A call that was never deferred is judged and logged all the same. Never rejects.
   */
  async finish(call: ToolCall, result: ToolResult, context: ResultContext = {}): Promise<Outcome> {
    if (!this.covers(call.tool)) return result;
    const parts = this.#parts;
    const deferred = this.#parts.attempt("finding a stored call", () => takeDeferred(parts, call));
    return this.#failOpen({ call, result, context }, () => {
      const started = deferred ?? { invocation: this.#nextInvocation(), startedAt: Date.now() };
      const shared = { ...joinSharedCall(call, this), findings: deferred?.findings ?? [], gate: deferred?.gate };
      addChecks(parts, shared);
      const open = openCall(parts, call, shared, started.invocation);
      return this.#finish(open, started, result, context);
    });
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
    return this.#failOpen({ call, result, context }, async () => {
      const shared = joinSharedCall({ ...call, parentId: undefined, input: undefined }, this);
      addChecks(this.#parts, shared);
      const open = { ...openCall(this.#parts, call, shared, 0), outOfTurn: true };
      return (await this.#parts.judge.result(open, wellFormed(result), context)).outcome;
    });
  }

  /** Like `review`, for new text that no call fetched, such as a message. What the scans find holds for later calls. */
  async screen(call: ToolCall, result: ToolResult): Promise<Outcome> {
    const outcome = await this.review(call, result);
    noteScans(this.#parts, outcome.awareness?.findings ?? []);
    return outcome;
  }

  /** Whether a call that passed unasked may be turned into `changed` without going through the gate again. */
  mayBecome(call: ToolCall, changed: ToolCall): boolean {
    return !this.covers(call.tool) || this.#parts.gate.mayBecome(call, changed);
  }

  /** The answer to a call of a tool that the session does not have, unless the guard is off. */
  async unknownTool(call: ToolCall, tools: ToolInventory): Promise<Outcome | undefined> {
    if (!this.covers(call.tool) || this.config.missing.action === "off") return undefined;
    const open = openCall(this.#parts, call, joinSharedCall(call, this), this.#nextInvocation());
    return conclude(this.#parts, open, await this.#parts.judge.replacement(open, unknownToolFinding(call.tool, tools)));
  }

  /** Judges and logs the error of a call that the host turned down before `before`, as for its arguments. Never rejects. */
  async rejected(call: ToolCall, result: ToolResult): Promise<Outcome> {
    if (!this.covers(call.tool)) return result;
    return this.#failOpen({ call, result }, async () => {
      const open = openCall(this.#parts, call, joinSharedCall(call, this), this.#nextInvocation());
      return conclude(this.#parts, open, await this.#parts.judge.result(open, wellFormed(result), {}));
    });
  }

  /** Takes all the tool results of one request to the model. Gives what the model should be told of any loss. */
  sent(results: readonly SentResult[]): Promise<SeenNote | undefined> {
    return this.#parts.seen.sent(results);
  }

  /** A streamed update with its secrets masked, or the same object if it holds none. */
  mask<Update>(call: ToolCall, update: Update): Update {
    if (!this.covers(call.tool)) return update;
    return (
      this.#parts.attempt("masking an update", () => this.#parts.scan.update(call, update, this.config.scan)) ?? update
    );
  }

  /** How many commands the database knows, this machine's package manager, and what was found missing in this session. */
  describeMissing(): Promise<{ commands: number; manager: string | undefined; reported: string[] }> {
    return this.#parts.missing.describe();
  }

  /** Writes what is waiting. */
  close(): Promise<void> {
    return this.#parts.recorder.close();
  }

  #finish(open: OpenCall, started: StartedCall, returned: ToolResult, given: ResultContext): Promise<Outcome> {
    const { recording } = started;
    const result = wellFormed(returned);
    const context =
      recording &&
      this.#parts.attempt("asking the shell", () =>
        withStatuses(recording, { call: open.call, result, context: given }),
      );
    return finishCall(this.#parts, open, { started, result, context: context ?? given });
  }

  #nextInvocation(): number {
    return this.#parts.memory.update((memory) => ++memory.calls);
  }

  #check(call: ToolCall, shared: SharedCall, approve: Approve | undefined): CheckedCall | Promise<CheckedCall> {
    const { gate } = this.#parts;
    const scanners = addChecks(this.#parts, shared);
    if (this.#parts.options.replay) return checkReplayedCall(gate, call);
    if (shared.admitted.has(this)) return { input: call.input, findings: [] };
    return checkCall({
      call,
      approve,
      consented: shared.gate?.by === "user",
      gate,
      scanners,
      // An outer layer may have put secrets into the arguments, and a script may have read them.
      restoring: this.#restoring(shared.layers.size === 1 && call.parentId === undefined),
    });
  }

  #restoring(byModel = false): Restoring | undefined {
    const { scan, secrets, own } = this.#parts;
    const redacts = this.config.enabled && this.config.scan.secrets !== "off";
    return redacts ? { secrets, own: byModel ? own : undefined, cwd: secrets.cwd, revealed: scan.revealed } : undefined;
  }

  /** An excluded tool is left alone, but it too would write a placeholder over its secret. */
  async #admitExcluded(call: ToolCall): Promise<Admission> {
    if (this.config.enabled) this.#parts.attempt("remembering a call", () => this.#parts.work.noteUnseen(call));
    const restored = await restorePlaceholders(call, this.#restoring()).catch((error) => {
      this.fault("restoring placeholders", error);
      return { input: call.input };
    });
    const nothing = async (): Promise<void> => {};
    if ("input" in restored)
      return { input: restored.input, approved: false, finish: async (same) => same, stopped: nothing, defer: nothing };
    const open = openCall(this.#parts, call, joinSharedCall(call, this), 0);
    return { blocked: (await this.#parts.judge.replacement(open, notRun(restored.refusal))).outcome };
  }

  /** An error of ours never costs a result, nor lets its secrets through. */
  async #failOpen(
    job: { call: ToolCall; result: ToolResult; context?: ResultContext },
    step: () => Promise<Outcome>,
  ): Promise<Outcome> {
    try {
      return await step();
    } catch (error) {
      this.fault("handling a result", error);
      return this.#parts.scan.salvage({ ...job.context, ...job, policy: this.config.scan });
    }
  }
}
