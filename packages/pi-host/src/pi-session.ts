import type { ExtensionContext, Skill, ToolDefinition, ToolInfo } from "@earendil-works/pi-coding-agent";
import {
  type Config,
  type ContentBlock,
  type Outcome,
  Pipeline,
  type PipelineOptions,
  type SeenNote,
  type ToolInventory,
  textOf,
} from "@toolsense/pipeline";
import { lazily } from "@toolsense/support/lazy";
import { BranchStore, MEMORY_ENTRY } from "./branch-store.ts";
import type { Features } from "./features/features.ts";
import type { FeatureOptions, LiveSession, Preset } from "./features/types.ts";
import { resultsIn } from "./payload.ts";
import type { EventOf, PiMessage } from "./pi-events.ts";
import { parentOf, piFields } from "./results.ts";
import { resume } from "./resume.ts";
import { SkillRules } from "./skill-rules.ts";

/** How Pi turns down arguments that do not fit the schema, and ones that are not JSON. */
const REJECTIONS = ["Validation failed", "Invalid arguments"];

/** The type of our messages to the model. */
const NOTE = "toolsense";

export interface SessionOptions extends PipelineOptions, FeatureOptions {}

/** What a `PiSession` needs of Pi. An extension gets it from its API, the SDK from the `AgentSession`. */
export interface PiControls {
  allTools(): ToolInfo[];
  activeTools(): string[];
  /** `api` is the format of its requests. */
  model(): { provider: string; id: string; api: string } | undefined;
  sendMessage(
    message: { customType: string; content: string; display: boolean },
    options: { triggerTurn?: boolean; deliverAs?: "nextTurn" },
  ): void;
  appendEntry(customType: string, data: unknown): void;
  abort(): void;
}

function inventoryOf(pi: PiControls): ToolInventory {
  const active = pi.activeTools();
  const others = pi.allTools().filter(({ name, exposure }) => !active.includes(name) && exposure !== "hidden");
  const byScript = ({ exposure }: ToolInfo): boolean =>
    active.includes("codemode") && (exposure === "codemode" || exposure === "deferred");
  return {
    active,
    inactive: others.map(({ name }) => name),
    scriptOnly: others.filter(byScript).map(({ name }) => name),
  };
}

function wantsFeatures({ mcpServers, context, capture, skills }: Config, options: FeatureOptions): boolean {
  const wanted = context.command ?? capture.command ?? capture.file ?? options.onCapture ?? options.onReceipt;
  return wanted !== undefined || skills.receipts || Object.keys(mcpServers).length > 0;
}

/** The parts of toolsense that follow a whole Pi session and not one call, for the extension and the SDK alike. */
export class PiSession {
  readonly pipeline: Pipeline;
  readonly options: SessionOptions;
  readonly skillRules: SkillRules;
  /** A result has asked that the run end with this turn. */
  endRun = false;
  /** How many extensions drive this session. While one does, the SDK's hooks leave it to that. */
  extensions = 0;
  readonly #store: BranchStore;
  #manager: ExtensionContext["sessionManager"] | undefined;
  /** The id of the latest compaction, as of the last request. */
  #compaction: string | undefined;
  #features: Features | undefined;
  #starting: Promise<unknown> = Promise.resolve();
  #closed: Promise<void> | undefined;
  #awaitsRequest = false;
  /** The model has called tools, and has yet to answer. */
  #isAtWork = false;
  /** The payload of this turn's request, until it is answered. */
  #request: unknown;
  /** What the model is to be told of that request. */
  #note: SeenNote | undefined;

  private constructor(pipeline: Pipeline, options: SessionOptions, store: BranchStore) {
    this.#store = store;
    this.pipeline = pipeline;
    this.options = options;
    this.skillRules = new SkillRules(pipeline);
  }

  static async create(options: SessionOptions): Promise<PiSession> {
    const store = new BranchStore();
    return new PiSession(await Pipeline.create({ ...options, store, checksSeen: true }), options, store);
  }

