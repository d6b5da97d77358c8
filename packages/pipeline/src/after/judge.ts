import type { Awareness, Finding, OwnAwareness } from "@toolsense/envelope-types";
import { CallHistory, detect, type Observation, observe, readOwnAwareness, summarize } from "@toolsense/quality-infer";
import { clip } from "@toolsense/support/text";
import { isRecord, mapStrings, stringsIn } from "@toolsense/support/values";
import { actionOf, MAX_SUBJECT_CHARS, subjectOf } from "../call/action.ts";
import { prefixed, textBlock, withAwareness } from "../call/content.ts";
import type { OpenCall } from "../call/open-call.ts";
import type { JudgedResult } from "../call/shared-call.ts";
import type { Outcome, ResultContext, ToolCall, ToolResult } from "../call/types.ts";
import type { Config } from "../config/types.ts";
import { stepOf } from "../ending/step.ts";
import type { Step } from "../ending/work.ts";
import type { WorkLog } from "../ending/work-log.ts";
import type { SessionMemory } from "../session/memory.ts";
import type { MissingGuard, MissingVerdict } from "./missing.ts";
import { type FailureRules, isIgnored } from "./own-rules.ts";
import { composeReminder } from "./reminder.ts";
import { rescue } from "./rescue.ts";
import { emptyFile } from "./scan/full-output.ts";
import type { Scan, Scanned } from "./scan/scan.ts";

/** A subject is redacted before it is shortened, but only this much of it is read. */
const MAX_SUBJECT_READ = 20_000;

const FROM_SCANNERS = new Set(["scanner-warning", "scan-failed"]);
/** A missing command explains these when they rest on its own error line. */
const EXPLAINED = new Set(["masked-failure", "error-output"]);

export interface JudgeParts {
  config: Config;
  memory: SessionMemory;
  scan: Scan;
  missing: MissingGuard;
  rules: FailureRules;
  work: WorkLog;
  /** Reports a fault of ours or of a detector, once. */
  fault(where: string, error: unknown): void;
}

/** The steps after a call: scan, detect, merge the tool's own word, derive the envelope, write the reminder. */
export class Judge {
  readonly #parts: JudgeParts;

  constructor(parts: JudgeParts) {
    this.#parts = parts;
  }

