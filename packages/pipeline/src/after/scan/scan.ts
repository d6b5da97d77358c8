import type { Finding } from "@toolsense/envelope-types";
import { findPlantedInstructions, type Redactor } from "@toolsense/result-scan";
import { mapStrings, messageOf, stringsIn } from "@toolsense/support/values";
import { isReader, shellOf } from "../../call/action.ts";
import { textOf } from "../../call/content.ts";
import type { ResultContext, ToolCall, ToolResult } from "../../call/types.ts";
import { type Matcher, pathMatcher } from "../../config/globs.ts";
import type { Config, ScanPolicy } from "../../config/types.ts";
import type { ScanControls } from "../../session/controls.ts";
import type { SessionMemory } from "../../session/memory.ts";
import { filesShown } from "./files.ts";
import * as say from "./findings.ts";
import { type Objection, type ReadyScanner, readyScanners, runScanners, type Scanner } from "./scanners.ts";
import type { Secrets } from "./secrets.ts";

export interface ScanJob {
  call: ToolCall;
  result: ToolResult;
  policy: ScanPolicy;
  scanners: readonly ReadyScanner[];
  replace: ResultContext["replace"];
}

/** The most of a policy that a host can carry out. */
function feasible({ policy, replace }: ScanJob): ScanPolicy {
  if (!replace) return policy;
  const lower = <Choice>(choice: Choice): Choice | "warn" =>
    choice === "redact" || (choice === "block" && replace === "never") ? "warn" : choice;
  return { secrets: lower(policy.secrets), injection: lower(policy.injection), failurePolicy: policy.failurePolicy };
}

export interface Scanned {
  result: ToolResult;
  findings: Finding[];
  /** Set when the result must not be passed on. */
  withheld?: Finding;
  /** The text was rewritten, or would have been had it held a secret. */
  redacting: boolean;
}

interface ScanParts {
  cwd: string;
  settings: Config["scan"];
  memory: SessionMemory;
  secrets: Secrets;
}

/** The scans of one session. */
export class Scan implements ScanControls {
  readonly redactor: Redactor;
  readonly scanners: ReadyScanner[] = [];
  revealed = false;
  readonly #secrets: Secrets;
  readonly #memory: SessionMemory;
  readonly #cwd: string;
  readonly #settings: Config["scan"];
  readonly #isAllowed: Matcher | undefined;

  private constructor({ cwd, settings, memory, secrets }: ScanParts, isAllowed: Matcher | undefined) {
    this.#memory = memory;
    this.#secrets = secrets;
    this.redactor = secrets.redactor;
    this.#cwd = cwd;
    this.#settings = settings;
    this.#isAllowed = isAllowed;
  }

  static async create(parts: ScanParts): Promise<Scan> {
    const { paths } = parts.settings.allow;
    return new Scan(parts, paths.length > 0 ? await pathMatcher(paths, parts.cwd) : undefined);
  }

  get hasDenied(): boolean {
    return this.#memory.read().denied;
  }

  addScanners(scanners: readonly Scanner[]): void {
    this.scanners.push(...readyScanners(scanners, this.#settings, this.#cwd));
  }

  mask(text: string): string {
    return this.redactor.mask(text);
  }

  async clean(text: string): Promise<string> {
    return this.redactor.redact(text).then(
      (redacted) => redacted.text,
      () => this.redactor.mask(text),
    );
  }

  /** Whether secrets in this call's output are looked for. */
  looksForSecrets(call: ToolCall, policy: ScanPolicy): boolean {
    if (policy.secrets === "off" || this.revealed) return false;
    const files = this.#isAllowed ? filesShown(call, this.#cwd) : [];
    return files.length === 0 || !files.every((file) => this.#isAllowed?.(file));
  }

  async result(job: ScanJob): Promise<Scanned> {
    const { call, result, scanners, replace } = job;
    const policy = feasible(job);
    const looks = this.looksForSecrets(call, policy);
    const scanned: Scanned = { result, findings: [], redacting: looks && policy.secrets !== "warn" };
    const objections: Objection[] = [];
    const withhold = (reason: string): Scanned => ({ ...scanned, withheld: say.resultWithheld(reason) });
    try {
      this.#secrets.recall();
      const found = looks ? await this.#redact(call, result) : undefined;
      if (found && policy.secrets === "block") return withhold(say.secretsHeld(found.kinds));
      if (found && policy.secrets === "warn") scanned.findings.push(say.secretExposed(found.kinds));
      else if (found) {
        scanned.findings.push(say.secretRedacted(found.kinds, found.result.content !== result.content));
        scanned.result = found.result;
      }
      const planted = policy.injection === "off" ? undefined : this.#planted(call, scanned.result);
      if (planted && policy.injection === "block") {
        scanned.findings.push({ ...planted.finding, evidence: undefined });
        return withhold(`it may hold planted instructions (${say.describePlanted(planted.hits)})`);
      }
      if (planted) scanned.findings.push(planted.finding);
    } catch (error) {
      objections.push({
        scanner: "The built-in scan",
        decision: policy.failurePolicy,
        reason: messageOf(error),
        failed: true,
      });
      if (scanned.redacting) scanned.result = this.#masked(result);
    }

    if (scanners.length > 0) {
      const { content, structuredContent, isError } = scanned.result;
      const request = {
        phase: "after",
        tool: call.tool,
        input: call.input,
        text: textOf(content),
        structuredContent,
        isError,
      } as const;
      objections.push(...(await runScanners(scanners, request)));
    }
    const block = objections.find(({ decision }) => decision === "block");
    if (block && replace !== "never") return withhold(say.describeObjection(block));
    scanned.findings.push(...objections.map(say.objectionFinding));
    return scanned;
  }

  update<Update>(call: ToolCall, update: Update, policy: ScanPolicy): Update {
    return policy.secrets !== "warn" && this.looksForSecrets(call, policy) ? this.#masked(update) : update;
  }

  #masked<Value>(value: Value): Value {
    return mapStrings(value, (text) => this.redactor.mask(text));
  }

  async #redact(call: ToolCall, result: ToolResult): Promise<{ result: ToolResult; kinds: string[] } | undefined> {
    const { content, details, structuredContent } = result;
    const parts = [content, structuredContent, details] as const;
    const { value, kinds } = await this.redactor.redactValue(parts);
    if (kinds.length === 0) return undefined;
    this.#secrets.noteShown(call, value);
    return { result: { ...result, content: value[0], structuredContent: value[1], details: value[2] }, kinds };
  }

  #planted(call: ToolCall, { content, structuredContent }: ToolResult) {
    // The structured data of a shell or a read repeats its text; that of other tools can hold more.
    const more =
      shellOf(call) || isReader(call)
        ? []
        : stringsIn([structuredContent, content.filter((block) => block?.type === "resource")]);
    const text = more.length > 0 ? [textOf(content), ...more].join("\n") : textOf(content);
    const hits = findPlantedInstructions(text);
    return hits[0] && { hits, finding: say.plantedInstructions(hits, text.slice(hits[0].start, hits[0].end)) };
  }
}
