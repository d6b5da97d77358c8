import type { Dialect } from "@toolsense/shell-parse";
import { classifyLine } from "./classify-line.ts";
import { rulesOf, type SafetyRegistry } from "./registry.ts";
import type { Classification } from "./types.ts";

const BUILT_IN = { rules: undefined, builtIn: true, depth: 0 };

export interface ClassifyOptions {
  /** Rules that extend and override the built-in ones, part by part. They never hide a redirect or a substitution. */
  registry?: SafetyRegistry | undefined;
  /** The language of the command. The default is `posix`, which is bash. */
  dialect?: Dialect | undefined;
}

/**
 * Says whether a bash or PowerShell command line only reads, and whether it causes a loss that cannot be undone.
 * No command makes it throw, and what it cannot follow is never READ.
 *
 * @example
 * classify("sort -o sorted.txt list.txt").reason; // "`sort -o` writes sorted.txt"
 */
export function classify(command: string, options?: ClassifyOptions): Classification {
  const registry = options?.registry;
  return classifyLine(command, registry?.size ? { ...BUILT_IN, rules: rulesOf(registry) } : BUILT_IN, options?.dialect);
}
