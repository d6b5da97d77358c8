import { readdirSync } from "node:fs";
import path from "node:path";
import type { ClassifiedPart, PathRef } from "@toolsense/safety-registry";
import { changesFolder, type Dialect, invocationOf, parseShell } from "@toolsense/shell-parse";
import { entryPath, isWithin, realPath, statOf } from "@toolsense/support/paths";
import { expandGlob } from "../../call/expand-glob.ts";
import { clearedByGit, copies, recurses } from "../../call/part-shape.ts";
import { stateDirectory } from "../../config/folders.ts";
import { globBase, hasGlob, type Matcher, protectedMatcher, spellingsOfPath } from "../../config/globs.ts";
import { configFiles } from "../../config/load.ts";
import { repositoryOf, uncommitted } from "../../copies/git.ts";

type Shell = { command: string; dialect: Dialect };

const MAX_PATHS_CHECKED = 2000;
const MAX_WORDS_CHECKED = 200;
const MAX_ENTRIES_SEARCHED = 2000;
const MAX_FOLDERS_GUESSED = 8;

const OWN_NAME = /awarenessrc\.ya?ml|toolsense[/\\](?:trust|grants)\.json/i;
const OWN_COMMAND = /\b(?:toolsense|toolsense[/\\]cli\S{0,200})["']?\s+["']?(?:trust|uninstall|hook|init)\b/;
/** They take the names of files without changing them. */
function onlyNames({ command }: ClassifiedPart): boolean {
  if (!command || command.assignments.length > 0) return false;
  const { name, subcommand } = invocationOf(command);
  return /^(?:git (?:add|commit|check-ignore|update-index)|(?:gh|echo|printf|source|\.) .*)$/s.test(
    `${name} ${subcommand}`,
  );
}

/** A path that is only partly known may lead into the project at any of its last folders. */
function endsOf(given: string): string[] {
  const names = given.split("/").filter(Boolean).slice(-MAX_FOLDERS_GUESSED);
  return names.map((_, index) => names.slice(index).join("/")).reverse();
}

/** Tells whether a part of a call may change toolsense's own files or those of `safety.protectedPaths`. */
export class ProtectedPaths {
  readonly #cwd: string;
  readonly #own: string[];
  readonly #globs: readonly string[];
  readonly #matches: Matcher;

  private constructor(cwd: string, agentDir: string, globs: readonly string[], matches: Matcher) {
    const { user, project } = configFiles(cwd, agentDir);
    this.#cwd = cwd;
    this.#own = [...user, ...project, stateDirectory(agentDir)].flatMap((file) => [
      entryPath(cwd, file),
      realPath(cwd, file),
    ]);
    this.#globs = globs.flatMap(spellingsOfPath);
    this.#matches = matches;
  }

  static async create(cwd: string, agentDir: string, globs: readonly string[]): Promise<ProtectedPaths> {
    return new ProtectedPaths(cwd, agentDir, globs, await protectedMatcher(globs, cwd));
  }

  /** The protected thing that a part touches. `shell` is the whole line, if it is from one. */
  async touchedBy(part: ClassifiedPart, shell: Shell | undefined): Promise<string | undefined> {
    if (shell && OWN_COMMAND.test(part.text) && !onlyNames(part)) return "toolsense's own settings";
    if (part.writes.length > MAX_PATHS_CHECKED) return `one of over ${MAX_PATHS_CHECKED} files`;
    const takesWhole = (given: string): boolean =>
      statOf(entryPath(this.#cwd, given))?.isDirectory() === true &&
      ([part.command, ...(part.command?.wrappers ?? [])].some((each) => each?.name === "find")
        ? !this.#isProject(given)
        : part.destructive || recurses(part));
    for (const ref of [...part.writes, ...(part.loses ?? [])]) {
      for (const given of [...(await this.#candidates(ref)), ...(await this.#copiedInto(ref, part))]) {
        if (this.#covers(given) || (takesWhole(given) && this.#holdsProtected(given))) return given;
      }
    }
    if (!shell || onlyNames(part)) return undefined;
    const cleared = await this.#clearedBy(part);
    if (cleared) return cleared;
    if (part.writes.some(({ kind }) => kind === "unknown"))
      return (await this.#fedBy(shell)) ?? this.#mentionedBy(part);
    return part.level === null || part.writes.length === 0 ? this.#mentionedBy(part) : undefined;
  }

  async #candidates({ path: given, kind }: PathRef): Promise<string[]> {
    const matches = kind !== "literal" && hasGlob(given) ? ((await expandGlob(this.#cwd, given)) ?? [given]) : [];
    return kind === "glob" ? matches : [...(kind === "literal" ? [given] : endsOf(given)), ...matches];
  }

  /** `git reset --hard`, `git clean` and `git stash` name no file, so git is asked which ones they would take. */
  async #clearedBy(part: ClassifiedPart): Promise<string | undefined> {
    const states = part.writes.length === 0 ? clearedByGit(part) : [];
    if (states.length === 0 || (this.#globs.length === 0 && !this.#own.some((file) => statOf(file)))) return undefined;
    const project = realPath(this.#cwd, ".");
    const top = repositoryOf(project);
    const listed = top ? await uncommitted(top, [project]).catch(() => undefined) : undefined;
    const taken = (listed?.entries ?? []).filter(({ file, state }) => states.includes(state) && statOf(file));
    const found = taken
      .slice(0, MAX_PATHS_CHECKED)
      .find(({ file }) => this.#covers(file) || this.#holdsProtected(file));
    return found && (path.relative(project, found.file) || ".");
  }

  /** `cp a b` writes `b/a` if `b` is a folder, which only the file system can tell. */
  async #copiedInto(ref: PathRef, part: ClassifiedPart): Promise<string[]> {
    const isDestination = ref === part.writes.at(-1) && ref.kind === "literal";
    if (!isDestination || !statOf(realPath(this.#cwd, ref.path))?.isDirectory() || !copies(part)) return [];
    const words = part.command?.args.slice(0, MAX_WORDS_CHECKED) ?? [];
    const sources = await Promise.all(
      words.map(({ value }) => this.#candidates({ path: value, kind: hasGlob(value) ? "glob" : "literal" })),
    );
    return sources.flat().map((source) => path.join(ref.path, path.basename(source)));
  }

  /**
   * A writer that gets its files from `find`, `xargs` or a variable may get any that the line names. The project's own
   * folder does not count, or every search and replace would ask.
   */
  async #fedBy(shell: Shell): Promise<string | undefined> {
    const { commands } = parseShell(shell.command, shell);
    // After `cd build`, `cd ..` only leads back.
    const words = commands.flatMap((command) => {
      const values = command.args.map(({ value }) => value);
      const leadsBack = changesFolder(command) && commands.find(changesFolder) !== command;
      return leadsBack ? values.filter((value) => !/^(?:\.\.\/?)+$/.test(value)) : values;
    });
    for (const word of [...new Set(words)].filter((each) => each && each.length < 500).slice(0, MAX_WORDS_CHECKED)) {
      for (const given of await this.#candidates({ path: word, kind: hasGlob(word) ? "glob" : "literal" })) {
        const exists = statOf(entryPath(this.#cwd, given)) && !this.#isProject(given);
        if (exists && (this.#covers(given) || this.#holdsProtected(given))) return given;
      }
    }
    return undefined;
  }

  #isProject(given: string): boolean {
    return realPath(this.#cwd, given) === realPath(this.#cwd, ".");
  }

  #covers(given: string): boolean {
    if (OWN_NAME.test(given)) return true;
    const real = realPath(this.#cwd, given);
    if (this.#own.some((own) => real === own || real.startsWith(own + path.sep))) return true;
    return this.#globs.length > 0 && (this.#matches(real) || this.#matches(entryPath(this.#cwd, given)));
  }

  #holdsProtected(given: string): boolean {
    const folder = entryPath(this.#cwd, given);
    if (!statOf(folder)?.isDirectory()) return false;
    const named = this.#globs
      .filter((glob) => !hasGlob(glob) || glob.includes("/"))
      .map((glob) => realPath(this.#cwd, globBase(glob)));
    if ([...this.#own, ...named].some((file) => isWithin(folder, file) && statOf(file))) return true;
    const pending = this.#globs.length > 0 ? [folder] : [];
    for (let searched = 0; searched < MAX_ENTRIES_SEARCHED && pending.length > 0; ) {
      const parent = pending.shift() as string;
      for (const entry of readdirSync(parent, { withFileTypes: true })) {
        const file = path.join(parent, entry.name);
        if (this.#matches(file)) return true;
        if (entry.isDirectory() && entry.name !== "node_modules") pending.push(file);
        searched++;
      }
    }
    return false;
  }

  /** What a script does to a file that it names cannot be known, so naming it is enough. */
  #mentionedBy(part: ClassifiedPart): string | undefined {
    const fed = part.command?.redirects.filter(({ operator }) => operator.startsWith("<<")) ?? [];
    const text = [part.text, ...fed.map(({ target }) => target.value)].join(" ");
    const own = OWN_NAME.exec(text)?.[0];
    if (own || this.#globs.length === 0) return own;
    const words = [...new Set(text.split(/[\s"'`=,;:()<>|&[\]{}]+/))].filter((word) => word && word.length < 500);
    return words
      .slice(0, MAX_WORDS_CHECKED)
      .find(
        (word) => this.#matches(path.resolve(realPath(this.#cwd, "."), word)) && statOf(path.resolve(this.#cwd, word)),
      );
  }
}
