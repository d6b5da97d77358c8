import type { Finding } from "@toolsense/envelope-types";
import { findPlantedInstructions, type RedactHints, type Redactor } from "@toolsense/result-scan";
import { mapStrings, messageOf, stringsIn } from "@toolsense/support/values";
import { isReader, shellOf } from "../../call/action.ts";
import { textBlock, textOf, wellFormed } from "../../call/content.ts";
import type { ResultContext, ToolCall, ToolResult } from "../../call/types.ts";
import { type Matcher, pathMatcher } from "../../config/globs.ts";
import type { Config, ScanPolicy } from "../../config/types.ts";
import type { ScanControls } from "../../session/controls.ts";
import { keep, type SessionMemory } from "../../session/memory.ts";
import { filesShown, shortPath } from "./files.ts";
import * as say from "./findings.ts";
import { copiesOf, redactFile, wholeOf } from "./full-output.ts";
import type { OwnValues } from "./own-values.ts";
import { readable } from "./readable.ts";
import { type Objection, type ReadyScanner, readyScanners, runScanners, type Scanner } from "./scanners.ts";
import type { Secrets } from "./secrets.ts";

const MAX_REDACTED_OUTPUTS = 20;

export interface ScanJob extends Pick<ResultContext, "replace" | "fullOutputFile"> {
  call: ToolCall;
  result: ToolResult;
  policy: ScanPolicy;
  scanners: readonly ReadyScanner[];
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
  /** Redacts another text as the result was. Absent when that was not rewritten, and would not be for a secret. */
  redact?: ((text: string) => Promise<string>) | undefined;
  /** The result holds none of what looks like a secret, not even the model's own values. */
  isClean: boolean;
}

interface ScanParts {
  cwd: string;
  settings: Config["scan"];
  memory: SessionMemory;
  secrets: Secrets;
  own: OwnValues;
  /** The calls are from a transcript, and their files are not here. */
  replay: boolean;
}

/** The scans of one session. */
export class Scan implements ScanControls {
  readonly redactor: Redactor;
  readonly scanners: ReadyScanner[] = [];
  revealed = false;
  readonly #parts: ScanParts;
  readonly #isAllowed: Matcher | undefined;

  private constructor(parts: ScanParts, isAllowed: Matcher | undefined) {
    this.#parts = parts;
    this.redactor = parts.secrets.redactor;
    this.#isAllowed = isAllowed;
  }

  static async create(parts: ScanParts): Promise<Scan> {
    const { paths } = parts.settings.allow;
    return new Scan(parts, paths.length > 0 ? await pathMatcher(paths, parts.cwd) : undefined);
  }

  get hasDenied(): boolean {
    return this.#parts.memory.read().denied;
  }

  addScanners(scanners: readonly Scanner[]): void {
    this.scanners.push(...readyScanners(scanners, this.#parts.settings, this.#parts.cwd));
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
    const files = this.#isAllowed ? filesShown(call, this.#parts.cwd) : [];
    return files.length === 0 || !files.every((file) => this.#isAllowed?.(file));
  }

  async result(job: ScanJob): Promise<Scanned> {
    const { call, result, scanners, replace } = job;
    const policy = feasible(job);
    const looks = this.looksForSecrets(call, policy);
    const redacting = looks && policy.secrets !== "warn";
    const scanned: Scanned = { result, findings: [], isClean: redacting };
    if (redacting) scanned.redact = (text) => this.clean(text);
    const objections: Objection[] = [];
    const withhold = (reason: string): Scanned => ({ ...scanned, withheld: say.resultWithheld(reason) });
    try {
      const found = looks ? await this.#redact(job, scanned) : undefined;
      scanned.findings.push(...this.#copied(call));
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
      if (redacting) scanned.result = this.#masked(result);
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

  /** For a result that an error of ours kept from being judged: it passes, but its secrets do not. Never rejects. */
  async salvage(job: Omit<ScanJob, "scanners">): Promise<ToolResult> {
    const result = wellFormed(readable(job.result));
    const scanned = await this.result({ ...job, result, scanners: [] }).catch(() => undefined);
    if (scanned?.withheld) return { content: [textBlock(scanned.withheld.message)], isError: true };
    return scanned && scanned.result !== result ? scanned.result : job.result;
  }

  async redactFullOutput(file: string, redact: (text: string) => Promise<string>): Promise<void> {
    if (await redactFile(file, redact))
      this.#parts.memory.update(({ redactedOutputs }) => keep(redactedOutputs, file, true, MAX_REDACTED_OUTPUTS));
  }

  update<Update>(call: ToolCall, update: Update, policy: ScanPolicy): Update {
    return policy.secrets !== "warn" && this.looksForSecrets(call, policy) ? this.#masked(update) : update;
  }

  #masked<Value>(value: Value): Value {
    return mapStrings(readable(value), (text) => this.redactor.mask(text));
  }

  /** Also tells `scanned` how other texts of this call are redacted alike. */
  async #redact({ call, result, fullOutputFile }: ScanJob, scanned: Scanned) {
    const { cwd, secrets, own, replay } = this.#parts;
    secrets.recall();
    const isOwn = own.testFor(call);
    const keepOwn = (value: string): boolean => {
      const kept = isOwn(value);
      if (kept) scanned.isClean = false;
      return kept;
    };
    const hints: RedactHints = replay ? {} : { keep: keepOwn, whole: wholeOf(call, cwd, fullOutputFile) };
    const { content, details, structuredContent } = result;
    const { value, kinds } = await this.redactor.redactValue(
      [content, structuredContent, details] as const,
      undefined,
      hints,
    );
    scanned.redact &&= async (text) => (await this.redactor.redactValue(text, undefined, hints)).value;
    if (kinds.length === 0) return undefined;
    if (!replay) secrets.noteShown(call, readable([value[0], value[1]]));
    return { result: { ...result, content: value[0], structuredContent: value[1], details: value[2] }, kinds };
  }

  #copied(call: ToolCall): Finding[] {
    const {
      secrets: { cwd },
      memory,
    } = this.#parts;
    const files = copiesOf(Object.keys(memory.read().redactedOutputs), call, cwd);
    return files.length > 0 ? [say.placeholderCopied(files.map((file) => shortPath(cwd, file)))] : [];
  }

  #planted(call: ToolCall, { content, structuredContent }: ToolResult) {
    // The structured data of a shell or a read repeats its text; that of other tools can hold more.
    const more =
      shellOf(call) || isReader(call)
        ? []
        : stringsIn(readable([structuredContent, content.filter((block) => block?.type === "resource")]));
    const text = more.length > 0 ? [textOf(content), ...more].join("\n") : textOf(content);
    const hits = findPlantedInstructions(text);
    return hits[0] && { hits, finding: say.plantedInstructions(hits, text.slice(hits[0].start, hits[0].end)) };
  }
}
