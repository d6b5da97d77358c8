import { isSettled } from "../observed/endings.ts";
import { discardsErrors, isProbe, onlyLooks, operands } from "../shell/intent.ts";
import { type Actor, isRunner, type Scene } from "../shell/scene.ts";
import { ERROR_WORDS, HARMLESS, SIGNS_AS } from "../signatures/general.ts";
import { lineAt } from "../text.ts";
import { clientError } from "./client-errors.ts";
import type { Evidence } from "./evidence.ts";
import { powershellError, shellError } from "./shell-errors.ts";

/** How many lines that start like a diagnostic are examined for each name. */
const MAX_CANDIDATES = 50;

const ABOUT_A_PATH =
  /no such file|permission denied|not permitted|a directory|cannot (?:access|stat|open|find)|not found/i;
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

function isOwnError(scene: Scene, actor: Actor, message: string): boolean {
  // ugrep ranks a file that it cannot read as a warning.
  if (HARMLESS.test(message) && !(onlyLooks(actor) && /^warning: .*: No such file/.test(message))) return false;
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
  for (const name of [actor.name, ...actor.helpers, ...(SIGNS_AS.get(actor.name) ?? [])]) {
    // make reports through its own signature, which tells an ignored error from a fatal one.
    if (name === "make" || name === "go") continue;
    for (const { line, message } of linesOf(scene.text, name)) {
      if (isOwnError(scene, actor, message) && !scene.echoed(line)) return line;
    }
  }
  return clientError(scene, actor);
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
  return powershellError(scene, excused);
}
