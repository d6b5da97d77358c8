// What of the user's a part of a call would lose, as the disk shows it.
import path from "node:path";
import type { ClassifiedPart } from "@toolsense/safety-registry";
import { isWithin, statOf } from "@toolsense/support/paths";
import type { ToolCall } from "../../call/types.ts";
import type { Copies } from "../../copies/copies.ts";
import { contentAt } from "../../copies/files.ts";
import { committed, repositoryOf } from "../../copies/git.ts";
import { isUnchanged } from "../../copies/ledger.ts";
import type { Stock } from "../../copies/stock.ts";
import { isTemporary } from "../../copies/temporary.ts";
import { listOf, nameIn } from "../../copies/wording.ts";
import type { Work } from "../../copies/work.ts";
import { targetsOf } from "./targets.ts";

const MAX_SPARE_COPIES = 200;
const MAX_COPIED_TO_ASK = 1000;
const MAX_COMPARED_BYTES = 1_000_000;

export interface Stake {
  /** Real paths. */
  files: string[];
  /** What would be lost and whether a copy is kept, for a person. */
  summary: string;
  /** All of it can be restored. */
  kept: boolean;
}

function isUsers(stock: Stock, work: Work): boolean {
  if (work.state === "history" && isWithin(path.dirname(work.file), stock.root)) return true;
  // Even `git status` touches `.git` itself.
  const stats = statOf(work.state === "history" ? path.join(work.file, "objects") : work.file);
  return !stats || stock.isUsers(work, stats);
}

/** Leaves out the committed files that the agent has only moved. */
async function withoutMoved(stock: Stock, work: Work[]): Promise<Work[]> {
  const contents = work.map(({ file }) => {
    const stats = statOf(file);
    const isMoved = stats && (stock.ledger.wasBusy(stats.ctimeMs) || stock.isInMade(file));
    return isMoved && stats.size > 0 && stats.size < MAX_COMPARED_BYTES ? contentAt(file, stats) : undefined;
  });
  const found = await committed(
    repositoryOf(stock.root),
    contents.flatMap((content) => content ?? []),
  );
  return work.filter((_, index) => !found.has(contents[index] as Buffer));
}

function describe(work: Work[], others: string[], root: string): string {
  const named = (state: Work["state"]): string[] =>
    work.filter((each) => each.state === state).map(({ file }) => nameIn(root, file));
  const counted = (names: string[], one: string, many: string): string[] =>
    names.length === 0 ? [] : [`${names.length} ${names.length === 1 ? one : many}: ${listOf(names)}`];
  return [
    ...counted(named("edited"), "file with uncommitted changes", "files with uncommitted changes"),
    ...counted([...named("untracked"), ...named("ignored")], "file that is not in git", "files that are not in git"),
    ...named("history").map((name) => `the history in ${name}`),
    ...others,
  ].join("; ");
}

/** `null` if nothing of the user's is at stake, and undefined if there is no telling. */
export async function stakeOf(
  call: ToolCall,
  part: ClassifiedPart,
  parts: readonly ClassifiedPart[],
  copies: Copies,
): Promise<Stake | null | undefined> {
  const stock = await copies.current();
  const { root, ledger } = stock;
  const targets = await targetsOf(part, parts, root);
  if (!targets) return undefined;
  const { takes = () => true, dropsCommits } = targets;
  const present = targets.paths.filter(statOf);
  // A device is no file that could be copied, and writing to it destroys what it holds.
  if (present.some((file) => statOf(file)?.isBlockDevice())) return undefined;
  const finder = await stock.finder();
  const listing = await finder.list(present.filter((file) => !isTemporary(file, root)));

  await stock.keepStaged(listing.staged);

  // The user's work stays theirs in a temporary folder or among build output.
  const isHidden = (file: string): boolean => isTemporary(file, root) || finder.outputOf(file) !== undefined;
  const moved = [...ledger.items.values()]
    .filter(
      ({ file, moved }) => moved && statOf(file) && isHidden(file) && present.some((target) => isWithin(target, file)),
    )
    .map(({ file }): Work => ({ file, state: "untracked" }));
  const taken = [...listing.work, ...moved].filter(takes);
  const work = await withoutMoved(
    stock,
    taken.filter((each) => isUsers(stock, each)),
  );
  const files = work.map(({ file }) => file);
  const atStake = new Set(files);
  // What the user changes while a call runs looks like the agent's own, so that is copied too.
  const spare = taken.filter(({ file }) => !atStake.has(file)).slice(0, MAX_SPARE_COPIES);
  if (spare.length > 0)
    copies.keepSpare(
      spare.map(({ file }) => file),
      `a ${call.tool} call that cleared the agent's own files`,
    );

  const unlisted = listing.unlisted.filter((file) => isUsers(stock, { file, state: "untracked" }));
  const others = [
    ...(unlisted.length > 0 ? [`all that is in ${listOf(unlisted.map((folder) => nameIn(root, folder)))}`] : []),
    ...(dropsCommits ? ["commits that are on no other branch"] : []),
  ];
  if (work.length + others.length === 0) return null;
  // Nothing is copied just to ask about a loss that is too large to undo anyway, such as that of the home folder.
  const isTooMuch = unlisted.length > 0 || files.length > MAX_COPIED_TO_ASK;
  const items = isTooMuch ? files.flatMap((file) => ledger.items.get(file) ?? []) : stock.keep(files, { verify: true });
  const copied = new Set(
    items.filter((item) => item.hash && isUnchanged(item, statOf(item.file))).map(({ file }) => file),
  );
  const uncopied = files.filter((file) => !copied.has(file));
  const kept = uncopied.length + others.length === 0;
  const why = items.find(({ unkept }) => unkept)?.unkept;
  const missing = listOf([...uncopied.map((file) => nameIn(root, file)), ...others]);
  const copy = kept
    ? "A copy is kept, for toolsense undo"
    : `No copy is kept${copied.size > 0 ? ` of ${missing}` : ""}${why ? `: ${why}` : ""}`;
  return { files, kept, summary: `${describe(work, others, root)}. ${copy}.` };
}
