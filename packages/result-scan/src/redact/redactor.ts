import { findSecrets, findSecretsSync, isAllowed, mayHoldSecret } from "../secrets/find-secrets.ts";
import { secretsInField } from "../secrets/named-values.ts";
import { mergeSpans } from "../spans.ts";
import type { RedactHints, RedactorOptions, SecretHit, SecretOptions } from "../types.ts";
import { excerptFinder } from "./excerpt.ts";
import { placeholderSpans } from "./placeholder.ts";
import { type Leaf, openValue } from "./value-graph.ts";
import { Vault } from "./vault.ts";

/** The last text is kept up to this length, since a result's structured data usually repeats it. */
const MAX_CACHED_LENGTH = 2_000_000;
/** A key or a label between two copies of a text must not take its place. */
const MIN_CACHED_LENGTH = 200;
/** A text with more secrets than this is a table or a dump. */
const BULK = 200;

/** Drops what overlaps a placeholder, which could not be restored from inside another. Takes sorted hits. */
function outsidePlaceholders(text: string, hits: SecretHit[]): SecretHit[] {
  const taken = hits.length > 0 ? placeholderSpans(text) : [];
  let next = 0;
  return hits.filter(({ start, end }) => {
    while ((taken[next]?.end ?? Number.POSITIVE_INFINITY) <= start) next++;
    return end <= (taken[next]?.start ?? end);
  });
}

/**
 * Replaces secrets with placeholders and remembers which is which. Use one for each session. Putting
 * `lookup(placeholder).value` in each placeholder's place gives back the original text exactly.
 */
export class Redactor {
  readonly #options: SecretOptions;
  readonly #vault: Vault;
  #last: { text: string; hits: SecretHit[] } | undefined;

  constructor(options: RedactorOptions = {}) {
    this.#vault = new Vault(options.hash);
    this.#options = { allow: [...(options.allow ?? [])] };
  }

