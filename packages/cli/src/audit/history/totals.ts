import { isCall, type PastCall } from "./call.ts";

export type Counts = Record<string, number>;

export interface Totals {
  calls: number;
  statuses: Counts;
  findings: Counts;
  /** By nearest rank. Null when no call has a duration. */
  latencyMs: { p50: number; p90: number; p95: number; p99: number; max: number } | null;
}

/** How often each name occurs, the most frequent first. */
export function countNames(names: Iterable<string>): Counts {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return Object.fromEntries([...counts].sort((a, b) => b[1] - a[1]));
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

export function latenciesOf(calls: readonly { latencyMs: number | null | undefined }[]): Totals["latencyMs"] {
  const times = Float64Array.from(calls.flatMap(({ latencyMs }) => latencyMs ?? [])).sort();
  const rank = (percent: number): number => times[Math.ceil((times.length * percent) / 100) - 1] ?? 0;
  return times.length > 0 ? { p50: rank(50), p90: rank(90), p95: rank(95), p99: rank(99), max: rank(100) } : null;
}

/** An answer adds its findings, and nothing else. */
export function totalsOf(all: readonly PastCall[]): Totals {
  const calls = all.filter(isCall);
  return {
    calls: calls.length,
    statuses: countNames(calls.map(({ status }) => status)),
    findings: countNames(all.flatMap(({ findings }) => findings.map(({ code }) => code))),
    latencyMs: latenciesOf(calls),
  };
}

/** How many sessions the calls are from, and the times of the first and the last. */
export function extentOf(calls: readonly PastCall[]): { sessions: number; from?: number; to?: number } {
  let [from, to] = [Number.POSITIVE_INFINITY, Number.NEGATIVE_INFINITY];
  const sessions = new Set<string>();
  for (const { session, time } of calls) {
    sessions.add(session);
    from = Math.min(from, time ?? from);
    to = Math.max(to, time ?? to);
  }
  return { sessions: sessions.size, ...(from <= to && { from, to }) };
}
