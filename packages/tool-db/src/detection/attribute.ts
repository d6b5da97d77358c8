import { baseName } from "@toolsense/shell-parse";
import type { Line } from "./lines.ts";
import { isShell, wordsOf } from "./names.ts";
import { endsFailure, isAway, isEchoed, type ParsedCall, type ParsedRun } from "./parsed-run.ts";
import type { Report } from "./report.ts";
import { runsThroughSh } from "./roles.ts";
import type { MissingCommand } from "./types.ts";

type Attribution = Pick<MissingCommand, "optional" | "where" | "direct">;

const asksVersion = (args: string[]): boolean =>
  args.length <= 2 && /^(?:--?version|-[vV]|version|--help|-h)$/.test(args[0] ?? "");

const isProbe = (call: ParsedCall): boolean =>
  asksVersion(call.args) && (call.hasFallback || call.exit === "or" || call.exit === "condition");

function callersOf({ name, subcommand }: Report, parsed: ParsedRun): ParsedCall[] {
  if (subcommand) {
    const { program, word } = subcommand;
    const callers = parsed.calls.filter((call) => call.name === program && call.args.includes(word));
    return callers.map((call) => ({ ...call, args: call.args.slice(call.args.indexOf(word) + 1) }));
  }
  const named = parsed.calls.filter((call) => call.name === name || call.wrappers.includes(name));
  const throughVariable = parsed.calls.filter((call) => call.name === "");
  if (named.length > 0 || throughVariable.length === 0) return named;
  return parsed.holds(name) ? throughVariable : [];
}

/** Markdown's backticks in a message, a pattern or a here-document, which the shell took for a command. */
function isProse(name: string, caller: ParsedCall, { calls }: ParsedRun): boolean {
  const isSentence = (arg: string): boolean => /\s/.test(arg.replace(/`[^`]*`/g, ""));
  const texts = calls.flatMap(({ name: program, args, input }) => [
    ...args.filter(
      (arg) => /^(?:git|gh|glab)$/.test(program) || (!/^(?:echo|printf)$/.test(program) && isSentence(arg)),
    ),
    ...input,
  ]);
  return caller.exit === "substitution" && texts.some((text) => text.includes(`\`${name}`));
}

function calledDirectly(report: Report, line: Line, callers: ParsedCall[], parsed: ParsedRun): Attribution | undefined {
  const { name } = report;
  const [first] = callers;
  if (!first || first.args[0]?.startsWith("=") || callers.every(isProbe) || isProse(name, first, parsed))
    return undefined;
  const succeeded =
    parsed.exitCode === 0 && callers.every(({ exit, wrappers }) => exit === "decides" && wrappers.length === 0);
  if (isEchoed(parsed, line) && !report.speaker) return undefined;
  if (succeeded && (parsed.showsText || isEchoed(parsed, line))) return undefined;
  // The local half of rsync or scp is there to complain when the remote half is not.
  const remote = /^(?:rsync: connection unexpectedly closed|lost connection)/m.test(line.after());
  // A line that only asks what is there, as `node -v; go version` does, wants no more than the answers.
  const surveys = parsed.calls.length > 1 && parsed.starters.every((call) => asksVersion(call.args));
  const optional = callers.every(
    (call) => call.hasFallback || (asksVersion(call.args) && (call.exit !== "decides" || surveys)),
  );
  return { optional, where: report.where ?? (remote ? "remote" : "local"), direct: true };
}