  /**
   * Redacts a text. A secret always gets the same placeholder, and a distinctive one is recognised when it comes back
   * without its context. `origin` is the file that the text came from. Rejects as `findSecrets` does.
   */
  async redact(text: string, origin?: string): Promise<{ text: string; kinds: string[] }> {
    const hits = this.#last?.text === text ? this.#last.hits : await findSecrets(text, this.#options);
    this.#keep(text, hits);
    this.#learn(text, hits);
    const kinds = new Set<string>();
    return { text: this.#replace(text, hits, { origin, kinds }), kinds: [...kinds] };
  }

  /**
   * Redacts every string and key in a value, judging a string by its key too. The value is never changed: objects that
   * lead to a secret are copied, and all others are shared. An object with `toJSON` that holds a secret is replaced by
   * what it serialises to. Binary data and base64 media are passed over. Rejects as `findSecrets` does, and on a
   * value of more than two million objects.
   */
  async redactValue<T>(
    value: T,
    origin?: string,
    { keep, whole }: RedactHints = {},
  ): Promise<{ value: T; kinds: string[] }> {
    const { leaves, rebuild } = openValue(value);
    const inWhole = whole === undefined ? undefined : await this.#study(whole);
    if (leaves.every((leaf) => this.#isPlain(leaf) && !inWhole?.(leaf.text).length)) return { value, kinds: [] };
    const found = new Map<string, SecretHit[]>(this.#last && [[this.#last.text, this.#last.hits]]);
    for (const { text, name } of leaves) {
      const inText = found.get(text) ?? (await findSecrets(text, this.#options));
      const byName = (name === undefined ? [] : secretsInField(name, text)).filter(
        ({ start, end }) => !isAllowed(text.slice(start, end), this.#options.allow),
      );
      const more = [...byName, ...(inWhole?.(text) ?? [])];
      const hits = more.length > 0 ? mergeSpans([...inText, ...more]) : inText;
      if (hits !== found.get(text)) this.#learn(text, hits);
      found.set(text, hits);
    }
    const kinds = new Set<string>();
    const redacted = new Map<string, string>();
    for (const leaf of leaves) {
      const text =
        redacted.get(leaf.text) ?? this.#replace(leaf.text, found.get(leaf.text) ?? [], { origin, kinds, keep });
      redacted.set(leaf.text, text);
      if (text !== leaf.text) leaf.replacement = text;
    }
    return { value: rebuild(), kinds: [...kinds] };
  }

  /** Redacts at once, without secretlint: for streamed updates, and for when `redact` has rejected. */
  mask(text: string): string {
    if (this.#isPlain({ text, name: undefined })) return text;
    const hits = findSecretsSync(text, this.#options);
    // A secret at the very end of an update may be only the start of one.
    const complete = hits.filter(({ end }) => end < text.length);
    this.#learn(text, complete);
    return this.#replace(text, hits, { origin: undefined, kinds: new Set() });
  }

  /** The secret behind a placeholder and the files it was seen in, unless another redactor issued it or it is forgotten. */
  lookup(placeholder: string): { value: string; origins: readonly string[] } | undefined {
    return this.#vault.lookup(placeholder);
  }

  /**
   * What another redactor with the same `hash` needs to recognise a placeholder's secret without its context. It is safe
   * to store: without the hash's key it tells nothing, not even a length.
   */
  fingerprints(placeholder: string): string[] {
    return this.#vault.fingerprints(placeholder);
  }

  /** Takes over a placeholder from a redactor with the same `hash`: its secret gets it again, wherever it turns up. */
  recall(placeholder: string, fingerprints: readonly string[]): void {
    this.#vault.recall(placeholder, fingerprints);
  }

  /** The secrets in a text by their placeholders, remembering none. With `hash`, this reads a value again from its file. */
  async secretsIn(text: string): Promise<Map<string, string>> {
    const hits = [...(await findSecrets(text, this.#options)), ...this.#vault.findKnown(text)];
    const secrets = new Map<string, string>();
    for (const { kind, start, end } of [...mergeSpans(hits), ...hits]) {
      const value = text.slice(start, end);
      secrets.set(this.#vault.nameOf(value, kind), value);
    }
    return secrets;
  }

  async #study(whole: string): Promise<(excerpt: string) => SecretHit[]> {
    const hits = await findSecrets(whole, this.#options);
    this.#learn(whole, hits);
    return excerptFinder(whole, hits);
  }

  /** Whether a string is sure to stay as it is. Nearly all are, and this takes no promise to find out. */
  #isPlain({ text, name }: Leaf): boolean {
    if (this.#last?.text === text ? this.#last.hits.length > 0 : mayHoldSecret(text)) return false;
    if (text.length >= MIN_CACHED_LENGTH) this.#keep(text, []);
    return (name === undefined || secretsInField(name, text).length === 0) && this.#vault.findKnown(text).length === 0;
  }

  #keep(text: string, hits: SecretHit[]): void {
    this.#last = text.length <= MAX_CACHED_LENGTH ? { text, hits } : undefined;
  }

  #learn(text: string, hits: SecretHit[]): void {
    for (const { kind, start, end } of outsidePlaceholders(text, hits))
      this.#vault.learn(text.slice(start, end), kind, hits.length > BULK);
  }

  #replace(
    text: string,
    hits: SecretHit[],
    { origin, kinds, keep }: { origin: string | undefined; kinds: Set<string> } & RedactHints,
  ): string {
    const known = this.#vault.findKnown(text);
    if (hits.length === 0 && known.length === 0) return text;
    const sorted = [...hits, ...known].sort((a, b) => a.start - b.start);
    let result = "";
    let copied = 0;
    const spans = mergeSpans(outsidePlaceholders(text, sorted));
    for (const { kind, start, end } of spans) {
      const secret = text.slice(start, end);
      if (keep?.(secret)) continue;
      result += text.slice(copied, start) + this.#vault.placeholderFor(secret, kind, spans.length > BULK, origin);
      copied = end;
      kinds.add(kind);
    }
    return result + text.slice(copied);
  }
}
