import type { Verdict } from "@toolsense/result-diff";
import { lazily } from "@toolsense/support/lazy";

/** The most text that is held for comparing, in UTF-16 units. Older results are then checked by their length alone. */
const MAX_HELD_CHARS = 16_000_000;
const MAX_RESULTS_TRACKED = 5000;

/** A result as it left the pipeline. */
export interface Expected {
  tool: string;
  invocationId: string;
  subject: string;
  /** The text of each block, without our reminder. */
  texts: string[];
  reminder: string | undefined;
}

/** A tool result as a request holds it. */
export interface SentResult {
  id: string | undefined;
  /** For formats that have no ids. */
  tool?: string;
  text: string;
}

export interface Loss {
  tool: string;
  invocationId: string;
  subject: string;
  verdict: Pick<Verdict, "originalChars" | "seenChars" | "position" | "cause" | "lost" | "lostKeys"> & {
    kind: Verdict["kind"] | "COMPACTED";
  };
  original: string;
  seen: string;
  /** The model never had this result whole. */
  neverSeen: boolean;
  /** No loss of this result was found before. */
  first: boolean;
}

interface Entry extends Expected {
  /** Its id, and what providers make of that. */
  ids: string[];
  length: number;
  /** What it was last found to be, or only that text's length once its texts are released. */
  last?: string | number;
  sentWhole: boolean;
  reported: boolean;
  /** Why it may be absent from the next request. */
  excuse?: "compaction" | "moved";
}

const wellFormed = (text: string): string => text.replace(/\p{Cs}/gu, "");

/** Providers keep the part before `|`, or replace and cut what they do not accept. */
const spellings = (id: string): string[] => [
  ...new Set([id, id.split("|")[0] ?? id, id.replace(/[^\w-]/g, "_").slice(0, 64)]),
];

/** Adds `item` to the list under `key`. */
function file<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

/** Whether all of the texts are there, in order. What was added around them, or trimmed off, loses nothing. */
function holdsAll(seen: string, texts: string[]): boolean {
  let from = 0;
  for (const text of texts) {
    const wanted = wellFormed(text).trim();
    const at = seen.indexOf(wanted, from);
    if (at === -1) return false;
    from = at + wanted.length;
  }
  return true;
}

/** Compares what tools returned with what the model is sent. Only what is new or has changed is looked into. */
export class SeenCheck {
  readonly #entries = new Set<Entry>();
  readonly #holding = new Set<Entry>();
  #held = 0;

