import { quote } from "../quote.ts";
import type { Program } from "./shell-line.ts";

const NAME_CHARS = 40;
/** The longest command that is given in full. */
const COMMAND_CHARS = 60;

function nameOf({ name, verb, kind, args, command }: Program): string {
  const task = verb === "run" ? args[args.indexOf(verb) + 1] : undefined;
  const parts = kind === "utility" || kind === "inline" || (kind === "viewer" && name !== "git") ? [] : [verb, task];
  const named = parts.filter((part) => part && (kind === "task" ? /^[\w./][\w:./-]*$/ : /^[a-z][\w:-]*$/).test(part));
  return quote([name || command.assignments[0]?.name, ...named].join(" "), NAME_CHARS);
}

/** How a finding names a command: its program, and its subcommand or script. */
export const label = (program: Program | undefined): string => (program?.name ? `\`${nameOf(program)}\`` : "A command");

/** A command as written. It is never cut short, since half a secret could no longer be redacted. */
export function written({ command, program }: { command: string; program: Program }): string {
  const text = command.replace(/ 2>&1$/, "");
  return text.length <= COMMAND_CHARS && !text.includes("\n") ? quote(text) : nameOf(program);
}
