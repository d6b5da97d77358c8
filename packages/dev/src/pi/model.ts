import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

export interface ScriptedCall {
  name: string;
  /** A function gets the text of each earlier result, for a call that depends on one. A string is sent as it is. */
  args?: string | object | ((results: string[], request: ChatRequest) => object);
  id?: string;
}

/** One turn of the model: a call, parallel calls, or a plain reply, which ends the prompt. */
export type Turn = ScriptedCall | ScriptedCall[] | string;

export interface ChatRequest {
  messages: { role: string; content: string | { text?: string }[] | null; tool_call_id?: string }[];
  tools?: { function?: { name: string }; custom?: { name: string } }[];
}

export interface SentCall {
  id: string;
  name: string;
  /** The result as the model first got it, and as it last did; null if it never did. */
  text: string | null;
  lastText: string | null;
}

export interface ScriptedModel {
  /** The `providers` of a `models.json` that offers this model as `mock/scripted`. */
  providers: object;
  requests: ChatRequest[];
  calls(): SentCall[];
  close(): void;
}

export function textOfMessage({ content }: ChatRequest["messages"][number]): string {
  return Array.isArray(content) ? content.map((part) => part.text ?? "").join("") : (content ?? "");
}

export function systemPromptOf({ messages }: ChatRequest): string {
  return messages
    .filter(({ role }) => role === "system" || role === "developer")
    .map(textOfMessage)
    .join("\n");
}

/** Serves a script on loopback in OpenAI's chat format, and records what it is sent. */
export async function startModel(script: readonly Turn[], fields: object = {}): Promise<ScriptedModel> {
  let count = 0;
  const turns = script.map((turn) =>
    typeof turn === "string" ? turn : [turn].flat().map((call) => ({ id: `call_${++count}`, ...call })),
  );
  const pending = [...turns];
  const requests: ChatRequest[] = [];

  function reply(request: ChatRequest): object {
    // A compaction request must not use up a turn.
    const turn = systemPromptOf(request).includes("context summarization assistant")
      ? "Summary."
      : (pending.shift() ?? "Done.");
    if (typeof turn === "string")
      return { index: 0, delta: { role: "assistant", content: turn }, finish_reason: "stop" };
    const results = request.messages.filter(({ role }) => role === "tool").map(textOfMessage);
    const calls = turn.map(({ id, name, args = {} }, index) => {
      const given = typeof args === "function" ? args(results, request) : args;
      const written = typeof given === "string" ? given : JSON.stringify(given);
      return { index, id, type: "function", function: { name, arguments: written } };
    });
    return { index: 0, delta: { role: "assistant", tool_calls: calls }, finish_reason: "tool_calls" };
  }

  const server = createServer(async (incoming, response) => {
    const request = (await json(incoming).catch(() => undefined)) as ChatRequest | undefined;
    if (!request?.messages) return response.writeHead(400).end();
    requests.push(request);
    const usage = { prompt_tokens: Math.ceil(JSON.stringify(request).length / 4), completion_tokens: 1 };
    const chunk = JSON.stringify({ id: `mock-${requests.length}`, choices: [reply(request)], usage });
    response.writeHead(200, { "content-type": "text/event-stream" }).end(`data: ${chunk}\n\ndata: [DONE]\n\n`);
  });
  // A client that is busy when an idle connection is closed sends its next request into it, and Pi's retries are off.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");

  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const models = [{ id: "scripted", input: ["text", "image"], contextWindow: 1_000_000, ...fields }];
  return {
    providers: { mock: { baseUrl, api: "openai-completions", apiKey: "unused", models } },
    requests,
    calls() {
      const results = Map.groupBy(
        requests.flatMap(({ messages }) => messages),
        (message) => message.tool_call_id,
      );
      return turns
        .flatMap((turn) => (typeof turn === "string" ? [] : turn))
        .map(({ id, name }) => {
          const sent = (results.get(id) ?? []).map(textOfMessage);
          return { id, name, text: sent[0] ?? null, lastText: sent.at(-1) ?? null };
        });
    },
    close: () => server.close().closeAllConnections(),
  };
}
