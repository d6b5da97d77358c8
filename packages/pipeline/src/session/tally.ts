import type { Awareness, Finding, GateRecord, ResultStatus } from "@toolsense/envelope-types";
import { needsReminder } from "@toolsense/quality-infer";

const MAX_RECENT = 10;
const MAX_LOSSES = 50;
const MAX_CODES = 200;

/** Findings that the model is told of otherwise than by a reminder. */
const NOTICED = new Set(["missing-command", "call-blocked"]);

export const isNotable = (finding: Finding): boolean => needsReminder(finding) || NOTICED.has(finding.code);

function pushBounded<Item>(list: Item[], item: Item, limit: number): void {
  if (list.push(item) > limit) list.shift();
}

/** The counts of one session, in bounded memory. */
export class Tally {
  calls = 0;
  /** Calls with something to say. */
  flagged = 0;
  /** Those of them where that was only a redaction. */
  redacted = 0;
  asked = 0;
  blocked = 0;
  altered = 0;
  compacted = 0;
  readonly statuses: Partial<Record<ResultStatus, number>> = {};
  readonly codes = new Map<string, number>();
  readonly recent: { invocationId: string; subject: string | undefined; findings: Finding[] }[] = [];
  /** One line for each of the latest results that did not reach the model as the tool returned them. */
  readonly losses: string[] = [];

  addCall({ status, findings, meta }: Awareness, subject?: string, gate?: GateRecord): void {
    this.calls++;
    this.statuses[status] = (this.statuses[status] ?? 0) + 1;
    if (gate?.by === "user") this.asked++;
    const notable = findings.filter(isNotable);
    if (notable.length === 0) return;
    if (notable.some(({ code }) => code === "call-blocked")) this.blocked++;
    else this.flagged++;
    if (notable.every(({ code }) => code === "secret-redacted")) this.redacted++;
    for (const { code } of notable) {
      if (this.codes.has(code) || this.codes.size < MAX_CODES) this.codes.set(code, (this.codes.get(code) ?? 0) + 1);
    }
    pushBounded(this.recent, { invocationId: meta.invocation_id, subject, findings: notable }, MAX_RECENT);
  }

  addLoss(line: string): void {
    this.altered++;
    pushBounded(this.losses, line, MAX_LOSSES);
  }
}
