import { changesFolder } from "@toolsense/shell-parse";
import { NOT_PERMITTED } from "../causes.ts";
import { linesOf, ownError } from "../hidden/diagnostics.ts";
import { answersWith, cleansUp, discardsErrors, edits, onlyImports, onlyLooks, triesProgram } from "../shell/intent.ts";
import { checkKind } from "../shell/purpose.ts";
import { type Actor, type Scene, saysText, welcomes } from "../shell/scene.ts";
import { words } from "../values.ts";
import { closedPipe } from "./closed-pipe.ts";
import { codesOf, type Ending, endingsOf } from "./endings.ts";

/** One command's failure, in its place in the line. */
interface Failure {
  scene: Scene;
  ending: Ending;
  actor: Actor;
  /** The command, and then each whose status stands in for it: the end of its pipeline, the holder of its `$(…)`. */
  outward: Actor[];
  /** The commands after the `||` that answers it. */
  fallbacks: Actor[];
}
type Reason = (failure: Failure) => boolean;

/** Viewers that work on their input, and whose failure means more than that it is absent. */
const converts = words("jq yq gojq xmllint json.tool iconv base64 base32 sort join awk curl wget http gh");
const doesNothing = words("true false : exit return continue break sleep");
const SAYS_FAILED = /fail|error|could ?n[o']t|cannot|broke|wrong|invalid|bad\b|[❌✗]/i;
const SAYS_ABSENT = /\b(?:no|not|none|absent|missing|unavailable|unknown|unset|empty|down|n\/a)\b/i;
const NOTHING_TO_DO =
  /no such|not found|does not exist|not (?:running|mounted|installed)|no (?:server|process|stash|\w+ in progress)/i;

function outwardFrom(scene: Scene, actor: Actor): Actor[] {
  const { command } = actor;
  const next =
    command.exit === "substitution"
      ? scene.actors
          .slice(0, scene.actors.indexOf(actor))
          .findLast((holder) => holder.command.place.step > command.place.step)
      : scene.downstream(actor).at(-1);
  // The steps of the commands rise, so this ends.
  return next && next.command.place.step > command.place.step ? [actor, ...outwardFrom(scene, next)] : [actor];
}

function fallbacksOf({ actors }: Scene, outward: readonly Actor[]): Actor[] {
  const answered = outward.find(({ command }) => command.exit === "or" || command.before === "||");
  const start = actors.findIndex(
    ({ command }) => answered && command.after === "||" && command.place.step > answered.command.place.step,
  );
  const end = actors.findIndex(
    ({ command }, at) => at > start && command.after !== "||" && command.exit !== "substitution",
  );
  return start < 0 ? [] : actors.slice(start, end < 0 ? undefined : end);
}

const saidBy = (fallbacks: readonly Actor[]): string =>
  fallbacks.flatMap(({ name, args }) => (saysText(name) ? args : [])).join(" ");

/** A function of the line ends as its last command does. */
const isAnswer: Reason = ({ scene, actor, ending }) => {
  const defined = scene.run.script?.bindings.find(({ kind, name }) => kind === "function" && name === actor.name);
  const last = defined && scene.actors.findLast(({ command }) => command.place.scope?.step === defined.place.step);
  return answersWith(last ?? actor, ending.exitCode);
};

const isClosedPipe: Reason = ({ scene, actor, ending }) => closedPipe(scene, actor, ending.exitCode) !== "no";

/** `if cmd`, `while cmd`, `! cmd`, or `cmd && echo yes || echo no` where the line does not call "no" a failure. */
const isCondition: Reason = ({ scene, actor, outward, fallbacks }) =>
  outward.some(({ command }) => command.exit === "condition") ||
  (actor.command.before === "&&" &&
    saysText(scene.actors[scene.actors.indexOf(actor) + 1]?.name) &&
    !checkKind(actor) &&
    /\w/.test(saidBy(fallbacks)) &&
    !SAYS_FAILED.test(saidBy(fallbacks)));

/** A look at something that may not be there: `node --version`, `ls x 2>/dev/null`, `cat x || echo none`. */
const isProbe: Reason = ({ actor, fallbacks }) => {
  const { name, kind, args, command } = actor;
  const quiet = discardsErrors(actor) || (/grep$/.test(name) && args.some((arg) => /^-[a-zA-Z]*s/.test(arg)));
  if (triesProgram(actor) || (onlyImports(actor) && (quiet || command.before))) return true;
  if (name === "cd") return quiet && command.before === "&&";
  if (name === "source" || name === ".") return quiet || fallbacks.length > 0;
  if (onlyLooks(actor) && !converts(name) && !edits(actor) && command.stage === 0) return quiet || fallbacks.length > 0;
  const said = saidBy(fallbacks);
  return kind !== "task" && kind !== "tool" && SAYS_ABSENT.test(said) && !SAYS_FAILED.test(said);
};

/** A clean-up that found nothing to remove, or a folder that was there already. */
const foundNothingToDo: Reason = ({ scene, actor, ending, fallbacks }) => {
  const { name, args } = actor;
  // With these options, having nothing to do gives exit code 0.
  const tolerant = args.some((arg) => (name === "rm" ? /^-[a-zA-Z]*f/.test(arg) : name === "mkdir" && arg === "-p"));
  if (!cleansUp(actor) || ending.exitCode > 128) return false;
  // zsh does not run a command whose glob matches nothing.
  if (args.some((arg) => scene.text.includes(`no matches found: ${arg}\n`))) return true;
  if (tolerant) return false;
  const foreseen = discardsErrors(actor) || fallbacks.length > 0;
  const error = ownError(scene, actor);
  if (error === undefined) return foreseen || (name.includes("kill") && !NOT_PERMITTED.test(scene.text));
  if (name === "mkdir" || name === "ln") return /exists/.test(error) && (foreseen || name === "mkdir");
  return NOTHING_TO_DO.test(error) || (foreseen && /not empty/.test(error));
};

/** `grep x *` and `wc -l *` stumble over folders, and do their work all the same. */
const onlyMetFolders: Reason = ({ scene, actor }) => {
  const messages = [...linesOf(scene.text, actor.name)];
  const met = messages.length > 0 && messages.every(({ message }) => message.endsWith(": Is a directory"));
  return met && ownError(scene, actor) === undefined;
};

/** Whether a fallback does the failed command's work in another way, rather than report or tidy up after it. */
function takesOver(fallback: Actor, { actor, outward }: Failure): boolean {
  const { name, args, command } = fallback;
  if (!command.program) return outward.some((holder) => !holder.command.program) && !command.text.includes("$?");
  if (saysText(name))
    return (
      /substitution|pipe/.test(command.exit) ||
      command.redirects.some((r) => r.operator === ">" && !r.target.value.startsWith("/dev/"))
    );
  if (name === actor.name && fallback.verb === actor.verb) return true;
  if (doesNothing(name) || (cleansUp(fallback) && name !== "mkdir" && !cleansUp(actor))) return false;
  const check = checkKind(actor);
  if (check) return checkKind(fallback) === check || (check !== "tests" && fallback.kind === actor.kind);
  const showsLog = args.some(
    (arg) => /\.(?:log|err)$/.test(arg) || actor.command.redirects.some((r) => r.target.value === arg),
  );
  return !onlyLooks(fallback) || (!showsLog && (actor.kind !== "task" || name === "cat"));
}

/** The fallback is then judged in its place. */
const hadAnotherWay: Reason = (failure) =>
  failure.fallbacks.some(
    (fallback) =>
      welcomes(fallback, failure.actor) ||
      (codesOf(failure.scene, fallback).length > 0 && takesOver(fallback, failure)),
  );

/** The same command succeeded later: in a loop that runs until it does, or written out again in the same folder. */
const succeededLater: Reason = ({ scene, actor, ending }) => {
  const later = endingsOf(scene).slice(endingsOf(scene).indexOf(ending));
  const at = later.findIndex(
    ({ exitCode, actor: other }) => exitCode === 0 && other.command.text === actor.command.text,
  );
  if (at < 0) return false;
  if (later[at]?.actor === actor) return scene.actors.some(({ name }) => name === "break" || name === "exit");
  const same = actor.command.stage === 0 && !/[$`]/.test(actor.command.text);
  return same && !later.slice(0, at).some((between) => changesFolder(between.actor));
};

/** `source` ends as the last command of its file does, and `wait` with the signal that the line itself sent. */
const isNotItsOwn: Reason = ({ scene, actor: { name, verb }, ending }) =>
  name === "wait"
    ? ending.exitCode > 128
    : /^(?:source|\.)$/.test(name) && !scene.text.includes(`${verb}: `) && !scene.text.includes(`: ${verb}`);

const REASONS = [
  isAnswer,
  isCondition,
  isProbe,
  isClosedPipe,
  foundNothingToDo,
  onlyMetFolders,
  hadAnotherWay,
  succeededLater,
  isNotItsOwn,
];

/** Whether an exit code other than 0 is part of how the line was meant to work. */
export function isForeseen(scene: Scene, ending: Ending): boolean {
  const outward = outwardFrom(scene, ending.actor);
  const failure = { scene, ending, actor: ending.actor, outward, fallbacks: fallbacksOf(scene, outward) };
  return REASONS.some((reason) => reason(failure));
}
