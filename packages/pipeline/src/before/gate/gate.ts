import type { GateRecord } from "@toolsense/envelope-types";
import { type ClassifiedPart, SafetyRegistry } from "@toolsense/safety-registry";
import { withDeadline } from "@toolsense/support/deadline";
import { oneLine } from "@toolsense/support/text";
import { messageOf } from "@toolsense/support/values";
import { shellOf } from "../../call/action.ts";
import type { ApprovalPart, Approve, Question, ToolCall } from "../../call/types.ts";
import { toolMatcher } from "../../config/globs.ts";
import type { LoadedConfig } from "../../config/load.ts";
import type { CommandRules, Config, SafetyMode, ToolLevel } from "../../config/types.ts";
import type { GateControls } from "../../session/controls.ts";
import type { SessionMemory } from "../../session/memory.ts";
import { type Assessment, assess, type Rules, type ToolRule } from "./assess.ts";
import { losesNothing, lostNothingByName } from "./expendable.ts";
import { type Grants, spellingsOf } from "./grants.ts";
import { MadeFiles } from "./made-files.ts";
import { ProtectedPaths } from "./protected.ts";
import { promptOf, type Refusal, refusalForModel, refusalForUser } from "./wording.ts";

/** A part that may not run unasked. */
interface Concern extends ApprovalPart {
  /** The form that a grant would cover. A protected file has none. */
  form: string | undefined;
  isProtected: boolean;
}

export interface GateDecision {
  record: GateRecord;
  /** Why it was blocked, for the model. */
  refusal?: string;
  /** Call when the tool has run. */
  ran?: (() => void) | undefined;
}

export interface GateRequest {
  call: ToolCall;
  approve: Approve | undefined;
  /** An outer layer of toolsense already got a person's consent for this very call. */
  consented: boolean;
}

async function toolRules(levels: Record<string, ToolLevel>): Promise<ToolRule[]> {
  return Promise.all(
    Object.entries(levels).map(async ([glob, level]) => ({ matches: await toolMatcher([glob]), level })),
  );
}

function questionOf(call: ToolCall, whole: Omit<Assessment, "parts">, open: Concern[]): Question {
  const forms = open.map(({ form }) => form);
  const command = shellOf(call)?.command;
  const request = {
    tool: call.tool,
    input: call.input,
    ...(command !== undefined && { command }),
    ...whole,
    reason: open[0]?.reason ?? "",
    parts: open.map(({ text, reason, destructive }) => ({ text, reason, destructive })),
    grants: forms.every((form) => form !== undefined) ? [...new Set(forms)] : [],
  };
  return { ...request, prompt: promptOf(request) };
}

/** Decides whether a call may run. An error anywhere in it is the caller's reason to block. */
export class Gate implements GateControls {
  mode: SafetyMode;
  readonly #memory: SessionMemory;
  readonly #cwd: string;
  readonly #safety: Config["safety"];
  readonly #rules: Rules;
  readonly #protected: ProtectedPaths;
  readonly grants: Grants;
  readonly #made: MadeFiles;
  readonly #tell: (message: string) => void;
  #questions: Promise<unknown> = Promise.resolve();

  private constructor(
    { cwd, config }: LoadedConfig,
    rules: Rules,
    paths: ProtectedPaths,
    grants: Grants,
    memory: SessionMemory,
    tell: (message: string) => void,
  ) {
    this.mode = config.safety.mode;
    this.#cwd = cwd;
    this.#safety = config.safety;
    this.#rules = rules;
    this.#protected = paths;
    this.grants = grants;
    this.#memory = memory;
    this.#made = new MadeFiles(cwd);
    this.#tell = tell;
    for (const [program, entry] of Object.entries(config.safety.commands)) this.register(program, entry);
  }

  static async create(
    loaded: LoadedConfig,
    grants: Grants,
    memory: SessionMemory,
    tell: (message: string) => void,
  ): Promise<Gate> {
    const { cwd, agentDir, config, toolFloors } = loaded;
    const rules = {
      registry: new SafetyRegistry(),
      tools: await toolRules(config.safety.tools),
      floors: await toolRules(toolFloors),
    };
    return new Gate(
      loaded,
      rules,
      await ProtectedPaths.create(cwd, agentDir, config.safety.protectedPaths),
      grants,
      memory,
      tell,
    );
  }

  get wary(): boolean {
    return this.#memory.read().wary;
  }

  register(program: string, rules: CommandRules): void {
    for (const { pattern, reason } of this.#rules.registry.register(program, rules.patterns, rules.default).rejected) {
      this.#tell(oneLine(`The pattern "${pattern}" for ${program} was skipped: ${reason}`));
    }
  }

  hasRulesFor(program: string): boolean {
    return this.#rules.registry.inspectTool(program) !== undefined;
  }

