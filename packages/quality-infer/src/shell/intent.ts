import { wordList } from "@toolsense/shell-parse";
import { lazy } from "@toolsense/support/values";
import type { ShellRun } from "../observe.ts";
import { answers, endless } from "../signatures/answers.ts";
import { ONLY_IMPORTS } from "../signatures/general.ts";
import { isRunner, type Program, type ShellLine, saysText, shellLineOf } from "./shell-line.ts";

const questions = lazy(answers);
const endlessCommands = lazy(endless);

const spelledOut = ({ name, verb, args }: Program): string => `${name} ${verb} ${args.join(" ").slice(0, 400)} `;

/** Whether the command is a server or follows a log. */
export const runsUntilStopped = (program: Program): boolean =>
  endlessCommands().some((command) => command.test(spelledOut(program)));

/** Whether the command uses this exit code to say "no", "none" or "different". */
export function answersWith(program: Program, code: number | undefined): boolean {
  const said = spelledOut(program);
  // xargs turns the codes of what it runs into 123.
  const own = code === 123 && program.helpers.includes("xargs") ? 1 : code;
  return questions().some(([codes, command]) => codes.includes(own ?? 0) && command.test(said));
}

/** Whether the command only asks, and changes nothing. */
export const asksQuestion = (program: Program): boolean => answersWith(program, 1) && !tidies(program.name);

const looks =
  wordList(`ls ll tree stat file du df wc find fd pwd cd echo printf true : date ps whoami uname env basename dirname
  realpath readlink nproc hostname sysctl Get-ChildItem Get-Item Get-Process Get-Command Test-Path Write-Output Write-Host`);
const verbLooks = wordList(
  "status log diff show blame ls-files ls-tree rev-parse rev-list list get get-url symbolic-ref view describe",
);

export const onlyLooks = (program: Program): boolean =>
  looks(program.name) ||
  asksQuestion(program) ||
  program.kind === "viewer" ||
  (program.kind === "client" && (verbLooks(program.verb) || verbLooks(program.args[1])));

const tidies = wordList("rm rmdir unlink mkdir kill pkill killall unset unalias umount deactivate dropdb ln");

const verbTidies = wordList("rm rmi remove delete uninstall stop kill down prune drop kill-session kill-server");

/** Whether the command is there to make something be gone, or a folder be there. */
export const cleansUp = ({ name, kind, args }: Program): boolean =>
  tidies(name) ||
  ((kind === "client" || name === "tmux") &&
    args.slice(0, 3).some((arg) => verbTidies(arg) || (name === "git" && /^(?:-[dD]|--abort|--unset)$/.test(arg))));

/** `rm -r out; ls out` looks only to see that it is gone. */
export function confirmsRemoval({ programs }: ShellLine, program: Program): boolean {
  if (program.name !== "ls" && program.name !== "stat") return false;
  const last = programs.slice(0, programs.indexOf(program)).findLast(({ name }) => !saysText(name));
  const removed = last && /^(?:rm|rmdir|unlink)$/.test(last.name) ? operands(last) : [];
  return operands(program).length > 0 && operands(program).every((path) => removed.includes(path));
}

/** Whether the command only finds out if a program is there, and how it is called. */
export const triesProgram = (program: Program): boolean =>
  /^(?:which|type|command|hash|Get-Command)$/.test(program.name) ||
  /^(?:--?version|-V|version)$/.test(program.args.join(" ")) ||
  // For most programs, -v asks for more output.
  (program.args.join(" ") === "-v" &&
    /^(?:node|npm|pnpm|yarn|bun|ruby|php|perl|lua|docker|nginx|g?cc|go|tsc)$/.test(program.name)) ||
  program.args.at(-1) === "--help" ||
  (isRunner(program) && program.args.at(-1) === "-h");

/** Whether inline code only finds out if a module is installed. */
export const onlyImports = ({ kind, args }: Program): boolean =>
  kind === "inline" && args.some((arg) => ONLY_IMPORTS.test(arg));

export const discardsErrors = ({ command: { redirects } }: Program): boolean =>
  redirects.some(
    ({ target, fd, operator }, at) =>
      target.value === "/dev/null" &&
      (fd === 2 || operator === "&>" || redirects.slice(at + 1).some((r) => r.fd === 2)),
  );

/** Whether the line foresees that this command may fail: a look or a clean-up with a fallback, or a condition. */
export function isProbe(program: Program): boolean {
  const { exit } = program.command;
  const foreseen = exit === "or" || exit === "condition";
  // The text of a failed `x --version` shows that a program is missing, which the line may go on to need.
  if (triesProgram(program) && (foreseen || !/^-{0,2}(?:version|[vV]|help)$/.test(program.args.at(-1) ?? "")))
    return true;
  if (!foreseen) return false;
  return (
    cleansUp(program) || onlyImports(program) || (onlyLooks(program) && !/^(?:cd|curl|wget|gh|jq)$/.test(program.name))
  );
}

export function edits({ name, args, command }: Program): boolean {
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
  return shellLineOf(run).programs.some((program) =>
    failed
      ? !isRunner(program) &&
        (edits(program) || (program.kind === "utility" && program.command.before === "&&" && !onlyLooks(program)))
      : edits(program) || !onlyLooks(program),
  );
}

const waits = wordList("sleep wait watch Start-Sleep pg_isready ping nc wait-on wait-for-it");
const POLLED = /^(?:checks|wait|watch|rollout|is-active|ping)$|\/(?:health|ready|live|ping|status)\w{0,6}\/?$/;

/** Whether the line waits for something outside to change, so that repeating it is the point. */
export function isPolling(run: ShellRun): boolean {
  return shellLineOf(run).programs.some(
    ({ name, verb, kind, args }) =>
      waits(name) ||
      (name === "gh" && verb === "run") ||
      ((kind === "client" || kind === "viewer") && args.some((arg) => POLLED.test(arg.slice(-100)))),
  );
}

export const operands = ({ args }: Program): string[] => args.filter((arg) => arg !== "" && !/^-|^\.$/.test(arg));
