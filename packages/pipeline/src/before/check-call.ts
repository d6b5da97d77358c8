import type { Finding, GateRecord } from "@toolsense/envelope-types";
import { quote } from "@toolsense/quality-infer";
import { messageOf } from "@toolsense/support/values";
import { describeObjection, objectionFinding } from "../after/scan/findings.ts";
import { type ReadyScanner, runScanners } from "../after/scan/scanners.ts";
import type { ToolCall } from "../call/types.ts";
import type { Gate, GateDecision, GateRequest } from "./gate/gate.ts";
import { type Restoring, restorePlaceholders } from "./placeholders/restore.ts";

export interface CallChecks extends GateRequest {
  gate: Gate;
  scanners: readonly ReadyScanner[];
  /** Absent when secrets are not redacted. */
  restoring: Restoring | undefined;
}

export interface CheckedCall extends Pick<GateDecision, "parts" | "approvedLoss"> {
  input: unknown;
  findings: Finding[];
  record?: GateRecord;
  /** Why the call may not run. */
  refusal?: string;
}

function refused(by: GateRecord["by"], refusal: string): CheckedCall {
  return {
    input: undefined,
    findings: [],
    refusal,
    record: { decision: "blocked", by, level: null, destructive: false, reason: refusal },
  };
}

/** A copy that nobody else can change while a person is reading it. */
function snapshot(input: unknown): unknown {
  try {
    return structuredClone(input);
  } catch {
    return input;
  }
}

/** The steps before a call: placeholders, the user's scanners, the gate. It fails closed, and never rejects. */
export async function checkCall({ gate, scanners, restoring, ...request }: CallChecks): Promise<CheckedCall> {
  const { call, approve } = request;
  try {
    const restore = (input: unknown) => restorePlaceholders({ ...call, input }, restoring);
    let restored = await restore(call.input);
    if ("refusal" in restored) return refused("scan", restored.refusal);
    await restoring?.own?.note(call);

    const objections =
      scanners.length > 0
        ? await runScanners(scanners, { phase: "before", tool: call.tool, input: call.input }, call.signal)
        : [];
    const block = objections.find(({ decision }) => decision === "block");
    if (block) return refused("scan", `${describeObjection(block)}. Do not try it another way; tell the user.`);
    const findings = objections.map(objectionFinding);
    if (gate.mode === "off" && !gate.wary) return { ...restored, findings };

    const shown = approve ? { ...call, input: snapshot(call.input) } : call;
    const decision = await gate.rule({
      ...request,
      call: shown,
      approve: approve && ((question) => approve({ ...question, input: snapshot(question.input) })),
    });
    if (decision.record.decision === "approved" && shown !== call) restored = await restore(shown.input);
    return { input: undefined, ...restored, findings, ...decision };
  } catch (error) {
    return refused("error", `toolsense could not check this call (${quote(messageOf(error), 200)}). Tell the user.`);
  }
}

/** For a call from a transcript, which has run whatever the gate would say. */
export async function checkReplayedCall(gate: Gate, call: ToolCall): Promise<CheckedCall> {
  const { parts, loss } = await gate.assessPast(call);
  const findings: Finding[] = loss
    ? [{ code: "destructive-command", severity: "info", message: quote(loss.reason, 200), evidence: quote(loss.text) }]
    : [];
  return { input: call.input, findings, parts };
}
