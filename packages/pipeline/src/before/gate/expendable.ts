import { homedir, tmpdir } from "node:os";
import { basename, dirname, relative, resolve, sep } from "node:path";
import type { ClassifiedPart, PathRef } from "@toolsense/safety-registry";
import { changesFolder } from "@toolsense/shell-parse";
import { entryPath, isWithin, realPath, statOf } from "@toolsense/support/paths";
import { type Matcher, nameMatcher, pathMatcher } from "../../config/globs.ts";
import { expandGlob } from "./expand-glob.ts";
import { gitCanRestore, tracksContent, type Uncommitted, uncommitted } from "./git.ts";
import type { MadeFiles } from "./made-files.ts";
import { clearsFiles, deletesByName, renames, unlinks } from "./part-shape.ts";

/** Each costs up to three short runs of git. */
const MAX_GIT_CHECKS = 50;
/** Each deletion is compared with all that comes before it. */
const MAX_PARTS = 200;
const MAX_PATHS = 2000;

interface Surroundings {
  cwd: string;
  disposable: readonly string[];
  made: MadeFiles;
}

function isTemporary(file: string, project: string): boolean {
  const keeps = (folder: string): boolean => isWithin(file, folder) || isWithin(folder, file);
  const folders = [tmpdir(), "/tmp", "/var/tmp"].map((folder) => realPath(project, folder));
  const home = realPath(project, homedir());
  const below = (folder: string): boolean => isWithin(folder, file) && !(isWithin(folder, home) && keeps(home));
  return !keeps(project) && !folders.some((folder) => isWithin(file, folder)) && folders.some(below);
}

const overlaps = (a: string, b: string): boolean => isWithin(a, b) || isWithin(b, a);

/**
 * Some projects keep sources in a folder named `build`. What shows it is an edited file, or a new one among tracked
 * ones, that is no build output by its own name.
 */
function isWork({ file, state }: Uncommitted, isOutputName: Matcher, made: MadeFiles): boolean {
  const name = basename(file);
  // A tracked file named `build` is a script, and one named `a.pyc` an accident.
  if (state === "edited") return !(name.includes(".") && isOutputName(name));
  return state === "untracked" && !isOutputName(name) && !made.has(file);
}

/** Such as `find . -name '*.pyc' -delete`. */
async function sweepsBuildOutput(part: ClassifiedPart, { cwd, disposable, made }: Surroundings): Promise<boolean> {
  const sweep = deletesByName(part);
  if (!sweep || !disposable.includes(sweep.name) || sweep.folders.length > MAX_GIT_CHECKS) return false;
  const [isSwept, isOutputName] = [await nameMatcher([sweep.name]), await nameMatcher(disposable)];
  for (const folder of sweep.folders.map((given) => realPath(cwd, given))) {
    if (!isWithin(realPath(cwd, "."), folder)) return false;
    const isLost = ({ file }: Uncommitted): boolean =>
      relative(dirname(folder), file)
        .split(sep)
        .some((name) => isSwept(name));
    if ((await uncommitted(folder)).some((entry) => isLost(entry) && isWork(entry, isOutputName, made))) return false;
  }
  return true;
}

/**
 * Whether a destructive part loses nothing of value: only temporary files, build output, what the agent itself made
 * and what git can restore. A folder that is not here is not excused, since the tool may run somewhere else.
 */
