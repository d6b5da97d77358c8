import { baseName } from "@toolsense/shell-parse";
import { lazy } from "@toolsense/support/values";
import { type Call, callsOf } from "./calls.ts";
import type { Line } from "./lines.ts";
import { wordsOf } from "./names.ts";
import { onlyShowsThere, type Role, roleOf } from "./roles.ts";
import type { CommandRun } from "./types.ts";

/** A call, with the part that it can have in a message. */
export interface ParsedCall extends Call {
  role: Role;
  /** Whether the word, or a path that ends in it, is among its arguments or in the text that they hold. */
  mentions(word: string): boolean;
}

/** A run, with its command line taken apart. */
export interface ParsedRun extends CommandRun {
  calls: ParsedCall[];
  /** Those that start other programs, here or elsewhere. */
  starters: ParsedCall[];
  /** Stored text is printed too, so a message may be a quotation. */
  showsText: boolean;
  /** Whether the word is anywhere in the command line. */
  holds(word: string): boolean;
}

export function parseRun(run: CommandRun): ParsedRun {
  const plain = callsOf(run);
  const written = new Set(plain.flatMap((call) => (call.name === "tee" ? call.args : call.writes)));
  const calls = plain.map((call): ParsedCall => {
    const words = lazy(() => new Set([...call.args, ...call.input].flatMap(wordsOf).map(baseName)));
    return { ...call, role: roleOf(call, written), mentions: (word) => words().has(word) };
  });
  const starters = calls.filter(({ role }) => role !== "inert" && role !== "shows");
  const showsText = calls.some((call) => call.role === "shows" || (isAway(call) && onlyShowsThere(call)));
  const allWords = lazy(() => new Set(wordsOf(run.command)));
  return { ...run, calls, starters, showsText, holds: (word) => allWords().has(word) };
}

export const isAway = ({ role }: ParsedCall): boolean => role === "container" || role === "remote";

/** The command line holds the message's own words, as `echo` and `grep` do. */
export const isEchoed = (parsed: ParsedRun, line: Line): boolean => parsed.command.includes(line.text.trim());

/** How many lines may follow a message that still counts as the reason why the last call failed. */
const MAX_CLOSING_LINES = 4;

/** The run failed in its last call, which starts programs, and the message is among its last words. */
export function endsFailure(parsed: ParsedRun, line: Line): boolean {
  const last = parsed.calls.at(-1);
  if (!parsed.exitCode || !last || !parsed.starters.includes(last) || (isAway(last) && onlyShowsThere(last)))
    return false;
  return (
    line
      .after()
      .split("\n")
      .filter((text) => text.trim() !== "").length <= MAX_CLOSING_LINES
  );
}
