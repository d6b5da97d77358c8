import { readdirSync } from "node:fs";
import path from "node:path";
import { realPath, statOf } from "@toolsense/support/paths";
import { globBase, type Matcher, protectedMatcher } from "./globs.ts";

const MAX_ENTRIES_SEARCHED = 50_000;

/** True also if there is too much to search. */
function holdsMatch(start: string, matches: Matcher): boolean {
  const paths = [start];
  for (const file of paths) {
    if (paths.length > MAX_ENTRIES_SEARCHED || (matches(file) && statOf(file))) return true;
    if (!statOf(file)?.isDirectory() || /^(?:node_modules|\.git)$/.test(path.basename(file))) continue;
    try {
      for (const name of readdirSync(file)) paths.push(path.join(file, name));
    } catch {
      // What cannot be read shows no match.
    }
  }
  return false;
}

/** The entries of `safety.protectedPaths` that match no file now, and so may be misspelt. */
export async function unmatchedPaths(globs: readonly string[], cwd: string): Promise<string[]> {
  const unmatched: string[] = [];
  for (const glob of globs) {
    const matches = await protectedMatcher([glob], cwd);
    const starts = new Set([realPath(cwd, globBase(glob) || "."), realPath(cwd, ".")]);
    if (![...starts].some((start) => holdsMatch(start, matches))) unmatched.push(glob);
  }
  return unmatched;
}
