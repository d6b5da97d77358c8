import type { Severity } from "@toolsense/envelope-types";
import { type Audit, auditTranscripts } from "../audit/audit-transcripts.ts";
import { findTranscripts } from "../audit/find-transcripts.ts";
import { auditSummary, type Listed, listFindings } from "../audit/history/audit-summary.ts";
import { isCall } from "../audit/history/call.ts";
import { Filter, type FilterOptions } from "../audit/history/filter.ts";
import { shortPath } from "../audit/history/terminal.ts";
import { extentOf, totalsOf } from "../audit/history/totals.ts";
import { checkPageTarget, writePage } from "../audit/page/write-page.ts";
import { EXIT, UserError } from "../exit.ts";
import { counted, print, printJson, warn } from "../io/print.ts";

const JSON_VERSION = 1;
const MAX_SKIPPED_NAMED = 3;
const SEVERITIES: Severity[] = ["info", "warning", "error"];

interface AuditOptions extends FilterOptions {
  all?: true;
  json?: true;
  html?: string;
  failOn?: Severity;
}

function findingJson({ call, finding: { effect: _, command: executable, ...finding } }: Listed): object {
  const { file, line, session, tool, time, command, reminder, afterwards, live } = call;
  const timestamp = time === undefined ? null : new Date(time).toISOString();
  return { ...finding, executable, file, line, session, timestamp, tool, command, reminder, afterwards, live };
}

function auditJson({ calls: all, files, duplicates, damage, skipped }: Audit, listed: Listed[]): object {
  const { calls, statuses, findings } = totalsOf(all);
  return {
    version: JSON_VERSION,
    files,
    sessions: extentOf(all).sessions,
    calls,
    duplicateCalls: duplicates,
    damagedLines: damage.lines,
    skippedFiles: skipped.map(({ file, problem }) => ({ file, problem })),
    statuses,
    counts: findings,
    findings: listed.map(findingJson),
  };
}

function reportSkipped({ skipped, damage }: Audit): void {
  const found = skipped.filter(({ fatal }) => !fatal);
  const shown = [...skipped.filter(({ fatal }) => fatal), ...found.slice(0, MAX_SKIPPED_NAMED)];
  for (const { file, problem } of shown) warn(`skipped ${shortPath(file)}: ${problem}`);
  if (found.length > MAX_SKIPPED_NAMED) {
    warn(`skipped ${counted(found.length - MAX_SKIPPED_NAMED, "more file")}, which --json lists`);
  }
  damage.report();
}

export async function run(paths: string[], options: AuditOptions): Promise<number> {
  const { html, failOn } = options;
  if (options.all && paths.length > 0) throw new UserError("give either paths or --all, not both");
  const filter = new Filter(options);
  if (html !== undefined) checkPageTarget(html);
  const transcripts = findTranscripts(paths, options.all === true);
  const audit = await auditTranscripts(transcripts, { filter, everyCommand: html !== undefined });
  reportSkipped(audit);
  if (audit.files === 0 && audit.skipped.length > 0) return EXIT.error;
  filter.checkCodes();

  const { calls } = audit;
  const listed = listFindings(calls, filter);
  if (options.json) printJson(auditJson(audit, listed));
  else {
    const hint = listed.length > 0 && html === undefined ? ["For every call in one page, add --html report.html"] : [];
    print(auditSummary(calls.filter(isCall), listed, filter, hint));
  }
  if (html !== undefined) {
    await writePage(html, { source: "audit", calls, sessions: audit.sessions, filter });
  }

  if (audit.skipped.some(({ fatal }) => fatal)) return EXIT.error;
  const failing = failOn ? SEVERITIES.slice(SEVERITIES.indexOf(failOn)) : [];
  return listed.some(({ finding }) => failing.includes(finding.severity)) ? EXIT.found : EXIT.ok;
}
