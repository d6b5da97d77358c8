import { isRecord } from "@toolsense/support/values";

/** An entry of a setting that is a map, and the keys that led to its first mention. */
export interface MapEntry {
  value: unknown;
  path: (string | number)[];
}

/** `env.PORT: 80` as `env: { PORT: 80 }`. */
function nestField(key: string, value: unknown, fields: readonly string[]): Record<string, unknown> {
  const field = fields.find((name) => key.startsWith(`${name}.`));
  return field ? { [field]: { [key.slice(field.length + 1)]: value } } : { [key]: value };
}

function joined(earlier: unknown, later: unknown, depth = 2): unknown {
  if (depth === 0 || !isRecord(earlier) || !isRecord(later)) return later;
  const pairs = Object.entries(later).map(([key, value]) => [key, joined(earlier[key], value, depth - 1)]);
  return { ...earlier, ...Object.fromEntries(pairs) };
}

/** Adds an entry, or the part of one that a dotted key such as `files.env.PORT` gives. */
export function addToMap(
  entries: Map<string, MapEntry>,
  key: string,
  { value, path }: MapEntry,
  fields: readonly string[] = [],
): void {
  const words = key.split(".");
  const at = words.findIndex((word, index) => index > 0 && fields.includes(word));
  const name = at < 0 ? key : words.slice(0, at).join(".");
  const given = at < 0 ? value : { [words.slice(at).join(".")]: value };
  const parts = isRecord(given) ? Object.entries(given).map((pair) => nestField(...pair, fields)) : [];
  const earlier = entries.get(name);
  const whole = parts.length > 0 ? parts.reduce<unknown>((all, part) => joined(all, part), earlier?.value) : given;
  entries.set(name, { value: whole, path: earlier?.path ?? path });
}
