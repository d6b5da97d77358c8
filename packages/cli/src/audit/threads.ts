import { once } from "node:events";
import { availableParallelism } from "node:os";
import { MessageChannel, type ResourceLimits, receiveMessageOnPort, Worker } from "node:worker_threads";
import type { FileAudit } from "./audit-file.ts";
import { bytesIn, type Transcript } from "./find-transcripts.ts";
import type { Filter } from "./history/filter.ts";

/** Less than this is done before a second thread has warmed up. A third would take the memory past 300 MB. */
const MIN_SHARE_BYTES = 20e6;
/**
 * Under a stream of short-lived text, V8 lets a heap grow to five times what is in use, and the less, the lower its limit.
 * A thread holds one file's findings at a time, and a key for each call that it has met.
 */
function heapLimits(transcripts: readonly Transcript[]): ResourceLimits {
  const largest = transcripts.reduce((most, { bytes }) => Math.max(most, bytes), 0);
  const needed = 4 * largest + bytesIn(transcripts) / 4;
  return { maxYoungGenerationSizeMb: 16, maxOldGenerationSizeMb: 192 + Math.round(needed / 1e6) };
}

export interface Share {
  transcripts: Transcript[];
  filter: ConstructorParameters<typeof Filter>;
  everyCommand: boolean;
  /** The files of another thread come before these. */
  midway: boolean;
  /** Counts up in the threads, and is taken back to 0 by the one that started them. */
  bytesRead: BigInt64Array;
}

/** The files of each thread, with about as many bytes in each; none where a thread would not pay. */
export function shareOut(transcripts: Transcript[]): Transcript[][] {
  if (bytesIn(transcripts) < 2 * MIN_SHARE_BYTES) return [];
  let left = bytesIn(transcripts) / 2;
  const last = transcripts.findLastIndex(({ bytes }) => {
    left -= bytes;
    return left + bytes / 2 <= 0;
  });
  const half = transcripts.slice(last + 1);
  return availableParallelism() > 1 && last >= 0 && bytesIn(half) >= MIN_SHARE_BYTES
    ? [transcripts.slice(0, last + 1), half]
    : [transcripts];
}

/**
 * The audits of its files, in order. They wait unread until the thread has ended, so that this thread's heap grows only
 * when that one's is gone. Rejects if the thread fails.
 */
export async function runThread(share: Share): Promise<Iterable<FileAudit>> {
  const entry = new URL(import.meta.url.endsWith(".ts") ? "audit-worker.ts" : "audit-worker.js", import.meta.url);
  const { port1: audits, port2: port } = new MessageChannel();
  const resourceLimits = heapLimits(share.transcripts);
  await once(new Worker(entry, { workerData: { share, port }, transferList: [port], resourceLimits }), "exit");
  return (function* () {
    for (const _ of share.transcripts) yield receiveMessageOnPort(audits)?.message;
  })();
}
