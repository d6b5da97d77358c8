import { parseShell } from "../parse.ts";
import type { SimpleCommand } from "../types.ts";

/** How many `fish -c` of one line are opened. */
const MAX_OPENED = 4;

/** fish joins commands with words. */
const asPosix = (code: string): string =>
  code
    .replace(/[;\n] *and /g, " && ")
    .replace(/[;\n] *or /g, " || ")
    .replace(/(?<=^|[;&|] ?)not /g, "! ");

/**
 * Replaces `fish -c CODE` by the commands of its code, where that reads as it would in a POSIX shell.
 * It is enough to tell who printed what, and not to judge safety.
 */
export function openFish(commands: readonly SimpleCommand[]): SimpleCommand[] {
  let opened = 0;
  return commands.flatMap((outer) => {
    const option = outer.name === "fish" ? outer.args.findIndex(({ value }) => /^-[il]?c$/.test(value)) : -1;
    const code = option < 0 ? undefined : outer.args[option + 1];
    if (!code || opened++ >= MAX_OPENED) return [outer];
    const script = parseShell(asPosix(code.value));
    if (script.problems.length > 0 || script.commands.some(({ name }) => name === "begin")) return [outer];
    return script.commands.map((inner) => ({
      ...inner,
      exit: inner.exit === "decides" ? outer.exit : inner.exit,
      // Negative, to stay apart from the pipelines of the line itself.
      pipeline: -(inner.pipeline * MAX_OPENED + opened),
      redirects: [...inner.redirects, ...outer.redirects],
    }));
  });
}
