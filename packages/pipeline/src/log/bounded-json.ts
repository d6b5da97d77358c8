import { clip } from "@toolsense/support/text";
import { isRecord, toJson } from "@toolsense/support/values";

/** With at most `max` characters in each text, and as many members in each list or object. */
function shortened(value: unknown, max: number, depth = 0): unknown {
  if (typeof value === "string") return clip(value, max);
  if (typeof value !== "object" || value === null) return value;
  if (depth >= max) return "…";
  const all = Object.entries(value);
  const kept = all.slice(0, max).map(([key, item]) => [key, shortened(item, max, depth + 1)]);
  if (kept.length < all.length) kept.push(["…", "…"]);
  return isRecord(value) ? Object.fromEntries(kept) : kept.map(([, item]) => item);
}

/** Valid JSON of at most `limit` characters. The longest parts lose most, so that short ones beside them stay whole. */
export function boundedJson(value: unknown, limit: number): string {
  let kept = value;
  for (let max = limit; max > 0; max = Math.floor(max * 0.8)) {
    const json = toJson(kept);
    if (json.length <= limit) return json;
    kept = shortened(kept, max);
  }
  return "{}";
}
