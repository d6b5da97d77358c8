import path from "node:path";
import { statOf } from "@toolsense/support/paths";
import { runCommand } from "@toolsense/support/run-command";

const GIT_TIMEOUT_MS = 3000;

const GIT = ["git", "-c", "core.fsmonitor=false", "--no-optional-locks", "--literal-pathspecs"];
const STATUS = ["status", "--porcelain", "--no-renames"];

/** A file or folder whose content is in no commit. */
export interface Uncommitted {
  file: string;
  state: "edited" | "untracked" | "ignored";
}

const git = (cwd: string, args: string[]): Promise<string> =>
  runCommand([...GIT, ...args], { cwd, timeoutMs: GIT_TIMEOUT_MS });

async function entries(folder: string, name: string, args: string[]): Promise<string[]> {
  return (await git(folder, [...args, "-z", "--", name])).split("\0").filter(Boolean);
}

async function status(folder: string, name: string, flags: string[]): Promise<Uncommitted[]> {
  const present = (await entries(folder, name, [...STATUS, ...flags])).filter((entry) => !entry.startsWith(" D"));
  if (present.length === 0) return [];
  const top = path.resolve(folder, (await git(folder, ["rev-parse", "--show-cdup"])).trim());
  return present.map((entry) => ({
    file: path.resolve(top, entry.slice(3)),
    state: entry[0] === "?" ? "untracked" : entry[0] === "!" ? "ignored" : "edited",
  }));
}

/**
 * What is uncommitted at or below `name` in `folder`, and with `ignored` what git ignores there too. A folder without a
 * tracked file is one entry. Nothing where git cannot say.
 */
export const uncommitted = (folder: string, { name = ".", ignored = false } = {}): Promise<Uncommitted[]> =>
  status(folder, name, [`--ignored=${ignored ? "matching" : "no"}`, "--untracked-files=normal"]).catch(() => []);

/** Whether git tracks more in a folder than the file that only keeps it in being. True where git cannot say. */
export function tracksContent(folder: string): Promise<boolean> {
  return entries(folder, ".", ["ls-files"]).then(
    (files) => files.some((file) => !/(?:^|\/)\.(?:gitkeep|keep|gitignore)$/.test(file)),
    () => true,
  );
}

/**
 * Whether git can restore all that deleting `file` loses: it is tracked and unchanged, and whatever is untracked below
 * it is `expendable`. False if git is absent, slow or fails.
 */
export async function gitCanRestore(
  file: string,
  expendable: (entry: Uncommitted) => Promise<boolean>,
): Promise<boolean> {
  // Deleting a repository's own folder takes the history with it.
  if (!statOf(file) || statOf(path.join(file, ".git"))) return false;
  const [folder, name] = [path.dirname(file), path.basename(file)];
  try {
    const [tracked, changed] = await Promise.all([
      entries(folder, name, ["ls-files", "-v", "--stage"]),
      status(folder, name, ["--ignored=matching", "--untracked-files=all"]),
    ]);
    // Any other tag is a file whose changes git was told to overlook; mode 160000 is a submodule.
    const allPlain = tracked.every((entry) => entry.startsWith("H 1") && !entry.startsWith("H 160000"));
    if (tracked.length === 0 || !allPlain) return false;
    for (const entry of changed) if (entry.state === "edited" || !(await expendable(entry))) return false;
    return true;
  } catch {
    return false;
  }
}
