// Claude Code, Codex and Gemini CLI share one layout: {"hooks": {EVENT: [{"matcher": …, "hooks": [{"command": …}]}]}}.
import path from "node:path";
import { parseShell, quoteWord } from "@toolsense/shell-parse";
import { toPosix } from "@toolsense/support/paths";
import { getNodeValue } from "jsonc-parser";
import { type Fields, fieldsOf, textOr } from "../fields.ts";
import { append, type JsonPath, remove, treeOf } from "./json-edit.ts";
import type { Launch, Setup } from "./setup.ts";

/** By event, the pattern of the tools that it is wanted for, or undefined for an event of no tool. */
export type Events = Record<string, string | undefined>;

interface Found {
  event: string;
  matcher: unknown;
  command: string;
  /** Its group, or the hook alone if the user has put others in the group. */
  at: JsonPath;
}

/** Gemini CLI takes any exit code but 0 and 1 for a refusal, so an executable that is gone would stop every call. */
function commandLine(host: string, { command, scope }: Launch): string {
  const words = [...command.map(toPosix), "hook", host, ...(scope === "project" ? ["--project"] : [])];
  return `${words.map((word) => quoteWord(word)).join(" ")} || exit 1`;
}

function ourHooks(text: string, host: string): Found[] {
  if (text.trim() === "") return [];
  const isOurs = new RegExp(`(?:toolsense|main\\.[jt]s)['"]? hook ${host}\\b`);
  const listed = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fieldsOf) : []);
  return Object.entries(fieldsOf(getNodeValue(treeOf(text)).hooks)).flatMap(([event, groups]) =>
    listed(groups).flatMap(({ matcher, hooks }, group) =>
      listed(hooks).flatMap((hook, index, { length }) => {
        const command = textOr(hook.command, "");
        const at = ["hooks", event, group, ...(length > 1 ? ["hooks", index] : [])];
        return isOurs.test(command) ? [{ event, matcher, command, at }] : [];
      }),
    ),
  );
}

export function commandHooks(host: string, events: Events): Pick<Setup, "add" | "remove" | "needs"> {
  function without(text: string): string {
    const last = ourHooks(text, host).at(-1);
    return last ? without(remove(text, last.at)) : text;
  }
  return {
    remove: without,
    add(text, launch) {
      const command = commandLine(host, launch);
      const found = ourHooks(text, host);
      const wanted = Object.entries(events);
      const isThere = ([event, matcher]: [string, unknown]): boolean =>
        found.some((hook) => hook.event === event && hook.matcher === matcher && hook.command === command);
      if (found.length === wanted.length && wanted.every(isThere)) return text;
      // Last in each list, since Codex knows the hooks that the user has reviewed by their places.
      return wanted.reduce(
        (done, [event, matcher]) => append(done, ["hooks", event], { matcher, hooks: [{ type: "command", command }] }),
        without(text),
      );
    },
    needs(text) {
      const [found] = ourHooks(text, host);
      const [run] = found ? parseShell(found.command).commands : [];
      return run && [run.program, ...run.args].map((word) => word?.value ?? "").filter((word) => path.isAbsolute(word));
    },
  };
}
