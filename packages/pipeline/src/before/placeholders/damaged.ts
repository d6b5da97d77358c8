import { findPlaceholders } from "@toolsense/result-scan";

export const PLACEHOLDER_SHAPE = /REDACTED_[a-z\d-]{1,40}_[a-z2-7]{10}/g;
/** One wrong character leaves at least one half of `REDACTED` whole. It may be a space. */
const SUSPECT = /(?:REDA|CTED|[Rr]edacted_)\S{0,70}(?: [\w-]{1,60})?/g;
/** A placeholder ends in ten characters of id and check digits. */
const ID_LENGTH = 10;
const TAIL_LENGTH = 7;

/** The words of a text that start like a placeholder, and are none. */
export function suspectsIn(text: string): string[] {
  if (text.search(SUSPECT) < 0) return [];
  const whole = new Set(findPlaceholders(text));
  return text.replace(PLACEHOLDER_SHAPE, (word) => (whole.has(word) ? " " : word)).match(SUSPECT) ?? [];
}

/**
 * The placeholder that a suspect is a faulty copy of. One fault leaves either its start or its end whole. For a secret of
 * the file that is being written, the kind is enough, since the real value is at stake.
 */
export function meantBy(suspect: string, shown: readonly string[], inTarget: readonly string[]): string | undefined {
  const word = suspect.toLowerCase();
  const has = (part: string): boolean => word.includes(part.toLowerCase());
  return (
    [...inTarget, ...shown].find((each) => has(each.slice(0, -TAIL_LENGTH)) || has(each.slice(-TAIL_LENGTH))) ??
    inTarget.find((each) => has(each.slice(0, -ID_LENGTH - 1)))
  );
}
