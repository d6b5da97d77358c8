import { homedir } from "node:os";
import path from "node:path";
import type { Finding } from "@toolsense/envelope-types";
import type { ClassifiedPart } from "@toolsense/safety-registry";
import { lazily } from "@toolsense/support/lazy";
import { isWithin, realPath, statOf } from "@toolsense/support/paths";
import { digest, oneLine } from "@toolsense/support/text";
import { messageOf } from "@toolsense/support/values";
import type { ToolCall } from "../call/types.ts";
import { stateDirectory } from "../config/folders.ts";
import type { LoadedConfig } from "../config/load.ts";
import { isContent, lineage } from "./files.ts";
import { type Item, isUnchanged, Ledger, type OpenCall, type Taking } from "./ledger.ts";
import { bringsFile, planOf, type Use, usesOf } from "./plan.ts";
import type { EndedCallFacts } from "./settle.ts";
import { Stock } from "./stock.ts";
import { CopyStore } from "./store.ts";
import { temporaryFolders } from "./temporary.ts";
import { WorkFinder } from "./work.ts";

/**
 * After a pause between calls, the user may have begun on other files. Within a turn that takes a long one. Where a host
 * does not tell of turns, any pause counts that is long beside the cost of taking stock.
 */
const pauseThatMakesStale = ({ turn, took }: Taking): number =>
  turn > 0 ? 15_000 : Math.min(1000, Math.max(25, 3 * took));

const MAX_STOCK_AGE_MS = 5 * 60_000;
const MAX_COPIED_FOR_CALL = 1000;
/** What people write by hand in `.git`, which stock-taking does not enter. */
const GIT_SETTINGS = /[/\\]\.git[/\\](?:config$|hooks|info)/;

export interface CopiesOptions {
  loaded: LoadedConfig;
  sessionId(): string;
  /** The number of the user's latest prompt, or 0. */
  turn(): number;
  /** Tells the user, once for each key. */
  tellOnce(key: string, message: string): void;
}

/** One session's watch over the user's files: it copies them before a call, and sees afterwards what became of them. */
export class Copies {
  readonly #options: CopiesOptions;
  #opened: { sessionId: string; stock: Stock } | undefined;
  #ours: string[] | undefined;
  #taking: Promise<void> | undefined;

  constructor(options: CopiesOptions) {
    this.#options = options;
  }

  /** The kept contents of a file, newest first. */
  read(file: string): Buffer[] {
    const { store, ledger, root } = this.#stock();
    const real = realPath(root, file);
    const recorded = (store?.changes() ?? []).filter((change) => change.file === real).reverse();
    const hashes = new Set([ledger.items.get(real), ...recorded].flatMap((copy) => copy?.hash ?? []));
    return [...hashes].flatMap((hash) => store?.read(hash) ?? []);
  }

