import { on } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { AuditSettings, FileAudit } from "./audit-file.ts";
import { bytesIn, type Transcript } from "./find-transcripts.ts";
import type { Filter } from "./history/filter.ts";

/** Less than this is done before a second thread has warmed up. A third would take the memory past 300 MB. */
const MIN_SHARE_BYTES = 20e6;
const YOUNG_HEAP_MB = 24;

export interface Share {
  transcripts: Transcript[];
  filter: ConstructorParameters<typeof Filter>;
  everyCommand: boolean;
  /** Counts up in the second thread, and is taken back to 0 by the first. */
  bytesRead: BigInt64Array;
}

export interface SecondThread {
  /** What it has read since this was last called. */
  takeBytesRead(): number;
  /** The audits of its files, in order. Rejects if the thread fails. */
  audits(): AsyncGenerator<FileAudit>;
}

/** The last files, which hold about half of the bytes; none where a second thread would not pay. */
export function secondHalf(transcripts: readonly Transcript[]): Transcript[] {
  let left = bytesIn(transcripts) / 2;
  const last = transcripts.findLastIndex(({ bytes }) => {
    left -= bytes;
    return left + bytes / 2 <= 0;
  });
  const half = transcripts.slice(last + 1);
  return availableParallelism() > 1 && last >= 0 && bytesIn(half) >= MIN_SHARE_BYTES ? half : [];
}

export function startSecondThread(transcripts: Transcript[], { filter, everyCommand }: AuditSettings): SecondThread {
  const bytesRead = new BigInt64Array(new SharedArrayBuffer(8));
  const workerData: Share = { transcripts, filter: filter.source, everyCommand, bytesRead };
  const entry = new URL(import.meta.url.endsWith(".ts") ? "audit-worker.ts" : "audit-worker.js", import.meta.url);
  const worker = new Worker(entry, { workerData, resourceLimits: { maxYoungGenerationSizeMb: YOUNG_HEAP_MB } });
  const messages = on(worker, "message");
  return {
    takeBytesRead: () => Number(Atomics.exchange(bytesRead, 0, 0n)),
    async *audits() {
      for (const _ of transcripts) yield (await messages.next()).value[0];
    },
  };
}
