// Works out what became of the user's files that changed during a call.
import type { Stats } from "node:fs";
import path from "node:path";
import { statOf } from "@toolsense/support/paths";
import { differsBeyondSpace, isBlank, isReplaced, sharesKept } from "./compare.ts";
import { contentAt, hashAt, hashOf, isContent, isLink } from "./files.ts";
import { committed, repositoryOf } from "./git.ts";
import type { Item } from "./ledger.ts";
import { bringsFile, type Use } from "./plan.ts";
import type { Stock } from "./stock.ts";
import type { Change } from "./store.ts";

/** A file with this share of another's lines has taken its content over. */
const HEIR_SHARE = 0.9;
const MAX_SUCCESSOR_BYTES = 1_000_000;
const MAX_COMPARISONS = 200;
const COMPRESSED = /\.(?:gz|bz2|xz|zst)$/;

export interface Fate {
  item: Item;
  /** `changed` is an edit, after which the file is still the user's. */
  how: Extract<Change["how"], "deleted" | "emptied" | "replaced" | "changed">;
  /** The kept content. Absent without a sound copy. */
  before: Buffer | undefined;
  /** The file that now has the content. */
  heir?: string | undefined;
  /** A commit or a stash has the content. */
  isCommitted?: boolean;
}

export interface Circumstances {
  /** When the call began. */
  from: number;
  uses: Map<string, Use>;
  /** Whether the agent has read this content whole. */
  hasRead(content: Buffer): boolean;
}

interface Candidate {
  file: string;
  stats: Stats;
  hash?: string | undefined;
}

/** `after` is the new content of a file that seems edited, and may yet turn out to be back at a committed version. */
function fateOf(stock: Stock, item: Item, { uses, hasRead }: Circumstances): Fate & { after?: Buffer } {
  const [stats, use] = [statOf(item.file), uses.get(item.file)];
  const before = item.hash ? stock.store?.read(item.hash) : undefined;
  const fate = (how: Fate["how"]): Fate => ({ item, before, how });
  if (!isContent(stats)) return fate("deleted");
  if (item.size === 0 || (before && isBlank(before))) return fate("changed");
  const after = stats.size <= 2 * (stock.store?.limits.maxFileBytes ?? 0) ? contentAt(item.file, stats) : undefined;
  if (stats.size === 0 || (after && isBlank(after))) return fate("emptied");
  if (!before || !after)
    return fate(bringsFile(use) || use === "write" || stats.size < item.size / 2 ? "replaced" : "changed");
  if (isLink(item.mode) && isLink(stats.mode)) return fate("changed");
  // A backup that is put back costs only the agent's own edits.
  if (item.original && item.original === hashOf(after)) return fate("changed");
  // Another of the user's files is no new version of this one, however alike they are.
  const isOther = (other: Item): boolean =>
    other.file !== item.file && other.size === after.length && other.hash === hashOf(after);
  if ([...stock.ledger.items.values()].some(isOther))
    return fate(isReplaced(before, after, "copy") ? "replaced" : "changed");
  if (use !== "copy" && use !== "take" && use && hasRead(before)) return fate("changed");
  // `sed … a > b`, and later `mv b a`, is an edit as long as most of the words stay.
  const isDraft = use === "move" && [...uses].some(([file, how]) => how === "take" && stock.ledger.made.has(file));
  if (isReplaced(before, after, use) && !(isDraft && sharesKept(before, after).words >= 0.5)) return fate("replaced");
  return use !== "edit" && differsBeyondSpace(before, after) ? { ...fate("changed"), after } : fate("changed");
}

/** A file that went back to what was committed has lost all that was the user's in it, however little that was. */
async function markReverted(stock: Stock, fates: ReturnType<typeof fateOf>[]): Promise<void> {
  const head = stock.ledger.taken?.head;
  const old =
    head &&
    (await committed(
      repositoryOf(stock.root),
      fates.flatMap(({ after }) => after ?? []),
      head,
    ));
  for (const fate of fates) if (old && fate.after && old.has(fate.after)) fate.how = "replaced";
}

