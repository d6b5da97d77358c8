import path from "node:path";
import { lazily } from "@toolsense/support/lazy";
import { expandHome, isWithin, realPath, toPosix } from "@toolsense/support/paths";
import { mcpSpelling } from "@toolsense/support/tool-names";

export type Matcher = (value: string) => boolean;

/** Matches names against globs. picomatch is loaded only if there are any. */
export async function nameMatcher(globs: readonly string[], options: { nocase?: boolean } = {}): Promise<Matcher> {
  if (globs.length === 0) return () => false;
  const { default: picomatch } = await lazily(() => import("picomatch"));
  return picomatch([...globs], { dot: true, nonegate: true, noextglob: true, ...options });
}

export const hasGlob = (text: string): boolean => /[*?[{]/.test(text);

/** The folders of a glob up to the first one with a wildcard. */
export function globBase(glob: string): string {
  return hasGlob(glob) ? glob.slice(0, glob.lastIndexOf("/", glob.search(/[*?[{]/)) + 1) : glob;
}

/**
 * Matches real, absolute paths as `.gitignore` would: a bare name at any depth of the project, any other glob from
 * the project's folder (or from `/` or `~`), and everything below a folder that matches.
 */
export async function pathMatcher(globs: readonly string[], cwd: string): Promise<Matcher> {
  if (globs.length === 0) return () => false;
  const root = realPath(cwd, ".");
  const nocase = process.platform === "win32" || process.platform === "darwin";
  const rules = await Promise.all(
    // To some `/.env` is absolute, and to others it is in the project.
    globs
      .flatMap((glob) => (glob.startsWith("/") ? [glob, `.${glob}`] : [glob]))
      .map(async (given) => {
        const glob = toPosix(expandHome(given)).replace(/(?<=.)\/$/, "");
        const pattern = glob.includes("/") ? glob : `**/${glob}`;
        const base = globBase(pattern);
        const rest = pattern.slice(base.length);
        return {
          base: realPath(root, base),
          matches: rest ? await nameMatcher([rest, `${rest}/**`], { nocase }) : undefined,
        };
      }),
  );
  return (file) =>
    rules.some(
      ({ base, matches }) => isWithin(base, file) && (!matches || matches(toPosix(path.relative(base, file)) || ".")),
    );
}

/** A name that is typed in one way is stored in another: decomposed by macOS, or with another kind of space. */
const plain = (name: string): string => name.normalize("NFC").replace(/\p{Zs}/gu, " ");

/**
 * The ways that a protected path may be meant. `db\migrations` is a Windows path, unless the backslash escapes a
 * wildcard. A character that was saved in another encoding than UTF-8 is unknown, so it stands for any one.
 */
export function spellingsOfPath(glob: string): string[] {
  const typed = [glob, glob.replaceAll("\\", "/")].map((each) => each.replace(/\ufffd/g, "?"));
  return [...new Set(typed.flatMap((each) => [each, plain(each)]))];
}

/** As `pathMatcher`, for `safety.protectedPaths`, which must err on the side of matching. */
export async function protectedMatcher(globs: readonly string[], cwd: string): Promise<Matcher> {
  const matches = await pathMatcher(globs.flatMap(spellingsOfPath), cwd);
  const root = realPath(cwd, ".");
  return (file) =>
    matches(file) || matches(file.startsWith(root) ? root + plain(file.slice(root.length)) : plain(file));
}

/** Matches tool names. A rule for an MCP tool covers it with hyphens and without, however the rule spells it. */
export async function toolMatcher(globs: readonly string[]): Promise<Matcher> {
  const matches = await nameMatcher(globs);
  // The hyphen of a range such as `[a-z]` stays.
  const matchesSpelt = await nameMatcher(globs.map((glob) => glob.replace(/-(?![^[]*\])/g, "_")));
  return (tool) => matches(tool) || (tool.startsWith("mcp__") && matchesSpelt(mcpSpelling(tool)));
}
