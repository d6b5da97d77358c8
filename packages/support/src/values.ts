/** Small helpers for values that come from tools, files and other people's code. */

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

/** The value as an object whose fields can be read, whatever it is. */
export const fields = (value: unknown): Record<string, unknown> => (isRecord(value) ? value : {});

/** Builds a value on first use, so that loading the module costs nothing. */
export function lazy<Value>(build: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= build());
}

/** What `read` gives, or undefined if it throws. */
export function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export const messageOf = (error: unknown): string =>
  attempt(() => (isRecord(error) && typeof error.message === "string" ? error.message : String(error))) ??
  "an error that cannot be shown";

/** Calls a user's callback, which may throw, or be async and reject. */
export function callSafely(callback: () => unknown, onError: (error: unknown) => void): void {
  try {
    const returned = callback();
    if (returned instanceof Promise) returned.catch(onError);
  } catch (error) {
    onError(error);
  }
}

/** Every string inside a value, however deep or cyclic. */
export function stringsIn(value: unknown): string[] {
  const strings: string[] = [];
  const visited = new Set<object>();
  const pending = [value];
  while (pending.length > 0) {
    const next = pending.pop();
    if (typeof next === "string") strings.push(next);
    else if (typeof next === "object" && next !== null && !visited.has(next) && !ArrayBuffer.isView(next)) {
      visited.add(next);
      for (const child of Object.values(next).reverse()) pending.push(child);
    }
  }
  return strings;
}

const MAX_MAPPED_DEPTH = 32;

/** Maps the strings of plain data. What does not change keeps its identity. */
export function mapStrings<Value>(value: Value, map: (text: string) => string, parents: unknown[] = []): Value {
  if (typeof value === "string") return map(value) as Value;
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return value;
  if (parents.length >= MAX_MAPPED_DEPTH || parents.includes(value)) return value;
  const inside = [...parents, value];
  let copy: Record<string, unknown> | undefined;
  for (const [key, item] of Object.entries(value)) {
    const mapped: unknown = mapStrings(item, map, inside);
    if (Object.is(mapped, item)) continue;
    copy ??= (Array.isArray(value) ? [...value] : { ...value }) as Record<string, unknown>;
    copy[key] = mapped;
  }
  return (copy ?? value) as Value;
}

/** JSON text for any value, also one that JSON cannot hold. */
export function toJson(value: unknown): string {
  try {
    return JSON.stringify(value, (_, item) => (typeof item === "bigint" ? String(item) : item)) ?? "";
  } catch {
    return JSON.stringify(stringsIn(value));
  }
}

/** Sets a key as the newest, and drops the oldest one past `limit`. */
export function remember<Key, Value>(map: Map<Key, Value>, key: Key, value: Value, limit: number): void {
  map.delete(key);
  map.set(key, value);
  if (map.size > limit) map.delete(map.keys().next().value as Key);
}

/** The `code` of a system error, such as `ENOENT`. */
export const codeOf = (error: unknown): string | undefined =>
  isRecord(error) && typeof error.code === "string" ? error.code : undefined;
