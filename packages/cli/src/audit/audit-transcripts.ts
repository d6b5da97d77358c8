import { warn } from "../io/print.ts";
import { type AuditSettings, auditFile, type FileAudit } from "./audit-file.ts";
import { type CopySpotter, copySpotter } from "./copies.ts";
import { bytesIn, type Transcript } from "./find-transcripts.ts";
import { heapKeeper } from "./heap.ts";
import type { PastCall } from "./history/call.ts";
import { Damage } from "./history/damage.ts";
import { Progress } from "./history/progress.ts";
import { secondHalf, startSecondThread } from "./second-thread.ts";

export interface Audit {
  calls: PastCall[];
  /** How many files were read. */
  files: number;
  duplicates: number;
  damage: Damage;
  skipped: ({ file: string } & NonNullable<FileAudit["skipped"]>)[];
}

export async function auditTranscripts(transcripts: Transcript[], settings: AuditSettings): Promise<Audit> {
  const audit: Audit = { calls: [], files: 0, duplicates: 0, damage: new Damage(), skipped: [] };
  const notices = new Set<string>();

  function add({ file, met, copies, damagedLines, skipped, notices: told }: FileAudit, isCopy?: CopySpotter): void {
    const fresh = isCopy ? met.filter((entry) => !isCopy(entry)) : met;
    audit.duplicates += copies + met.length - fresh.length;
    for (const { call } of fresh) {
      const kept = call && settings.filter.narrow(call);
      // Between threads, each call gets a copy of the name.
      if (kept) audit.calls.push(Object.assign(kept, { file }));
    }
    for (const line of damagedLines) audit.damage.add(file, line);
    for (const notice of told) notices.add(notice);
    if (skipped) audit.skipped.push({ file, ...skipped });
    else audit.files++;
  }

  const theirs = secondHalf(transcripts);
  const second = theirs.length > 0 ? startSecondThread(theirs, settings) : undefined;
  const progress = new Progress(bytesIn(transcripts));
  const keepHeap = heapKeeper(bytesIn(transcripts));
  const onRead = (bytes: number): void => {
    progress.advance(bytes + (second?.takeBytesRead() ?? 0));
    keepHeap();
  };
  const isCopy = copySpotter();
  for (const transcript of transcripts.slice(0, transcripts.length - theirs.length)) {
    add(await auditFile(transcript, { ...settings, isCopy, onRead }));
    // Lets the second thread's messages in, which take more memory while they wait.
    if (second) await new Promise(setImmediate);
  }
  // The second thread knows only the copies within its own files.
  for await (const fileAudit of second?.audits() ?? []) {
    add(fileAudit, isCopy);
    onRead(0);
  }
  progress.clear();
  for (const line of [...notices].flatMap((notice) => notice.split("\n"))) warn(line);
  return audit;
}
