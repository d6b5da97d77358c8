// What git knows. Nothing here writes to a repository, not even to refresh its index.
import path from "node:path";
import { statOf, toPosix } from "@toolsense/support/paths";
import { runCommand } from "@toolsense/support/run-command";
import { hashOf, lineage } from "./files.ts";

const GIT_TIMEOUT_MS = 3000;
/** For more, git is asked about the whole repository. */
const MAX_PATHS_NAMED = 100;
const GIT = ["git", "-c", "core.fsmonitor=false", "--no-optional-locks", "--literal-pathspecs"];
const STATUS = ["status", "--porcelain=v2", "--branch", "--no-ahead-behind", "--no-renames", "--ignore-submodules=all"];

/** A line of the status with a path, and the line of `ls-files -v` for a file whose changes git was told to overlook. */
const STATUS_LINE = /^(?:([?!]) |1 (?:\S+ ){7}|u (?:\S+ ){9})(.+)/s;
/** The line of a regular file that was staged and then changed again, with its mode and content in the index. */
const STAGED_LINE = /^1 [^.][^.] \S+ \d+ (100\d+) \d+ \w+ (\w+) (.+)/s;
const OVERLOOKED = /\0[^H\0] ([^\0]+)/g;

/** A file or folder whose content may be in no commit. */
export interface Uncommitted {
  file: string;
  state: "edited" | "untracked" | "ignored";
}

/** A version of a file that is only in git's index. */
export interface Staged {
  file: string;
  mode: number;
  blob: string;
}

const git = (cwd: string, args: string[], input?: string): Promise<string> =>
  runCommand([...GIT, ...args], { cwd, input, timeoutMs: GIT_TIMEOUT_MS });

/** The top folder of the working tree that holds `file`. */
export function repositoryOf(file: string): string | undefined {
  if (statOf(path.join(file, ".git")) && statOf(file)?.isDirectory()) return file;
  return path.dirname(file) === file || path.basename(file) === ".git" ? undefined : repositoryOf(path.dirname(file));
}

async function submodulesOf(top: string): Promise<string[]> {
  if (!statOf(path.join(top, ".gitmodules"))) return [];
  const settings = await git(top, ["config", "-z", "-f", ".gitmodules", "--list"]);
  return [...settings.matchAll(/\.path\n([^\0]+)/g)].map(([, name = ""]) => name);
}

/**
 * What is uncommitted at or below some paths of one repository. A folder without a tracked file is one entry, and so is
 * a submodule. Rejects if git is absent, slow or fails.
 */
export async function uncommitted(
  top: string,
  targets: readonly string[],
): Promise<{ entries: Uncommitted[]; staged: Staged[]; head?: string }> {
  const names = targets.map((target) => toPosix(path.relative(top, target)));
  const only = ["-z", "--", ...(names.includes("") || names.length > MAX_PATHS_NAMED ? [] : names)];
  const [status, listed, submodules] = await Promise.all([
    git(top, [...STATUS, "--ignored=matching", "--untracked-files=normal", ...only]),
    git(top, ["ls-files", "-v", ...only]).then((text) => `\0${text}`),
    submodulesOf(top),
  ]);
  const entry = (name: string, state: Uncommitted["state"]): Uncommitted => ({ file: path.resolve(top, name), state });
  const lines = status.split("\0");
  const entries = lines.flatMap((line) => {
    const [, mark, name] = STATUS_LINE.exec(line) ?? [];
    return name ? [entry(name, mark === "?" ? "untracked" : mark === "!" ? "ignored" : "edited")] : [];
  });
  let tracked: Set<string> | undefined;
  const isTracked = (name: string): boolean => {
    tracked ??= new Set(listed.split("\0").flatMap((line) => [...lineage(line.slice(2))]));
    return tracked.has(name);
  };
  const reported = new Set(entries.map(({ file }) => file));
  return {
    head: /# branch\.oid (\w+)/.exec(status)?.[1],
    staged: lines.flatMap((line) => {
      const [, mode = "", blob = "", name] = STAGED_LINE.exec(line) ?? [];
      return name ? [{ file: path.resolve(top, name), mode: Number.parseInt(mode, 8), blob }] : [];
    }),
    entries: [
      // The status says nothing of a path inside an ignored folder.
      ...names
        .filter((name) => name && !isTracked(name) && !reported.has(path.resolve(top, name)))
        .map((name) => entry(name, "ignored")),
      ...entries,
      ...[...listed.matchAll(OVERLOOKED)].map(([, name = ""]) => entry(name, "edited")),
      ...submodules.filter(isTracked).map((name) => entry(name, "untracked")),
    ],
  };
}

