import { changesFolder, programKind, wordList } from "@toolsense/shell-parse";
import { NOT_PERMITTED } from "../causes.ts";
import { linesOf, ownError } from "../hidden/diagnostics.ts";
import {
  answersWith,
  asksQuestion,
  cleansUp,
  confirmsRemoval,
  discardsErrors,
  edits,
  onlyImports,
  onlyLooks,
  runsUntilStopped,
  triesProgram,
} from "../shell/intent.ts";
import { checkKind } from "../shell/purpose.ts";
import { type Program, type ShellLine, saysText, welcomes } from "../shell/shell-line.ts";
import { closedPipe } from "./closed-pipe.ts";
import { codesOf, type Exit, exitsOf } from "./exits.ts";

/** One command's failure, in its place in the line. */
interface Failure {
  shellLine: ShellLine;
  exit: Exit;
  program: Program;
  /** The command, and then each whose status stands in for it: the end of its pipeline, the holder of its `$(…)`. */
  outward: Program[];
  /** The commands after the `||` that answers it. */
  fallbacks: Program[];
}
type Reason = (failure: Failure) => boolean;

/** Of the commands that only look, those that work on their input, so that a failure means more than its absence. */
const converts = ({ name, kind, args }: Program): boolean =>
  kind === "viewer" && programKind(name) === "viewer"
    ? !/^(?:\w?cat|head|tail|less|\w*grep|rg|diff|read)$/.test(name) && !(name === "sed" && args[0] === "-n")
    : name === "date" || name === "gh";