  /** Keeps a copy of a file as it is now, whoever made it. False if it could not. */
  keepNow(file: string): boolean {
    return this.keepSpare([realPath(this.#options.loaded.cwd, file)], "a call of the agent's") === 1;
  }

  /** Keeps copies of files without taking them for the user's. Gives how many it kept. */
  keepSpare(files: readonly string[], by: string): number {
    const stock = this.#stock();
    const items = files.flatMap((file) => {
      const stats = statOf(file);
      return isContent(stats) ? [stock.copy(file, stats)] : [];
    });
    stock.store?.saveUsage();
    return stock.record(items, { by }) ? items.filter(({ hash }) => hash).length : 0;
  }

  /** The stock, taken anew if it is stale. */
  async current(): Promise<Stock> {
    const stock = this.#stock();
    if (!this.#taking && this.#isStale(stock))
      this.#taking = stock.take(this.#options.turn()).finally(() => {
        this.#taking = undefined;
      });
    await this.#taking;
    return stock;
  }

  /** The files of the user's that a part is known to overwrite, and of which no copy can be kept. */
  async unkeptBy(call: ToolCall, part: ClassifiedPart): Promise<Item[]> {
    const { cwd, config } = this.#options.loaded;
    if (!config.undo.enabled || part.writes.length === 0) return [];
    const uses = (await usesOf(call, part, cwd)).filter(
      ([file, use]) => (bringsFile(use) || use === "write") && statOf(file)?.isFile(),
    );
    const items = uses.length > 0 ? await this.#keepNamed(await this.current(), uses, { verify: true }) : [];
    return items.filter(({ hash, size, generated }) => !hash && size > 0 && !generated);
  }

  /** Call when a call that is not READ has been let through. Never rejects. */
  async begin(
    id: number,
    call: ToolCall,
    parts: readonly ClassifiedPart[],
    approved: OpenCall["approved"],
  ): Promise<void> {
    try {
      const stock = await this.current();
      const { ledger, root } = stock;
      const { uses, ...plan } = await planOf(call, parts, root);
      if (plan.unstashesLatest && (await stock.madeLatestStash())) plan.unstashes = false;
      stock.refresh();
      await this.#keepNamed(stock, uses);
      const absent = [...uses.keys()].filter((file) => !statOf(file)).map(outermostAbsent);
      ledger.add({
        open: { id, tool: call.tool, ...plan, uses: [...uses], absent, approved, from: ledger.now("from") },
      });
    } catch (error) {
      this.#report(error);
    }
  }

  isWatching(id: number): boolean {
    return this.#opened?.stock.ledger.open.has(id) === true;
  }

  /** Call when the tool has run, or will not. Gives the loss, if there was one. Never rejects. */
  async end(id: number, facts: Pick<EndedCallFacts, "describe" | "hasRead">): Promise<Finding | undefined> {
    try {
      const stock = this.#stock();
      const { ledger, root } = stock;
      const call = ledger.open.get(id);
      if (!call) return undefined;
      const span: [number, number] | undefined = call.unstashes ? undefined : [call.from, ledger.now("to")];
      const rootTime = call.runsGit ? undefined : (statOf(root)?.mtimeMs ?? 0);
      ledger.add({ made: call.absent.filter(statOf), end: { id, at: Date.now(), span, rootTime } });

      // What another running call names, or has leave to lose, is judged when that one ends.
      const [own, running] = [pathsOf([call]), ledger.running()];
      const others = pathsOf(running);
      const isIn = (paths: Set<string>, file: string): boolean => [...lineage(file)].some((each) => paths.has(each));
      const isOurs = ({ file }: Item): boolean =>
        running.length === 0 || isIn(own, file) || !(call.isExact || isIn(others, file));
      const changed = [...ledger.items.values()].filter(
        (item) => !isUnchanged(item, statOf(item.file)) && isOurs(item),
      );
      const formers = [...ledger.former.values()].filter(({ file, seen }) => statOf(file)?.ctimeMs !== seen);
      if (changed.length + formers.length === 0) return undefined;
      const { settle } = await lazily(() => import("./settle.ts"));
      return await settle(stock, changed, formers, { ...facts, call, onError: (error) => this.#report(error) });
    } catch (error) {
      this.#report(error);
      return undefined;
    }
  }

  async #keepNamed(
    stock: Stock,
    uses: Iterable<[file: string, use: Use]>,
    options?: { verify: boolean },
  ): Promise<Item[]> {
    const { ledger } = stock;
    const files: string[] = [];
    const folders: string[] = [];
    for (const [file, use] of uses) {
      const stats = statOf(file);
      // `tar -C ../other` may overwrite anything there. Of `-C /tmp` or `-C ~`, that is too much to copy.
      const isReached = (): boolean =>
        use === "take" || bringsFile(use) || !(isWithin(file, stock.root) || isShared(file));
      if (stats?.isDirectory() && isReached() && !stock.isListed(file)) folders.push(file);
      if (!isContent(stats)) continue;
      // What stock-taking passed over, and has not changed since, is committed, build output or the agent's own.
      const wasPassedOver = stats.ctimeMs < (ledger.taken?.at ?? 0) && stock.isListed(file) && !GIT_SETTINGS.test(file);
      const isWork = async (): Promise<boolean> =>
        stock.isUsers({ file, state: "edited" }, stats) &&
        !this.#isOurs(stock.root, file) &&
        !(await stock.finder()).outputOf(file);
      if (ledger.items.has(file) || (!wasPassedOver && (await isWork()))) files.push(file);
    }
    for (const work of folders.length > 0 ? (await (await stock.finder()).list(folders)).work : []) {
      const stats = statOf(work.file);
      if (isContent(stats) && stock.isUsers(work, stats)) files.push(work.file);
    }
    return stock.keep(files.slice(0, MAX_COPIED_FOR_CALL), options);
  }

  #isStale({ ledger, root }: Stock): boolean {
    const { taken, lastEnded } = ledger;
    const turn = this.#options.turn();
    if (taken?.root !== root || taken.turn !== turn || Date.now() - taken.at > MAX_STOCK_AGE_MS) return true;
    if (lastEnded?.rootTime === undefined || Date.now() - lastEnded.at > pauseThatMakesStale(taken)) return true;
    return ledger.running().length === 0 && lastEnded.rootTime !== (statOf(root)?.mtimeMs ?? 0);
  }

  /** Whether a file is among toolsense's own logs and stores. */
  #isOurs(root: string, file: string): boolean {
    const { agentDir, config } = this.#options.loaded;
    this.#ours ??= [stateDirectory(agentDir), ".awareness", config.envelopeLogPath].map((each) => realPath(root, each));
    return this.#ours.some((own) => file.startsWith(own) && /^(?:$|[/\\]|\.\d)/.test(file.slice(own.length)));
  }

  /** As the other processes of the session have left it. */
  #stock(): Stock {
    const sessionId = this.#options.sessionId();
    if (this.#opened?.sessionId !== sessionId) this.#opened = { sessionId, stock: this.#open(sessionId) };
    this.#opened.stock.ledger.catchUp();
    return this.#opened.stock;
  }

  #open(sessionId: string): Stock {
    const { cwd, agentDir, config } = this.#options.loaded;
    const root = realPath(cwd, ".");
    const onError = (error: unknown): void => this.#report(error);
    const store = config.undo.enabled ? new CopyStore(agentDir, config.undo) : undefined;
    const ledger = new Ledger(store && path.join(store.folder, "sessions", `${digest(sessionId)}.jsonl`), onError);
    let finding: Promise<WorkFinder> | undefined;
    const finder = (): Promise<WorkFinder> => {
      finding ??= WorkFinder.create(root, config.safety.disposable, (file) => this.#isOurs(root, file));
      return finding;
    };
    return new Stock({ root, ledger, store, finder, onError });
  }

  #report(error: unknown): void {
    this.#options.tellOnce("copies", `Some of your files may have no copy to undo from: ${oneLine(messageOf(error))}`);
  }
}

/** Whether a folder is, or holds, the home folder or a temporary one. */
const isShared = (folder: string): boolean =>
  [realPath("/", homedir()), ...temporaryFolders()].some((each) => isWithin(folder, each));

function outermostAbsent(file: string): string {
  const parent = path.dirname(file);
  return parent === file || statOf(parent) ? file : outermostAbsent(parent);
}

const pathsOf = (calls: OpenCall[]): Set<string> =>
  new Set(
    calls.flatMap(({ uses, approved }) => [...uses.map(([file]) => file), ...(approved === true ? [] : approved)]),
  );
