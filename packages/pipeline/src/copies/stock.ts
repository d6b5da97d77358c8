import type { Stats } from "node:fs";
import path from "node:path";
import { isWithin, statOf } from "@toolsense/support/paths";
import { codeOf, messageOf } from "@toolsense/support/values";
import { contentOf, hashAt, isContent, lineage } from "./files.ts";
import { type Staged, stagedContent, stashTime } from "./git.ts";
import {
  changesOf,
  type Item,
  isUnchanged,
  itemOf,
  type Ledger,
  MAX_FORMER,
  type OpenCall,
  type Version,
} from "./ledger.ts";
import type { CopyStore } from "./store.ts";
import type { Work, WorkFinder } from "./work.ts";

const MAX_ITEMS = 5000;
const MAX_GENERATED = 100;
const MAX_UNLISTED = 100;
const MAX_STAGED = 20;
const MAX_COPYING_MS = 1500;
/** One project's stock takes at most this share of the store. A file that a call names is copied beyond it. */
const STORE_SHARE = 0.1;
const TOO_MUCH = "there was too much to copy";

/** Among ignored files, these are rewritten by tools all the time. */
const GENERATED =
  /(?:^|[/\\])(?:(?:out|bin|obj|vendor|te?mp|logs?|htmlcov|[^/\\]*(?:cache|test-results|-report|generated)[^/\\]*)[/\\]|[^/\\]*(?:cache|coverage[^/\\]*|\.(?:log|pid|lock|map|tmp|sw[op])|-(?:wal|shm|journal))$)/i;

/** Puts the project's top folders in the place of too many that lie in them. */
function fewer(folders: string[], root: string): string[] {
  if (folders.length <= MAX_UNLISTED) return folders;
  const tops = new Set(folders.map((folder) => path.join(root, path.relative(root, folder).split(path.sep)[0] ?? "")));
  return tops.size > MAX_UNLISTED ? [root] : [...tops];
}

/** Knows which files are the user's, and keeps copies of them. */
export class Stock {
  readonly root: string;
  readonly ledger: Ledger;
  /** Absent when `undo.enabled` is off. */
  readonly store: CopyStore | undefined;
  readonly finder: () => Promise<WorkFinder>;
  readonly #onError: (error: unknown) => void;
  readonly #stagedKept = new Set<string>();
  #unlisted: [list: string[], set: Set<string>] = [[], new Set()];

  constructor(parts: Pick<Stock, "root" | "ledger" | "store" | "finder"> & { onError: (error: unknown) => void }) {
    this.root = parts.root;
    this.ledger = parts.ledger;
    this.store = parts.store;
    this.finder = parts.finder;
    this.#onError = parts.onError;
  }