const doesNothing = wordList("true false : exit return continue break sleep");
const SAYS_FAILED = /fail|error|could ?n[o']t|cannot|broke|wrong|invalid|bad\b|[❌✗]/i;
const SAYS_ABSENT = /\b(?:no|not|none|absent|missing|unavailable|unknown|unset|empty|down|n\/a)\b/i;
const NOTHING_TO_DO =
  /no such|not found|does not exist|not (?:running|mounted|installed)|no (?:server|process|stash|\w+ in progress)/i;

function outwardFrom(shellLine: ShellLine, program: Program): Program[] {
  const { command } = program;
  const next =
    command.exit === "substitution"
      ? shellLine.programs
          .slice(0, shellLine.programs.indexOf(program))
          .findLast((holder) => holder.command.place.step > command.place.step)
      : shellLine.downstream(program).at(-1);
  // The steps of the commands rise, so this ends.
  return next && next.command.place.step > command.place.step ? [program, ...outwardFrom(shellLine, next)] : [program];
}

function fallbacksOf({ programs }: ShellLine, outward: readonly Program[]): Program[] {
  const answered = outward.find(({ command }) => command.exit === "or" || command.before === "||");
  const start = programs.findIndex(
    ({ command }) => answered && command.after === "||" && command.place.step > answered.command.place.step,
  );
  const end = programs.findIndex(
    ({ command }, at) => at > start && command.after !== "||" && command.exit !== "substitution",
  );
  return start < 0 ? [] : programs.slice(start, end < 0 ? undefined : end);
}

const saidBy = (fallbacks: readonly Program[]): string =>
  fallbacks.flatMap(({ name, args }) => (saysText(name) ? args : [])).join(" ");

/** A function of the line ends as its last command does. */
const isAnswer: Reason = ({ shellLine, program, exit }) => {
  const defined = shellLine.run.script?.bindings.find(({ kind, name }) => kind === "function" && name === program.name);
  const last =
    defined && shellLine.programs.findLast(({ command }) => command.place.scope?.step === defined.place.step);
  return answersWith(last ?? program, exit.exitCode);
};

/** `find -exec grep … {} +` ends with 1 when grep finds nothing. */
const passesOnAnswer: Reason = ({ shellLine, program, exit }) =>
  program.name === "find" &&
  program.args.includes("+") &&
  ownError(shellLine, program) === undefined &&
  shellLine.programs.some((other) => other.helpers.includes("find") && answersWith(other, exit.exitCode));

/** `timeout 5 tail -f log` and `timeout 10 npm run dev` can end in no other way. */
const ranOutItsTime: Reason = ({ program, exit }) => exit.exitCode === 124 && runsUntilStopped(program);

const isClosedPipe: Reason = ({ shellLine, program, exit }) => closedPipe(shellLine, program, exit.exitCode) !== "no";

/** `if cmd | tee log` tests `tee`, and so hides the failure. `if cmd | grep -q x` asks about `cmd`'s output. */
function testsOnlyItsViewer(shellLine: ShellLine, program: Program): boolean {
  const later = shellLine.downstream(program);
  return (
    later.at(-1)?.command.exit === "condition" &&
    later.every((stage) => stage.kind === "viewer" && !asksQuestion(stage))
  );
}

/** `cmd; [ $? -eq 2 ]` with that very code, or `cmd; [ $? -ne 0 ] && echo "rejected as expected"`. */
const isExpected: Reason = ({ shellLine: { programs }, program, exit }) => {
  const [test, next] = programs.slice(programs.indexOf(program) + 1);
  const compared = test && /^(?:test|\[\[?)$/.test(test.name) && /^\$\? (\S+) (\d+)/.exec(test.args.join(" "));
  if (!compared) return false;
  const [, operator = "", code] = compared;
  const fails = next !== undefined && SAYS_FAILED.test(saidBy([next]));
  return (
    (next !== undefined && welcomes(next, program)) ||
    (/^(?:-eq|==?)$/.test(operator) && Number(code) === exit.exitCode && !fails)
  );
};

/** `nvidia-smi 2>/dev/null`, with nothing to work on, only asks whether the program is there. */
const mayBeAbsent: Reason = ({ program, exit }) =>
  exit.exitCode === 127 &&
  discardsErrors(program) &&
  !checkKind(program) &&
  !program.command.program?.value.includes("/") &&
  program.args.every((arg) => arg.startsWith("-"));

/** `if cmd`, `while cmd`, `! cmd`, or `cmd && echo yes || echo no` where the line does not call "no" a failure. */
const isCondition: Reason = ({ shellLine, program, outward, fallbacks }) =>
  (outward.some(({ command }) => command.exit === "condition") && !testsOnlyItsViewer(shellLine, program)) ||
  (program.command.before === "&&" &&
    saysText(shellLine.programs[shellLine.programs.indexOf(program) + 1]?.name) &&
    !checkKind(program) &&
    /\w/.test(saidBy(fallbacks)) &&
    !SAYS_FAILED.test(saidBy(fallbacks)));

/** A look at something that may not be there: `node --version`, `ls x 2>/dev/null`, `cat x || echo none`. */
const isProbe: Reason = ({ shellLine, program, fallbacks }) => {
  const { name, kind, args, command } = program;
  const quiet = discardsErrors(program) || (/grep$/.test(name) && args.some((arg) => /^-[a-zA-Z]*s/.test(arg)));
  if (
    triesProgram(program) ||
    confirmsRemoval(shellLine, program) ||
    (onlyImports(program) && (quiet || command.before))
  )
    return true;
  if (name === "cd") return quiet && command.before === "&&";
  if (name === "source" || name === ".") return quiet || fallbacks.length > 0;
  if (onlyLooks(program) && !converts(program) && !edits(program) && command.stage === 0)
    return quiet || fallbacks.length > 0;
  const said = saidBy(fallbacks);
  return kind !== "task" && kind !== "tool" && SAYS_ABSENT.test(said) && !SAYS_FAILED.test(said);
};

/** A clean-up that found nothing to remove, or a folder that was there already. */
const foundNothingToDo: Reason = ({ shellLine, program, exit, fallbacks }) => {
  const { name, args } = program;
  // With these options, having nothing to do gives exit code 0.
  const tolerant = args.some((arg) => (name === "rm" ? /^-[a-zA-Z]*f/.test(arg) : name === "mkdir" && arg === "-p"));
  if (!cleansUp(program) || exit.exitCode > 128) return false;
  // zsh does not run a command whose glob matches nothing.
  if (args.some((arg) => shellLine.text.includes(`no matches found: ${arg}\n`))) return true;
  if (tolerant) return false;
  const foreseen = discardsErrors(program) || fallbacks.length > 0;
  const error = ownError(shellLine, program);
  if (error === undefined) return foreseen || (name.includes("kill") && !NOT_PERMITTED.test(shellLine.text));
  if (name === "mkdir" || name === "ln") return /exists/.test(error) && (foreseen || name === "mkdir");
  return NOTHING_TO_DO.test(error) || (foreseen && /not empty/.test(error));
};

/** `grep x *` and `wc -l *` stumble over folders, and do their work all the same. */
const onlyMetFolders: Reason = ({ shellLine, program }) => {
  const messages = [...linesOf(shellLine.text, program.name)];
  const met = messages.length > 0 && messages.every(({ message }) => message.endsWith(": Is a directory"));
  return met && ownError(shellLine, program) === undefined;
};

/** Whether a fallback does the failed command's work in another way, rather than report or tidy up after it. */
function takesOver(fallback: Program, { program, outward }: Failure): boolean {
  const { name, args, command } = fallback;
  if (!command.program) return outward.some((holder) => !holder.command.program) && !command.text.includes("$?");
  if (saysText(name))
    return (
      /substitution|pipe/.test(command.exit) ||
      command.redirects.some((r) => r.operator === ">" && !r.target.value.startsWith("/dev/"))
    );
  if (name === program.name && fallback.verb === program.verb) return true;
  if (doesNothing(name) || (cleansUp(fallback) && name !== "mkdir" && !cleansUp(program))) return false;
  const check = checkKind(program);
  if (check) return checkKind(fallback) === check || (check !== "tests" && fallback.kind === program.kind);
  const showsLog = args.some(
    (arg) => /\.(?:log|err)$/.test(arg) || program.command.redirects.some((r) => r.target.value === arg),
  );
  return !onlyLooks(fallback) || (!showsLog && (program.kind !== "task" || name === "cat"));
}

/** The fallback is then judged in its place. */
const hadAnotherWay: Reason = (failure) =>
  failure.fallbacks.some(
    (fallback) =>
      welcomes(fallback, failure.program) ||
      (codesOf(failure.shellLine, fallback).length > 0 && takesOver(fallback, failure)),
  );

/** The same command succeeded later: in a loop that runs until it does, or written out again in the same folder. */
const succeededLater: Reason = ({ shellLine, program, exit }) => {
  const later = exitsOf(shellLine).slice(exitsOf(shellLine).indexOf(exit));
  const at = later.findIndex(
    ({ exitCode, program: other }) => exitCode === 0 && other.command.text === program.command.text,
  );
  if (at < 0) return false;
  if (later[at]?.program === program) return shellLine.programs.some(({ name }) => name === "break" || name === "exit");
  const same = program.command.stage === 0 && !/[$`]/.test(program.command.text);
  return same && !later.slice(0, at).some((between) => changesFolder(between.program));
};

/** `source` ends as the last command of its file does, and `wait` with the signal that the line itself sent. */
const isNotItsOwn: Reason = ({ shellLine, program: { name, verb }, exit }) =>
  name === "wait"
    ? exit.exitCode > 128
    : /^(?:source|\.)$/.test(name) && !shellLine.text.includes(`${verb}: `) && !shellLine.text.includes(`: ${verb}`);

const REASONS = [
  isAnswer,
  passesOnAnswer,
  ranOutItsTime,
  isCondition,
  isExpected,
  isProbe,
  mayBeAbsent,
  isClosedPipe,
  foundNothingToDo,
  onlyMetFolders,
  hadAnotherWay,
  succeededLater,
  isNotItsOwn,
];

/** Whether an exit code other than 0 is part of how the line was meant to work. */
export function isForeseen(shellLine: ShellLine, exit: Exit): boolean {
  const outward = outwardFrom(shellLine, exit.program);
  const failure = { shellLine, exit, program: exit.program, outward, fallbacks: fallbacksOf(shellLine, outward) };
  return REASONS.some((reason) => reason(failure));
}
