import type { Skill, ToolDefinition } from "@earendil-works/pi-coding-agent";
import { type Pipeline, textOf } from "@toolsense/pipeline";
import { clip, oneLine } from "@toolsense/support/text";
import { messageOf } from "@toolsense/support/values";
import { Bridge } from "../mcp/bridge.ts";
import type { PiMessage } from "../pi-events.ts";
import { Capture, type ModelName } from "./capture.ts";
import { guidedUseTool } from "./guided-use.ts";
import { type Closable, configuredPlan } from "./plan.ts";
import { Receipts } from "./receipts.ts";
import type {
  CommandHandler,
  ContextSource,
  FeatureOptions,
  LiveSession,
  Plan,
  Preset,
  SessionListener,
} from "./types.ts";

const MAX_CONTEXT_CHARS = 20_000;
const MAX_SKILLS_NAMED = 40;

/** The opt-in parts of a session. It is loaded only if one of them is wanted. */
export class Features {
  readonly bridge: Bridge;
  /** These two only grow, and only before the first prompt. */
  readonly tools: ToolDefinition[] = [];
  readonly sections: Record<string, string> = {};
  readonly commands: Record<string, CommandHandler> = {};
  readonly #pipeline: Pipeline;
  readonly #options: FeatureOptions;
  readonly #capture: Capture;
  readonly #files: Closable[] = [];
  readonly #taken = new Set<string>();
  readonly #closing = new AbortController();
  readonly #listeners: SessionListener[] = [];
  #session: LiveSession | undefined;
  #skills: readonly Skill[] = [];
  #configured = false;
  #receipts: Receipts | undefined;
  #skillsToName: "none" | "due" | "named" = "none";

  constructor(pipeline: Pipeline, options: FeatureOptions) {
    this.#pipeline = pipeline;
    this.#options = options;
    this.bridge = new Bridge(pipeline, options.keepsMcpHyphens);
    this.#capture = new Capture(pipeline);
  }

  /** Starts what the configuration asks for, the first time, and the presets that are new. */
  async add(presets: readonly Preset[]): Promise<void> {
    if (!this.#pipeline.loaded.config.enabled || this.#closing.signal.aborted) return;
    const plans = this.#configured ? [] : [configuredPlan(this.#pipeline, this.#options, this.#files)];
    this.#configured = true;
    for (const preset of presets) {
      if (this.#taken.has(preset.name)) continue;
      this.#taken.add(preset.name);
      plans.push(await preset.plan(this.#pipeline));
    }
    await this.#start(plans);
  }

  /** Hands the running session to the features that follow it, or takes it away. */
  attach(session: LiveSession | undefined): void {
    this.#session = session;
    for (const listener of this.#listeners) session ? listener.attach(session) : listener.detach();
  }

  async promptStarted(skills: readonly Skill[]): Promise<void> {
    this.#skills = skills;
    for (const listener of this.#listeners) await listener.promptStarted();
    if (this.#receipts) this.#receipts.skills = skills;
    if (this.#skillsToName !== "due") return;
    this.#skillsToName = "named";
    const names = skills.slice(0, MAX_SKILLS_NAMED).map(({ name }) => oneLine(name, 64));
    const more = skills.length > names.length ? `, and ${skills.length - names.length} more` : "";
    if (names.length > 0) this.#pipeline.tell(`Skills available: ${names.join(", ")}${more}`, "info");
  }

  /** `payload` is the request that an assistant's message answers. Gives what the model should be told. */
  async messageEnded(message: PiMessage, model: ModelName | undefined, payload: unknown): Promise<string | undefined> {
    if (message.role === "user") {
      const text = typeof message.content === "string" ? message.content : textOf(message.content);
      this.#capture.prompted(text, model);
      await this.#receipts?.prompted(text);
    }
    if (message.role !== "assistant") return undefined;
    // Pi looks up the tools next, in this same object.
    for (const block of message.content) if (block.type === "toolCall") block.name = this.bridge.respell(block.name);
    this.#capture.answered(message);
    return this.#receipts?.answered(message, payload);
  }

  /** Gives what the model should be told. */
  async turnEnded(results: readonly { id: string; text: string }[], goesOn: boolean): Promise<string | undefined> {
    for (const listener of this.#listeners) await listener.turnEnded(goesOn);
    return this.#receipts?.stored(results);
  }

  settled(): void {
    this.#capture.settled();
  }

  async close(): Promise<void> {
    this.#closing.abort();
    this.attach(undefined);
    await Promise.all([this.bridge.close(), this.#capture.close()]);
    for (const file of this.#files) file.close();
  }

  async #start(plans: Plan[]): Promise<void> {
    for (const plan of plans) {
      this.#pipeline.scan.addScanners(plan.scanners ?? []);
      for (const sink of plan.sinks ?? []) this.#capture.add(sink);
      Object.assign(this.commands, plan.commands);
      if (plan.listener) this.#listeners.push(plan.listener);
      if (this.#session) plan.listener?.attach(this.#session);
    }
    const sources = plans.flatMap(({ context }) => context ?? []);
    if (sources.length > 0 && this.#skillsToName === "none") this.#skillsToName = "due";
    const [offered, ...sections] = await Promise.all([
      this.bridge.add(plans.flatMap(({ servers = {} }) => Object.entries(servers))),
      ...sources.map((source) => this.#read(source)),
    ]);
    Object.assign(this.sections, ...sections);

    const own = plans.flatMap((plan) => plan.tools?.(this.bridge, () => this.#skills) ?? []);
    const guided = plans.findLast((plan) => plan.guidedUseTool);
    if (guided?.guidedUseTool) own.push(guidedUseTool(guided.guidedUseTool, this.#openReceipts(), guided.onGuidedUse));
    for (const tool of [...own, ...offered]) {
      if (!this.tools.some(({ name }) => name === tool.name)) this.tools.push(tool);
    }
  }

  #openReceipts(): Receipts {
    if (this.#receipts) return this.#receipts;
    this.#receipts = new Receipts(this.#pipeline, () => this.#capture.promptId, this.#options.onReceipt);
    this.#files.push(this.#receipts);
    return this.#receipts;
  }

  async #read({ section, read }: ContextSource): Promise<Record<string, string>> {
    const { scan, tell } = this.#pipeline;
    try {
      const output = (await read(this.#closing.signal)).trim();
      // Redacted before it is shortened, so that no secret is cut in half and missed.
      const clean = await scan.clean(output.slice(0, 2 * MAX_CONTEXT_CHARS));
      if (clean.length > MAX_CONTEXT_CHARS) tell(`The session context was cut to ${MAX_CONTEXT_CHARS} characters.`);
      const text = clip(clean, MAX_CONTEXT_CHARS).replaceAll(`</${section}`, `<\\/${section}`);
      return text ? { [section]: text } : {};
    } catch (error) {
      if (!this.#closing.signal.aborted)
        tell(`The session context was left out: ${oneLine(await scan.clean(messageOf(error)))}`);
      return {};
    }
  }
}
