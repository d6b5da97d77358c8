// The step after a call in which files of the user's changed: the stock follows, and each change is recorded.
import path from "node:path";
import type { Finding } from "@toolsense/envelope-types";
import { quote } from "@toolsense/quality-infer";
import { statOf } from "@toolsense/support/paths";
import { hashAt, isContent } from "./files.ts";
import type { Former, Item, OpenCall } from "./ledger.ts";
import { type Fate, fatesOf, isLost } from "./losses.ts";
import { bringsFile } from "./plan.ts";
import type { Stock } from "./stock.ts";
import { isTemporary, temporaryFolders } from "./temporary.ts";
import { argumentsOf, listOf, nameIn } from "./wording.ts";

const MAX_PATHS_SUGGESTED = 8;

export interface EndedCallFacts {
  call: OpenCall;
  /** The call as a person would name it, without secrets. */
  describe(): Promise<string>;
  hasRead(content: Buffer): boolean;
  onError(error: unknown): void;
}

/** Nobody misses an empty file, a log or what was lying in the temporary folder. */
function isTrifle({ item, how }: Fate, root: string): boolean {
  if (item.size === 0 || item.generated) return true;
  return (
    !item.moved &&
    isTemporary(item.file, root) &&
    (how === "deleted" || temporaryFolders().includes(path.dirname(item.file)))
  );
}

function findingOf(lost: Fate[], root: string): Finding {
  const nameOf = ({ item }: Fate): string => quote(nameIn(root, item.file), 120);
  const what = (["deleted", "emptied", "replaced"] as const).flatMap((how) => {
    const names = lost.filter((fate) => fate.how === how).map(nameOf);
    return names.length > 0 ? [`${how} ${listOf(names)}`] : [];
  });
  const kept = lost.filter(({ before }) => before).map(({ item }) => nameIn(root, item.file));
  const unkept = lost.filter(({ before }) => !before);
  const restore =
    kept.length > MAX_PATHS_SUGGESTED
      ? "`toolsense undo` lists the kept copies, and `toolsense undo PATH` restores a file or a folder."
      : `\`toolsense undo ${argumentsOf(kept)}\` restores ${kept.length === 1 ? "it" : "them"}.`;
  const none = `There is no copy of ${listOf(unkept.map(nameOf))}: ${quote(unkept[0]?.item.unkept ?? "the store is damaged")}.`;
  return {
    code: "work-lost",
    severity: "error",
    message: `This call ${what.join(", and ")}: the user's work, which git cannot restore.`,
    evidence: listOf(lost.map(nameOf)),
    suggestion: ["Tell the user.", kept.length > 0 && restore, unkept.length > 0 && none].filter(Boolean).join(" "),
  };
}

/** `changed` are files of the stock, and `formers` files that have left it, whose times are not what they were. */
export async function settle(
  stock: Stock,
  changed: Item[],
  formers: Former[],
  { call, describe, hasRead, onError }: EndedCallFacts,
): Promise<Finding | undefined> {
  const { ledger, store, root } = stock;
  const put = new Map<string, Item>();
  const adopt = (file: string, marks?: Partial<Item>): void => {
    const stats = statOf(file);
    if (isContent(stats)) put.set(file, { ...stock.copy(file, stats), ...marks });
  };
  const holdsItsContent = ({ file, size, hash }: Item): boolean => {
    const stats = statOf(file);
    return stats?.size === size && hash !== undefined && hashAt(file, stats) === hash;
  };

  // When content is back in its place, the backup that held it meanwhile is needed no more.
  // A stash may come back merged with newer lines.
  const returned = formers.filter((former) => (call.unstashesLatest && !former.heir) || holdsItsContent(former));
  const spare = returned.flatMap(({ heir, hash }) =>
    heir && ledger.items.get(heir)?.moved && ledger.items.get(heir)?.hash === hash ? [heir] : [],
  );
  for (const { file, moved } of [...returned, ...changed.filter(holdsItsContent)]) adopt(file, { moved });
  const altered = changed.filter(({ file }) => !put.has(file) && !spare.includes(file));
  const uses = new Map(call.uses);
  const fates = await fatesOf(stock, altered, { from: call.from, uses, hasRead });

  for (const { item, how, heir } of fates) {
    if (how === "changed") adopt(item.file, { original: item.original ?? item.hash });
    if (heir && (!ledger.items.has(heir) || altered.some(({ file }) => file === heir)))
      adopt(heir, { moved: true, generated: item.generated });
  }
  const left = fates.filter(({ how }) => how !== "changed").map(({ item, heir }) => ({ ...item, heir }));
  const former = [...formers, ...left].map((item) => ({ ...item, seen: statOf(item.file)?.ctimeMs }));
  ledger.add({ drop: spare, former, put: [...put.values()] });
  if (!store) return undefined;
  store.saveUsage();

  // Without a copy, there is no telling whether git has taken a file into a commit or a stash.
  const lost = fates.filter((fate) => isLost(fate) && !isTrifle(fate, root) && (fate.before || !call.runsGit));
  const [at, by] = [Date.now(), fates.length > 0 ? await describe() : ""];
  try {
    store.record(
      fates.flatMap((fate) => {
        const { file, hash, mode } = fate.item;
        return hash
          ? [{ file, hash, mode, at, by, project: root, how: lost.includes(fate) ? fate.how : "changed" }]
          : [];
      }),
    );
  } catch (error) {
    onError(error);
  }
  const { approved } = call;
  const unasked = lost.filter(({ item }) =>
    approved === true ? bringsFile(uses.get(item.file)) : !approved.includes(item.file),
  );
  return unasked.length > 0 ? findingOf(unasked, root) : undefined;
}
