import type { Finding } from "@toolsense/envelope-types";
import type { RecordedCall, Returned, Verdict } from "@toolsense/harnesses/transcripts";
import { type ConfigInput, type Outcome, Pipeline, subjectOf, textOf } from "@toolsense/pipeline";
import { quote } from "@toolsense/quality-infer";
import { findPlaceholders } from "@toolsense/result-scan";
import { clip } from "@toolsense/support/text";
import { tookNothing } from "./failed-loss.ts";
import { cutOf, NO_FINDINGS, type PastCall } from "./history/call.ts";
import { cleanFindings } from "./history/stored.ts";
import { secretsIn } from "./secrets.ts";

const MAX_COMMAND_CHARS = 20_000;
const MAX_REMINDER_CHARS = 4000;
/** A text is redacted before it is shortened, and this much more of it is read, so that no secret is cut in two. */
const REDACTION_MARGIN = 10_000;

/**
 * Every check is on, whatever the user has switched off for live sessions; their rules and allow lists still apply.
 * Secrets are redacted rather than warned of, so that no detector can quote a part of one.
 */
const EVERY_CHECK: ConfigInput = {
  enabled: true,
  injectReminders: true,
  excludedTools: [],
  safety: { mode: "destructive" },
  ending: { action: "notify" },
  missing: { action: "stop" },
  scan: { secrets: "redact", injection: "warn", failurePolicy: "warn" },
};

/** For a call whose result is not in the transcript, so that no check in it counts as passed. */
const NO_OUTPUT: Returned = { result: { content: [], isError: false }, context: { ending: "abort" } };

/** What the replay redacted had reached the model. A secret that stood only in the details had not. */
function asExposed(finding: Finding, { content }: Outcome): Finding[] {
  if (finding.code !== "secret-redacted") return [finding];
  if (finding.effect?.remind === false) return [];
  const text = textOf(content);
  const [placeholder = ""] = findPlaceholders(text);
  const at = text.indexOf(placeholder);
  const before = text.slice(Math.max(0, at - 60), at).replace(/^.*\n/s, "");
  const kinds = /\(.*\)/.exec(finding.message)?.[0];
  const message = `A secret reached the model${kinds ? ` ${kinds}` : ""}.`;
  return [{ code: "secret-exposed", severity: "warning", message, evidence: quote(before + placeholder) }];
}

const wordless = ({ code, severity, effect }: Finding): Finding => ({ code, severity, effect, message: "" });

/** Puts the calls of one thread of a session through a pipeline. */
export class Replay {
  readonly #pipeline: Pipeline;
  readonly #secrets: Map<string, string>;

  private constructor(pipeline: Pipeline, secrets: Map<string, string>) {
    this.#pipeline = pipeline;
    this.#secrets = secrets;
  }

  /** The secrets that it meets are added to `secrets`. */
  static async open(sessionId: string, secrets: Map<string, string>, tell: (message: string) => void): Promise<Replay> {
    // The summary says what is missing. Other notices are about the settings, or about a fault of ours.
    const onNotice = ({ message }: { message: string }) => /^\S+ is not installed\. /.test(message) || tell(message);
    return new Replay(await Pipeline.create({ replay: true, sessionId, config: EVERY_CHECK, onNotice }), secrets);
  }

  /** A call whose findings are not wanted keeps no text, and is only counted. */
  async judge(recorded: RecordedCall, file: string, isWanted: (findings: Finding[]) => boolean): Promise<PastCall> {
    const { session, tool, time, latencyMs, line } = recorded;
    const outcome = recorded.outcome();
    const verdict = await ("verdict" in outcome
      ? this.#complete(recorded, outcome.verdict, outcome.returned)
      : this.#replay(recorded, outcome));
    const { status, live } = verdict;
    const findings = verdict.findings.filter(({ code }) => recorded.ran || code !== "destructive-command");
    const call: PastCall = { session, tool, time, latencyMs, status, file, line, findings: NO_FINDINGS, live };
    if (!isWanted(findings)) {
      if (findings.length > 0) call.findings = findings.map(wordless);
      return call;
    }

    const command = await this.redacted(subjectOf(recorded), MAX_COMMAND_CHARS);
    const cut = ("kept" in outcome && outcome.kept) || cutOf(findings);
    // A slice keeps the whole text that it was cut from in memory. A clone does not.
    return Object.assign(call, structuredClone({ command, findings, reminder: verdict.reminder, cut }));
  }

  startTurn(prompt: string | undefined): void {
    this.#pipeline.startTurn(prompt);
  }

  /** The findings of a turn's last message. */
  async endTurn(message: string): Promise<Finding[]> {
    return (await this.#pipeline.endTurn({ message })).findings;
  }

  async redacted(text: string, max: number): Promise<string> {
    return clip(await this.#clean(text.slice(0, max + REDACTION_MARGIN)), max);
  }

  async #clean(text: string): Promise<string> {
    const clean = await this.#pipeline.scan.clean(text);
    if (clean !== text) await this.#noteSecrets(text);
    return clean;
  }

  async #noteSecrets(text: string): Promise<void> {
    for (const [secret, standIn] of await secretsIn(text)) this.#secrets.set(structuredClone(secret), standIn);
  }

  async #replay({ key, tool, input, action }: RecordedCall, { result, context }: Returned): Promise<Verdict> {
    // Findings quote a shortened command, in which half a secret would not be recognised.
    const safe = action.kind === "shell" ? { ...action, command: await this.#clean(action.command) } : action;
    const admission = await this.#pipeline.before({
      id: key,
      tool,
      input,
      action: safe,
      delegates: tool === "codemode",
    });
    const outcome = admission.blocked ?? (await admission.finish(result, context));
    const { status = "success", findings = [] } = outcome.awareness ?? {};
    if (findings.some(({ code }) => code === "secret-redacted")) await this.#noteSecrets(textOf(result.content));
    const isFailedLoss = ({ code, evidence = "" }: Finding): boolean =>
      code === "destructive-command" &&
      safe.kind === "shell" &&
      tookNothing(evidence, safe.command, {
        text: textOf(result.content),
        failed: status === "failure" && result.isError,
      });
    const told = findings.flatMap((finding) => (isFailedLoss(finding) ? [] : asExposed(finding, outcome)));
    return { status, findings: told, reminder: outcome.reminder, live: false };
  }

  /** A stored verdict does not say which checks passed, nor what the call could destroy, since the gate dealt with that. */
  async #complete(recorded: RecordedCall, verdict: Verdict, returned = NO_OUTPUT): Promise<Verdict> {
    const isLoss = ({ code }: Finding): boolean => code === "destructive-command";
    const needed =
      recorded.action.kind === "shell" ? returned : { ...returned, result: { ...returned.result, content: [] } };
    const replayed = recorded.ran ? (await this.#replay(recorded, needed)).findings : [];
    const losses = verdict.findings.some(isLoss) ? [] : replayed.filter(isLoss);
    return {
      ...verdict,
      findings: [...(await cleanFindings(verdict.findings, (text) => this.#clean(text))), ...losses],
      reminder: verdict.reminder && (await this.redacted(verdict.reminder, MAX_REMINDER_CHARS)),
    };
  }
}
