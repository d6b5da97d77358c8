import type { Dialect } from "./dialects/dialect.ts";
import { MAX_LENGTH } from "./limits.ts";
import type { ShellScript } from "./types.ts";
import { walkLine } from "./walk.ts";

const MEMO_SIZE = 4;
const memo: ShellScript[] = [];
let nextSlot = 0;

export interface ParseOptions {
  /** The default is `posix`. */
  dialect?: Dialect | undefined;
}

/**
 * Parses a command line into plain data. It never throws: what it cannot follow is listed in `problems`.
 * The last few results are remembered and shared, so treat the result as read-only.
 *
 * @example
 * parseShell("timeout 5 npm test | tail").commands.map(({ name, exit }) => [name, exit]);
 * // [["npm", "pipe"], ["tail", "decides"]]
 */
export function parseShell(source: string, options?: ParseOptions): ShellScript {
  const dialect = options?.dialect === "powershell" ? "powershell" : "posix";
  if (typeof source !== "string") return { ...empty("", dialect), problems: ["the command is not a string"] };
  for (let slot = 0; slot < memo.length; slot++) {
    const known = memo[slot] as ShellScript;
    if (known.source.length === source.length && known.source === source && known.dialect === dialect) return known;
  }
  const script = empty(source, dialect);
  if (source.length <= MAX_LENGTH && source.includes("\0")) script.problems.push("the command holds a NUL character");
  try {
    walkLine(script);
  } catch (error) {
    script.problems.push(`the parser failed: ${error instanceof Error ? error.message : String(error)}`);
  }
  if (source.length <= MAX_LENGTH) {
    memo[nextSlot] = script;
    nextSlot = (nextSlot + 1) % MEMO_SIZE;
  }
  return script;
}

const empty = (source: string, dialect: Dialect): ShellScript => ({
  source,
  dialect,
  commands: [],
  problems: [],
  bindings: [],
  arithmetic: [],
});
