import type { SentResult } from "@toolsense/pipeline";
import { fields, isRecord } from "@toolsense/support/values";

type Fields = Record<string, unknown>;

/** In these a request without tool results has none. In any other, it may have them in a shape that we do not know. */
const KNOWN_APIS =
  /^(?:anthropic-messages|openai-completions|[\w-]*-responses|google-(?:generative-ai|vertex|interactions)|bedrock-converse-stream|pi-messages)$/;

const records = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isRecord) : []);
const text = (value: unknown): string | undefined => (typeof value === "string" ? value : undefined);

/** A string, or blocks of which some have text. */
function textIn(content: unknown): string {
  return (
    text(content) ??
    records(content)
      .flatMap((block) => text(block.text) ?? [])
      .join("\n")
  );
}

function fromMessage(message: Fields): SentResult[] {
  if (message.role === "tool" || message.role === "toolResult")
    return [{ id: text(message.tool_call_id ?? message.toolCallId), text: textIn(message.content) }];
  return records(message.content).flatMap((block) => {
    if (block.type === "tool_result") return [{ id: text(block.tool_use_id), text: textIn(block.content) }];
    return isRecord(block.toolResult)
      ? [{ id: text(block.toolResult.toolUseId), text: textIn(block.toolResult.content) }]
      : [];
  });
}

function fromResponsesItem(item: Fields): SentResult[] {
  // Google's Interactions API has its steps where OpenAI has its items.
  if (item.type === "function_result") return [{ id: text(item.call_id), text: textIn(item.result) }];
  const isResult = item.type === "function_call_output" || item.type === "custom_tool_call_output";
  return isResult ? [{ id: text(item.call_id), text: textIn(item.output) }] : [];
}

function fromGoogleContent(content: Fields): SentResult[] {
  return records(content.parts).flatMap(({ functionResponse: call }) => {
    if (!isRecord(call)) return [];
    const response = fields(call.response);
    return [{ id: text(call.id), tool: text(call.name), text: textIn(response.output ?? response.error) }];
  });
}

/** The tool results in a request to Anthropic, OpenAI, Google, Bedrock or Pi's own API. Undefined for another format. */
export function resultsIn(payload: unknown, api: string | undefined): SentResult[] | undefined {
  if (!isRecord(payload)) return undefined;
  const results = [
    ...records(payload.messages).flatMap(fromMessage),
    ...records(fields(payload.context).messages).flatMap(fromMessage),
    ...records(payload.input).flatMap(fromResponsesItem),
    ...records(payload.contents).flatMap(fromGoogleContent),
  ];
  return results.length > 0 || KNOWN_APIS.test(api ?? "") ? results : undefined;
}
