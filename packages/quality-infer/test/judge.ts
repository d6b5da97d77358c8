import type { ResultMeta } from "@toolsense/envelope-types";
import { type Judgement, judge as judgeCall, type ToolCall } from "../src/index.ts";

export const meta: ResultMeta = {
  tool_name: "bash",
  invocation_id: "bash-4242",
  latency_ms: 12345,
  retries: 0,
  timestamp: "2026-01-01T00:00:00.000Z",
};

export function tool(toolName: string, text: string, rest: Partial<ToolCall> = {}): ToolCall {
  return { toolName, input: {}, content: [{ type: "text", text }], isError: false, ...rest };
}

/** A result of Pi's bash tool. */
export function bash(command: string, output: string, exitCode = 0): ToolCall {
  const text = (output || "(no output)") + (exitCode ? `\n\nCommand exited with code ${exitCode}` : "");
  return tool("bash", text, { input: { command }, isError: exitCode !== 0 });
}

export function judge(call: ToolCall): Judgement & { codes: string[] } {
  const errors: unknown[] = [];
  const judged = judgeCall(call, {
    meta: { ...meta, tool_name: call.toolName },
    onError: (error) => errors.push(error),
  });
  if (errors.length > 0) throw errors[0];
  return { ...judged, codes: judged.findings.map((finding) => finding.code) };
}