  /** Takes Pi's id for the session, and carries on from its earlier calls. */
  join(manager: ExtensionContext["sessionManager"]): void {
    this.pipeline.sessionId = this.options.sessionId ?? manager.getSessionId();
    if (this.#manager) return;
    this.#manager = manager;
    this.#store.load(manager.getBranch());
    resume(this.pipeline, manager.getEntries());
  }

  /** The session has moved to another branch, and knows only what happened on that. */
  moved(manager: ExtensionContext["sessionManager"]): void {
    this.#store.load(manager.getBranch());
    this.pipeline.seen.excuse("moved");
  }

  /** Loads the opt-in features, whether or not any is configured. */
  async features(): Promise<Features> {
    const { Features } = await lazily(() => import("./features/features.ts"));
    this.#features ??= new Features(this.pipeline, this.options);
    return this.#features;
  }

  /** Starts what is configured and not yet running. Gives all the session's own tools. */
  async startFeatures(presets: readonly Preset[]): Promise<ToolDefinition[]> {
    if (presets.length > 0 || wantsFeatures(this.pipeline.config, this.options)) {
      this.#starting = this.#starting.then(async () => {
        const features = await this.features();
        if (!this.#closed) await features.add(presets);
      });
    }
    await this.#starting;
    return [...(this.#features?.tools ?? [])];
  }

  /** Gives the features the running session, or takes it away. */
  attach(session: LiveSession | undefined): void {
    if (!this.#closed) this.#features?.attach(session);
  }

  /** The sections for the system prompt. They are the same for every prompt of a session. */
  async promptStarted(skills: readonly Skill[]): Promise<Record<string, string>> {
    const { guideline, config } = this.pipeline;
    if (config.enabled) await this.skillRules.load(skills);
    await this.#features?.promptStarted(skills);
    return { ...(guideline && { toolsense: guideline }), ...this.#features?.sections };
  }

  /** Pi fires no tool hook for an unknown tool or invalid arguments. The result is rewritten in place, before it is stored. */
  async toolEnded(
    { toolCallId, toolName, isError, result }: Omit<EventOf<"tool_execution_end">, "type">,
    pi: PiControls,
  ): Promise<void> {
    if (!isError) return;
    const text = textOf(result?.content ?? []);
    const call = { id: toolCallId, tool: toolName, input: {}, parentId: parentOf(toolCallId) };
    let outcome: Outcome | undefined;
    if (text === `Tool ${toolName} not found` && !pi.activeTools().includes(toolName))
      outcome = await this.pipeline.unknownTool(call, inventoryOf(pi));
    else if (
      REJECTIONS.some((words) => text.startsWith(`${words} for tool "${toolName}"`)) &&
      !result.details?._awareness
    )
      outcome = await this.pipeline.rejected(call, { ...result, isError });
    if (outcome?.awareness) Object.assign(result, piFields(outcome));
  }

  turnStarted(): void {
    this.#awaitsRequest = true;
    this.#request = undefined;
  }

  /**
   * Only a turn's own request counts: Pi also repeats old ones to keep the prompt cache warm. Of several hooks that
   * see it, the last one counts.
   */
  requestMade(payload: unknown): void {
    if (this.#awaitsRequest) this.#request = payload;
  }

  /** Looks at the request only once it has left, so that it is not delayed and later changes to it are seen. */
  async responseStarted(pi: PiControls): Promise<void> {
    const due = this.#awaitsRequest && this.pipeline.seen.active;
    this.#awaitsRequest = false;
    const results = due && resultsIn(this.#request, pi.model()?.api);
    if (!results) return;
    // Pi sends no event for a compaction that an extension returns from `turn_end`.
    const compaction = this.#manager?.getBranch().findLast(({ type }) => type === "compaction")?.id;
    if (compaction !== this.#compaction) this.pipeline.seen.excuse("compaction");
    this.#compaction = compaction;
    this.#note = await this.pipeline.sent(results);
  }

  async messageEnded(message: PiMessage, pi: PiControls): Promise<void> {
    const request = this.#request;
    if (message.role === "user") this.#prompted(message.content);
    // A subagent that works in the background reports in a message of its extension.
    if (message.role === "custom" && message.customType !== NOTE) this.#prompted(message.content, true);
    if (message.role === "assistant") this.#isAtWork = message.stopReason === "toolUse";
    // Pi stores the message next, so a branch that has this result also has what was learnt from it.
    if (message.role === "toolResult") this.#saveMemory(pi);
    if (message.role === "assistant") {
      const isLast = !message.content.some(({ type }) => type === "toolCall");
      this.#tellModel(this.#note, pi, isLast);
      this.#request = this.#note = undefined;
    }
    await this.#withFeatures((features) => features.messageEnded(message, pi.model(), request), pi);
  }

  async turnEnded(
    { message, toolResults }: Pick<EventOf<"turn_end">, "message" | "toolResults">,
    pi: PiControls,
  ): Promise<void> {
    const stored = toolResults.map(({ toolCallId, content }) => ({ id: toolCallId, text: textOf(content) }));
    const note = await this.pipeline.seen.stored(stored);
    // Pi 0.86 puts only a steering message into the next request. One would also restart a run that is to end.
    this.#tellModel(note && { ...note, urgent: !this.endRun }, pi);
    await this.#withFeatures((features) => features.turnEnded(stored, stored.length > 0 && !this.endRun), pi);
    if (message.role === "assistant" && toolResults.length === 0) await this.#answered(message, pi);
    if (this.endRun) pi.abort();
    this.endRun = false;
  }

  /** The run is over, with all its retries. */
  settled(): void {
    this.#isAtWork = false;
    this.#features?.settled();
  }

  /** Ends every child process and writes what waits. Calls are still gated afterwards. */
  async close(): Promise<void> {
    this.#closed ??= Promise.allSettled([this.#features?.close(), this.#starting]).then(() => this.pipeline.close());
    await this.#closed;
  }

  #prompted(content: string | ContentBlock[], steers = this.#isAtWork): void {
    const roles =
      this.#manager?.getBranch().flatMap((entry) => (entry.type === "message" ? entry.message.role : [])) ?? [];
    const userRanCommands = roles.lastIndexOf("bashExecution") > roles.lastIndexOf("assistant");
    this.pipeline.startTurn(typeof content === "string" ? content : textOf(content), { userRanCommands, steers });
  }

  /** A correction steers the run on, so the answer to it is the last message, and the one that `pi --print` prints. */
  async #answered({ content, stopReason }: Extract<PiMessage, { role: "assistant" }>, pi: PiControls): Promise<void> {
    const { correction, notice } = await this.pipeline.endTurn({
      message: textOf(content),
      aborted: stopReason !== "stop",
    });
    this.#saveMemory(pi);
    if (notice) this.pipeline.tell(notice);
    if (correction) this.#tellModel({ text: correction, urgent: true }, pi);
  }

  #saveMemory(pi: PiControls): void {
    const changes = this.#store.takeChanges();
    if (changes) pi.appendEntry(MEMORY_ENTRY, changes);
  }

  async #withFeatures(step: (features: Features) => Promise<string | undefined>, pi: PiControls): Promise<void> {
    const fault = (error: unknown): undefined => void this.pipeline.fault("a session feature", error);
    const text = this.#features && (await step(this.#features).catch(fault));
    if (text) this.#tellModel({ text, urgent: false }, pi);
  }

  /** `pi --print` prints the answer only if it is the last message, so a note that would follow it waits for a prompt. */
  #tellModel(note: SeenNote | undefined, pi: PiControls, afterAnswer = false): void {
    const quietly = afterAnswer ? ({ deliverAs: "nextTurn" } as const) : { triggerTurn: false };
    if (note) pi.sendMessage({ customType: NOTE, content: note.text, display: false }, note.urgent ? {} : quietly);
  }
}
