import type { Finding } from "@toolsense/envelope-types";
import { changesFolder } from "@toolsense/shell-parse";
import { NOT_AUTHENTICATED, NOT_PERMITTED, RATE_LIMITED, TIMED_OUT } from "../causes.ts";
import { findDiagnostic } from "../hidden/diagnostics.ts";
import { findHiddenFailure } from "../hidden/failed-run.ts";
import type { Observation } from "../observe.ts";
import { endsInAnswer } from "../observed/failures.ts";
import { faultsFound, readTally } from "../prose/tally.ts";
import { cite, quote } from "../quote.ts";
import { asksQuestion } from "../shell/intent.ts";
import { checkKind, runsTests } from "../shell/purpose.ts";
import { isRunner, type ShellLine, saysText, shellLineOf } from "../shell/shell-line.ts";
import { closingLines } from "../shell/window.ts";
import { SAYS_PASSED } from "../signatures/general.ts";
import { hasSignature, search } from "../signatures/index.ts";

/** How many of the last lines may give the cause of a failure. */
const CAUSE_LINES = 25;

const SIGNALS: Record<number, string> = {
  129: "SIGHUP",
  130: "SIGINT",
  131: "SIGQUIT",
  132: "SIGILL",
  133: "SIGTRAP",
  134: "SIGABRT",
  135: "SIGBUS",
  136: "SIGFPE",
  137: "SIGKILL, often for lack of memory",
  138: "SIGBUS on macOS, SIGUSR1 on Linux",
  139: "SIGSEGV, a crash",
  143: "SIGTERM",
  152: "SIGXCPU, the limit on processor time",
  153: "SIGXFSZ, the limit on file size",
};
const KILLING_TIMEOUT = /\btimeout +(?:-k|--kill-after|(?:-s ?|--signal[= ])(?:SIG)?(?:KILL|9))/;
const SIGNAL_EXPLAINED =
  /Segmentation fault|Abort|Assertion|Bus error|Illegal instruction|Floating point|out of memory|SIG[A-Z]{3}/;
/** A program may log a timeout and fail for another reason. These lines end it. */
const GAVE_UP_WAITING = /^ssh: .*timed out|^(?:\w+\.)*(?:TimeoutError|TimeoutExpired|(?:Read|Connect)Timeout)\b/;

/** Whether the exit code is the answer of grep, diff, test or their like, rather than a failure of anything. */
function isAnswer(shellLine: ShellLine): boolean {
  const { exitCode } = shellLine.run;
  const sure = shellLine.programs.filter((program) => program.command.exit === "decides");
  // A loop ends with the exit code of its last turn, and a line that ends in a condition ends in `! command`.
  const last = shellLine.programs.at(-1);
  const deciding = last?.command.exit === "sequence" || last?.command.exit === "condition" ? [...sure, last] : sure;
  const asker = deciding.findLast(asksQuestion);
  if (!asker || exitCode !== (asker.helpers.includes("xargs") && exitCode === 123 ? 123 : 1)) return false;
  if (findDiagnostic(shellLine, true)) return false;
  const silent = /^(?:\S+ not found)?$/.test(shellLine.text.trim());
  if (!silent && findHiddenFailure(shellLine, true)) return false;
  // A filter that let lines through has found them, so under pipefail the code is that of an earlier stage.
  if (
    !silent &&
    asker.command.stage > 0 &&
    /grep$|^rg$/.test(asker.name) &&
    sure.some((a) => shellLine.downstream(a).includes(asker))
  )
    return asker.args.some((arg) => /^-\w*c/.test(arg)) && /^0$/m.test(shellLine.text);
  // Any other command of the chain may be the one that failed. Those that explain their failures have not.
  return deciding.every((program, index) => {
    if (asksQuestion(program)) return true;
    if (program.name === "false" || program.name === "exit") return false;
    const before = index < deciding.indexOf(asker);
    if (isRunner(program))
      return before ? program.kind === "tool" || (silent && !/\./.test(program.name + program.verb)) : silent;
    return before || silent || program.kind !== "client";
  });
}

function signalled(shellLine: ShellLine, code: number, signal: string): Finding {
  const explained = SIGNAL_EXPLAINED.test(shellLine.text.slice(-1_000));
  return {
    code: "killed",
    severity: "error",
    message: `Exit code ${code} means that the command was killed (${signal}). Its work and output are incomplete.`,
    suggestion: "Check what was left half done before running it again.",
    ...(explained && { effect: { confidence: 0.9, remind: false } }),
  };
}