function candidatesOf(files: Iterable<string>): Candidate[] {
  return [...new Set(files)].flatMap((file) => {
    const stats = statOf(file);
    return isContent(stats) ? [{ file, stats }] : [];
  });
}

/** The same file under another name, or one with the same bytes. */
function findTwin({ item }: Fate, candidates: Candidate[]): string | undefined {
  const sized = candidates.filter(({ file, stats }) => file !== item.file && stats.size === item.size);
  const renamed = sized.find(({ stats }) => stats.ino === item.ino && stats.mtimeMs === item.mtimeMs);
  const isEqual = (other: Candidate): boolean => {
    other.hash ??= hashAt(other.file, other.stats);
    return other.hash === item.hash;
  };
  if (!item.hash || item.size === 0) return renamed?.file;
  return (renamed && isEqual(renamed) ? renamed : sized.find(isEqual))?.file;
}

/** A file written in this call that holds the content compressed, edited a little or among more. */
function findSuccessor({ item, before }: Fate, written: Candidate[], uses: Map<string, Use>): string | undefined {
  const holds = ({ file, stats }: Candidate): boolean => {
    if (file.replace(COMPRESSED, "") === item.file.replace(COMPRESSED, "")) return true;
    const content =
      stats.size <= MAX_SUCCESSOR_BYTES && stats.size > item.size / 2 ? contentAt(file, stats) : undefined;
    if (!before || !content || !/[\p{L}\p{N}]/u.test(before.toString("utf8", 0, 1000))) return false;
    const { words, lines } = sharesKept(before, content);
    return lines >= HEIR_SHARE || (uses.get(file) === "edit" && words >= 0.5);
  };
  return written.find((other) => other.file !== item.file && holds(other))?.file;
}

async function markCommitted(fates: Fate[]): Promise<void> {
  const tops = fates.map(({ item }) => repositoryOf(path.dirname(item.file)));
  for (const top of new Set(tops)) {
    const here = fates.filter((_, index) => tops[index] === top);
    const found = await committed(
      top,
      here.flatMap(({ before }) => before ?? []),
    );
    for (const fate of here) fate.isCommitted = fate.before !== undefined && found.has(fate.before);
  }
}

export const isLost = ({ how, heir, isCommitted }: Fate): boolean => how !== "changed" && !heir && !isCommitted;

/** The fate of each of these files, whose content is no longer what it was. The cheapest explanation is tried first. */
export async function fatesOf(stock: Stock, items: readonly Item[], call: Circumstances): Promise<Fate[]> {
  const fates = items.map((item) => fateOf(stock, item, call));
  await markReverted(stock, fates);
  const unexplained = (): Fate[] => fates.filter(isLost);
  if (unexplained().length === 0) return fates;

  const named = candidatesOf(call.uses.keys());
  for (const fate of unexplained()) fate.heir = findTwin(fate, named);
  await markCommitted(unexplained());
  if (unexplained().length === 0) return fates;

  const { work, around } = await (await stock.finder()).listProject();
  // A folder may have been moved out of the project, or into build output.
  const folders = [...call.uses].filter(([, use]) => bringsFile(use)).map(([file]) => file);
  const moved = unexplained().flatMap(({ item }) => {
    const source = [...call.uses].find(([file, use]) => use === "take" && item.file.startsWith(file + path.sep))?.[0];
    return source ? folders.map((folder) => folder + item.file.slice(source.length)) : [];
  });
  const all = candidatesOf([
    ...call.uses.keys(),
    ...moved,
    ...[...work, ...(around?.work ?? [])].map(({ file }) => file),
    ...stock.ledger.items.keys(),
  ]);
  for (const fate of unexplained()) fate.heir = findTwin(fate, all);

  const twins = new Set(fates.map(({ heir }) => heir));
  const written = all.filter(({ file, stats }) => stats.ctimeMs >= call.from && !twins.has(file));
  if (written.length * unexplained().length <= MAX_COMPARISONS)
    for (const fate of unexplained()) fate.heir = findSuccessor(fate, written, call.uses);
  return fates;
}
