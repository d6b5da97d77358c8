import { quoteWord as quote } from "../dialects/dialect.ts";
import type { Report } from "./follow.ts";
import { HEAD_LENGTH, type Route, type ShellName } from "./route.ts";

/** The shell code that makes the reports. It uses builtins alone, and all of it runs in bash 3.2. */

/** A long loop runs at full speed after this many commands. */
const MAX_REPORTS = 2000;

export type StartupVariables = { BASH_ENV?: string | undefined; ZDOTDIR?: string | undefined };

/** The variables that make a shell read the recorder's folder. bash expands the value of its own. */
export const variablesFor = (folder: string): { BASH_ENV: string; ZDOTDIR: string } => ({
  BASH_ENV: `${folder}/.zshenv`.replace(/[$`\\]/g, "\\$&"),
  ZDOTDIR: folder,
});

/** A value that a profile has set in the meantime stays. */
const restore = (folder: string, own: StartupVariables): string =>
  Object.entries(variablesFor(folder))
    .map(([name, ours]) => {
      const value = own[name as keyof StartupVariables];
      return `[[ \${${name}-} != ${quote(ours)} ]] || ${value === undefined ? `unset ${name}` : `${name}=${quote(value)}`}`;
    })
    .join("; ");

/** bash expands the name in `BASH_ENV`, and does not look for it on the PATH. A failure in the file ends no shell. */
function readsOwnFile(name: string): string {
  const file = `"${name.replaceAll('"', '\\"').replace(/^~(?=\/)|^(?=[^/$]+$)/, (home) => (home ? "$HOME" : "./"))}"`;
  return `[[ ! -e ${file} ]] || . ${file} && { ((1)); } 2>/dev/null`;
}

/**
 * What bash reads as `BASH_ENV` and zsh as `.zshenv`. It hands the user's own variables back, reads each line's script,
 * and then the user's own file. In zsh it uses no function for that, since an `EXIT` trap would end with it.
 */
export function startupScript(folder: string, own: StartupVariables): string {
  const inZsh = `for __toolsense_file in ${quote(folder)}/*.line(N); do . "$__toolsense_file"; done
() { unset __toolsense_start __toolsense_file; } "$__toolsense_start"`;
  return `if [[ \${BASH_VERSINFO-} ]]; then
  __toolsense_start() {
    local file
    ${restore(folder, own)}
    unset -f __toolsense_start
    for file in ${quote(folder)}/*.line; do [[ ! -f $file ]] || . "$file"; done
  }
  { __toolsense_start "$_"; } 2>/dev/null
  ${own.BASH_ENV ? readsOwnFile(own.BASH_ENV) : ""}
else
  { __toolsense_start=("$_"); ${restore(folder, own)}; eval ${quote(inZsh)}; } 2>/dev/null
  if [[ -r \${ZDOTDIR-$HOME}/.zshenv ]]; then . "\${ZDOTDIR-$HOME}/.zshenv"; fi
fi
`;
}

/** The reports are appended to the line's own script, below this. */
const END_OF_SCRIPT = "\nreturn 0\n";

/** Whether this shell runs the line. A host may put lines of its own before it. */
const runs = (line: string, variable: string): string => `[[ $'\\n'\${${variable}-} == *$'\\n'${quote(line)} ]]`;

/** Makes the shell that runs `bash -c '…'` hand the recorder on to that bash. */
export const handOnScript = (line: string, folder: string): string =>
  `if ${runs(line, "BASH_EXECUTION_STRING")} || ${runs(line, "ZSH_EXECUTION_STRING")}; then
export BASH_ENV=${quote(variablesFor(folder).BASH_ENV)}; return 0; fi\n`;

/** Sets the traps in the shell that runs this line. */
export function lineScript(line: string, file: string, route: Route): string {
  const inBash = route.isOnePipeline ? lastReportOnly(file) : bashTraps(line, file, route);
  return `if ${runs(line, "BASH_EXECUTION_STRING")}; then\n${inBash}\nreturn 0; fi
${runs(line, "ZSH_EXECUTION_STRING")} || return 0\n${zshTraps(file, route)}${END_OF_SCRIPT}`;
}

/** The commonest line, `a | b`, needs no report but the last. */
function lastReportOnly(log: string): string {
  const report = `{ __toolsense=(last "$?" "\${PIPESTATUS[@]-}"); [[ ! -f ${quote(log)} ]] || builtin echo "\${__toolsense[@]}" >>${quote(log)} || :; } 2>/dev/null`;
  return `echo bash >>${quote(log)}\ntrap ${quote(report)} EXIT`;
}

/**
 * An `EXIT` trap is the only way to see a last pipeline. But it keeps bash from putting a last program in its own place,
 * which shows in signals and process ids, so it is set only where no shell ends in a program.
 * The state is an array because `set -a` exports no arrays, and `$_` is the last argument so that it stays.
 */
function bashTraps(line: string, log: string, { ending, subshellEndings }: Route): string {
  const trap = (kind: string) => `trap ${quote(`{ __toolsense ${kind} "$?" "\${PIPESTATUS[@]-}" "$_"; } 2>/dev/null`)}`;
  const inSubshells = subshellEndings.includes("pipeline") && !subshellEndings.includes("program");
  // Old versions lose PIPESTATUS in a trap, and with subshells to follow the trap also fires in files that the line reads.
  const mayReadStatuses =
    /PIPESTATUS/.test(line) || (subshellEndings.length > 0 && /(?:^|[;&|(\n]) *(?:source|\.) /.test(line));
  return `${mayReadStatuses ? "[[ $BASH_VERSION != [34].[0-3].* ]] || return 0" : ""}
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
function zshTraps(log: string, { ending, subshellEndings }: Route): string {
  if (ending === "program" || subshellEndings.includes("program")) return "";
  return `echo zsh >>${quote(log)}
typeset -ga __toolsense=("" 0)
__toolsense() {
  emulate -L zsh
  ((ZSH_SUBSHELL == 0)) && [[ -f ${quote(log)} ]] || return 0
  ((__toolsense[2] <= ${MAX_REPORTS})) || set -- stopped ""
  local id="0 $__toolsense[2] \${\${ZSH_DEBUG_CMD[1,${HEAD_LENGTH}]}%%[$'\\t\\n']*}"
  builtin printf '%s\\t%s\\t%s\\n' "$1 $2" "$__toolsense[1]" "$id" >>${quote(log)}
  __toolsense[1]=$id
}
TRAPDEBUG() {
  { __toolsense_status=("$? \${(j: :)pipestatus[@]}")
    ((++__toolsense[2] <= ${MAX_REPORTS})) || { __toolsense stopped; unfunction TRAPDEBUG; return 0; }
    [[ $ZSH_EVAL_CONTEXT != cmdarg:shfunc ]] || __toolsense next "\${__toolsense_status[@]}"; } 2>/dev/null
}
trap ${quote(`{ __toolsense last "$? \${(j: :)pipestatus[@]}"; } 2>/dev/null`)} EXIT
`;
}

/** Nothing comes back from a log that two shells wrote, as when one line runs twice at once. */
export function readLog(script: string): { shell: ShellName; reports: Report[]; whole: boolean } | undefined {
  const [shell, ...rows] = (script.split(END_OF_SCRIPT).at(-1) ?? "").split("\n").slice(0, -1);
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
      reports.push({ id, previous, depth: Number(id.split(" ", 1)[0]), command, status, statuses });
  }
  return { shell, reports, whole: !rows.some((row) => row.startsWith("stopped")) };
}
