import type { Finding } from "@toolsense/envelope-types";
import { quote } from "@toolsense/quality-infer";
import { isRecord, remember } from "@toolsense/support/values";
import type { JudgedResult } from "../call/shared-call.ts";
import { isNotable } from "../session/tally.ts";

const MAX_OPEN_SCRIPTS = 100;
const MAX_FINDINGS_CARRIED = 10;

export interface Carried {
  findings: Finding[];
  notice?: string | undefined;
  endRun?: boolean | undefined;
}

function worthCarrying(finding: Finding, structuredContent: unknown): boolean {
  // A script gets a shell's output uncut, although the text that the model would have read was cut.
  const scriptGotAll = isRecord(structuredContent) && structuredContent.truncated !== true;
  if (finding.code === "output-truncated" || finding.code === "cut-error") return !scriptGotAll;
  return isNotable(finding) || finding.code === "secret-redacted";
}

/** Holds the findings of a script's nested calls until the script's own result, which is all that the model reads. */
export class NestedFindings {
  readonly #byParent = new Map<string, Carried>();

  carry(parentId: string, tool: string, { outcome, subject, notice }: JudgedResult): void {
    const findings =
      outcome.awareness?.findings.filter((finding) => worthCarrying(finding, outcome.structuredContent)) ?? [];
    if (findings.length === 0) return;
    const carried = this.#byParent.get(parentId) ?? { findings: [] };
    const from = `${quote(tool, 64)}${subject ? ` (${quote(subject, 50)})` : ""}`;
    for (const { kept: _, ...finding } of findings) {
      const message = `In the script's call of ${from}: ${finding.message}`;
      const isNew = !carried.findings.some((other) => other.message === message);
      const effect = finding.code === "call-blocked" ? { effect: { remind: true } } : {};
      if (isNew && carried.findings.length < MAX_FINDINGS_CARRIED)
        carried.findings.push({ ...finding, message, ...effect });
    }
    carried.notice ??= notice;
    carried.endRun ||= outcome.endRun;
    remember(this.#byParent, parentId, carried, MAX_OPEN_SCRIPTS);
  }

  take(id: string): Carried | undefined {
    const carried = this.#byParent.get(id);
    this.#byParent.delete(id);
    return carried;
  }
}
