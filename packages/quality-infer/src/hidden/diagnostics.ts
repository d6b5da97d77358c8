import { isSettled } from "../observed/endings.ts";
import { discardsErrors, isProbe, onlyLooks } from "../shell/intent.ts";
import { type Actor, isRunner, type Scene } from "../shell/scene.ts";
import { search } from "../signatures/index.ts";
import { lineAt } from "../text.ts";
import { clientError } from "./client-errors.ts";

/** A line of output that shows a failure, and the command that it is put down to. */
export interface Evidence {
  line: string;
  actor: Actor | undefined;
  /** The line is an error, but the command may have gone on to succeed. */
  doubtful?: boolean;
  /** The command itself exited 0. */
  swallowed?: boolean;
}

/** How many lines that start like a diagnostic are examined for each name. */
const MAX_CANDIDATES = 50;

const ERROR_WORDS =
  /\b(?:error|fatal|cannot|can't|couldn't|could not|unable|failed|invalid|illegal|unrecognized|unknown|unexpected|unmatched|unterminated|unbalanced|missing|denied|refused|no such|not (?:found|permitted|balanced|empty|a |in |recognized|specified)|requires an|stopped in|E\d{6}|you must|division by|is required|bad |extra |too many|timed out|expects|undefined|is a directory|file exists|no space|read-only|repetition|trailing backslash)|^\(\d+\) /i;
const ABOUT_A_PATH =
  /no such file|permission denied|not permitted|a directory|cannot (?:access|stat|open|find)|not found/i;
const HARMLESS =
  /^(?:warning|note|hint|info|debug|removing leading|creat(?:ed|ing) |ignoring)|\d: warning: |binary file|broken pipe|(?:write error|error writing)(?!.{0,200}no space)|standard output|stdout|\(23\) |setlocale|job control|process group|terminated|signal 13|file truncated/i;

/** The lines that start with `name: `, with or without a folder before it. */
export function* linesOf(text: string, name: string): Generator<{ line: string; message: string }> {
  const needle = name.includes("-") && text.includes(`${name} : `) ? `${name} : ` : `${name}: `;
  let index = text.indexOf(needle);
  for (let seen = 0; index >= 0 && seen < MAX_CANDIDATES; seen++) {
    const line = lineAt(text, index);
    const at = line.indexOf(needle);
    if (at === 0 || (at > 0 && /^\/(?:[\w.-]+\/)*s?bin\/$/.test(line.slice(0, at)))) {
      yield { line, message: line.slice(at + needle.length) };
    }
    index = text.indexOf(needle, index + needle.length);
  }
}

const operands = ({ args }: Actor): string[] => args.filter((arg) => arg !== "" && !/^-|^\.$/.test(arg));

function isOwnError(scene: Scene, actor: Actor, message: string): boolean {
  if (HARMLESS.test(message)) return false;
  const expands = actor.command.args.some((arg) => !arg.literal) || actor.helpers.includes("xargs");
  if (/: Is a directory$/.test(message) && (expands || /grep$/.test(actor.name))) return false;
  const named = operands(actor).filter((operand) => message.includes(operand));
  // `name: operand: reason` is an error in any language.
  if (!isRunner(actor) && named.length > 0 && /^[^:]+: \S/.test(message)) return true;
  if (!ERROR_WORDS.test(message)) return false;
  if (actor.helpers.length > 0 && message.includes(actor.name)) return true;
  const walks = /^(?:find|rg|du)$/.test(actor.name) || actor.args.some((arg) => /^-\w{0,4}[rR]/.test(arg));
  return !scene.foreign || named.length > 0 || expands || walks || !ABOUT_A_PATH.test(message);
}

/** The error message that this command printed. */
export function ownError(scene: Scene, actor: Actor): string | undefined {
  if (!actor.name || actor.name === "echo" || discardsErrors(actor)) return undefined;
  for (const name of [actor.name, ...actor.helpers]) {
    // make reports through its own signature, which tells an ignored error from a fatal one.
    if (name === "make" || name === "go") continue;
    for (const { line, message } of linesOf(scene.text, name)) {
      if (isOwnError(scene, actor, message) && !scene.echoed(line)) return line;
    }
  }
  return clientError(scene, actor);
}

const SHELL_PREFIX =
  /^(?:(?:\/[\w./-]{1,60}\/|-)?(?:ba|da|z|k|a|fi)?sh|\(eval\))(?::(?:[a-z.]+:)?\d+)?: (?:(?:-c: |eval: )?(?:[^\s:]{1,8} )?\d+ ?: )?|^\.{0,2}\/?[\w./-]{1,200}: (?:line|Zeile|ligne|línea|行) \d+ ?: |^[\w./-]{1,200}\.sh: \d+: /gm;