  assess(call: ToolCall): Assessment {
    return assess(call, this.#rules);
  }

  /** The part of a call from a transcript that may have lost something of value. */
  async pastLoss(call: ToolCall): Promise<ClassifiedPart | undefined> {
    for (const part of this.assess(call).parts) {
      if (part.destructive && !(await lostNothingByName(part, this.#cwd, this.#safety.disposable))) return part;
    }
    return undefined;
  }

  mayBecome(call: ToolCall, changed: ToolCall): boolean {
    if (this.mode === "off" && !this.wary) return true;
    const onlyLossMatters = this.mode === "destructive" && !this.wary;
    const effectOf = ({ text, loses }: ClassifiedPart): string =>
      onlyLossMatters && loses ? JSON.stringify(loses) : text;
    const passed = this.assess(call).parts.map(effectOf);
    const isHarmless = (part: ClassifiedPart): boolean =>
      part.level === "READ" || passed.includes(effectOf(part)) || (onlyLossMatters && !part.destructive);
    return this.assess(changed).parts.every(isHarmless);
  }

  /** What `rule` would ask, if anything. */
  async question(call: ToolCall): Promise<Question | undefined> {
    if (this.mode === "read-only" || (this.mode === "off" && !this.wary)) return undefined;
    const { level, destructive, parts } = this.assess(call);
    const open = level === "READ" ? [] : this.#ungranted(await this.#concerns(call, parts));
    return open.length > 0 ? questionOf(call, { level, destructive }, open) : undefined;
  }

  async rule({ call, approve, consented }: GateRequest): Promise<GateDecision> {
    const { level, destructive, parts } = this.assess(call);
    const allowed: GateRecord = { decision: "allowed", by: "policy", level, destructive };
    if (level === "READ") return { record: allowed };
    const concerns = await this.#concerns(call, parts);
    const [first] = concerns;
    if (!first) return { record: allowed, ran: this.#made.watch(parts) };

    const record = { level, destructive, reason: first.reason };
    const pass = (by: GateRecord["by"]): GateDecision => ({
      record: { decision: "approved", by, ...record },
      ran: this.#made.watch(parts),
    });
    const refuse = (refusal: Refusal, by: GateRecord["by"], concern = first): GateDecision => {
      const notice = refusalForUser(refusal, concern);
      if (notice) this.#tell(notice);
      return { record: { decision: "blocked", by, ...record }, refusal: refusalForModel(refusal, concern) };
    };

    if (this.mode === "read-only") return refuse("read-only", "policy");
    if (consented) return pass("user");
    if (!approve) {
      const open = this.#ungranted(concerns);
      const guarded = open.find(({ isProtected }) => isProtected);
      if (open.length === 0) return pass("grant");
      if (guarded) return refuse("headless-protected", "headless", guarded);
      return this.#safety.headless === "allow" ? pass("headless") : refuse("headless", "headless", open[0]);
    }
    try {
      const by = await this.#inTurn(() => this.#ask(call, { level, destructive }, concerns, approve));
      return by ? pass(by) : refuse("user", "user");
    } catch (error) {
      if (!call.signal?.aborted)
        this.#tell(`Blocked \`${oneLine(first.text, 120)}\`: asking failed: ${oneLine(messageOf(error))}`);
      return refuse("unanswered", "error");
    }
  }

  async #concerns(call: ToolCall, parts: ClassifiedPart[]): Promise<Concern[]> {
    const concerns: Concern[] = [];
    const around = { cwd: this.#cwd, disposable: this.#safety.disposable, made: this.#made };
    for (const part of parts) {
      if (part.level === "READ") continue;
      const { text, destructive, form } = part;
      const touched = await this.#protected.touchedBy(part, shellOf(call));
      if (touched) {
        concerns.push({
          text,
          destructive,
          form: undefined,
          isProtected: true,
          reason: `it may change ${touched}, which is protected`,
        });
      } else if (this.wary) {
        concerns.push({
          text,
          destructive,
          form: undefined,
          isProtected: false,
          reason: `${part.reason}, and an earlier result held planted instructions`,
        });
      } else if (this.mode !== "destructive" || (destructive && !(await losesNothing(part, parts, around)))) {
        concerns.push({ text, destructive, form, isProtected: false, reason: part.reason });
      }
    }
    return concerns;
  }

  #ungranted(concerns: Concern[]): Concern[] {
    const granted = this.grants.list().flatMap(spellingsOf);
    return concerns.filter(({ form }) => form === undefined || !granted.includes(form));
  }

  /** A script's calls overlap, and a person can answer only one question at a time. */
  #inTurn<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
    const answer = this.#questions.then(ask);
    this.#questions = answer.catch(() => {});
    return answer;
  }

  async #ask(
    call: ToolCall,
    whole: Omit<Assessment, "parts">,
    concerns: Concern[],
    approve: Approve,
  ): Promise<"user" | "grant" | undefined> {
    const open = this.#ungranted(concerns);
    if (!open[0]) return "grant";
    const request = questionOf(call, whole, open);
    const grants = [...request.grants];
    const limits = { timeoutMs: this.#safety.askTimeoutMs, signal: call.signal };
    const answer = await withDeadline((signal) => approve({ ...request, signal }), limits);
    if (answer !== true && answer !== "always") return undefined;
    try {
      if (answer === "always" && grants.length > 0) this.grants.add(grants);
    } catch (error) {
      this.#tell(`The grant holds for this session only: ${oneLine(messageOf(error))}`);
    }
    return "user";
  }
}
