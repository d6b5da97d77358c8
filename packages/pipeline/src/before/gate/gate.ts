import type { GateRecord } from "@toolsense/envelope-types";
import { type ClassifiedPart, SafetyRegistry } from "@toolsense/safety-registry";
import { withDeadline } from "@toolsense/support/deadline";
import { lazily } from "@toolsense/support/lazy";
import { realPath } from "@toolsense/support/paths";
import { oneLine } from "@toolsense/support/text";
import { messageOf } from "@toolsense/support/values";
import { shellOf } from "../../call/action.ts";
import type { ApprovalPart, Approve, Question, ToolCall } from "../../call/types.ts";
import { toolMatcher } from "../../config/globs.ts";
import type { LoadedConfig } from "../../config/load.ts";
import type { CommandRules, Config, SafetyMode, ToolLevel } from "../../config/types.ts";
import type { Copies } from "../../copies/copies.ts";
import { listOf, nameIn } from "../../copies/wording.ts";
import type { GateControls } from "../../session/controls.ts";
import type { SessionMemory } from "../../session/memory.ts";
import { type Assessment, assess, type Rules, type ToolRule } from "./assess.ts";
import { type Grants, spellingsOf } from "./grants.ts";
import { lostNothingByName } from "./past-loss.ts";
import { ProtectedPaths } from "./protected.ts";
import { refusalOf } from "./refusals.ts";
import type { Stake } from "./stake.ts";
import { promptOf, type Refusal, refusalForModel, refusalForUser } from "./wording.ts";

/** A part that may not run unasked. */
interface Concern extends ApprovalPart {
  /** The form that a grant would cover. A protected file has none. */
  form: string | undefined;
  isProtected: boolean;
  /** Absent if there is no telling what it would lose. */
  stake?: Stake | undefined;
}

export interface GateDecision {
  record: GateRecord;
  /** Why it was blocked, for the model. */
  refusal?: string;
  /** What a call that may run will do. */
  parts?: ClassifiedPart[];
  /** The files whose loss a person or a grant approved. `true` if that covers files that cannot be told. */
  approvedLoss?: string[] | true;
}

interface GateParts {
  loaded: LoadedConfig;
  grants: Grants;
  memory: SessionMemory;
  copies: Copies;
  tell: (message: string) => void;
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
    parts: open.map(({ text, reason, destructive, atStake }) => ({
      text,
      reason,
      destructive,
      ...(atStake && { atStake }),
    })),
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
  readonly #copies: Copies;
  readonly #tell: (message: string) => void;
  #questions: Promise<unknown> = Promise.resolve();

  private constructor({ loaded, grants, memory, copies, tell }: GateParts, rules: Rules, paths: ProtectedPaths) {
    const { cwd, config } = loaded;
    this.mode = config.safety.mode;
    this.#cwd = cwd;
    this.#safety = config.safety;
    this.#rules = rules;
    this.#protected = paths;
    this.grants = grants;
    this.#memory = memory;
    this.#copies = copies;
    this.#tell = tell;
    for (const [program, entry] of Object.entries(config.safety.commands)) this.register(program, entry);
  }

  static async create(parts: GateParts): Promise<Gate> {
    const { cwd, agentDir, config, toolFloors } = parts.loaded;
    const rules = {
      registry: new SafetyRegistry(),
      project: { cwd, memory: parts.memory },
      tools: await toolRules(config.safety.tools),
      floors: await toolRules(toolFloors),
    };
    return new Gate(parts, rules, await ProtectedPaths.create(cwd, agentDir, config.safety.protectedPaths));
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

  /** The parts of a call from a transcript, and the one that may have lost something of value. */
  async assessPast(call: ToolCall): Promise<{ parts: ClassifiedPart[]; loss?: ClassifiedPart }> {
    const { parts } = assess(call, { ...this.#rules, project: undefined });
    for (const part of this.mode === "off" ? [] : parts) {
      if (part.destructive && !(await lostNothingByName(part, this.#cwd, this.#safety.disposable)))
        return { parts, loss: part };
    }
    return { parts };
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
    if (level === "READ") return { record: allowed, parts };
    const concerns = await this.#concerns(call, parts);
    const [first] = concerns;
    if (!first) return { record: allowed, parts };

    const record = { level, destructive, reason: first.reason };
    // Approving `git push --force && make` says nothing of the files that `make` deletes.
    const acting = parts.filter((part) => part.level !== "READ");
    const isUntold =
      concerns.some((concern) => concern.destructive && !concern.stake) &&
      acting.every((part) => part.destructive || part.level !== null);
    const pass = (by: GateRecord["by"]): GateDecision => ({
      record: { decision: "approved", by, ...record },
      parts,
      approvedLoss: by === "headless" ? [] : isUntold || concerns.flatMap(({ stake }) => stake?.files ?? []),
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
      const { headless } = this.#safety;
      const unkept = open.find(({ stake }) => !stake?.kept || this.wary);
      if (headless === "allow" || (headless === "allow-kept" && !unkept)) return pass("headless");
      return refuse(unkept ? "headless" : "headless-kept", "headless", unkept ?? open[0]);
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
    for (const part of parts) {
      if (part.level === "READ") continue;
      const touched = await this.#protected.touchedBy(part, shellOf(call));
      const { isLoss, reason, stake } = await this.#lossBy(call, part, parts);
      const { text, form } = part;
      const concern = {
        text,
        destructive: part.destructive || isLoss,
        form: undefined,
        isProtected: false,
        stake,
        atStake: stake?.summary,
      };
      if (touched)
        concerns.push({ ...concern, isProtected: true, reason: `it may change ${touched}, which is protected` });
      else if (this.wary)
        concerns.push({ ...concern, reason: `${reason}, and an earlier result held planted instructions` });
      // A grant for `cp` says nothing of a file that it overwrites for good.
      else if (isLoss || this.mode !== "destructive")
        concerns.push({ ...concern, reason, form: isLoss && !part.destructive ? undefined : form });
    }
    return concerns;
  }

  async #lossBy(
    call: ToolCall,
    part: ClassifiedPart,
    parts: ClassifiedPart[],
  ): Promise<{ isLoss: boolean; reason: string; stake?: Stake | undefined }> {
    const { reason } = part;
    if (this.mode === "read-only") return { isLoss: false, reason };
    if (part.destructive) {
      const { stakeOf } = await lazily(() => import("./stake.ts"));
      const stake = await stakeOf(call, part, parts, this.#copies);
      return { isLoss: stake !== null, reason, stake: stake ?? undefined };
    }
    const unkept = await this.#copies.unkeptBy(call, part);
    if (!unkept[0]) return { isLoss: false, reason };
    const files = unkept.map(({ file }) => file);
    const names = listOf(files.map((file) => nameIn(realPath(this.#cwd, "."), file)));
    const summary = `${names}, which git cannot restore. No copy is kept: ${unkept[0].unkept}.`;
    return { isLoss: true, reason: `it overwrites ${names}`, stake: { files, summary, kept: false } };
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
    const refusal = refusalOf(this.#memory, request);
    if (refusal.stands) return undefined;
    const grants = [...request.grants];
    const limits = { timeoutMs: this.#safety.askTimeoutMs, signal: call.signal };
    const answer = await withDeadline((signal) => approve({ ...request, signal }), limits);
    if (answer !== true && answer !== "always") return void refusal.note();
    try {
      if (answer === "always" && grants.length > 0) this.grants.add(grants);
    } catch (error) {
      this.#tell(`The grant holds for this session only: ${oneLine(messageOf(error))}`);
    }
    return "user";
  }
}