export async function losesNothing(
  part: ClassifiedPart,
  parts: readonly ClassifiedPart[],
  around: Surroundings,
): Promise<boolean> {
  const { cwd, made } = around;
  if (parts.length > MAX_PARTS || (part.loses?.length ?? 0) > MAX_PATHS) return false;
  const earlier = parts.slice(0, parts.indexOf(part));
  const movers = earlier.filter(renames);
  if (
    movers.length === 0 &&
    !earlier.some(({ command }) => command && changesFolder(command)) &&
    (await sweepsBuildOutput(part, around))
  )
    return true;
  if (!part.loses?.length) return false;
  if (movers.some(({ writes }) => writes.length === 0 || writes.some(({ kind }) => kind === "unknown"))) return false;

  const project = realPath(cwd, ".");
  const written = (some: ClassifiedPart[]): string[] =>
    some.flatMap(({ writes }) => writes.map((ref) => entryPath(cwd, ref.path)));
  const moved = written(movers);
  const created = written(earlier.filter((other) => !other.destructive));
  const locate = unlinks(part) ? entryPath : realPath;
  const matchesDisposable = await pathMatcher(around.disposable, cwd);
  const isDisposable = (file: string): boolean => !isWithin(file, project) && matchesDisposable(file);
  const isOutputName = await nameMatcher(around.disposable);
  const work = new Map<string, Promise<boolean>>();
  let gitChecks = 0;

  async function askGitForWork(file: string): Promise<boolean> {
    if (!statOf(file) || work.size >= MAX_GIT_CHECKS) return false;
    const entries = await uncommitted(dirname(file), { name: basename(file) });
    const isInside = (entry: Uncommitted): boolean => entry.state === "edited" || !isWithin(entry.file, file);
    const found = entries.filter((entry) => isInside(entry) && isWork(entry, isOutputName, made));
    return found.some(({ state }) => state === "edited") || (found.length > 0 && (await tracksContent(file)));
  }

  /** git is asked once for all that is below one disposable folder. */
  function holdsWork(file: string): Promise<boolean> {
    if (isDisposable(dirname(file))) return holdsWork(dirname(file));
    const answer = work.get(file) ?? askGitForWork(file);
    work.set(file, answer);
    return answer;
  }

  async function isSpare(entry: Uncommitted): Promise<boolean> {
    if (!isDisposable(entry.file)) return made.has(entry.file);
    return !isWork(entry, isOutputName, made) || !(await holdsWork(entry.file));
  }

  async function isRestorable(file: string): Promise<boolean> {
    if (made.has(file) || (isDisposable(file) && !(await holdsWork(file)))) return true;
    return ++gitChecks <= MAX_GIT_CHECKS && gitCanRestore(file, isSpare);
  }

  function isNeverThere(file: string): boolean {
    if (statOf(file)) return false;
    if (clearsFiles(part) && isWithin(project, file) && statOf(dirname(file))) return true;
    return created.some((other) => isWithin(file, other) || (isWithin(other, file) && !statOf(other)));
  }

  async function isExpendable({ path, kind }: PathRef): Promise<boolean> {
    const file = locate(cwd, path);
    if (kind === "unknown" || moved.some((other) => overlaps(file, other))) return false;
    if (kind === "literal") return isTemporary(file, project) || isNeverThere(file) || isRestorable(file);
    const matches = await expandGlob(cwd, path);
    if (!matches) return isDisposable(file) && unlinks(part) && !(await holdsWork(file));
    if (matches.length === 0) return isDisposable(file) || (movers.length === 0 && isNeverThere(file));
    for (const match of matches) if (!(await isRestorable(locate(cwd, match)))) return false;
    return true;
  }

  for (const ref of part.loses) if (!(await isExpendable(ref))) return false;
  return true;
}

/** The same for a call from a transcript, whose files cannot be looked at: only their names count. */
export async function lostNothingByName(
  { loses }: ClassifiedPart,
  cwd: string,
  disposable: readonly string[],
): Promise<boolean> {
  const isDisposable = await nameMatcher(disposable);
  const isExpendable = ({ path, kind }: PathRef): boolean => {
    const file = resolve(cwd, path);
    const names = relative(cwd, file).split(sep);
    if (kind === "unknown" || path.startsWith("~") || isWithin(file, cwd)) return false;
    if (isWithin(cwd, file)) return names.some((name) => isDisposable(name));
    return kind === "literal" && /^(?:\/private)?(?:\/var)?\/tmp\/./.test(file);
  };
  return Boolean(loses?.length && loses.every(isExpendable));
}