  expect(id: string, expected: Expected): void {
    const length = expected.texts.reduce((sum, text) => sum + text.length, 0);
    if (length > MAX_HELD_CHARS) return;
    if (this.#entries.size >= MAX_RESULTS_TRACKED) this.#forget(this.#entries.values().next().value as Entry);
    const entry = { ...expected, ids: spellings(id), length, sentWhole: false, reported: false };
    this.#entries.add(entry);
    this.#holding.add(entry);
    this.#held += length;
    for (const oldest of this.#holding) {
      if (this.#held <= MAX_HELD_CHARS) break;
      this.#release(oldest);
    }
  }

  /** Results that are absent from the next request went by compaction, or with another branch or model. */
  excuse(why: "compaction" | "moved"): void {
    for (const entry of this.#entries.values()) entry.excuse ??= why;
  }

  /** Checks results as the host stored them, before any request is made. */
  async stored(results: readonly SentResult[]): Promise<Loss[]> {
    const losses: Loss[] = [];
    const fresh = [...this.#entries].filter(({ last }) => last === undefined);
    for (const [entry, text] of this.#pair(fresh, results)) losses.push(...(await this.#judge(entry, text)));
    return losses;
  }

  /** Checks all the results of one request. */
  async sent(results: readonly SentResult[]): Promise<Loss[]> {
    const losses: Loss[] = [];
    const entries = [...this.#entries];
    const pairs = this.#pair(entries, results);
    for (const entry of entries) {
      const text = pairs.get(entry);
      if (text === undefined) {
        if (entry.excuse !== "moved") losses.push(...(await this.#judge(entry, "", entry.excuse === "compaction")));
        this.#forget(entry);
        continue;
      }
      if (!this.#unchanged(entry, text)) losses.push(...(await this.#judge(entry, text)));
      entry.sentWhole ||= !entry.reported;
      entry.excuse = undefined;
    }
    return losses;
  }

  /** Finds each entry's text among `results`. An id counts only where it names one entry and one result. */
  #pair(entries: Entry[], results: readonly SentResult[]): Map<Entry, string> {
    const entriesById = new Map<string, Entry[]>();
    const resultsById = new Map<string, SentResult[]>();
    for (const entry of entries) for (const id of entry.ids) file(entriesById, id, entry);
    for (const result of results) file(resultsById, result.id ?? "", result);
    const pairs = new Map<Entry, string>();
    const strays: SentResult[] = [];
    for (const result of results.toReversed()) {
      const [entry, another] = entriesById.get(result.id ?? "") ?? [];
      if (entry && !another && resultsById.get(result.id ?? "")?.length === 1) pairs.set(entry, result.text);
      else strays.push(result);
    }
    if (strays.length === 0 || pairs.size === entries.length) return pairs;

    // With absent, repeated or hashed ids, a result is known by its text; what is left over, by its tool and its place.
    const byText = new Map<string, SentResult[]>();
    for (const stray of strays) file(byText, stray.text, stray);
    const left = new Set(strays);
    const take = (entry: Entry, stray: SentResult | undefined): void => {
      if (stray && left.delete(stray)) pairs.set(entry, stray.text);
    };
    // Of two with the same text, the one that was in the last request is most likely still there.
    const rank = ({ excuse, sentWhole }: Entry): number => (excuse ? 2 : sentWhole ? 0 : 1);
    const likeliestFirst = entries.toReversed().sort((one, other) => rank(one) - rank(other));
    const unpaired = (): Entry[] => likeliestFirst.filter((entry) => !pairs.has(entry));
    // Providers write what they like for a blank text, so that tells nothing. To others they may add, as for an image.
    const withText = (): Entry[] => unpaired().filter(({ texts }) => texts.some((text) => text.trim() !== ""));
    for (const entry of withText())
      take(entry, byText.get(typeof entry.last === "string" ? entry.last : this.#whole(entry))?.shift());
    for (const entry of withText()) {
      const isIt = ({ tool = entry.tool, text }: SentResult): boolean =>
        tool === entry.tool && holdsAll(text, entry.texts);
      if (!entry.excuse) take(entry, [...left].find(isIt));
    }
    const idsAreHashed = !results.some(({ id }) => entriesById.has(id ?? ""));
    for (const entry of entries.toReversed()) {
      const mayBeIt = ({ id, tool }: SentResult): boolean =>
        id === undefined ? tool === entry.tool : idsAreHashed || entry.ids.includes(id);
      if (!entry.excuse && !pairs.has(entry)) take(entry, [...left].find(mayBeIt));
    }
    return pairs;
  }

  #whole({ reminder, texts }: Entry): string {
    return reminder ? `${reminder}\n\n${texts.join("\n")}` : texts.join("\n");
  }

  #unchanged({ last }: Entry, text: string): boolean {
    return last === text || last === text.length;
  }

  async #judge(entry: Entry, text: string, compacted = false): Promise<Loss[]> {
    const { reminder = "", texts } = entry;
    if (!this.#holding.has(entry)) return this.#judgeByLength(entry, text, compacted);
    const whole = this.#whole(entry);
    entry.last = text === whole ? whole : text;
    if (text === whole || holdsAll(text, texts)) return [];

    // A cut that runs through our reminder is judged on the text with it.
    const bare = reminder && text.startsWith(`${reminder}\n\n`) ? text.slice(reminder.length + 2) : undefined;
    const original = wellFormed(
      bare === undefined && reminder && text.startsWith(reminder.slice(0, 8)) ? whole : texts.join("\n"),
    );
    const seen = wellFormed(bare ?? text);
    const verdict = (await lazily(() => import("@toolsense/result-diff"))).compare(original, seen);
    if (verdict.kind === "OK") return [];
    return [this.#loss(entry, { ...verdict, kind: compacted ? "COMPACTED" : verdict.kind }, original, seen)];
  }

  #judgeByLength(entry: Entry, text: string, compacted: boolean): Loss[] {
    const { length } = entry;
    entry.last = text.length;
    if (text.length >= length) return [];
    const sizes = { originalChars: length, seenChars: text.length };
    const kind = compacted ? "COMPACTED" : text ? "MODIFIED" : "EMPTY_SEEN";
    return [this.#loss(entry, { kind, ...sizes, lost: [], lostKeys: [] }, "", text)];
  }

  #loss(entry: Entry, verdict: Loss["verdict"], original: string, seen: string): Loss {
    const { tool, invocationId, subject, sentWhole, reported } = entry;
    entry.reported = true;
    return { tool, invocationId, subject, verdict, original, seen, neverSeen: !sentWhole, first: !reported };
  }

  #release(entry: Entry): void {
    if (!this.#holding.delete(entry)) return;
    this.#held -= entry.length;
    entry.texts = [];
    if (typeof entry.last === "string") entry.last = entry.last.length;
  }

  #forget(entry: Entry): void {
    this.#release(entry);
    this.#entries.delete(entry);
  }
}
