import { baseName } from "@toolsense/shell-parse";
import { isSettled } from "../observed/exits.ts";
import { discardsErrors, operands } from "../shell/intent.ts";
import { isRunner, type Program, type ShellLine } from "../shell/shell-line.ts";
import { ERROR_WORDS, HARMLESS, START_UP_FILE } from "../signatures/general.ts";
import { search } from "../signatures/index.ts";
import { lineAt } from "../text.ts";
import type { Evidence } from "./evidence.ts";

/** How many lines that start like the shell's are examined. */
const MAX_CANDIDATES = 50;

const SHELL_PREFIX =
  /^(?:(?:\/[\w./-]{1,60}\/|-)?(?:ba|da|z|k|a|fi)?sh|\(eval\))(?::(?:[a-z.]+:)?\d+)?: (?:(?:-c: |eval: )?(?:[^\s:]{1,8} )?\d+ ?: )?|^\.{0,2}\/?[\w./-]{1,200}: (?:line|Zeile|ligne|línea|行) \d+ ?: |^[\w./-]{1,200}\.sh: \d+: /gm;

function shellSubject(shellLine: ShellLine, message: string): Program | undefined {
  const parts = message.split(/ ?: /);
  // The shell names a word as it expanded it, so only what follows the last expansion is the same.
  const mentions = (word = ""): boolean => {
    const end = word.replace(/^(?:.*(?:[)}`]|\$\w+)|~)(?=\/.)/s, "");
    return word !== "" && parts.some((part) => (end === word ? part === word : part.endsWith(end)));
  };
  return shellLine.programs.find(
    ({ name, command }) =>
      mentions(command.program?.value) ||
      command.redirects.some((redirect) => mentions(redirect.target.value)) ||
      command.args.some((arg) => (!arg.literal || /^(?:cd|source|\.)$/.test(name)) && mentions(arg.value)) ||
      (/^\s*\d+ \w/.test(message) && command.text.length > 2 && message.includes(command.text)),
  );
}

/**
 * Whether an error comes from code that the line did not run, such as a start-up file or an activation hook: it names
 * a file, a builtin or a command that is nowhere in the line. A script of the line may run what it likes.
 */
function isStartUpNoise({ run, programs }: ShellLine, prefix: string, message: string): boolean {
  const inLine = (word: string): boolean => run.command.includes(word);
  const [source = "", builtin = ""] = prefix.split(":");
  const file = /^(?:.*\/)?-?(?:(?:ba|da|z|k|a|fi)?sh|\(eval\))$/.test(source) ? undefined : source;
  if (file && START_UP_FILE.test(file)) return true;
  if (file && inLine(baseName(file))) return false;
  const scripted = programs.some(({ kind }) => kind === "task" || kind === "unknown");
  if (file) return !scripted || /\/\.[^./]|^\/(?:etc|opt|usr)\//.test(file);
  // zsh signs as `(eval)` and `zsh` only for the line itself and for what it evaluates.
  const own = source === "(eval)" || source.endsWith("zsh") || !programs.some(isRunner);
  const named = /^[a-z.]+$/.test(builtin)
    ? [builtin]
    : message.split(/ ?: /).filter((part) => /^[^\s`'"]+$/.test(part));
  const expands = /\$[({]?\w/.test(run.command) && !/\beval\b/.test(run.command);
  return own && !expands && named.length > 0 && !named.some((word) => inLine(baseName(word)));
}

/** `ls *.log 2>/dev/null | head` asks whether there are any. With a second operand, that one would go unlisted. */
const looksForAny = (program: Program): boolean =>
  program.name === "ls" && discardsErrors(program) && operands(program).length === 1;

/** The shell's own complaints, in any language: `bash: line 1: x: command not found`, `zsh:1: no matches found: *.go`. */
export function shellError(shellLine: ShellLine, excused: (program: Program) => boolean): Evidence | undefined {
  const { text, programs } = shellLine;
  const runner = programs.find(isRunner);
  if (!/sh:|\(eval\):/.test(text) && !(runner && text.includes(": line "))) return undefined;
  const diff = /^@@ -\d/m.test(text);
  let seen = 0;
  for (const match of text.matchAll(SHELL_PREFIX)) {
    if (seen++ === MAX_CANDIDATES) break;
    const line = lineAt(text, match.index);
    const message = line.slice(match[0].length);
    // A login shell signs as `-sh`, and so does a line that a diff removes.
    if (HARMLESS.test(message) || shellLine.echoed(line) || (diff && line.startsWith("-"))) continue;
    if (isStartUpNoise(shellLine, match[0], message)) continue;
    const program = shellSubject(shellLine, message);
    const unmatched = program && message.startsWith("no matches found");
    if (unmatched && looksForAny(program)) continue;
    // zsh does not run a command whose glob has no match, whatever its other operands would have shown.
    const abandoned = unmatched && shellLine.fallback(program)?.name !== "echo" && !isSettled(shellLine, program);
    if (program && (abandoned || !excused(program))) return { line, program };
    if (program || shellLine.foreign || runner?.kind === "inline") continue;
    if (!ERROR_WORDS.test(message) && !/\d ?: $/.test(match[0])) continue;
    // A script's step may have failed; but what passing tests print is theirs.
    if (!runner || !(search("passes", shellLine.report, 0) || search("ran", shellLine.report)))
      return { line, program: runner };
  }
  return undefined;
}

/** PowerShell signs an error with the cmdlet's full name, whatever alias was typed, or with the error's category. */
const ERROR_RECORD =
  /^(?:(?:Get|Set|New|Remove|Copy|Move|Rename|Add|Invoke|Import|Start|Stop|Resolve|Write|ConvertFrom)-[A-Z]\w{1,30}|Invalid(?:Argument|Operation)|MethodInvocationException) ?: (?:\S|\n)/m;

export function powershellError(shellLine: ShellLine, excused: (program: Program) => boolean): Evidence | undefined {
  const match = shellLine.run.dialect === "powershell" ? ERROR_RECORD.exec(shellLine.text) : null;
  // A failed request prints no page.
  if (shellLine.foreign && !(match?.index === 0 && shellLine.programs.some(({ name }) => name.startsWith("Invoke-"))))
    return undefined;
  const line = match ? lineAt(shellLine.text, match.index) : undefined;
  const program = shellLine.programs.find(({ name }) => name !== "" && line?.startsWith(name));
  return line === undefined || shellLine.echoed(line) || (program && excused(program)) ? undefined : { line, program };
}
