import { stringsIn } from "@toolsense/support/values";

function attempt<Value>(read: () => Value): { value: Value } | undefined {
  try {
    return { value: read() };
  } catch {
    return undefined;
  }
}

/** The value itself, or a copy without the getters and proxies that throw. They must not keep the rest from a scan. */
export function readable<Value>(value: Value, broken = new Set<unknown>()): Value {
  if (attempt(() => stringsIn(value))) return value;
  const keys = broken.has(value) ? [] : (attempt(() => Object.keys(value as object))?.value ?? []);
  broken.add(value);
  const copy = attempt(() => Array.isArray(value))?.value ? [] : {};
  for (const key of keys) {
    const part = attempt(() => readable(Reflect.get(value as object, key), broken));
    if (part) Object.defineProperty(copy, key, { ...part, enumerable: true, writable: true, configurable: true });
  }
  return copy as Value;
}
