import type { CaptureSink } from "@toolsense/pi-host";
import type { ScanFunction, ScanRequest, ScanVerdict } from "@toolsense/pipeline";
import { clip } from "@toolsense/support/text";
import { isRecord, stringsIn, toJson } from "@toolsense/support/values";

/** The capture hooks take text in environment variables, and Linux allows one 128 KiB: three bytes for each of these. */
const MAX_VARIABLE_CHARS = 30_000;

export type RunSage = (
  args: string[],
  options: { signal: AbortSignal; timeoutMs?: number; input?: string; env?: Record<string, string> },
) => Promise<string>;

/** All that the model or a script can get of a result. The structured data of a shell or a read repeats its text. */
function contentOf({ text = "", structuredContent: data }: ScanRequest): string {
  if (data === undefined || data === text) return text;
  if (isRecord(data) && typeof data.output === "string" && "exit_code" in data)
    return text.includes(data.output.trim()) ? text : data.output;
  if (isRecord(data) && data.type === "image") return text;
  const json = toJson(data);
  return json === text ? text : `${text}\n${json}`;
}

/** Only a block's shape is known. Silence, or an object that decides nothing against the call, is taken for no finding. */
function verdictOf(output: string): ScanVerdict | undefined {
  if (output.trim() === "") return undefined;
  let answer: unknown;
  try {
    answer = JSON.parse(output);
  } catch {
    throw new Error("its output is not JSON");
  }
  if (!isRecord(answer)) throw new Error("its output is not a JSON object");
  const { decision = null, reason } = answer;
  if (decision === "block") return { decision, reason: typeof reason === "string" ? reason : undefined };
  if (decision === null || decision === "allow" || decision === "approve") return undefined;
  throw new Error(`its decision ${toJson(decision)} is not known${typeof reason === "string" ? ` (${reason})` : ""}`);
}

export function scanHook(run: RunSage, clean: (text: string) => Promise<string>): ScanFunction {
  return async (request, { signal }) => {
    const event = {
      hook_event_name: request.phase === "before" ? "PreToolUse" : "PostToolUse",
      tool_name: request.tool,
      tool_input: request.input,
      ...(request.phase === "after" && { tool_response: { content: contentOf(request) } }),
    };
    const cleaned = new Map<unknown, string>();
    for (const text of new Set(stringsIn(event))) cleaned.set(text, await clean(text));
    const input = JSON.stringify(event, (_, value) => cleaned.get(value) ?? value);
    return verdictOf(await run(["security", "scan-hook"], { signal, input }));
  };
}

export function captureHook(run: RunSage): CaptureSink["send"] {
  return (record, signal) => {
    const text = clip(record.text.replaceAll("\0", ""), MAX_VARIABLE_CHARS);
    const about = {
      SAGE_SESSION_ID: record.session,
      SAGE_MODEL: record.model ?? "",
      SAGE_PROVIDER: record.provider ?? "",
    };
    const said: Record<string, string> =
      record.type === "prompt"
        ? { PROMPT: text }
        : {
            SAGE_RESPONSE: text,
            LAST_RESPONSE: text,
            TOKENS_INPUT: `${record.tokens.input}`,
            TOKENS_OUTPUT: `${record.tokens.output}`,
          };
    return run(["capture", "hook", record.type], { signal, env: { ...about, ...said } });
  };
}
