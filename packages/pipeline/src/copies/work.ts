import { type Dirent, readdirSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { isWithin, realPath, statOf } from "@toolsense/support/paths";
import { type Matcher, nameMatcher, pathMatcher } from "../config/globs.ts";
import { lineage } from "./files.ts";
import { repositoryOf, type Staged, tracksContent, type Uncommitted, uncommitted } from "./git.ts";

const MAX_ENTRIES = 5000;
const MAX_REPOSITORIES = 20;

/** A folder with one of these says of itself that it is a virtual environment or a cache. */
const OUTPUT_MARKS = new Set(["pyvenv.cfg", "CACHEDIR.TAG"]);

/** Something that git cannot restore. `history` is a repository's own `.git`. */
export interface Work {
  file: string;
  state: Uncommitted["state"] | "history";
  /** It is in a folder without a tracked file. */
  inNewFolder?: boolean;
}

export interface Listing {
  work: Work[];
  /** Folders that were not gone through, since there was too much. */
  unlisted: string[];
  /** The commit that the first repository has checked out. */
  head?: string | undefined;
  staged: Staged[];
}

/** The repository around a project that is one of its folders. One that holds the whole home folder does not count. */
export function outerRepositoryOf(root: string): string | undefined {
  const top = repositoryOf(root);
  return top && top !== root && !isWithin(top, realPath(root, homedir())) ? top : undefined;
}

/** Finds what git cannot restore and is no build output. It does not know who made it. */
export class WorkFinder {
  readonly #root: string;
  readonly #outer: string | undefined;
  readonly #isOutputName: Matcher;
  readonly #isOutputPath: Matcher;
  readonly #isOurs: Matcher;

  private constructor(root: string, isOutputName: Matcher, isOutputPath: Matcher, isOurs: Matcher) {
    this.#root = root;
    this.#outer = outerRepositoryOf(root);
    this.#isOutputName = isOutputName;
    this.#isOutputPath = isOutputPath;
    this.#isOurs = isOurs;
  }

  /** `isOurs` matches toolsense's own logs and stores, which are passed over. */
  static async create(root: string, disposable: readonly string[], isOurs: Matcher): Promise<WorkFinder> {
    const names = disposable.filter((glob) => !glob.includes("/"));
    const paths = disposable.filter((glob) => glob.includes("/"));
    return new WorkFinder(root, await nameMatcher(names), await pathMatcher(paths, root), isOurs);
  }

  /** The outermost build output that is or holds `file`. Only the project and its repository have any. */
  outputOf(file: string): string | undefined {
    return [...lineage(file)].findLast((each) => this.#isOutput(each));
  }

  /** All in the project, and under `around` all in the rest of its repository, if git can say. */
  async listProject(): Promise<Listing & { around?: Listing & { top: string } }> {
    const [root, top] = [this.#root, this.#outer];
    const [own, whole] = await Promise.all([this.list([root]), top ? this.list([top]) : undefined]);
    if (!top || !whole?.head) return own;
    const isAround = (file: string): boolean => !isWithin(root, file);
    const around = {
      top,
      work: whole.work.filter(({ file }) => isAround(file)),
      staged: whole.staged.filter(({ file }) => isAround(file)),
      unlisted: whole.unlisted.filter(isAround),
    };
    return { ...own, around };
  }

  /** All at or below these real paths. Where git cannot say, every file counts as untracked. */
  async list(targets: readonly string[]): Promise<Listing> {
    const found = new Map<string, Work>();
    const listing: Listing = { work: [], unlisted: [], staged: [] };
    const folders: Work[] = [];
    let repositories = 0;
    const add = (entry: Work, isFolder: boolean): void => {
      if (isFolder) folders.push(entry);
      else if (!found.has(entry.file)) found.set(entry.file, entry);
    };
    const ask = async (top: string | undefined, some: string[]): Promise<void> => {
      const answer = top === undefined ? undefined : await uncommitted(top, some).catch(() => undefined);
      listing.head ??= answer?.head;
      listing.staged = listing.staged.concat(answer?.staged ?? []);
      const history = top && some.includes(top) && path.join(top, ".git");
      if (history && statOf(history)?.isDirectory()) found.set(history, { file: history, state: "history" });
      const entries = answer?.entries ?? some.map((file): Uncommitted => ({ file, state: "untracked" }));
      for (const entry of await this.#withoutOutput(narrowed(entries, some), answer !== undefined)) {
        const stats = statOf(entry.file);
        // A name that is not UTF-8 cannot be looked up, but its file is there.
        if (stats || entry.file.includes("\ufffd")) add(entry, stats?.isDirectory() === true);
      }
      if (top && !answer) asked.add(top);
    };

    const asked = new Set<string>();
    const tops = targets.map(repositoryOf);
    for (const top of new Set(tops))
      await ask(
        top,
        targets.filter((_, index) => tops[index] === top),
      );
    let entries = found.size;
    for (const { file: folder, state } of folders) {
      const children = entries < MAX_ENTRIES ? entriesOf(folder) : undefined;
      const isRepository = children?.some(({ name }) => name === ".git") && !asked.has(folder);
      if (children?.some(({ name }) => OUTPUT_MARKS.has(name)) && this.#isInProject(folder)) continue;
      if (!children || children.length > MAX_ENTRIES || (isRepository && ++repositories > MAX_REPOSITORIES))
        listing.unlisted.push(folder);
      else if (isRepository) await ask(folder, [folder]).then(() => asked.add(folder));
      else {
        entries += children.length;
        for (const child of children) {
          const file = path.join(folder, child.name);
          if (child.name !== ".git" && !this.#isOutput(file) && !this.#isOurs(file))
            add({ file, state, inNewFolder: true }, child.isDirectory());
        }
      }
    }
    return { ...listing, work: [...found.values()] };
  }

  #isInProject(file: string): boolean {
    return file.startsWith((this.#outer ?? this.#root) + path.sep) && !isWithin(file, this.#root);
  }

  #isOutput(file: string): boolean {
    return this.#isInProject(file) && (this.#isOutputName(path.basename(file)) || this.#isOutputPath(file));
  }

  /** Some projects keep sources in a folder named `build`. An edited file shows it, or a new one among tracked ones. */
  async #withoutOutput(entries: Uncommitted[], hasGit: boolean): Promise<Uncommitted[]> {
    const holdsSources = new Map<string, boolean>();
    const kept: Uncommitted[] = [];
    for (const entry of entries.filter(({ file }) => !this.#isOurs(file))) {
      const [output, name] = [this.outputOf(entry.file), path.basename(entry.file)];
      if (!output) kept.push(entry);
      // A tracked file named `build` is a script, and one named `a.pyc` an accident.
      else if (entry.state === "edited" && !(name.includes(".") && this.#isOutputName(name))) kept.push(entry);
      else if (entry.state === "untracked" && hasGit && output !== entry.file && !this.#isOutputName(name)) {
        holdsSources.set(output, holdsSources.get(output) ?? (await tracksContent(output)));
        if (holdsSources.get(output)) kept.push(entry);
      }
    }
    return kept;
  }
}

/** git may report a whole folder when it was asked about something in it. */
function narrowed(entries: Uncommitted[], targets: string[]): Uncommitted[] {
  const wanted = new Set(targets);
  const byFile = new Map<string, Uncommitted>();
  for (const { file, state } of entries) {
    const isInside = [...lineage(file)].some((each) => wanted.has(each));
    for (const each of isInside ? [file] : targets.filter((target) => isWithin(file, target)))
      byFile.set(each, { file: each, state });
  }
  return [...byFile.values()];
}

function entriesOf(folder: string): Dirent[] | undefined {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return undefined;
  }
}
