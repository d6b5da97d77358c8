import type { Config, Layer } from "./types.ts";

/** A later source adds to these; it cannot take away what an earlier one set. */
const ADDITIVE = new Set([
  "rules",
  "ignore",
  "safety.protectedPaths",
  "scan.scanners",
  "scan.allow.paths",
  "scan.allow.patterns",
]);

function slot(config: Config, key: string): [holder: Record<string, unknown>, name: string] {
  const names = key.split(".");
  const name = names.pop() ?? key;
  const root = config as unknown as Record<string, unknown>;
  return [names.reduce((holder, group) => holder[group] as Record<string, unknown>, root), name];
}

/** The value of a setting, by its dotted key. */
export function settingOf(config: Config, key: string): unknown {
  const [holder, name] = slot(config, key);
  return holder[name];
}

/** Lays validated settings over `config`. In a map, the later source's entries win and come first. */
export function applyLayer(config: Config, layer: Layer): void {
  for (const [key, value] of layer) {
    const [holder, name] = slot(config, key);
    const earlier = holder[name];
    if (ADDITIVE.has(key)) holder[name] = [...(earlier as unknown[]), ...(value as unknown[])];
    else if (typeof value === "object" && !Array.isArray(value))
      holder[name] = { ...value, ...(earlier as object), ...value };
    else holder[name] = value;
  }
}
