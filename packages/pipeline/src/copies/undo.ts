import { mkdirSync } from "node:fs";
import path from "node:path";
import { entryPath, isWithin, realPath, statOf } from "@toolsense/support/paths";
import { messageOf } from "@toolsense/support/values";
import type { LoadedConfig } from "../config/load.ts";
import { projectFolders } from "../config/project-files.ts";
import { contentOf, filesIn, hashAt, isContent, replaceFile } from "./files.ts";
import { changesOf, Ledger } from "./ledger.ts";
import { type Change, CopyStore, isCopy, isLoss } from "./store.ts";

type Place = Pick<LoadedConfig, "cwd" | "agentDir" | "config">;

export interface UndoOutcome {
  file: string;
  /** The copy that the file now equals. Absent if there is a `problem`. */
  restored?: Change;
  /** Something else was there, and is now kept. */
  replaced?: boolean;
  problem?: string;
}

const isInPlace = ({ file, hash }: Change): boolean => hashAt(file, statOf(file)) === hash;

/** What the sessions last saw of each file. It is all there is when a host was killed in mid-call. */
function lastSeen(store: CopyStore): Change[] {
  return filesIn(path.join(store.folder, "sessions")).flatMap((file) => {
    const ledger = new Ledger(file, () => {});
    ledger.catchUp();
    const { at = 0, root = "" } = ledger.taken ?? {};
    const unfinished = [...ledger.open.values()].at(-1);
    return changesOf(ledger.items.values(), { project: root, at, unfinished }).filter(isCopy);
  });
}

/** The copies that differ from what is there now, newest first. A loss that was undone counts as a plain change. */
function restorable(store: CopyStore, isWanted: (change: Change) => boolean): Change[] {
  const recorded = store.changes().filter(isWanted);
  const keyOf = ({ hash, file }: Change): string => hash + file;
  const known = new Set(recorded.map(keyOf));
  const seen = lastSeen(store).filter((change) => isWanted(change) && !known.has(keyOf(change)));
  const newest = new Map<string, Change>();
  for (const change of [...seen, ...recorded].sort((a, b) => a.at - b.at)) {
    const earlier = newest.get(keyOf(change));
    if (change.how === "changed" && earlier && isLoss(earlier)) continue;
    newest.delete(keyOf(change));
    if (change.how !== "restored") newest.set(keyOf(change), change);
    else if (earlier) newest.set(keyOf(change), { ...earlier, how: "changed" });
  }
  return [...newest.values()]
    .filter((change) => store.has(change.hash) && !isInPlace(change))
    .sort((a, b) => a.at - b.at)
    .reverse();
}

/** What can be restored, newest first: the losses of this project, or with `all` every kept version anywhere. */
export function listCopies({ cwd, agentDir, config }: Place, { all = false } = {}): Change[] {
  const root = realPath(projectFolders(cwd)[0] ?? cwd, ".");
  const isHere = ({ file, project }: Change): boolean =>
    isWithin(root, file) || (isWithin(root, project) && projectFolders(project)[0] === root);
  const copies = restorable(new CopyStore(agentDir, config.undo), (change) => all || isHere(change));
  return all ? copies : copies.filter((change) => isLoss(change) || change.how === "undone");
}

/** Gives whether something was replaced. Throws, and changes nothing, if the copy cannot go back where it was. */
function putBack(store: CopyStore, copy: Change, project: string): boolean {
  const { file, hash, mode } = copy;
  const content = store.read(hash);
  if (!content) throw new Error("its copy is damaged");
  const folder = path.dirname(file);
  if (realPath(folder, folder) !== folder) throw new Error(`${folder} now leads elsewhere, through a symbolic link`);
  const stats = statOf(file);
  if (!isContent(stats) && stats) throw new Error("a folder or a device is in its place; move that away first");
  const note = { file, project, by: "toolsense undo" };
  if (stats) {
    const present = store.keep(contentOf(file, stats.mode), { pastLimit: true });
    store.record([{ ...note, how: "undone", hash: present, mode: stats.mode, at: Date.now() }]);
  }
  mkdirSync(folder, { recursive: true });
  replaceFile(file, content, mode);
  try {
    store.record([{ ...note, how: "restored", hash, mode, at: Date.now() }]);
  } catch {
    // The file is back, and is not listed while it stays as it is.
  }
  return stats !== undefined;
}

/** For a file, its latest loss or else its latest version. For a folder, the latest loss of each file in it. */
function choose(copies: Change[], target: string): Change[] {
  const own = copies.filter(({ file }) => file === target);
  const latest = own.find(isLoss) ?? own[0];
  if (latest) return [latest];
  const lost = copies.filter((copy) => isLoss(copy) && isWithin(target, copy.file));
  return [...new Map(lost.reverse().map((copy) => [copy.file, copy])).values()];
}

function whyNot(file: string, version: string): string {
  if (version) return `no kept copy of it starts with "${version}" and differs from what is there now`;
  const stats = statOf(file);
  if (stats?.isDirectory()) return "nothing in it was lost; to get an earlier version of a file, name the file";
  return stats ? "no kept copy differs from what is there now" : "there is no kept copy of it";
}

/**
 * Restores files to what they were before the call that lost them, and keeps what it replaces. `version` is the start
 * of a copy's hash. A file that cannot be restored has a `problem`, and does not hold up the others.
 */
export function restoreCopies(
  { cwd, agentDir, config }: Place,
  paths: readonly string[],
  { version = "" } = {},
): UndoOutcome[] {
  const store = new CopyStore(agentDir, config.undo);
  const project = realPath(cwd, ".");
  // A path may name a link, the file that was written through it, or a place where a link has since been put.
  const meanings = paths.map((given) => [entryPath(cwd, given), realPath(cwd, given), path.resolve(project, given)]);
  const copies = restorable(store, ({ file }) => meanings.flat().some((target) => isWithin(target, file))).filter(
    ({ hash }) => hash.startsWith(version),
  );
  const done = new Set<string>();
  return meanings.flatMap((targets): UndoOutcome[] => {
    const chosen = targets.map((target) => choose(copies, target)).find((some) => some.length > 0);
    const file = targets[0] as string;
    if (!chosen) {
      const isNamesake = (lost: Change): boolean =>
        lost.file !== file && path.basename(lost.file) === path.basename(file);
      const namesake = listCopies({ cwd, agentDir, config }).find(isNamesake);
      const hint = namesake ? `. Did you mean ${path.relative(project, namesake.file)}?` : "";
      return [{ file, problem: whyNot(file, version) + hint }];
    }
    return chosen
      .filter((copy) => !done.has(copy.file) && done.add(copy.file))
      .map((copy) => {
        try {
          return { file: copy.file, restored: copy, replaced: putBack(store, copy, project) };
        } catch (error) {
          return { file: copy.file, problem: messageOf(error) };
        }
      });
  });
}