const TESTS_PASSED = /\b\d{1,9} (?:passed|passing)\b|^(?:ok\s|OK\b|PASS\b|test result: ok|[ℹ#] pass \d)|, 0 failures/m;
const TESTS_FAILED = /\b[1-9]\d{0,8} (?:failed|failing|errors?|failures?)\b|^(?:FAIL|[ℹ#] fail [1-9])/m;
const TEST_PRINTED = /^\s*(?:console\.\w+|stdout \| .*|-+ Captured stdout .*)$/;

/** The line in which npm, make or `set -x` shows the command that it is about to run. */
function announcement(name: string, line: Line): string | undefined {
  const earlier = line.before().split("\n").slice(-40);
  return earlier.findLast(
    (text) => (/^[>$+] /.test(text) || text.startsWith(`${name} `)) && wordsOf(text).includes(name),
  );
}

/** Signs that a program which was run printed the message as mere text. */
function looksQuoted(report: Report, line: Line, parsed: ParsedRun): boolean {
  if (announcement(report.name, line) !== undefined) return false;
  const previous = line.before().slice(0, -1);
  if (TEST_PRINTED.test(previous.slice(previous.lastIndexOf("\n") + 1))) return true;
  // A run that fails says so after the message. What comes before it may be more of the same test's output.
  const tail = parsed.output.slice(-2_000);
  const ending = `${line.after()}\n${tail.slice(Math.max(0, tail.indexOf(line.text)))}`;
  if (TESTS_PASSED.test(line.after()) || (parsed.exitCode === 0 && TESTS_PASSED.test(ending)))
    return !TESTS_FAILED.test(ending);

  const { speaker = "" } = report;
  if (parsed.exitCode !== 0 || !isShell(speaker) || baseName(speaker) === "sh") return false;
  const interactive = /^-?(?:bash|zsh)$/.test(speaker) && !report.numbered;
  return (
    (interactive && !parsed.starters.some(isAway)) || /^\s/.test(line.text) || parsed.starters.every(runsThroughSh)
  );
}

/** These go through a list of browsers or editors, none of which the run needs. */
const TRIES_SEVERAL = /^(?:xdg-open|open|sensible-(?:browser|editor|pager))$/;
/** What make says next when the recipe's line starts with `-`. */
const IGNORED_BY_MAKE = /^\s*g?make(?:\[\d+\])?: \[[^\n]*\] Error 127 \(ignored\)/;

/**
 * In a line that both prints stored text and runs a program (`cat old.log; make`), a message counts only if the line names
 * the program or the script that reported it, the exit status is 127, or the message closes a failed run.
 */
function startedByAnother(report: Report, line: Line, parsed: ParsedRun): Attribution | undefined {
  const { name } = report;
  const signer = report.speaker && !isShell(report.speaker) ? baseName(report.speaker) : undefined;
  if (signer && TRIES_SEVERAL.test(signer)) return undefined;
  const signing = signer ? parsed.calls.filter((call) => call.name === signer && call.role !== "shows") : [];
  const naming = parsed.starters.filter((call) => call.mentions(name) || (signer && call.mentions(signer)));
  const certain = [...signing, ...naming];
  const suspects = certain.length > 0 ? certain : parsed.starters;
  if (suspects.length === 0 || report.onlyIfCalled || isEchoed(parsed, line)) return undefined;

  if (parsed.exitCode !== 127) {
    const here = certain.some((call) => !isAway(call));
    if (parsed.showsText && !here && !endsFailure(parsed, line)) return undefined;
    if (signing.length === 0 && looksQuoted(report, line, parsed) && !(signer && here)) return undefined;
  }
  const announced = announcement(name, line) ?? "";
  const probed = [announced, ...naming.flatMap((call) => call.args)].some((text) => {
    const at = text.indexOf(`${name} --version`);
    return at >= 0 && /^[^;\n]*\|\|/.test(text.slice(at, at + 200));
  });
  if (probed) return undefined;

  const away = suspects.every(isAway) ? suspects[0]?.role : undefined;
  return {
    optional:
      suspects.every((call) => call.hasFallback) ||
      /\|\| *(?:true|:|exit 0)$/.test(announced) ||
      IGNORED_BY_MAKE.test(line.after()),
    where: report.where ?? (away === "container" || away === "remote" ? away : "local"),
    direct: false,
  };
}

/** Ties a message to the call that caused it. Nothing comes back for a quotation or a probe. */
export function attribute(report: Report, line: Line, parsed: ParsedRun): Attribution | undefined {
  // A function of the line is unknown to the programs that it starts, such as `xargs` and `timeout`.
  if (new RegExp(`(?:^|[\\s;&{])${report.name.replace(/[.+]/g, "\\$&")} ?\\(\\) *\\{`).test(parsed.command))
    return undefined;
  const callers = callersOf(report, parsed);
  return callers.length > 0 ? calledDirectly(report, line, callers, parsed) : startedByAnother(report, line, parsed);
}
