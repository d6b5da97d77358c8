import { quote } from "@toolsense/quality-infer";
import type { Loss } from "./seen-check.ts";

const MAX_LOSSES_LISTED = 3;

const count = (number: number): string => number.toLocaleString("en-US");

/** One line, such as `bash-3 (cat order.json): CONTENT_DROPPED (middle), 9,000 of 50,000 characters`. */
export function describeLoss({ invocationId, subject, verdict }: Loss): string {
  const { kind, position, originalChars, seenChars, lostKeys } = verdict;
  const keys = lostKeys.length > 0 ? `; lost keys: ${quote(lostKeys.slice(0, 5).join(", "))}` : "";
  const sizes = `${count(seenChars)} of ${count(originalChars)} characters sent`;
  return `${quote(invocationId, 80)} (${quote(subject, 60)}): ${kind}${position ? ` (${position})` : ""}, ${sizes}${keys}`;
}

export function listLosses(losses: Loss[]): string[] {
  const more = losses.length - MAX_LOSSES_LISTED;
  return [
    ...losses.slice(0, MAX_LOSSES_LISTED).map((loss) => `• ${describeLoss(loss)}`),
    ...(more > 0 ? [`• and ${more} more`] : []),
  ];
}

export function noteForModel(losses: Loss[]): string {
  return [
    `[toolsense] ${losses.length === 1 ? "A tool result was" : "Tool results were"} cut or changed on the way to you:`,
    ...listLosses(losses),
    "→ Do not draw conclusions from what is absent. If it matters, fetch that part with a narrower call.",
  ].join("\n");
}
