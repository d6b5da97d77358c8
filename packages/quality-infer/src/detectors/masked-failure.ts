import type { Finding } from "@toolsense/envelope-types";
import type { ExitRole } from "@toolsense/shell-parse";
import { NOT_AUTHENTICATED, NOT_PERMITTED, TIMED_OUT } from "../causes.ts";
import { findDiagnostic } from "../hidden/diagnostics.ts";
import type { Evidence } from "../hidden/evidence.ts";
import { findHiddenFailure } from "../hidden/failed-run.ts";
import { announcedFailure, reportedStatus, reportedTimeout } from "../hidden/reported-status.ts";
import { findSwallowedFailure } from "../hidden/swallowed.ts";
import { httpFailure } from "../http/failure.ts";
import type { Observation } from "../observe.ts";
import { type Ending, endingsOf } from "../observed/endings.ts";
import { observedFailures, quotationFor } from "../observed/failures.ts";
import { cite, quote } from "../quote.ts";
import { label, written } from "../shell/label.ts";
import { type Scene, saysText, sceneOf } from "../shell/scene.ts";

const HIDDEN_BY: Record<ExitRole, string> = {
  pipe: "the pipe hid",
  sequence: "a later command hid",
  or: "|| hid",
  condition: "a condition hid",
  substitution: "$(…) hid",
  background: "& hid",
  decides: "the line hid",
};
/** The most statuses that a finding holds. */
const MAX_STATUSES = 20;
const USAGE_ERROR = /^(?:error: )?(?:unknown|unrecognized|invalid) (?:(?:sub)?command|flag|option)/i;

function masked({ line, actor, swallowed }: Evidence): Finding {
  const role = swallowed ? "decides" : (actor?.command.exit ?? "decides");
  const how = role === "decides" ? "the line still exited 0" : `${HIDDEN_BY[role]} its exit code`;
  // In `find … -exec grep`, the error may be find's own.
  const helper = actor?.helpers.find((name) => line.startsWith(`${name}: `) && !line.includes(actor.name));
  const finding: Finding = {
    code: "masked-failure",
    severity: "error",
    message: `${helper ? `\`${helper}\`` : label(actor)} failed, but ${how}: ${cite(line)}`,
    suggestion: "Do not report success. Fix the failure, or say that it failed.",
    ...(line && { evidence: quote(line) }),
  };
  if (actor?.kind !== "client" && actor?.kind !== "viewer") return finding;
  if (NOT_AUTHENTICATED.test(line)) finding.effect = { status: "unauthorized" };
  else if (TIMED_OUT.test(line)) finding.effect = { status: "timeout" };
  return finding;
}

function errorOutput(message: string, line: string, suggestion: string): Finding {
  return {
    code: "error-output",
    severity: "warning",
    message: `${message}: ${cite(line)}`,
    suggestion,
    evidence: quote(line),
  };
}

function diagnosed(scene: Scene, evidence: Evidence): Finding {
  const { line, actor } = evidence;
  const status =
    /^gh: .*\(HTTP (\d{3})\)$|^HTTP (\d{3}): |^curl: \(22\) .*error: (\d{3})|^[\d: -]{20}ERROR (\d{3}): /.exec(line);
  if (status) return httpFailure({ status: Number(status.slice(1).find(Boolean)), line });
  const searches = actor && /^(?:find|fd|e?grep|rg|du|ls|tree|wc)$/.test(actor.name) && line.startsWith(actor.name);
  const otherLines = scene.text.split("\n", 200).some((other) => other && !other.startsWith(`${actor?.name}: `));
  if (
    searches &&
    otherLines &&
    (NOT_PERMITTED.test(line) || scene.actors.every((a) => a === actor || a.command.stage > 0))
  ) {
    return errorOutput(`${label(actor)} could not read everything`, line, "Do not take these results as complete.");
  }
  return masked(evidence);
}

/** The finding for failures that the shell reported. The output only supplies the quotation. */
function observed(scene: Scene, first: Ending, others: readonly Ending[]): Finding {
  const { actor, exitCode } = first;
  const evidence = quotationFor(scene, actor);
  const { line } = evidence;
  const all = endingsOf(scene);
  const statuses = (all.length > MAX_STATUSES ? [first, ...others].slice(0, MAX_STATUSES) : all).map(
    ({ actor, ...status }) => ({ ...status, command: written({ actor, ...status }) }),
  );
  const finding = diagnosed(scene, evidence);
  if (finding.code !== "masked-failure" && others.length === 0) return { ...finding, statuses };
  const timedOut = exitCode === 124 && actor.helpers.some((name) => /^g?timeout$/.test(name));
  const also = others.slice(0, 2).map((other) => ` So did \`${written(other)}\` (exit code ${other.exitCode}).`);
  const what = `\`${written(first)}\` ${timedOut ? "timed out" : "failed"} with exit code ${exitCode}`;
  // A line that prints the exit code of some program has usually set out to see it fail.
  const next = scene.actors[scene.actors.indexOf(actor) + 1];
  const sought = actor.kind === "unknown" && exitCode < 124 && next?.command.text.includes("$?") && saysText(next.name);
  return {
    ...masked(evidence),
    ...(timedOut && { code: "timed-out" }),
    message: `${what}, but ${HIDDEN_BY[actor.command.exit]} it${line ? `: ${cite(line)}` : "."}${also.join("")}`,
    statuses,
    ...(sought && others.length === 0 && { effect: { confidence: 0.9, remind: false } }),
  };
}

/** A command that failed although the line exited 0: behind a pipe, a `;` or `|| true`, or inside a script. */
export function maskedFailure({ shell }: Observation): Finding | undefined {
  if (shell?.ending !== "exit") return undefined;
  const [failure, ...others] = shell.statuses?.some(({ exitCode }) => exitCode) ? observedFailures(sceneOf(shell)) : [];
  if (failure) return observed(sceneOf(shell), failure, others);
  return shell.exitCode === 0 && shell.output !== "" ? inferred(sceneOf(shell)) : undefined;
}

/** The same from the output's text, for the commands whose status is not known. */
function inferred(scene: Scene): Finding | undefined {
  const reported = reportedTimeout(scene) ?? reportedStatus(scene);
  if (reported?.code === 124) {
    return {
      ...masked(reported),
      code: "timed-out",
      message: `${label(reported.actor)} timed out: ${cite(reported.line)}`,
    };
  }
  const diagnostic = findDiagnostic(scene);
  if (diagnostic) return diagnosed(scene, diagnostic);

  // A line that prints the exit code of some program has usually set out to see it fail.
  const sought = reported?.code && reported.code < 126 && reported.actor.kind === "unknown";
  const failure = findHiddenFailure(scene);
  const vouchedFor = reported?.code === 0 && failure?.actor === reported.actor;
  const printed = vouchedFor ? undefined : failure;
  if (printed && !printed.doubtful && !(sought && USAGE_ERROR.test(printed.line))) return masked(printed);
  if (sought) return { ...masked(reported), effect: { confidence: 0.9, remind: false } };
  const evidence =
    (reported?.code ? reported : undefined) ?? announcedFailure(scene) ?? printed ?? findSwallowedFailure(scene);
  if (!evidence?.doubtful) return evidence && masked(evidence);
  const advice = "Do not report success before checking whether this error matters.";
  return errorOutput(`${label(evidence.actor)} printed an error although the line exited 0`, evidence.line, advice);
}