/** Undefined if it is larger than `maxBytes`, or git cannot say. */
export function stagedContent({ file, blob }: Staged, maxBytes: number): Promise<Buffer | undefined> {
  const options = {
    cwd: repositoryOf(file),
    encoding: "buffer",
    maxBuffer: maxBytes,
    timeout: GIT_TIMEOUT_MS,
  } as const;
  const { execFile } = process.getBuiltinModule("node:child_process");
  return new Promise((resolve) =>
    execFile("git", ["cat-file", "blob", blob], options, (error, content) => resolve(error ? undefined : content)),
  );
}

/** Whether git tracks more in a folder than a `.gitkeep` or the like. True where git cannot say. */
export function tracksContent(folder: string): Promise<boolean> {
  return git(folder, ["ls-files", "-z"]).then(
    (files) => files.split("\0").some((file) => file && !/(?:^|\/)\.(?:gitkeep|keep|gitignore)$/.test(file)),
    () => true,
  );
}

/** The names that git may have given to content, whichever its hash and whether or not it converts line ends. */
function blobIds(content: Buffer): string[] {
  const forms = content.includes("\r\n")
    ? [content, Buffer.from(content.toString("latin1").replaceAll("\r\n", "\n"), "latin1")]
    : [content];
  const blobs = forms.map((form) => Buffer.concat([Buffer.from(`blob ${form.length}\0`), form]));
  return blobs.flatMap((blob) => [hashOf(blob, "sha1"), hashOf(blob, "sha256")]);
}

/** Those of the contents that are in a commit or stash, or with `from` in that commit's history. None where git cannot say. */
export async function committed(
  top: string | undefined,
  contents: readonly Buffer[],
  from?: string,
): Promise<Set<Buffer>> {
  const found = new Set<string>();
  if (!top || contents.length === 0) return new Set();
  const ids = contents.map(blobIds);
  try {
    const known = await git(top, ["cat-file", "--batch-check"], `${ids.flat().join("\n")}\n`);
    const stored = new Set(known.match(/^\w+(?= blob )/gm));
    // What was only staged, or in a stash that was dropped, is stored too. Recent commits are tried first.
    const log = [
      "log",
      "--raw",
      "--no-abbrev",
      "--no-renames",
      "--no-show-signature",
      "--root",
      "-m",
      "--format=",
      from ?? "--all",
    ];
    for (let wanted = [...stored]; wanted.length > 0; ) {
      const some = wanted.slice(0, 300);
      const changes = await git(top, [...log, "-n1", ...some.map((id) => `--find-object=${id}`), "--"]);
      for (const id of some) if (changes.includes(id)) found.add(id);
      wanted = wanted.slice(some.some((id) => found.has(id)) ? 0 : some.length).filter((id) => !found.has(id));
    }
  } catch {
    // What was found until then holds.
  }
  return new Set(contents.filter((_, index) => ids[index]?.some((id) => found.has(id))));
}

/**
 * Whether every commit of `tips` is also on a tag, a remote, one of `kept` or a branch other than `going`. False where
 * git cannot say.
 */
export function commitsStay(
  folder: string,
  { tips, kept, going }: Record<"tips" | "kept" | "going", string[]>,
): Promise<boolean> {
  const others = [...going.map((name) => `--exclude=${name}`), "--branches", "--remotes", "--tags", ...kept];
  return git(folder, ["rev-list", "-n1", ...tips, "--not", ...others, "--"]).then(
    (commit) => commit === "",
    () => false,
  );
}

/** True where git cannot say. */
export const hasStash = (folder: string): Promise<boolean> =>
  git(folder, ["for-each-ref", "refs/stash"]).then(
    (refs) => refs !== "",
    () => true,
  );

/** When the latest stash was made, by the clock that stamps files. Undefined where git cannot say, or has packed it. */
export async function stashTime(folder: string): Promise<number | undefined> {
  const answer = await git(folder, ["rev-parse", "--git-path", "objects", "refs/stash"]).catch(() => "");
  const [objects = "", id] = answer.split("\n");
  return id ? statOf(path.resolve(folder, objects, id.slice(0, 2), id.slice(2)))?.mtimeMs : undefined;
}

/** Empty if HEAD is detached or git cannot say. */
export const currentBranch = (folder: string): Promise<string> =>
  git(folder, ["symbolic-ref", "--short", "HEAD"]).then(
    (name) => name.trim(),
    () => "",
  );

/** Whether git leaves a file out of commits. It need not exist. False where git cannot say. */
export const isIgnored = (top: string, file: string): Promise<boolean> =>
  git(top, ["--no-literal-pathspecs", "check-ignore", "-q", `./${toPosix(path.relative(top, file))}`]).then(
    () => true,
    () => false,
  );
