// Where a secret may be moved to, and what keeps a failed move from costing it.
import { isWithin } from "@toolsense/support/paths";
import { filesWritten, shortPath } from "../../after/scan/files.ts";
import type { Secrets, Traced } from "../../after/scan/secrets.ts";
import { actionOf } from "../../call/action.ts";
import type { ToolCall } from "../../call/types.ts";
import { isIgnored, repositoryOf } from "../../copies/git.ts";
import { removes } from "./file-change.ts";

/** Nothing outside a repository. Where git cannot say, a file counts as one that it would commit. */
async function gitStateOf(file: string): Promise<"ignored" | "committed" | undefined> {
  const top = repositoryOf(file);
  if (!top) return undefined;
  return (await isIgnored(top, file)) ? "ignored" : "committed";
}

/** Says whether secrets may go to files that do not hold them. It asks git once about each file. */
export function moveRule(cwd: string): (secret: Traced, target: string) => Promise<"outside" | "exposed" | undefined> {
  const states = new Map<string, ReturnType<typeof gitStateOf>>();
  const stateOf = (file: string): ReturnType<typeof gitStateOf> => {
    const state = states.get(file) ?? gitStateOf(file);
    states.set(file, state);
    return state;
  };
  return async ({ sources }, target) => {
    if (!isWithin(cwd, target)) return "outside";
    const state = await stateOf(target);
    if (state === "ignored") return undefined;
    // Once a secret has left a committed file for an ignored one, only the ignored one counts.
    const holders = sources.filter(({ present }) => present);
    for (const { file } of holders.length > 0 ? holders : sources)
      if (isWithin(cwd, file) && (state === undefined || (await stateOf(file)) === "committed")) return undefined;
    return "exposed";
  };
}

/**
 * Has a copy kept of each file with a secret that this call changes. After a failed move it objects to a call that would
 * take the secret out of its last file, since the model often sends both halves of a move at once.
 */
export async function guardLastCopy(call: ToolCall, secrets: Secrets, cwd: string): Promise<string | undefined> {
  const known = [...secrets.known()].filter(([, { files }]) => files.length > 0);
  const written = known.length > 0 ? filesWritten(call, cwd) : [];
  const isChanged = (file: string): boolean => written.some((each) => isWithin(each, file));
  const changed = written.length > 0 ? known.filter(([, { files }]) => files.some(isChanged)) : [];
  secrets.keepCopies(changed.flatMap(([, { files }]) => files.filter(isChanged)));
  const { kind } = actionOf(call);
  for (const [placeholder, { move }] of changed) {
    if (!move || !secrets.failedLately(move)) continue;
    if ((kind === "write" || kind === "edit") && !removes(placeholder, call.input, kind)) continue;
    const { sources = [] } = (await secrets.trace([placeholder], [move.to])).get(placeholder) ?? {};
    const holders = sources.filter(({ present }) => present).map(({ file }) => file);
    if (holders[0] && !holders.includes(move.to) && holders.every(isChanged))
      return `${shortPath(cwd, holders[0])} holds the last copy of ${placeholder}, which did not reach ${shortPath(cwd, move.to)}, and this call could remove it. Move it first, or leave it there and tell the user.`;
  }
  return undefined;
}
