import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { textOfMessage } from "@toolsense/dev/pi/model";
import { parseLines, scratch } from "@toolsense/dev/scratch";

const STAND_IN = path.join(import.meta.dirname, "stand-in.mjs");

export const bash = (command) => ({ name: "bash", args: { command } });

export const standIn = () =>
  path.join(scratch({ sage: `#!/bin/sh\nexec "${process.execPath}" "${STAND_IN}" "$@"\n` }), "sage");

/** The times that the stand-in was run in a project with these first arguments. */
export function usesOf(cwd, command) {
  const file = path.join(cwd, "sage-uses.jsonl");
  const uses = existsSync(file) ? parseLines(readFileSync(file, "utf8")) : [];
  return uses.filter((use) => use.command.startsWith(command));
}

export const SAGE = path.join(import.meta.dirname, "../extension.ts");

export const inbox = (args) => ({ name: "sage_inbox", args });

/** What a request holds in the user's role, where Pi also puts an extension's messages. */
export const said = ({ messages }) =>
  messages
    .filter(({ role }) => role === "user")
    .map(textOfMessage)
    .join("\n");