  /**
   * Whether something that git cannot restore is the user's. It is the agent's only if it was not the user's before,
   * and last changed during a call. An untracked file must also have been born in one, or a script has moved it here.
   */
  isUsers({ file, state }: Work, stats: Stats): boolean {
    const { ledger } = this;
    if (ledger.items.has(file) || !ledger.wasBusy(stats.ctimeMs) || this.#holdsFormerContent(file, stats)) return true;
    if (ledger.made.has(file)) return false;
    if (!this.isListed(file) && !this.isInMade(file)) return true;
    if (stats.isDirectory() && [...ledger.items.keys()].some((each) => each.startsWith(file + path.sep))) return true;
    if (state === "edited" || [...ledger.former.values()].some((old) => old.file === file || old.ino === stats.ino))
      return false;
    if (stats.birthtimeMs ? ledger.wasBusy(stats.birthtimeMs) : stats.isFile()) return false;
    // `sed -i.bak` and `patch -b` give the old file the backup's name.
    const original = file.replace(/(?:[._-]\w+|~)$/, "");
    return original === file || !stats.isFile() || !ledger.wasBusy(statOf(original)?.birthtimeMs ?? 0);
  }

  /** Whether stock-taking has been over this path. */
  isListed(file: string): boolean {
    const { root, top, unlisted } = this.ledger.taken ?? {};
    if (!root || !unlisted || !isWithin(top ?? root, file)) return false;
    if (this.#unlisted[0] !== unlisted) this.#unlisted = [unlisted, new Set(unlisted)];
    return unlisted.length === 0 || ![...lineage(file)].some((each) => this.#unlisted[1].has(each));
  }

  /** Whether the agent made the latest stash, and every file of the user's that may be in it is remembered. */
  async madeLatestStash(): Promise<boolean> {
    const { ledger } = this;
    const knowsAll = ledger.former.size < MAX_FORMER && ledger.taken?.unlisted.length === 0;
    return knowsAll && ledger.wasBusy((await stashTime(this.root)) ?? 0);
  }

  /** Whether a call named and created this path or one of its folders. */
  isInMade(file: string): boolean {
    return [...lineage(file)].some((each) => this.ledger.made.has(each));
  }

  /** Copies a file as it is now. The item says why, if it could not. */
  copy(file: string, stats: Stats): Item {
    const known = this.ledger.items.get(file);
    const original = known && isUnchanged(known, stats) ? known.original : undefined;
    const item = { ...itemOf(file, stats), generated: known?.generated, moved: known?.moved, original };
    if (!this.store) return { ...item, unkept: "undo.enabled is off" };
    if (stats.size > this.store.limits.maxFileBytes) return { ...item, unkept: "it is larger than undo.maxFileBytes" };
    try {
      return { ...item, hash: this.store.keep(contentOf(file, stats.mode)) };
    } catch (error) {
      const isUnreadable = (error as NodeJS.ErrnoException).path === file;
      if (!isUnreadable) this.#onError(error);
      return {
        ...item,
        unkept: isUnreadable ? "it cannot be read" : codeOf(error) === "ENOSPC" ? "the disk is full" : messageOf(error),
      };
    }
  }

  /**
   * Takes copies into the stock, and records the versions that they supersede. While a call runs, a file that has
   * changed stays in the stock as it was, since that call's end will judge the change: the new version is recorded.
   */
  put(items: Item[], drop: string[] = []): void {
    const { ledger } = this;
    const changed = new Set(this.#changed([...items.map(({ file }) => file), ...drop]).map(({ file }) => file));
    const isRunning = changed.size > 0 && ledger.running().length > 0;
    const isPending = (file: string): boolean => isRunning && changed.has(file);
    this.record(isRunning ? items.filter(({ file }) => changed.has(file)) : this.#changed(changed));
    ledger.add({ put: items.filter(({ file }) => !isPending(file)), drop: drop.filter((file) => !isPending(file)) });
    if (items.length > 0) this.store?.saveUsage();
  }

  /** Makes these copies available to an undo. `unfinished` is a call that may have lost them. False if it could not. */
  record(items: readonly Version[], { by, unfinished }: { by?: string; unfinished?: OpenCall } = {}): boolean {
    try {
      this.store?.record(changesOf(items, { project: this.root, at: Date.now(), by, unfinished }));
      return true;
    } catch (error) {
      this.#onError(error);
      return false;
    }
  }

  #changed(files: Iterable<string>): Item[] {
    return [...files]
      .flatMap((file) => this.ledger.items.get(file) ?? [])
      .filter((item) => !isUnchanged(item, statOf(item.file)));
  }

  /** Makes sure of a copy of each file as it is now, within a time limit. `verify` also replaces a damaged copy. */
  keep(files: readonly string[], { verify = false } = {}): Item[] {
    const deadline = performance.now() + MAX_COPYING_MS;
    const items = files.flatMap((file): Item[] => {
      const [known, stats] = [this.ledger.items.get(file), statOf(file)];
      if (!isContent(stats)) return [];
      if (!verify && known?.hash && isUnchanged(known, stats)) return [known];
      return [performance.now() < deadline ? this.copy(file, stats) : { ...itemOf(file, stats), unkept: TOO_MUCH }];
    });
    // A copy that was made stays on record, even if there was no time to check it.
    this.put(items.filter((item) => item !== this.ledger.items.get(item.file) && item.unkept !== TOO_MUCH));
    return items;
  }

  /** Follows what somebody else did since the last call, such as an edit or an undo. */
  refresh(): void {
    const [put, drop]: [Item[], string[]] = [[], []];
    for (const { file, seen } of this.ledger.former.values()) {
      const stats = statOf(file);
      const isNew = isContent(stats) && stats.ctimeMs !== seen && this.ledger.running().length === 0;
      if (isNew && !this.ledger.wasBusy(stats.ctimeMs)) put.push(this.copy(file, stats));
    }
    for (const item of this.ledger.items.values()) {
      const stats = statOf(item.file);
      if (isUnchanged(item, stats)) continue;
      if (isContent(stats)) put.push(this.copy(item.file, stats));
      else drop.push(item.file);
    }
    if (put.length + drop.length > 0) this.put(put, drop);
  }

  /** Lists the user's work in the project, and copies what has no copy yet, the smallest first. */
  async take(turn: number): Promise<void> {
    const { root, ledger } = this;
    const [at, rootTime, finder] = [ledger.now("from"), statOf(root)?.mtimeMs ?? 0, await this.finder()];
    const { around: rest, head, ...own } = await finder.listProject();
    // The rest of the repository is watched only where that costs the project nothing.
    const isSmall = rest && own.work.length + rest.work.length <= MAX_ITEMS && rest.unlisted.length <= MAX_UNLISTED;
    const around = isSmall && !rest.unlisted.some((folder) => isWithin(folder, root)) ? rest : undefined;
    const took = Math.round(Date.now() - at);
    ledger.catchUp();
    const found = [...own.work, ...(around?.work ?? [])]
      .flatMap((each) => {
        const stats = statOf(each.file);
        return isContent(stats) && this.isUsers(each, stats) ? [{ ...each, stats }] : [];
      })
      .map((each) => ({
        ...each,
        generated: each.state === "ignored" && GENERATED.test(path.relative(root, each.file)),
      }))
      .map((each) => ({ ...each, rank: each.generated ? 2 : isWithin(root, each.file) ? 0 : 1 }))
      .sort((a, b) => a.rank - b.rank || a.stats.size - b.stats.size);
    const isUsersFolder = (file: string): boolean => {
      const stats = statOf(file);
      return !stats || this.isUsers({ file, state: "untracked" }, stats);
    };
    const left = found.length > MAX_ITEMS ? [root] : fewer(own.unlisted.filter(isUsersFolder), root);
    const unlisted = [...left, ...(around?.unlisted ?? [])];
    const unfinished = turn === ledger.taken?.turn ? undefined : [...ledger.open.values()].at(-1);
    if (unfinished) this.record(this.#changed(ledger.items.keys()), { unfinished });
    ledger.add({ taken: { root, top: around?.top, turn, at, took, head, unlisted } });

    const deadline = performance.now() + MAX_COPYING_MS;
    let room = (this.store?.limits.maxTotalBytes ?? 0) * STORE_SHARE;
    let generatedLeft = MAX_GENERATED;
    const watched = found.slice(0, MAX_ITEMS).filter(({ generated }) => !generated || generatedLeft-- > 0);
    const put = watched.flatMap(({ file, stats, generated }): Item[] => {
      const known = ledger.items.get(file);
      const isCurrent = known && isUnchanged(known, stats);
      room -= stats.size;
      if (isCurrent && known.hash && this.store?.renew(known.hash)) return [];
      if (room >= 0 && performance.now() < deadline)
        return [{ ...this.copy(file, stats), generated: generated || undefined }];
      return isCurrent && !known.hash ? [] : [{ ...itemOf(file, stats), generated, unkept: TOO_MUCH }];
    });
    // What is no longer listed has been committed. A file outside the project is looked at again when a call names it.
    const listed = new Set(found.map(({ file }) => file));
    const top = around?.top ?? root;
    const stays = ({ file, moved }: Item): boolean =>
      listed.has(file) ||
      (isWithin(top, file) && !this.isListed(file)) ||
      (moved === true && (!isWithin(top, file) || finder.outputOf(file) !== undefined));
    this.put(
      put,
      [...ledger.items.values()].filter((item) => !stays(item)).map(({ file }) => file),
    );
    await this.keepStaged([...own.staged, ...(around?.staged ?? [])]);
    ledger.add({ end: { id: 0, at: Date.now(), rootTime } });
  }

  /** Copies the versions that are only in git's index, which `git add` or a reset would drop. */
  async keepStaged(versions: readonly Staged[]): Promise<void> {
    const { store } = this;
    if (!store) return;
    const keyOf = ({ file, blob }: Staged): string => blob + file;
    for (const staged of versions.filter((each) => !this.#stagedKept.has(keyOf(each))).slice(0, MAX_STAGED)) {
      this.#stagedKept.add(keyOf(staged));
      const content = await stagedContent(staged, store.limits.maxFileBytes);
      try {
        if (content) this.record([{ ...staged, hash: store.keep(content) }], { by: "a change after git add" });
      } catch (error) {
        this.#onError(error);
      }
      store.saveUsage();
    }
  }

  /** As after `toolsense undo`, or when a backup is put back. */
  #holdsFormerContent(file: string, stats: Stats): boolean {
    const hashes = [...this.ledger.former.values()]
      .filter(({ size, heir }) => size === stats.size && size > 0 && !heir)
      .map(({ hash }) => hash);
    return hashes.length > 0 && hashes.includes(hashAt(file, stats) ?? "");
  }
}