function shellSubject(scene: Scene, message: string): Actor | undefined {
  const parts = message.split(/ ?: /);
  const mentions = (word: string | undefined): boolean => word !== undefined && parts.includes(word);
  return scene.actors.find(
    ({ name, command }) =>
      mentions(command.program?.value) ||
      command.redirects.some((redirect) => mentions(redirect.target.value)) ||
      command.args.some((arg) => (!arg.literal || /^(?:cd|source|\.)$/.test(name)) && mentions(arg.value)) ||
      (/^\s*\d+ \w/.test(message) && command.text.length > 2 && message.includes(command.text)),
  );
}

/** `ls *.log 2>/dev/null | head` asks whether there are any. At the end of a line, a glob without a match costs nothing. */
const isLastLook = ({ actors }: Scene, actor: Actor): boolean =>
  actor.name === "ls" &&
  discardsErrors(actor) &&
  operands(actor).length === 1 &&
  actors.at(-1)?.command.pipeline === actor.command.pipeline;

/** The shell's own complaints, in any language: `bash: line 1: x: command not found`, `zsh:1: no matches found: *.go`. */
export function shellError(scene: Scene, excused: (actor: Actor) => boolean): Evidence | undefined {
  const { text, actors } = scene;
  const runner = actors.find(isRunner);
  if (!/sh:|\(eval\):/.test(text) && !(runner && text.includes(": line "))) return undefined;
  const diff = /^@@ -\d/m.test(text);
  let seen = 0;
  for (const match of text.matchAll(SHELL_PREFIX)) {
    if (seen++ === MAX_CANDIDATES) break;
    const line = lineAt(text, match.index);
    const message = line.slice(match[0].length);
    // A login shell signs as `-sh`, and so does a line that a diff removes.
    if (HARMLESS.test(message) || scene.echoed(line) || (diff && line.startsWith("-"))) continue;
    const actor = shellSubject(scene, message);
    if (actor && message.startsWith("no matches found") && isLastLook(scene, actor)) continue;
    // zsh abandons the rest of the line after a glob without a match, whatever was to become of the command.
    const abandoned = actor && message.startsWith("no matches found") && scene.fallback(actor)?.name !== "echo";
    if (actor && (abandoned || !excused(actor))) return { line, actor };
    if (actor || scene.foreign || runner?.kind === "inline") continue;
    if (!ERROR_WORDS.test(message) && !/\d ?: $/.test(match[0])) continue;
    // A script's step may have failed; but what passing tests print is theirs.
    if (!runner || !(search("passes", scene.report, 0) || search("ran", scene.report))) return { line, actor: runner };
  }
  return undefined;
}

/** PowerShell signs an error with the cmdlet's full name, whatever alias was typed, or with the error's category. */
const ERROR_RECORD =
  /^(?:(?:Get|Set|New|Remove|Copy|Move|Rename|Add|Invoke|Import|Start|Stop|Resolve|Write|ConvertFrom)-[A-Z]\w{1,30}|Invalid(?:Argument|Operation)|MethodInvocationException) ?: (?:\S|\n)/m;

function powershellError(scene: Scene): Evidence | undefined {
  const match = scene.run.dialect === "powershell" ? ERROR_RECORD.exec(scene.text) : null;
  // A failed request prints no page.
  if (scene.foreign && !(match?.index === 0 && scene.actors.some(({ name }) => /^(?:Invoke-|iwr$|irm$)/.test(name))))
    return undefined;
  const line = match ? lineAt(scene.text, match.index) : undefined;
  return line === undefined || scene.echoed(line) || line.startsWith("Get-Command")
    ? undefined
    : { line, actor: undefined };
}

/**
 * Whether another command of the same name is the likelier source of a line that names no operand of this one: the
 * line names one of its operands, or it does work where this one only looks.
 */
function belongsToTwin(scene: Scene, actor: Actor, line: string): boolean {
  const named = (twin: Actor): boolean =>
    operands(twin).some((operand) => operand.length > 3 && line.includes(operand));
  const explains = (twin: Actor): boolean => isProbe(twin) || (twin.hidden && ownError(scene, twin) === line);
  if (named(actor)) return false;
  const twins = scene.actors.filter((twin) => twin !== actor && twin.name === actor.name && explains(twin));
  return twins.some((twin) => named(twin) || (onlyLooks(actor) && !onlyLooks(twin) && !isProbe(twin)));
}

/** An error message of the shell or of one of the line's commands. With `all`, also of those that cannot be hidden. */
export function findDiagnostic(scene: Scene, all = false): Evidence | undefined {
  const excused = (actor: Actor): boolean =>
    isProbe(actor) || scene.recovered(actor) || (!all && isSettled(scene, actor));
  const fromShell = shellError(scene, excused);
  if (fromShell) return fromShell;
  for (const actor of scene.actors) {
    const line = all || actor.hidden ? ownError(scene, actor) : undefined;
    if (line !== undefined && !excused(actor) && !belongsToTwin(scene, actor, line)) return { line, actor };
  }
  return powershellError(scene);
}
