// The entry of a thread. It sends the audit of each of its files, in order.
import { type MessagePort, workerData } from "node:worker_threads";
import { auditFile } from "./audit-file.ts";
import { copySpotter } from "./copies.ts";
import { Filter } from "./history/filter.ts";
import type { Share } from "./threads.ts";

async function work({ transcripts, filter, everyCommand, midway, bytesRead }: Share, port: MessagePort): Promise<void> {
  const onRead = (bytes: number): void => void Atomics.add(bytesRead, 0, BigInt(bytes));
  const reading = { filter: new Filter(...filter), everyCommand, isCopy: copySpotter({ midway }), onRead };
  for (const transcript of transcripts) port.postMessage(await auditFile(transcript, reading));
}

void work(workerData.share, workerData.port);
