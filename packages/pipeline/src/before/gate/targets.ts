// Where a destructive part acts, as far as its words and the disk tell.
import path from "node:path";
import type { ClassifiedPart, PathRef } from "@toolsense/safety-registry";
import { invocationOf } from "@toolsense/shell-parse";
import { entryPath, isWithin, realPath, statOf } from "@toolsense/support/paths";
import { expandGlob } from "../../call/expand-glob.ts";
import { clearedByGit, renames, unlinks } from "../../call/part-shape.ts";
import { globBase, hasGlob } from "../../config/globs.ts";
import { repositoryOf } from "../../copies/git.ts";
import type { Work } from "../../copies/work.ts";
import { folderAfter, hasSucceeded } from "./earlier.ts";
import { gitTargets, stashedBy, type Targets, takenByGit } from "./git-targets.ts";
import { listedFor } from "./listed.ts";

/** Each deletion is compared with all that comes before it. */
const MAX_PARTS = 200;
const MAX_PATHS = 2000;

async function locate(
  { path: given, kind }: PathRef,
  part: ClassifiedPart,
  cwd: string,
): Promise<string[] | undefined> {
  // Under WSL, a Windows program can reach a drive that has another name here.
  if (kind === "unknown" || (process.platform !== "win32" && /^[A-Za-z]:[/\\]/.test(given))) return undefined;
  const at = (each: string): string => (unlinks(part) ? entryPath : realPath)(cwd, each);
  const matches = kind === "glob" ? await expandGlob(cwd, given) : undefined;
  if (kind === "glob" && !matches) return unlinks(part) ? [realPath(cwd, globBase(given) || ".")] : undefined;
  if (matches?.length) return matches.map(at);
  // git expands patterns by itself, at any depth, and so does PowerShell.
  const isPattern = part.command?.name !== "rm" && (hasGlob(given) || /(?:^|\/):/.test(given)) && !statOf(at(given));
  if (!isPattern || (kind === "glob" && part.command?.name !== "git")) return [at(given)];
  return [/(?:^|\/):/.test(given) ? (repositoryOf(cwd) ?? cwd) : realPath(cwd, globBase(given) || ".")];
}

/** In `cd a; rm b`, the path is unknown only because `cd` may fail. The disk tells whether it will. */
function settled(ref: PathRef, part: ClassifiedPart, parts: readonly ClassifiedPart[], cwd: string): PathRef {
  const { command } = part;
  if (ref.kind !== "unknown" || !command || command.place.scope || command.moreArgs || command.wrappers.length > 0)
    return ref;
  const folder = folderAfter(parts.slice(0, parts.indexOf(part)), command, cwd);
  const word = command.args.find(({ value }) => folder && entryPath(folder, value) === entryPath(cwd, ref.path));
  const isGlob = word?.pieces?.every(({ kind }) => kind === "text" || kind === "glob");
  return word?.literal || isGlob ? { path: ref.path, kind: isGlob ? "glob" : "literal" } : ref;
}

/** Undefined if there is no telling what the part destroys. */
export async function targetsOf(
  part: ClassifiedPart,
  parts: readonly ClassifiedPart[],
  cwd: string,
): Promise<Targets | undefined> {
  if (parts.length > MAX_PARTS || (part.loses?.length ?? 0) > MAX_PATHS) return undefined;
  const earlier = parts.slice(0, parts.indexOf(part));
  const loses = part.loses?.map((ref) => settled(ref, part, parts, cwd));
  const listed = await listedFor(part, earlier, cwd);
  const targets = listed
    ? { paths: listed }
    : await (loses?.length ? namedBy(part, loses, cwd) : gitTargets(part, earlier, cwd));
  if (!targets) return undefined;
  const movers = earlier.filter(renames);
  return movers.length > 0
    ? afterMoves(targets, { movers, part, loses }, cwd)
    : without(targets, stashedBy(earlier, part, cwd));
}

const without = (targets: Targets, isSafe: (work: Work) => boolean): Targets => ({
  ...targets,
  takes: (work) => !isSafe(work) && (targets.takes?.(work) ?? true),
});

/** For `mv a b &&`: the paths that are gone by the time that `part` runs, and where they are then. */
async function movedBy(
  { command, writes }: ClassifiedPart,
  part: ClassifiedPart,
  cwd: string,
): Promise<{ from: string; to: string }[] | undefined> {
  const words = command?.args.filter(({ value }) => !/^-[fv]+$/.test(value)) ?? [];
  const [target, sources] = [words.at(-1), words.slice(0, -1)];
  const isPlain =
    command?.name === "mv" && command.wrappers.length === 0 && words.every(({ value }) => value[0] !== "-");
  if (!isPlain || !target?.literal || !hasSucceeded(command, part.command)) return undefined;
  // After a `cd`, the words no longer say where the files are.
  const refs = sources.map(({ value }) => writes.find((ref) => ref.path === value));
  const lists = await Promise.all(
    refs.map((ref) => (ref?.kind === "glob" ? expandGlob(cwd, ref.path) : ref && [ref.path])),
  );
  if (lists.includes(undefined)) return undefined;
  const place = realPath(cwd, target.value);
  return lists
    .flatMap((some) => some ?? [])
    .map((from) => ({
      from: entryPath(cwd, from),
      to: statOf(place)?.isDirectory() ? path.join(place, path.basename(from)) : place,
    }));
}

/** The disk does not yet show what the same line moves. What is not sure to be out of reach may go too. */
async function afterMoves(
  targets: Targets,
  { movers, part, loses = [] }: { movers: ClassifiedPart[]; part: ClassifiedPart; loses: PathRef[] | undefined },
  cwd: string,
): Promise<Targets | undefined> {
  const named = await Promise.all(movers.flatMap(({ writes }) => writes).map((ref) => locate(ref, part, cwd)));
  if (movers.some(({ writes }) => writes.length === 0) || named.includes(undefined)) return undefined;
  const globs = loses.filter(({ kind }) => kind === "glob");
  const reach = [...targets.paths, ...globs.map((ref) => realPath(cwd, globBase(ref.path) || "."))];
  const isInReach = (file: string): boolean => reach.some((each) => isWithin(file, each) || isWithin(each, file));
  const sources = named.flatMap((some) => some ?? []);
  if (!sources.some(isInReach)) return targets;
  const known = await Promise.all(movers.map((mover) => movedBy(mover, part, cwd)));
  const moves = known.flatMap((some) => some ?? []);
  if (!known.includes(undefined) && !moves.some(({ to }) => isInReach(to)))
    return without(targets, ({ file }) => moves.some(({ from }) => isWithin(from, file)));
  return movers.some(({ command }) => command?.name === "ln") ? undefined : { paths: [...targets.paths, ...sources] };
}

async function namedBy(part: ClassifiedPart, loses: PathRef[], cwd: string): Promise<Targets | undefined> {
  const located = await Promise.all(loses.map((ref) => locate(ref, part, cwd)));
  if (located.includes(undefined)) return undefined;
  const paths = located.flatMap((some) => some ?? []);
  const states = clearedByGit(part);
  if (states.length === 0 || !part.command) return { paths };
  const isTaken = takenByGit(states, paths[0] && repositoryOf(paths[0]), invocationOf(part.command).rest);
  return { paths, takes: (work) => isTaken(work) || (states.includes("edited") && paths.includes(work.file)) };
}
