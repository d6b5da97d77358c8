import { paint, type Style } from "./colour.ts";

const STYLES = new Map<string, Style>([
  ["OK", "green"],
  ["MODIFIED", "yellow"],
  ["NEVER_SEEN", "yellow"],
  ["COMPACTED", "dim"],
  ["THREW", "dim"],
]);

/** The lines of a formatted verdict, with the first coloured for its kind. */
export function verdictLines(kind: string, formatted: string): [headline: string, ...details: string[]] {
  const [headline = "", ...details] = formatted.split("\n");
  return [paint(STYLES.get(kind) ?? "red", headline), ...details];
}
