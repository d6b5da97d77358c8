import { baseName } from "@toolsense/shell-parse";
import type { Line } from "./lines.ts";
import { isShell, wordsOf } from "./names.ts";
import type { Report } from "./report.ts";
import { runsThroughSh } from "./roles.ts";
import { type Actor, endsFailure, isAway, isEchoed, type Scene } from "./scene.ts";
import type { MissingCommand } from "./types.ts";

type Attribution = Pick<MissingCommand, "optional" | "where" | "direct">;

const asksVersion = (args: string[]): boolean =>
  args.length <= 2 && /^(?:--?version|-[vV]|version|--help|-h)$/.test(args[0] ?? "");

const isProbe = (actor: Actor): boolean =>
  asksVersion(actor.args) && (actor.hasFallback || actor.exit === "or" || actor.exit === "condition");

function callersOf({ name, subcommand }: Report, scene: Scene): Actor[] {
  if (subcommand) {
    const { program, word } = subcommand;
    const callers = scene.actors.filter((actor) => actor.name === program && actor.args.includes(word));
    return callers.map((actor) => ({ ...actor, args: actor.args.slice(actor.args.indexOf(word) + 1) }));
  }
  const named = scene.actors.filter((actor) => actor.name === name || actor.wrappers.includes(name));
  const throughVariable = scene.actors.filter((actor) => actor.name === "");
  if (named.length > 0 || throughVariable.length === 0) return named;
  return scene.holds(name) ? throughVariable : [];
}

/** Markdown's backticks in a message, a pattern or a here-document, which the shell took for a command. */
function isProse(name: string, caller: Actor, { actors }: Scene): boolean {
  const isSentence = (arg: string): boolean => /\s/.test(arg.replace(/`[^`]*`/g, ""));
  const texts = actors.flatMap(({ name: program, args, input }) => [
    ...args.filter(
      (arg) => /^(?:git|gh|glab)$/.test(program) || (!/^(?:echo|printf)$/.test(program) && isSentence(arg)),
    ),
    ...input,
  ]);
  return caller.exit === "substitution" && texts.some((text) => text.includes(`\`${name}`));
}

function calledDirectly(report: Report, line: Line, callers: Actor[], scene: Scene): Attribution | undefined {
  const { name } = report;
  const [first] = callers;
  if (!first || first.args[0]?.startsWith("=") || callers.every(isProbe) || isProse(name, first, scene))
    return undefined;
  const succeeded =
    scene.exitCode === 0 && callers.every(({ exit, wrappers }) => exit === "decides" && wrappers.length === 0);
  if (isEchoed(scene, line) && !report.speaker) return undefined;
  if (succeeded && (scene.showsText || isEchoed(scene, line))) return undefined;
  // The local half of rsync or scp is there to complain when the remote half is not.
  const remote = /^(?:rsync: connection unexpectedly closed|lost connection)/m.test(line.after());
  // A line that only asks what is there, as `node -v; go version` does, wants no more than the answers.
  const surveys = scene.actors.length > 1 && scene.starters.every((actor) => asksVersion(actor.args));
  const optional = callers.every(
    (actor) => actor.hasFallback || (asksVersion(actor.args) && (actor.exit !== "decides" || surveys)),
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
function looksQuoted(report: Report, line: Line, scene: Scene): boolean {
  if (announcement(report.name, line) !== undefined) return false;
  const previous = line.before().slice(0, -1);
  if (TEST_PRINTED.test(previous.slice(previous.lastIndexOf("\n") + 1))) return true;
  // A run that fails says so after the message. What comes before it may be more of the same test's output.
  const tail = scene.output.slice(-2_000);
  const ending = `${line.after()}\n${tail.slice(Math.max(0, tail.indexOf(line.text)))}`;
  if (TESTS_PASSED.test(line.after()) || (scene.exitCode === 0 && TESTS_PASSED.test(ending)))
    return !TESTS_FAILED.test(ending);

  const { speaker = "" } = report;
  if (scene.exitCode !== 0 || !isShell(speaker) || baseName(speaker) === "sh") return false;
  const interactive = /^-?(?:bash|zsh)$/.test(speaker) && !report.numbered;
  return (interactive && !scene.starters.some(isAway)) || /^\s/.test(line.text) || scene.starters.every(runsThroughSh);
}

/** These go through a list of browsers or editors, none of which the run needs. */
const TRIES_SEVERAL = /^(?:xdg-open|open|sensible-(?:browser|editor|pager))$/;
/** What make says next when the recipe's line starts with `-`. */
const IGNORED_BY_MAKE = /^\s*g?make(?:\[\d+\])?: \[[^\n]*\] Error 127 \(ignored\)/;

/**
 * In a line that both prints stored text and runs a program (`cat old.log; make`), a message counts only if the line names
 * the program or the script that reported it, the exit status is 127, or the message closes a failed run.
 */
function startedByAnother(report: Report, line: Line, scene: Scene): Attribution | undefined {
  const { name } = report;
  const signer = report.speaker && !isShell(report.speaker) ? baseName(report.speaker) : undefined;
  if (signer && TRIES_SEVERAL.test(signer)) return undefined;
  const signing = signer ? scene.actors.filter((actor) => actor.name === signer && actor.role !== "shows") : [];
  const naming = scene.starters.filter((actor) => actor.mentions(name) || (signer && actor.mentions(signer)));
  const certain = [...signing, ...naming];
  const suspects = certain.length > 0 ? certain : scene.starters;
  if (suspects.length === 0 || report.onlyIfCalled || isEchoed(scene, line)) return undefined;

  if (scene.exitCode !== 127) {
    const here = certain.some((actor) => !isAway(actor));
    if (scene.showsText && !here && !endsFailure(scene, line)) return undefined;
    if (signing.length === 0 && looksQuoted(report, line, scene) && !(signer && here)) return undefined;
  }
  const announced = announcement(name, line) ?? "";
  const probed = [announced, ...naming.flatMap((actor) => actor.args)].some((text) => {
    const at = text.indexOf(`${name} --version`);
    return at >= 0 && /^[^;\n]*\|\|/.test(text.slice(at, at + 200));
  });
  if (probed) return undefined;

  const away = suspects.every(isAway) ? suspects[0]?.role : undefined;
  return {
    optional:
      suspects.every((actor) => actor.hasFallback) ||
      /\|\| *(?:true|:|exit 0)$/.test(announced) ||
      IGNORED_BY_MAKE.test(line.after()),
    where: report.where ?? (away === "container" || away === "remote" ? away : "local"),
    direct: false,
  };
}

/** Ties a message to the call that caused it. Nothing comes back for a quotation or a probe. */
export function attribute(report: Report, line: Line, scene: Scene): Attribution | undefined {
  // A function of the line is unknown to the programs that it starts, such as `xargs` and `timeout`.
  if (new RegExp(`(?:^|[\\s;&{])${report.name.replace(/[.+]/g, "\\$&")} ?\\(\\) *\\{`).test(scene.command))
    return undefined;
  const callers = callersOf(report, scene);
  return callers.length > 0 ? calledDirectly(report, line, callers, scene) : startedByAnother(report, line, scene);
}
