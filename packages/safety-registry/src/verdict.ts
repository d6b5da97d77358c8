import type { Arg } from "./line/arguments.ts";
import type { Effect } from "./rule.ts";
import type { Script } from "./types.ts";

/** What a program does with its arguments, before redirects and wrappers count. */
export interface Verdict {
  effect: Effect;
  reason: string;
  /** What an approval covers, when that is wider than the exact words. */
  form: string | undefined;
  writes: Arg[];
  loses: Arg[] | undefined;
  /** Folders that the program changes to before it opens `writes`. */
  folders: Arg[];
  /** Shell text that it runs. */
  scripts?: Script[] | undefined;
}

export const NONE: never[] = [];

export const verdict = (effect: Effect, reason: string, form?: string): Verdict => ({
  effect,
  reason,
  form,
  writes: NONE,
  loses: undefined,
  folders: NONE,
});

const MAX_QUOTED = 80;

/** A user's text, bounded and on one line. */
export function brief(text: string): string {
  const short = text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
  return /[^ -~]/.test(short) ? short.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, " ") : short;
}

export const code = (text: string): string => `\`${brief(text)}\``;

export function listed(args: readonly { value: string }[]): string {
  if (args.length === 1) return brief(args[0]?.value ?? "");
  const shown = args.slice(0, 3).map(({ value }) => brief(value));
  return shown.join(", ") + (args.length > 3 ? ` and ${args.length - 3} more` : "");
}
