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
import { type Exit, exitsOf } from "../observed/exits.ts";
import { observedFailures, quotationFor } from "../observed/failures.ts";
import { cite, quote } from "../quote.ts";
import { label, written } from "../shell/label.ts";
import { type ShellLine, saysText, shellLineOf } from "../shell/shell-line.ts";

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

function masked({ line, program, swallowed }: Evidence): Finding {
  const role = swallowed ? "decides" : (program?.command.exit ?? "decides");
  const how = role === "decides" ? "the line still exited 0" : `${HIDDEN_BY[role]} its exit code`;
  // In `find … -exec grep`, the error may be find's own.
  const helper = program?.helpers.find((name) => line.startsWith(`${name}: `) && !line.includes(program.name));
  const finding: Finding = {
    code: "masked-failure",
    severity: "error",
    message: `${helper ? `\`${helper}\`` : label(program)} failed, but ${how}: ${cite(line)}`,
    suggestion: "Do not report success. Fix the failure, or say that it failed.",
    ...(line && { evidence: quote(line) }),
  };
  if (program?.kind !== "client" && program?.kind !== "viewer") return finding;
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

function diagnosed(shellLine: ShellLine, evidence: Evidence): Finding {
  const { line, program } = evidence;
  const status =
    /^gh: .*\(HTTP (\d{3})\)$|^HTTP (\d{3}): |^curl: \(22\) .*error: (\d{3})|^[\d: -]{20}ERROR (\d{3}): /.exec(line);
  if (status) return httpFailure({ status: Number(status.slice(1).find(Boolean)), line });
  const searches =
    program && /^(?:find|fd|e?grep|rg|du|ls|tree|wc)$/.test(program.name) && line.startsWith(program.name);
  const otherLines = shellLine.text.split("\n", 200).some((other) => other && !other.startsWith(`${program?.name}: `));
  if (
    searches &&
    otherLines &&
    (NOT_PERMITTED.test(line) || shellLine.programs.every((a) => a === program || a.command.stage > 0))
  ) {
    return errorOutput(`${label(program)} could not read everything`, line, "Do not take these results as complete.");
  }
  return masked(evidence);
}

/** The finding for failures that the shell reported. The output only supplies the quotation. */
function observed(shellLine: ShellLine, first: Exit, others: readonly Exit[]): Finding {
  const { program, exitCode } = first;
  const evidence = quotationFor(shellLine, program);
  const { line } = evidence;
  const all = exitsOf(shellLine);
  const statuses = (all.length > MAX_STATUSES ? [first, ...others].slice(0, MAX_STATUSES) : all).map(
    ({ program, ...status }) => ({ ...status, command: written({ program, ...status }) }),
  );
  const finding = diagnosed(shellLine, evidence);
  if (finding.code !== "masked-failure" && others.length === 0) return { ...finding, statuses };
  const timedOut = exitCode === 124 && program.helpers.some((name) => /^g?timeout$/.test(name));
  const also = others.slice(0, 2).map((other) => ` So did \`${written(other)}\` (exit code ${other.exitCode}).`);
  const what = `\`${written(first)}\` ${timedOut ? "timed out" : "failed"} with exit code ${exitCode}`;
  // A line that prints the exit code of some program has usually set out to see it fail.
  const next = shellLine.programs[shellLine.programs.indexOf(program) + 1];
  const sought =
    program.kind === "unknown" && exitCode < 124 && next?.command.text.includes("$?") && saysText(next.name);
  return {
    ...masked(evidence),
    ...(timedOut && { code: "timed-out" }),
    message: `${what}, but ${HIDDEN_BY[program.command.exit]} it${line ? `: ${cite(line)}` : "."}${also.join("")}`,
    statuses,
    ...(sought && others.length === 0 && { effect: { confidence: 0.9, remind: false } }),
  };
}

/** A command that failed although the line exited 0: behind a pipe, a `;` or `|| true`, or inside a script. */
export function maskedFailure({ shell }: Observation): Finding | undefined {
  if (shell?.ending !== "exit") return undefined;
  const [failure, ...others] = shell.statuses?.some(({ exitCode }) => exitCode)
    ? observedFailures(shellLineOf(shell))
    : [];
  if (failure) return observed(shellLineOf(shell), failure, others);
  return shell.exitCode === 0 && shell.output !== "" ? inferred(shellLineOf(shell)) : undefined;
}

/** The same from the output's text, for the commands whose status is not known. */
function inferred(shellLine: ShellLine): Finding | undefined {
  const reported = reportedTimeout(shellLine) ?? reportedStatus(shellLine);
  if (reported?.code === 124) {
    return {
      ...masked(reported),
      code: "timed-out",
      message: `${label(reported.program)} timed out: ${cite(reported.line)}`,
    };
  }
  const diagnostic = findDiagnostic(shellLine);
  if (diagnostic) return diagnosed(shellLine, diagnostic);

  // A line that prints the exit code of some program has usually set out to see it fail.
  const sought = reported?.code && reported.code < 126 && reported.program.kind === "unknown";
  const failure = findHiddenFailure(shellLine);
  const vouchedFor = reported?.code === 0 && failure?.program === reported.program;
  const printed = vouchedFor ? undefined : failure;
  if (printed && !printed.doubtful && !(sought && USAGE_ERROR.test(printed.line))) return masked(printed);
  if (sought) return { ...masked(reported), effect: { confidence: 0.9, remind: false } };
  const evidence =
    (reported?.code ? reported : undefined) ??
    announcedFailure(shellLine) ??
    printed ??
    findSwallowedFailure(shellLine);
  if (!evidence?.doubtful) return evidence && masked(evidence);
  const advice = "Do not report success before checking whether this error matters.";
  return errorOutput(`${label(evidence.program)} printed an error although the line exited 0`, evidence.line, advice);
}
