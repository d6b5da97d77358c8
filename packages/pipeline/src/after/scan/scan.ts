import type { Finding } from "@toolsense/envelope-types";
import { findPlantedInstructions, Redactor } from "@toolsense/result-scan";
import { parseShell, type SimpleCommand, viewsFiles } from "@toolsense/shell-parse";
import { realPath, statOf } from "@toolsense/support/paths";
import { mapStrings, messageOf, stringsIn } from "@toolsense/support/values";
import { holdsAsShown } from "../../before/placeholders.ts";
import { actionOf, isReader, pathsOf, shellOf } from "../../call/action.ts";
import { textOf } from "../../call/content.ts";
import type { ResultContext, ToolCall, ToolResult } from "../../call/types.ts";
import { type Matcher, pathMatcher } from "../../config/globs.ts";
import type { Config, ScanPolicy } from "../../config/types.ts";
import type { ScanControls } from "../../session/controls.ts";
import type { SessionMemory } from "../../session/memory.ts";
import * as say from "./findings.ts";
import { type Objection, type ReadyScanner, readyScanners, runScanners, type Scanner } from "./scanners.ts";

/** `grep -r` with only a pattern searches the project, and jq can print the environment. */
function isViewer({ name, args, redirects }: SimpleCommand): boolean {
  if (!viewsFiles(name) || redirects.length > 0 || !args.every(({ literal }) => literal)) return false;
  const has = (pattern: RegExp): boolean => args.some(({ value }) => pattern.test(value));
  if (name === "jq") return !has(/(?<![\w./])env\b|\$ENV/);
  const operands = args.filter(({ value }) => !value.startsWith("-"));
  return name !== "grep" || operands.length > 1 || !has(/^-[a-zA-Z]*[rR]|^--(?:dereference-)?rec|recurse$/);
}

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

/** The scans of one session, and the secrets that it has seen. */
export class Scan implements ScanControls {
  readonly redactor: Redactor;
  readonly scanners: ReadyScanner[] = [];
  revealed = false;
  readonly #memory: SessionMemory;
  readonly #cwd: string;
  readonly #settings: Config["scan"];
  readonly #isAllowed: Matcher | undefined;

  private constructor(cwd: string, settings: Config["scan"], memory: SessionMemory, isAllowed: Matcher | undefined) {
    this.#memory = memory;
    this.redactor = new Redactor({ allow: settings.allow.patterns.map((source) => new RegExp(source)) });
    this.#cwd = cwd;
    this.#settings = settings;
    this.#isAllowed = isAllowed;
  }

  static async create(cwd: string, settings: Config["scan"], memory: SessionMemory): Promise<Scan> {
    const { paths } = settings.allow;
    return new Scan(cwd, settings, memory, paths.length > 0 ? await pathMatcher(paths, cwd) : undefined);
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
    const files = this.#isAllowed ? this.#filesShown(call) : [];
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
    let { value, kinds } = await this.redactor.redactValue(parts);
    if (kinds.length === 0) return undefined;
    // Only now is it worth asking the file system where they came from.
    const [origin, ...others] = this.#filesShown(call);
    if (origin && others.length === 0 && holdsAsShown(origin, value[0], this.redactor))
      ({ value } = await this.redactor.redactValue(parts, origin));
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

  /** The files whose content a call shows, where it shows nothing else. */
  #filesShown(call: ToolCall): string[] {
    const shell = shellOf(call);
    const real = (given: string): string => realPath(this.#cwd, given);
    if (!shell) return actionOf(call).kind === "other" ? [] : pathsOf(call).map(real);
    const commands = shell.dialect === "posix" ? parseShell(shell.command).commands : [];
    if (!commands.every(isViewer)) return [];
    const shown = commands.map(({ args }) => args.map(({ value }) => real(value)).filter(statOf));
    return commands.every(({ stage }, index) => stage > 0 || shown[index]?.length) ? shown.flat() : [];
  }
}
