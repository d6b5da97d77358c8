import { once } from "node:events";
import { createServer } from "node:http";
import { normalizeContext } from "@earendil-works/pi-ai";
import { scratch } from "@toolsense/dev/scratch";
import { resultsIn } from "@toolsense/pi-host";
import { Pipeline } from "@toolsense/pipeline";
import * as fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";

/** No request should get this far. One that does ends here. */
let received = 0;
const server = createServer((_, response) => {
  received++;
  response.writeHead(400).end();
});
await once(server.listen(0, "127.0.0.1"), "listening");
const baseUrl = `http://127.0.0.1:${server.address().port}`;
afterAll(() => {
  server.close();
  expect(received).toBe(0);
});

const MODELS = [
  ["anthropic-messages", "anthropic", "claude-sonnet-4-5"],
  ["openai-completions", "openai", "gpt-4o"],
  ["openai-responses", "openai", "gpt-5"],
  ["google-generative-ai", "google", "gemini-2.5-pro"],
  ["google-generative-ai", "google", "gemini-3-pro-preview"],
  ["google-interactions", "google", "gemini-3-pro-preview"],
  ["bedrock-converse-stream", "amazon-bedrock", "anthropic.claude-sonnet-4-5"],
  ["pi-messages", "radius", "auto"],
  ["mistral-conversations", "mistral", "mistral-large-latest"],
].flatMap(([api, provider, id]) =>
  [["text", "image"], ["text"]].map((input) => ({
    api,
    provider,
    id,
    name: id,
    baseUrl,
    input,
    reasoning: false,
    cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
    contextWindow: 200_000,
    maxTokens: 4096,
  })),
);

const text = (value) => ({ type: "text", text: value });
const rows = (name) => Array.from({ length: 80 }, (_, index) => `${name} row ${index}`).join("\n");
const image = {
  type: "image",
  mimeType: "image/png",
  data: "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
};
const RESULTS = [
  { content: [text(rows("plain"))] },
  { content: [text(rows("pictured")), image] },
  { content: [image] },
  { content: [text(rows("failed"))], isError: true },
  { content: [text("")] },
  { content: [] },
  { content: [text(" \n")], isError: true },
  { content: [text(rows("first")), text(""), image, text(rows("second"))] },
  { content: [text(`a\ud83d b\udc00 🎉 ${rows("odd")}`)] },
  { content: [text(`\n  ${rows("padded")}\r\n\n`)] },
  { content: [text(`\n${rows("one")}\n`), text(` ${rows("two")} `)], isError: true },
  { content: [text("same")] },
  { content: [text("same")] },
];

const IDS = {
  "its own ids": (index) => `call${`${index}`.padStart(5, "0")}`,
  "another model's long ids": (index) => `call_${index}|fc_${"A+/=".repeat(100)}${index}`,
  "another model's odd ids": (index) => `functions.lookup:${index}`,
};

async function payloadOf(model, author, results) {
  const { stream } = await import(`@earendil-works/pi-ai/api/${model.api}`);
  const calls = results.map(({ toolCallId }) => ({ type: "toolCall", id: toolCallId, name: "lookup", arguments: {} }));
  const usage = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0, totalTokens: 0, cost: { ...model.cost, total: 0 } };
  const messages = [
    { role: "user", content: "Go.", timestamp: 1 },
    { role: "assistant", content: calls, ...author, usage, stopReason: "toolUse", timestamp: 2 },
    ...results,
  ];
  const tools = [{ name: "lookup", description: "Looks up.", parameters: { type: "object", properties: {} } }];
  let payload: unknown;
  const onPayload = (built) => {
    payload = built;
    throw new Error("captured");
  };
  const env = { AWS_BEDROCK_SKIP_AUTH: "1", AWS_REGION: "us-east-1", AWS_EC2_METADATA_DISABLED: "true" };
  const options = { apiKey: "made-up", onPayload, maxRetries: 0, env, headers: { authorization: "made-up" } };
  const { errorMessage } = await stream(model, normalizeContext({ messages, tools }), options).result();
  expect(errorMessage).toContain("captured");
  return payload;
}

/** The losses found when the result at `cutAt` loses its second half on the way. */
async function lossesOf(model, ids, cutAt?: number, returned = RESULTS) {
  const losses = [];
  const onRecord = (record) => record.type === "seen" && losses.push([record.invocation_id, record.kind]);
  const pipeline = await Pipeline.create({ cwd: scratch(), checksSeen: true, onRecord, onNotice() {} });
  const results = [];
  for (const [index, result] of returned.entries()) {
    const toolCallId = IDS[ids](index);
    const admission = await pipeline.before({ id: toolCallId, tool: "lookup", input: { index } });
    const { content, isError } = await admission.finish({ isError: false, ...result });
    const halved = (block) => (block.text ? text(block.text.slice(0, block.text.length / 2)) : block);
    const sent = index === cutAt ? content.map(halved) : content;
    results.push({ role: "toolResult", toolCallId, toolName: "lookup", content: sent, isError, timestamp: 3 });
  }
  const { api, provider, id } = ids === "its own ids" ? model : { api: "other", provider: "other", id: "other" };
  const sent = resultsIn(await payloadOf(model, { api, provider, model: id }, results), model.api);
  expect(sent).toHaveLength(RESULTS.length);
  await pipeline.sent(sent);
  await pipeline.sent(sent);
  await pipeline.close();
  return losses;
}

describe.each(MODELS)("what Pi builds for $api, $id, with $input", (model) => {
  test.each(Object.keys(IDS))("with %s, sound results give no verdict, and a cut one does", async (ids) => {
    expect(await lossesOf(model, ids)).toEqual([]);
    expect(await lossesOf(model, ids, undefined, RESULTS.toReversed())).toEqual([]);
    for (const cutAt of [0, 1, 3, 7])
      expect(await lossesOf(model, ids, cutAt)).toEqual([[`lookup-${cutAt + 1}`, expect.not.stringMatching(/EMPTY/)]]);
  });
});

test("a format that is not known is not taken for a request without results", () => {
  expect([resultsIn({ turns: [] }, "acme-chat"), resultsIn({ messages: [] }, "anthropic-messages")]).toEqual([
    undefined,
    [],
  ]);
});

test("no payload makes it throw", async () => {
  const key = fc.constantFrom("messages", "input", "contents", "content", "parts", "functionResponse", "toolResult");
  await fc.assert(
    fc.property(fc.anything({ key, maxDepth: 6 }), (payload) => {
      for (const result of resultsIn(payload, "openai-responses") ?? []) expect(result.text).toBeTypeOf("string");
    }),
    { seed: 1, numRuns: 300 },
  );
});
