import type { ToolEntry } from "../entry.ts";
import { javascript } from "./javascript.ts";
import { languages } from "./languages.ts";
import { media } from "./media.ts";
import { native } from "./native.ts";
import { network } from "./network.ts";
import { python } from "./python.ts";
import type { Row } from "./row.ts";
import { services } from "./services.ts";
import { system } from "./system.ts";
import { text } from "./text.ts";

/**
 * To add a command:
 * 1. Add a row to its family's file. Commands of one package share a row. Leave out any manager that you doubt.
 * 2. On Debian, run `packages/dev/src/check-apt-hints.ts`. It cannot tell a namesake from the real program (Debian's
 *    `delta`, `task` and `vite` are unrelated), so read the package's description too.
 * 3. Add "apt" to the row's `checked`, and run this package's tests, which validate every row.
 */
export const rows = (): Row[] =>
  [text, system, network, native, javascript, python, languages, services, media].flatMap((family) => family());

let table: Map<string, ToolEntry> | undefined;

export function builtInEntries(): ReadonlyMap<string, ToolEntry> {
  table ??= new Map(rows().flatMap(({ commands, ...entry }) => commands.map((command) => [command, entry] as const)));
  return table;
}
