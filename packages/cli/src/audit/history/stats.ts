import { isCall, type PastCall } from "./call.ts";
import { day } from "./format.ts";
import { type Counts, countNames, groupBy, type Totals, totalsOf } from "./totals.ts";

export interface Stats extends Totals {
  /** The busiest first. */
  byTool: ({ tool: string } & Totals)[];
  /** By local date, the earliest first. */
  byDay: ({ day: string } & Totals)[];
  gate: { decisions: Counts; by: Record<string, Counts> };
  seen: Counts;
}

export function statsOf(calls: readonly PastCall[], verdicts: readonly string[]): Stats {
  const tools = [...groupBy(calls.filter(isCall), ({ tool }) => tool)].sort((a, b) => b[1].length - a[1].length);
  const days = [...groupBy(calls, ({ time }) => (time === undefined ? "unknown" : day(time)))];
  const gates = calls.flatMap(({ gate }) => gate ?? []);
  const decided = [...groupBy(gates, ({ decision }) => decision)];
  return {
    ...totalsOf(calls),
    byTool: tools.map(([tool, some]) => ({ tool, ...totalsOf(some) })),
    byDay: days.sort(([a], [b]) => (a < b ? -1 : 1)).map(([day, some]) => ({ day, ...totalsOf(some) })),
    gate: {
      decisions: countNames(gates.map(({ decision }) => decision)),
      by: Object.fromEntries(decided.map(([decision, some]) => [decision, countNames(some.map(({ by }) => by))])),
    },
    seen: countNames(verdicts),
  };
}
