import { warn } from "../io/print.ts";
import { type AuditSettings, auditFile, type FileAudit } from "./audit-file.ts";
import { type CopySpotter, copySpotter } from "./copies.ts";
import { bytesIn, type Transcript } from "./find-transcripts.ts";
import { cleanCall, type PastCall, type SessionFacts } from "./history/call.ts";
import { Damage } from "./history/damage.ts";
import { Progress } from "./history/progress.ts";
import { withoutSecrets } from "./secrets.ts";
import { runThread, shareOut } from "./threads.ts";

const PROGRESS_MS = 100;

export interface Audit {
  /** With the answers that have findings. */
  calls: PastCall[];
  sessions: Map<string, SessionFacts>;
  /** How many files were read. */
  files: number;
  duplicates: number;
  damage: Damage;
  skipped: ({ file: string } & NonNullable<FileAudit["skipped"]>)[];
}

export async function auditTranscripts(transcripts: Transcript[], settings: AuditSettings): Promise<Audit> {
  const audit: Audit = { calls: [], sessions: new Map(), files: 0, duplicates: 0, damage: new Damage(), skipped: [] };
  const notices = new Set<string>();
  const secrets = new Map<string, string>();

  function add({ file, met, copies, damagedLines, skipped, ...found }: FileAudit, isCopy?: CopySpotter): void {
    const fresh = isCopy ? met.filter((entry) => !isCopy(entry)) : met;
    audit.duplicates += copies + met.length - fresh.length;
    for (const { call } of fresh) {
      const kept = call && settings.filter.narrow(call);
      // Between threads, each call gets a copy of the name.
      if (kept) audit.calls.push(Object.assign(kept, { file }));
    }
    for (const line of damagedLines) audit.damage.add(file, line);
    for (const notice of found.notices) notices.add(notice);
    for (const [secret, standIn] of found.secrets) secrets.set(secret, standIn);
    // A subagent's file has the same session, and its own first prompt.
    for (const [id, facts] of found.sessions) audit.sessions.set(id, { ...facts, ...audit.sessions.get(id) });
    if (skipped) audit.skipped.push({ file, ...skipped });
    else audit.files++;
  }

  const progress = new Progress(bytesIn(transcripts));
  const isCopy = copySpotter();
  const bytesRead = new BigInt64Array(new SharedArrayBuffer(8));
  const share = { filter: settings.filter.source, everyCommand: settings.everyCommand, bytesRead };
  const threads = shareOut(transcripts).map((own, at) => runThread({ ...share, transcripts: own, midway: at > 0 }));
  for (const transcript of threads.length > 0 ? [] : transcripts) {
    add(await auditFile(transcript, { ...settings, isCopy, onRead: (bytes) => progress.advance(bytes) }));
  }
  const timer = setInterval(() => progress.advance(Number(Atomics.exchange(bytesRead, 0, 0n))), PROGRESS_MS).unref();
  // A thread knows only the copies within its own files.
  for (const audits of await Promise.all(threads)) for (const fileAudit of audits) add(fileAudit, isCopy);
  clearInterval(timer);
  progress.clear();
  for (const line of [...notices].flatMap((notice) => notice.split("\n"))) warn(line);
  const clean = withoutSecrets(secrets);
  for (const [id, facts] of audit.sessions) audit.sessions.set(id, clean(facts));
  return { ...audit, calls: audit.calls.map((call) => cleanCall(call, clean)) };
}