  async result(open: OpenCall, result: ToolResult, context: ResultContext): Promise<JudgedResult> {
    const { call, shared } = open;
    const { scan, config } = this.#parts;
    const scanned = await scan.result({
      call,
      result,
      policy: shared.policy ?? config.scan,
      scanners: shared.scanners,
      replace: context.replace,
      fullOutputFile: context.fullOutputFile,
    });
    if (scanned.withheld) {
      await this.#attempt(
        "emptying the full output",
        () => context.fullOutputFile && emptyFile(context.fullOutputFile),
      );
      await this.#noteWork(open, result, undefined);
      return this.replacement(open, scanned.withheld, scanned.findings);
    }
    const found = await this.#attempt("judging a result", () => this.#inspect(open, scanned, context));
    const all = [...scanned.findings, ...open.known.findings, ...(found?.findings ?? [])];
    all.push(...(await this.#noteWork(open, result, found?.step)));
    const findings = all.filter((finding) => !isIgnored(config.ignore, call, finding));
    const meta = { ...open.meta, retries: found?.retries ?? 0 };
    const { awareness, subject } = await this.#envelope({ ...open, meta }, findings, found?.own);
    const notice = found?.guarded?.notice ?? open.known.notice;

    // A script parses what it is given, so only a scanner's warning may come between a tool and it.
    const objected = findings.some(({ code }) => FROM_SCANNERS.has(code));
    const nested = shared.parentId !== undefined;
    const reminder =
      nested && !objected ? undefined : composeReminder(awareness, { notice, quiet: open.quiet, config });
    const { content, details } = scanned.result;
    const outcome: Outcome = {
      ...scanned.result,
      content: reminder ? prefixed(content, reminder) : content,
      details: withAwareness(details, awareness),
      awareness,
      reminder,
      mustRead: objected,
      endRun: found?.guarded?.endRun || open.known.endRun,
    };
    const originalText =
      context.originalText && ((await scanned.redact?.(context.originalText)) ?? context.originalText);
    return {
      outcome,
      redactor: scan.redactor,
      subject,
      notice,
      originalText,
      step: found?.step,
      exitCode: found?.exitCode,
      statuses: found?.statuses,
    };
  }

  /** An error result of our own, for a call that did not run or whose result may not pass. */
  async replacement(open: OpenCall, main: Finding, others: Finding[] = []): Promise<JudgedResult> {
    const { awareness, subject } = await this.#envelope(open, [main, ...others], undefined);
    const { message, suggestion } = awareness.findings.find(({ code }) => code === main.code) ?? main;
    const text = `⛔ [toolsense] ${message}${suggestion ? `\n→ ${suggestion}` : ""}`;
    const outcome = { content: [textBlock(text)], details: { _awareness: awareness }, isError: true, awareness };
    return { outcome, redactor: this.#parts.scan.redactor, subject };
  }

  async #noteWork({ call, started }: OpenCall, { isError }: ToolResult, step: Step | undefined): Promise<Finding[]> {
    const note = () => started && this.#parts.work.after({ call, started, isError }, step);
    return (await this.#attempt("remembering a call", note)) ?? [];
  }

  async #subjectOf(call: ToolCall): Promise<string> {
    const subject = (await this.#attempt("describing a call", () => subjectOf(call))) ?? "";
    return clip(await this.#parts.scan.clean(subject.slice(0, MAX_SUBJECT_READ)), MAX_SUBJECT_CHARS);
  }

  async #inspect({ call, shared, outOfTurn }: OpenCall, scanned: Scanned, context: ResultContext) {
    const { result, redact } = scanned;
    const { memory, scan, missing, rules, config, fault } = this.#parts;
    const action = actionOf(call);
    const { exitCode, ending, statuses, cut } = context;
    const look = (seen: ToolResult, output: string | undefined): [Observation, Finding[]] => {
      const shell = action.kind === "shell" ? { ...action, output, exitCode, ending, statuses } : undefined;
      const observation = observe({ ...seen, toolName: call.tool, input: call.input, action, shell, cut });
      return [
        observation,
        detect(observation, { detectors: [...shared.detectors], onError: (error) => fault("a detector", error) }),
      ];
    };
    let [observation, findings] = look(
      result,
      context.output && redact ? await redact(context.output) : context.output,
    );
    if (!scanned.isClean && findings.length > 0) {
      // Findings go to the log, and a secret that a quotation has cut short can no longer be recognised.
      const { value, kinds } = await scan.redactor.redactValue([result, context.output] as const);
      if (kinds.length > 0) [observation, findings] = look(...value);
    }

    const { shell } = observation;
    const isWanted = (finding: Finding): boolean => !isIgnored(config.ignore, call, finding);
    const taught = shell && (await rules.check(shell, (text) => scan.clean(text)));
    if (taught) findings = [taught, ...findings.filter(({ evidence }) => evidence !== taught.evidence)];
    const guarded: MissingVerdict | undefined =
      shell && (await this.#attempt("the missing-command guard", () => missing.check(shell, { outOfTurn, isWanted })));
    if (guarded) {
      const isExplained = ({ code, evidence }: Finding): boolean =>
        EXPLAINED.has(code) && guarded.findings.some((own) => own.evidence?.slice(0, 60) === evidence?.slice(0, 60));
      findings = [...guarded.findings, ...findings.filter((finding) => !isExplained(finding))];
    }
    findings = findings.filter(isWanted);
    const rescued = await this.#attempt("reading the full output", () =>
      this.#fromFullOutput(observation, findings, context, redact),
    );
    if (rescued) findings.push(rescued);

    const { retries, finding: loop } = outOfTurn
      ? { retries: 0 }
      : memory.update(({ failures }) => new CallHistory(failures).record(observation, findings));
    if (loop) findings.push(loop);
    const { own, problems } = readOwnAwareness(isRecord(result.details) ? result.details._awareness : undefined);
    if (problems.length > 0) {
      findings.push({
        code: "invalid-awareness",
        severity: "info",
        message: clip(`Part of the tool's own _awareness was ignored: ${problems.join("; ")}`, 300),
      });
    }
    const step = await stepOf(observation, findings, (text) => scan.clean(text));
    return { step, findings, guarded, retries, own, exitCode: shell?.exitCode, statuses: shell?.statuses };
  }

  async #fromFullOutput(
    observation: Observation,
    findings: Finding[],
    { fullOutputFile: file }: ResultContext,
    redact: Scanned["redact"],
  ): Promise<Finding | undefined> {
    const { scan } = this.#parts;
    const rescued = await rescue({ observation, findings, file, clean: (text) => scan.clean(text) });
    if (file && redact) await scan.redactFullOutput(file, redact);
    return rescued;
  }

  async #envelope(
    { call, shared, meta }: OpenCall,
    found: Finding[],
    own: OwnAwareness | undefined,
  ): Promise<{ awareness: Awareness; subject?: string }> {
    const { scan, config } = this.#parts;
    const { thresholds } = config;
    const decided = shared.gate !== undefined && shared.gate.decision !== "allowed";
    if (found.length === 0 && !own && !decided) return { awareness: summarize([], { meta, thresholds }) };

    // Findings quote commands too, which may hold secrets.
    const subject = await this.#subjectOf(call);
    const cleaned = new Map<string, string>();
    for (const text of stringsIn([found, own])) cleaned.set(text, await scan.clean(text));
    const clean = <Value>(value: Value): Value => mapStrings(value, (text) => cleaned.get(text) ?? text);
    return { awareness: summarize(clean(found), { meta, own: clean(own), thresholds }), subject };
  }

  async #attempt<Value>(where: string, step: () => Value | Promise<Value>): Promise<Value | undefined> {
    try {
      return await step();
    } catch (error) {
      this.#parts.fault(where, error);
      return undefined;
    }
  }
}
