import type { ShellRun } from "../observe.ts";
import { words } from "../values.ts";
import { type Actor, isRunner, sceneOf } from "./scene.ts";

const answersWithOne =
  words(`grep egrep fgrep zgrep rg ag ack diff cmp colordiff sdiff test [ [[ (( which whereis type hash
  pgrep pidof lsof printenv expr findstr Select-String`);
const verbAnswersWithOne = words(
  `git:grep git:check-ignore git:show-ref git:merge-base git:config npm:outdated pnpm:outdated yarn:outdated`,
);

/** Whether the command uses exit code 1 to say "no", "none" or "different". */
export function asksQuestion({ name, verb, args }: Actor): boolean {
  if (answersWithOne(name) || verbAnswersWithOne(`${name}:${verb}`)) return true;
  const has = (pattern: RegExp): boolean => args.some((arg) => pattern.test(arg));
  if (name === "command") return has(/^-[vV]$/);
  if (name === "jq" || name === "yq") return has(/^-[a-z]{0,4}e[a-z]{0,4}$|^--exit-status$/);
  if (name === "git" && verb.startsWith("diff")) return has(/^--(?:quiet|exit-code|no-index)$/);
  if (name === "git") return /^(?:rev-parse|symbolic-ref|cat-file)$/.test(verb) && has(/^-[qe]$|^--quiet$/);
  return name === "nc" && has(/^-\w{0,4}z/);
}

const looks =
  words(`ls ll tree stat file du df wc find fd pwd cd echo printf true : date ps whoami uname env basename dirname
  realpath readlink`);
const verbLooks = words("status log diff show blame ls-files ls-tree rev-parse rev-list list get view describe");

export const onlyLooks = (actor: Actor): boolean =>
  looks(actor.name) ||
  asksQuestion(actor) ||
  actor.kind === "viewer" ||
  (actor.kind === "client" && (verbLooks(actor.verb) || verbLooks(actor.args[1])));

const tidies = words("rm rmdir mkdir kill pkill killall unset ln");

/** Whether the line foresees that this command may fail: a look or a clean-up with a fallback, or a condition. */
export function isProbe(actor: Actor): boolean {
  const { exit } = actor.command;
  if (/^(?:which|type|command|hash)$/.test(actor.name) || (isRunner(actor) && actor.args.at(-1) === "-h")) return true;
  if (exit !== "or" && exit !== "condition") return false;
  if (actor.args.length === 1 && /^(?:--?version|-[vV]|version)$/.test(actor.args[0] ?? "")) return true;
  return tidies(actor.name) || (onlyLooks(actor) && !/^(?:cd|curl|wget|gh|jq)$/.test(actor.name));
}

function edits({ name, args, command }: Actor): boolean {
  if (name === "tee" || name === "patch") return true;
  if (/^(?:sed|perl|yq|curl|wget)$/.test(name) && args.some((arg) => /^-\w{0,3}[ioOXd]|^--in-?place/.test(arg)))
    return true;
  if (name === "find" && args.includes("-delete")) return true;
  return command.redirects.some(
    ({ operator, target }) => operator.includes(">") && operator !== ">&" && !target.value.startsWith("/dev/"),
  );
}

/** Whether a run may have changed what a later call finds. Of a failed run, only its plain edits count. */
export function changesSomething(run: ShellRun, failed: boolean): boolean {
  return sceneOf(run).actors.some((actor) =>
    failed
      ? !isRunner(actor) &&
        (edits(actor) || (actor.kind === "utility" && actor.command.before === "&&" && !onlyLooks(actor)))
      : edits(actor) || !onlyLooks(actor),
  );
}

const waits = words("sleep wait watch Start-Sleep pg_isready ping nc wait-on wait-for-it");
const POLLED = /^(?:checks|wait|watch|rollout|is-active|ping)$|\/(?:health|ready|live|ping|status)\w{0,6}\/?$/;

/** Whether the line waits for something outside to change, so that repeating it is the point. */
export function isPolling(run: ShellRun): boolean {
  return sceneOf(run).actors.some(
    ({ name, verb, kind, args }) =>
      waits(name) ||
      (name === "gh" && verb === "run") ||
      ((kind === "client" || kind === "viewer") && args.some((arg) => POLLED.test(arg.slice(-100)))),
  );
}
