import type { Dialect } from "@toolsense/shell-parse";
import { classifyLine } from "./classify-line.ts";
import { rulesOf, type SafetyRegistry } from "./registry.ts";
import type { Branches, Classification } from "./types.ts";

const BUILT_IN = { rules: undefined, builtIn: true, depth: 0 };

export interface ClassifyOptions {
  /** Rules that extend and override the built-in ones, part by part. They never hide a redirect or a substitution. */
  registry?: SafetyRegistry | undefined;
  /** The language of the command. The default is `posix`, which is bash. */
  dialect?: Dialect | undefined;
  /**
   * Gives the text of a file that the command runs as a script, or undefined to leave it unread. The path is as in
   * `PathRef`. A script can make the command destructive, and never READ. It must not throw.
   */
  readScript?: ((path: string) => string | undefined) | undefined;
  /** Asked only about a `git push --force-with-lease`, in the folder that the line starts in. It must not throw. */
  readBranches?: (() => Branches) | undefined;
}

/**
 * Says whether a bash or PowerShell command line only reads, and whether it causes a loss that cannot be undone.
 * No command makes it throw, and what it cannot follow is never READ.
 *
 * @example
 * classify("sort -o sorted.txt list.txt").reason; // "`sort -o` writes sorted.txt"
 */
export function classify(command: string, options?: ClassifyOptions): Classification {
  if (!options) return classifyLine(command, BUILT_IN);
  const { registry, dialect, readScript, readBranches } = options;
  const rules = registry?.size ? rulesOf(registry) : undefined;
  return classifyLine(command, { rules, builtIn: true, depth: 0, readScript, readBranches }, dialect);
}
