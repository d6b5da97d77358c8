import { quoteWord } from "../dialects/dialect.ts";
import type { Report } from "./follow.ts";
import { HEAD_LENGTH, type Route, type ShellName } from "./route.ts";

/** The shell code that makes the reports. It uses builtins alone, and all of it runs in bash 3.2. */

/** A long loop runs at full speed after this many commands. */
const MAX_REPORTS = 2000;

const quote = (text: string): string => quoteWord(text, "posix");

export type StartupVariables = { BASH_ENV?: string | undefined; ZDOTDIR?: string | undefined };

const restore = (own: StartupVariables): string =>
  (["BASH_ENV", "ZDOTDIR"] as const)
    .map((name) => (own[name] === undefined ? `unset ${name}` : `${name}=${quote(own[name])}`))
    .join("; ");

/** What bash reads as `BASH_ENV`. It hands the user's own variables back, and reads the user's own file last. */
export function bashStartup(folder: string, own: StartupVariables): string {
  const start = `__toolsense_start() {
  local file
  ${restore(own)}
  unset -f __toolsense_start
  for file in ${quote(folder)}/*.bash; do [[ ! -f $file ]] || . "$file"; done
}
{ __toolsense_start "$_"; } 2>/dev/null
`;
  if (!own.BASH_ENV) return start;
  // bash expands the name, and does not look for it on the PATH.
  const file = `"${own.BASH_ENV.replaceAll('"', '\\"').replace(/^~(?=\/)|^(?=[^/$]+$)/, (home) => (home ? "$HOME" : "./"))}"`;
  return `${start}[[ ! -e ${file} ]] || . ${file} && { ((1)); } 2>/dev/null\n`;
}

/** What zsh reads as `.zshenv`. An `EXIT` trap that a function sets would end with that function. */
export const zshStartup = (folder: string, own: StartupVariables): string => `{
  __toolsense_start=("$_")
  ${restore(own)}
  for __toolsense_file in ${quote(folder)}/*.zsh(N); do . "$__toolsense_file"; done
  () { unset __toolsense_start __toolsense_file; } "$__toolsense_start"
} 2>/dev/null
if [[ -r \${ZDOTDIR-$HOME}/.zshenv ]]; then . "\${ZDOTDIR-$HOME}/.zshenv"; fi
`;

/** A host may put lines of its own before the command. */
const onlyFor = (line: string, variable: string): string =>
  `[[ $'\\n'\${${variable}-} == *$'\\n'${quote(line)} ]] || return 0`;

/**
 * An `EXIT` trap is the only way to see a last pipeline. But it keeps bash from putting a last program in its own place,
 * which shows in signals and process ids, so it is set only where no shell ends in a program.
 * The state is an array because `set -a` exports no arrays, and `$_` is the last argument so that it stays.
 */
export function bashTraps(line: string, log: string, { ending, subshellEndings }: Route): string {
  const trap = (kind: string) => `trap ${quote(`{ __toolsense ${kind} "$?" "\${PIPESTATUS[@]-}" "$_"; } 2>/dev/null`)}`;
  const inSubshells = subshellEndings.includes("pipeline") && !subshellEndings.includes("program");
  // Old versions lose PIPESTATUS in a trap, and with subshells to follow the trap also fires in files that the line reads.
  const mayReadStatuses =
    /PIPESTATUS/.test(line) || (subshellEndings.length > 0 && /(?:^|[;&|(\n]) *(?:source|\.) /.test(line));
  return `${onlyFor(line, "BASH_EXECUTION_STRING")}
${mayReadStatuses ? "[[ $BASH_VERSION != [34].[0-3].* ]] || return 0" : ""}
echo bash >>${quote(log)}
__toolsense=("" 0 0)
__toolsense() {
  if ((++__toolsense[1] > ${MAX_REPORTS})); then set -- stopped ""; trap - DEBUG
  elif ((\${#FUNCNAME[@]} > 1)); then return 0; fi
  ${inSubshells ? `((BASH_SUBSHELL == __toolsense[2])) || ${trap("exit")} EXIT` : ""}
  local IFS=" " text=\${BASH_COMMAND:0:${HEAD_LENGTH}}
  set -- "\${*:1:$#-1}" "$__toolsense"
  __toolsense=("$BASH_SUBSHELL \${BASHPID-}.\${__toolsense[1]} \${text%%[$'\\t\\n']*}" "\${__toolsense[1]}" "$BASH_SUBSHELL")
  [[ ! -f ${quote(log)} ]] || builtin printf '%s\\t%s\\t%s\\n' "$@" "$__toolsense" >>${quote(log)} || :
}
declare -ft __toolsense
${subshellEndings.length > 0 ? "set -T" : ""}
${ending === "program" ? "" : `${trap("exit")} EXIT`}
${trap("next")} DEBUG
`;
}

/** Any trap keeps zsh from putting a last program in its own place, so a line in which it might is left alone. */
export function zshTraps(line: string, log: string, { ending, subshellEndings }: Route): string {
  if (ending === "program" || subshellEndings.includes("program")) return "";
  return `${onlyFor(line, "ZSH_EXECUTION_STRING")}
echo zsh >>${quote(log)}
typeset -ga __toolsense=("" 0)
__toolsense() {
  emulate -L zsh
  ((ZSH_SUBSHELL == 0 && __toolsense[2] <= ${MAX_REPORTS})) && [[ -f ${quote(log)} ]] || return 0
  ((++__toolsense[2] <= ${MAX_REPORTS})) || set -- stopped ""
  local id="0 $__toolsense[2] \${\${ZSH_DEBUG_CMD[1,${HEAD_LENGTH}]}%%[$'\\t\\n']*}"
  builtin printf '%s\\t%s\\t%s\\n' "$1 $2" "$__toolsense[1]" "$id" >>${quote(log)}
  __toolsense[1]=$id
}
TRAPDEBUG() {
  { __toolsense_status=("$? \${(j: :)pipestatus[@]}")
    [[ $ZSH_EVAL_CONTEXT != cmdarg:shfunc ]] || __toolsense next "\${__toolsense_status[@]}"; } 2>/dev/null
}
trap ${quote(`{ __toolsense last "$? \${(j: :)pipestatus[@]}"; } 2>/dev/null`)} EXIT
`;
}

/** Nothing comes back from a log that two shells wrote, as when one line runs twice at once. */
export function readLog(log: string): { shell: ShellName; reports: Report[]; whole: boolean } | undefined {
  const [shell, ...rows] = log.split("\n").slice(0, -1);
  if ((shell !== "bash" && shell !== "zsh") || rows.length === 0 || rows.includes(shell)) return undefined;
  const reports: Report[] = [];
  for (const row of rows) {
    const [words = "", previous = "", id = ""] = row.split("\t");
    const [kind, ...numbers] = words.trim().split(" ");
    const [status = 0, ...statuses] = numbers.map(Number);
    const command = kind === "last" ? undefined : id.replace(/^\S+ \S+ /, "");
    // The report before is that of the `DEBUG` trap, which fires for the `EXIT` trap's own command.
    if (kind === "exit") Object.assign(reports.findLast(({ id }) => id === previous) ?? {}, { command: undefined });
    else if (kind !== "stopped")
      reports.push({ id, previous, depth: Number.parseInt(id, 10), command, status, statuses });
  }
  return { shell, reports, whole: !rows.some((row) => row.startsWith("stopped")) };
}