/** The summary of a check that reads as a pass, where that check alone can have given the line its exit code. */
function greenSummary(shellLine: ShellLine): string | undefined {
  const [check, second] = shellLine.programs.filter(
    (program) =>
      program.command.exit === "decides" &&
      program.command.stage === 0 &&
      !changesFolder(program) &&
      !saysText(program.name),
  );
  if (!check || second || !checkKind(check) || shellLine.foreign) return undefined;
  const { report } = shellLine;
  const lines = closingLines(shellLine);
  const tally = readTally(lines);
  const green = tally.passed?.count ? tally.passed : lines.slice(0, 1).find(({ text }) => SAYS_PASSED.test(text));
  // What fails a run whose summary is clean is easily overlooked. Any other failure is plain to see.
  const verdict = search("verdicts", report);
  if (verdict) return hasSignature("thresholds", report, verdict.index) ? green?.text : undefined;
  return faultsFound(tally) || findHiddenFailure(shellLine, true) ? undefined : green?.text;
}

function explainedFailure(shellLine: ShellLine, code: number | undefined): Finding {
  const message = code === undefined ? "The command failed." : `The command exited with code ${code}.`;
  const last = shellLine.text.trimEnd().split("\n").slice(-CAUSE_LINES);
  const fetched = shellLine.programs.some(
    ({ name, hidden }) => !hidden && /^(?:curl|wget|https?|xh|gh|aws)$/.test(name),
  );
  const own = shellLine.foreign && !fetched ? [findDiagnostic(shellLine, true)?.line ?? ""] : last;
  // What a test run or a compiler prints about permissions and timeouts is about the code under test.
  const aboutCode = (line: string): boolean => /^\s*\d+ ?[|│]|^\S+:\d+:\d+: /.test(line);
  const lines = shellLine.programs.some((program) => isRunner(program) && runsTests(program))
    ? []
    : own.filter((l) => !aboutCode(l));
  const cause = (pattern: RegExp): string | undefined => lines.find((line) => pattern.test(line.slice(0, 400)));
  const limited = cause(RATE_LIMITED);
  if (limited)
    return {
      code: "rate-limited",
      severity: "error",
      message,
      evidence: quote(limited),
      effect: { confidence: 0.9, remind: false },
    };
  const denied = cause(NOT_AUTHENTICATED) ?? cause(NOT_PERMITTED);
  if (denied) return { code: "access-denied", severity: "error", message, evidence: quote(denied) };
  const late = shellLine.programs.some(isRunner) ? cause(GAVE_UP_WAITING) : cause(TIMED_OUT);
  if (late || (code === 28 && shellLine.programs.some((program) => program.name === "curl"))) {
    return { code: "timed-out", severity: "error", message: `${message} It timed out.`, effect: { remind: !late } };
  }
  const green = code === undefined ? undefined : greenSummary(shellLine);
  if (green) {
    return {
      code: "exit-code",
      severity: "error",
      message: `The summary looks like a pass, but the command exited with code ${code}: ${cite(green)}`,
      suggestion: "Do not report success. Find out what else failed.",
      evidence: quote(green),
      effect: { confidence: 0.5, remind: true },
    };
  }
  const evidence = quote(findHiddenFailure(shellLine, true)?.line ?? last.at(-1) ?? "");
  return { code: "exit-code", severity: "error", message, ...(evidence && { evidence }) };
}

/** A shell command that did not exit 0. The model is reminded only where the code's meaning is not plain to see. */
export function exitStatus({ shell }: Observation): Finding | undefined {
  if (!shell || (shell.exitCode === 0 && shell.ending === "exit")) return undefined;
  if (shell.ending === "abort") return { code: "aborted", severity: "error", message: "The command was aborted." };
  if (shell.ending === "timeout") {
    return { code: "timed-out", severity: "error", message: "The command timed out.", effect: { remind: false } };
  }
  const shellLine = shellLineOf(shell);
  const code = shell.exitCode;
  if (code === 124 ? /\bg?timeout\b/.test(shell.command) : code === 137 && KILLING_TIMEOUT.test(shell.command)) {
    return {
      code: "timed-out",
      severity: "error",
      message: `Exit code ${code} means that timeout stopped the command before it finished. The output is incomplete.`,
      suggestion: "If it should have finished, allow more time or run less at once.",
    };
  }
  // SIGPIPE: under pipefail, this is how a command ends when head has read enough.
  if (
    code === 141 &&
    shellLine.programs.some(({ name, command }) => command.stage > 0 && /^(?:head|grep)$/.test(name))
  ) {
    return undefined;
  }
  // git exits with 129 when it is called wrongly.
  const misused =
    code === 129 && shellLine.programs.some(({ name }) => name === "git") && !/Hangup/.test(shellLine.text);
  const signal = code === undefined || misused ? undefined : SIGNALS[code];
  if (code !== undefined && signal) return signalled(shellLine, code, signal);
  return (endsInAnswer(shellLine) ?? isAnswer(shellLine)) ? undefined : explainedFailure(shellLine, code);
}
