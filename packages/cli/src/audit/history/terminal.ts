import { homedir } from "node:os";
import { isAbsolute, relative, sep } from "node:path";
import { isWithin } from "@toolsense/support/paths";
import { counted } from "../../io/print.ts";
import { safeLine } from "../../io/safe-text.ts";
import type { PastCall } from "./call.ts";
import { dayRange } from "./format.ts";
import { extentOf } from "./totals.ts";

export const homePath = (file: string): string =>
  isAbsolute(file) && isWithin(homedir(), file) ? `~${sep}${relative(homedir(), file)}` : file;

/** A path as short as it can be while a shell still finds it. */
export function shortPath(file: string): string {
  if (!isAbsolute(file)) return file;
  if (isWithin(process.cwd(), file)) return relative(process.cwd(), file) || ".";
  return homePath(file);
}

/** Such as "1,200 tool calls in 3 sessions, 2026-03-01 to 2026-03-04". */
export function describeExtent(calls: readonly PastCall[], filter: string): string {
  const { sessions, from, to } = extentOf(calls);
  const when = from === undefined || to === undefined ? "" : `, ${dayRange(from, to)}`;
  return `${counted(calls.length, filter ? "matching call" : "tool call")} in ${counted(sessions, "session")}${when}${filter && ` (${safeLine(filter)})`}`;
}
