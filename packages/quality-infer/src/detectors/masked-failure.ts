import type { Finding } from "@toolsense/envelope-types";
import type { ExitRole } from "@toolsense/shell-parse";
import { NOT_AUTHENTICATED, NOT_PERMITTED, TIMED_OUT } from "../causes.ts";
import { type Evidence, findDiagnostic } from "../hidden/diagnostics.ts";
import { findHiddenFailure } from "../hidden/failed-run.ts";
import { announcedFailure, reportedStatus, reportedTimeout } from "../hidden/reported-status.ts";
import { findSwallowedFailure } from "../hidden/swallowed.ts";
import { httpFailure } from "../http/failure.ts";
import type { Observation } from "../observe.ts";
import { cite, quote } from "../quote.ts";
import { type Actor, type Scene, sceneOf } from "../shell/scene.ts";

const HIDDEN_BY: Record<ExitRole, string> = {
  pipe: "the pipe hid its exit code",
  sequence: "a later command hid its exit code",
  or: "|| hid its exit code",
  condition: "a condition hid its exit code",
  substitution: "$(…) hid its exit code",
  background: "it ran in the background",
  decides: "the line still exited 0",
};
const NAME_CHARS = 40;
const USAGE_ERROR = /^(?:error: )?(?:unknown|unrecognized|invalid) (?:(?:sub)?command|flag|option)/i;

function label(actor: Actor | undefined): string {
  if (!actor?.name) return "A command";
  const { name, verb, kind, args } = actor;
  const task = verb === "run" ? args[args.indexOf(verb) + 1] : undefined;
  const parts = kind === "utility" || kind === "inline" || (kind === "viewer" && name !== "git") ? [] : [verb, task];
  return `\`${quote([name, ...parts.filter((part) => part && /^[a-z][\w:-]*$/.test(part))].join(" "), NAME_CHARS)}\``;
}

function masked({ line, actor }: Evidence): Finding {
  const how = actor ? HIDDEN_BY[actor.command.exit] : HIDDEN_BY.decides;
  // In `find … -exec grep`, the error may be find's own.
  const helper = actor?.helpers.find((name) => line.startsWith(`${name}: `) && !line.includes(actor.name));
  const finding: Finding = {
    code: "masked-failure",
    severity: "error",
    message: `${helper ? `\`${helper}\`` : label(actor)} failed, but ${how}: ${cite(line)}`,
    suggestion: "Do not report success. Fix the failure, or say that it failed.",
    evidence: quote(line),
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

/** A command that failed although the line exited 0: behind a pipe, a `;` or `|| true`, or inside a script. */
export function maskedFailure({ shell }: Observation): Finding | undefined {
  if (shell?.exitCode !== 0 || shell.output === "") return undefined;
  const scene = sceneOf(shell);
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
