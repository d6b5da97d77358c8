import type { Finding } from "@toolsense/envelope-types";
import type { Place } from "@toolsense/harnesses/transcripts";
import { remember } from "@toolsense/support/values";
import { UserError } from "../exit.ts";
import { type Answer, Conversation } from "./conversation.ts";
import type { CopySpotter, Identity } from "./copies.ts";
import type { Transcript } from "./find-transcripts.ts";
import type { PastCall, SessionFacts } from "./history/call.ts";
import type { Filter } from "./history/filter.ts";
import { PageNotes } from "./page-notes.ts";
import { readTranscript, UnknownFormat } from "./read-transcript.ts";
import { Replay } from "./replay.ts";

/** How many branches and subagents of one file are followed at once. */
const MAX_OPEN_THREADS = 32;

export interface AuditSettings {
  filter: Filter;
  everyCommand: boolean;
}

export interface Reading extends AuditSettings {
  isCopy: CopySpotter;
  onRead(bytes: number): void;
}

/** What one file holds, as plain data that can pass between threads. */
export interface FileAudit {
  file: string;
  /** Every call but the copies. One of another time or tool than was asked for has no `call`. */
  met: (Identity & { call: PastCall | undefined })[];
  copies: number;
  damagedLines: number[];
  notices: Set<string>;
  /** Each secret that was met, and what stands for it. */
  secrets: Map<string, string>;
  /** By session. Only for the page. */
  sessions: Map<string, SessionFacts>;
  /** `fatal`: the file could not be read, or the user named it. Other files merely lay in the same folder. */
  skipped?: { problem: string; fatal: boolean };
}

async function replayCalls(audit: FileAudit, { filter, everyCommand, isCopy, onRead }: Reading): Promise<void> {
  const { file, met, notices, secrets } = audit;
  const isWanted = (findings: readonly Finding[]): boolean =>
    everyCommand || findings.some((finding) => filter.lists(finding));
  const threads = new Map<string, Conversation>();
  const notes = everyCommand ? new PageNotes(audit.sessions, secrets) : undefined;
  let hasSkipped = false;

  async function conversationOf({ session, thread }: Place): Promise<Conversation> {
    const name = `${session} ${thread}`;
    // A later branch goes on from calls of an earlier one.
    const conversation =
      threads.get(name) ??
      new Conversation(await Replay.open(session, secrets, (text) => notices.add(text)), file, threads.size > 0);
    conversation.hasGaps ||= hasSkipped;
    remember(threads, name, conversation, MAX_OPEN_THREADS);
    return conversation;
  }

  function addAnswer(answer: Answer | undefined): void {
    if (!answer || isCopy(answer.said) || !filter.hasTool(answer.call.tool)) return;
    const { key, shared, session } = answer.said;
    met.push({ key, shared, session, call: answer.call });
  }

  for (const recorded of readTranscript(file, { onDamaged: (line) => audit.damagedLines.push(line), onRead })) {
    if (recorded.kind !== "call") {
      await notes?.add(recorded);
      if (recorded.kind === "about" || !filter.isRecent(recorded.time)) continue;
      const conversation = await conversationOf(recorded);
      if (recorded.kind === "said") conversation.said(recorded);
      else addAnswer(await conversation.nextTurn(recorded.text));
      continue;
    }
    if (isCopy(recorded)) {
      audit.copies++;
      hasSkipped = true;
      notes?.called(recorded, undefined);
      continue;
    }
    const { key, shared, session } = recorded;
    const entry: FileAudit["met"][number] = { key, shared, session, call: undefined };
    met.push(entry);
    if (!filter.isRecent(recorded.time)) {
      hasSkipped = true;
      continue;
    }
    // Calls of other tools are replayed too: an edit between two failures means that they are no loop.
    const call = await (await conversationOf(recorded)).called(recorded, isWanted);
    notes?.called(recorded, call);
    if (filter.hasTool(call.tool) || filter.hasTool(recorded.alias ?? call.tool)) entry.call = call;
  }
  for (const conversation of threads.values()) addAnswer(await conversation.nextTurn());
}

export async function auditFile({ file, named }: Transcript, reading: Reading): Promise<FileAudit> {
  const audit: FileAudit = {
    file,
    met: [],
    copies: 0,
    damagedLines: [],
    notices: new Set(),
    secrets: new Map(),
    sessions: new Map(),
  };
  let isEmpty = true;
  const onRead = (bytes: number): void => {
    isEmpty &&= bytes === 0;
    reading.onRead(bytes);
  };
  try {
    await replayCalls(audit, { ...reading, onRead });
    if (named && isEmpty) audit.notices.add(`${file} is empty`);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const problem = error.message.replace(`cannot read ${file}: `, "");
    audit.skipped = { problem, fatal: named || !(error instanceof UnknownFormat) };
  }
  return audit;
}
