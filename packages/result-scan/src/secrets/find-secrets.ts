import { COLOURS } from "@toolsense/support/text";
import { createScanner } from "../anchors.ts";
import { mergeSpans, type View, viewWithout } from "../spans.ts";
import type { SecretHit, SecretOptions } from "../types.ts";
import type { Candidate } from "./candidate.ts";
import { columnRule } from "./columns.ts";
import { schemeRule } from "./headers.ts";
import { kubernetesRule } from "./kubernetes.ts";
import { loginRules } from "./logins.ts";
import { namedValueRule } from "./named-values.ts";
import { nearbyRule } from "./nearby.ts";
import { privateKeyRules } from "./private-keys.ts";
import { confirmTokens } from "./secretlint.ts";
import { tokenRules } from "./tokens.ts";

const scan = createScanner<Candidate>(() => [
  ...tokenRules(),
  ...privateKeyRules(),
  ...loginRules(),
  schemeRule,
  namedValueRule,
  nearbyRule,
  columnRule,
  kubernetesRule,
]);

const COLOUR_OR_NUL = new RegExp(`${COLOURS.source}|\\0`, "g");
/** UTF-16 that was read as UTF-8. A lone NUL is a separator, as in `env -0`, and stays. */
const WIDE_TEXT = /(?:\0[ -~]){8}/;

function readable(text: string): View {
  if (text.includes("\0") && WIDE_TEXT.test(text)) return viewWithout(text, COLOUR_OR_NUL);
  return viewWithout(text, text.includes("\x1b") ? COLOURS : undefined);
}

export function isAllowed(value: string, allow: SecretOptions["allow"] = []): boolean {
  // Unlike `test`, `search` keeps no state in a global pattern.
  return allow.some((entry) => (typeof entry === "string" ? entry === value : value.search(entry) >= 0));
}

/** A hit that was recognised by its shape names the kind better than one that was recognised by its name. */
const GENERIC = /^(?:password|secret|token|api-key|bearer-token|cookie)$/;

function settle(view: View, candidates: readonly Candidate[], { allow }: SecretOptions): SecretHit[] {
  const hits = candidates
    .filter(({ start, end }) => !allow?.length || !isAllowed(view.text.slice(start, end), allow))
    .map(({ kind, start, end }) => ({ kind, start, end }))
    .sort((a, b) => a.start - b.start || Number(GENERIC.test(a.kind)) - Number(GENERIC.test(b.kind)));
  return view.toOriginal(mergeSpans(hits));
}

/** No rule can match less than this: the shortest value, after the shortest anchor. */
const MIN_TEXT_LENGTH = 9;

/** A synchronous check in one pass. When it says no, `findSecrets` finds nothing. */
export function mayHoldSecret(text: string): boolean {
  return text.length >= MIN_TEXT_LENGTH && scan(readable(text).text, 1).length > 0;
}

/** What `findSecrets` finds without asking secretlint. */
export function findSecretsSync(text: string, options: SecretOptions): SecretHit[] {
  const view = readable(text);
  const sure = scan(view.text).filter(({ preset }) => preset !== "unsure");
  return settle(view, sure, options);
}

/**
 * Finds the secrets in a text, sorted and not overlapping. Secretlint is loaded when a token that it may know first
 * turns up; if it cannot be loaded or throws, the promise rejects.
 */
export async function findSecrets(text: string, options: SecretOptions = {}): Promise<SecretHit[]> {
  const view = readable(text);
  const candidates = scan(view.text);
  if (candidates.length === 0) return [];
  const confirmed = await confirmTokens(
    view.text,
    candidates.filter(({ preset }) => preset),
  );
  const secrets = candidates.filter(
    ({ preset, start, end }) => preset !== "unsure" || confirmed.has(view.text.slice(start, end)),
  );
  return settle(view, secrets, options);
}
