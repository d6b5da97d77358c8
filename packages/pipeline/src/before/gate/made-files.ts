import { readdirSync, type Stats } from "node:fs";
import path from "node:path";
import type { ClassifiedPart } from "@toolsense/safety-registry";
import { entryPath, MAX_PATH_CHARS, statOf } from "@toolsense/support/paths";
import { remember } from "@toolsense/support/values";
import { renames } from "./part-shape.ts";

const MAX_REMEMBERED = 5000;
const MAX_ENTRIES_WALKED = 5000;
/** File systems stamp files with a clock that lags behind `Date.now()`. */
const CLOCK_SLACK_MS = 10;

const bornAt = (stats: Stats): number => stats.birthtimeMs || stats.mtimeMs;

function outermostAbsent(file: string): string {
  const parent = path.dirname(file);
  return parent === file || statOf(parent) ? file : outermostAbsent(parent);
}

/** The files and folders that the agent created in this session. */
export class MadeFiles {
  readonly #cwd: string;
  /** When each was created. */
  readonly #made = new Map<string, number>();
  /** When the calls that could write were running. */
  readonly #busy: [from: number, to: number][] = [];

  constructor(cwd: string) {
    this.#cwd = cwd;
  }

  /** Call before the parts run. The returned function, called after them, records what appeared. */
  watch(parts: readonly ClassifiedPart[]): () => void {
    const since = Date.now() - CLOCK_SLACK_MS;
    const writers = parts.filter(({ writes }) => writes.length > 0);
    const movers = writers.filter(renames);
    const targets = (some: ClassifiedPart[]): string[] =>
      some.flatMap(({ writes }) =>
        writes
          .slice(0, MAX_REMEMBERED)
          .filter((ref) => ref.kind === "literal" && ref.path.length <= MAX_PATH_CHARS)
          .map((ref) => entryPath(this.#cwd, ref.path)),
      );
    const renamesOwn = targets(movers).every((file) => !statOf(file) || this.has(file));
    if (!renamesOwn) for (const file of targets(movers)) this.#forget(file);
    const absent = renamesOwn
      ? targets(writers)
          .filter((file) => !statOf(file))
          .map(outermostAbsent)
      : [];
    // What is renamed keeps its age.
    const oldest = Math.min(since, ...targets(movers).map((file) => this.#since(file) ?? since));
    return () => {
      if (this.#busy.push([since, Date.now() + CLOCK_SLACK_MS]) > MAX_REMEMBERED) this.#busy.shift();
      for (const file of absent) if (statOf(file)) remember(this.#made, file, oldest, MAX_REMEMBERED);
    };
  }

  /** Whether the agent made `file` and all that is in it, and nobody has changed any of it between the agent's calls. */
  has(file: string): boolean {
    const since = statOf(file) && this.#since(file);
    if (since === undefined) return false;
    const pending = [file];
    for (let walked = 0; walked < MAX_ENTRIES_WALKED; walked++) {
      const next = pending.pop();
      if (next === undefined) return true;
      const stats = statOf(next);
      if (!stats || bornAt(stats) < since) return false;
      if (stats.isDirectory()) for (const name of readdirSync(next)) pending.push(path.join(next, name));
      else if (!this.#busy.findLast(([from, to]) => from <= stats.mtimeMs && stats.mtimeMs <= to)) return false;
    }
    return false;
  }

  /** A folder that something was moved into is no longer wholly the agent's. */
  #forget(file: string): void {
    for (let at = file; path.dirname(at) !== at; at = path.dirname(at)) this.#made.delete(at);
  }

  #since(file: string): number | undefined {
    return this.#made.get(file) ?? (path.dirname(file) === file ? undefined : this.#since(path.dirname(file)));
  }
}
