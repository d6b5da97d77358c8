import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { seededDraw } from "@toolsense/dev/fake-secrets";
import { wire } from "@toolsense/dev/mcp/wire";
import { readLog } from "@toolsense/dev/scratch";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rewrite } from "../src/proxy/json-text.ts";

const TOKEN = `ghp_${seededDraw(8)(36)}`;
const BIG = "9007199254740993";
const ENVELOPE = "toolsense/awareness";

const call = (id: unknown, name: string, more = {}) => ({ id, method: "tools/call", params: { name, ...more } });
const text = (value: string) => ({ content: [{ type: "text", text: value }] });
const TOOLS = [
  { name: "drop", annotations: { destructiveHint: true } },
  { name: "look", annotations: { readOnlyHint: true } },
];

/** A gated connection whose client has listed the tools, and takes forms unless told otherwise. */
async function gated(capabilities: object = { elicitation: {} }) {
  const ends = await wire(["--mode", "destructive"]);
  ends.client.send({ id: "i", method: "initialize", params: { capabilities } });
  ends.client.send({ id: "l", method: "tools/list" });
  await ends.server.line();
  await ends.server.line();
  ends.server.send({ id: "l", result: { tools: TOOLS } });
  await ends.client.line();
  return ends;
}

describe("what is not changed", () => {
  test("passes byte for byte and in order, both ways", async () => {
    const { client, server } = await wire();
    const requests = [
      `{ "id": ${BIG}, "jsonrpc":"2.0","method":"tools/call","params":{"name":"a","arguments":{"n":${BIG},"2":1.50,"1":"\\u00e9"}}}\r\n`,
      `{"jsonrpc":"2.0","method":"x/unknown","params":{"token":"${TOKEN}"}}\n`,
      `[{"jsonrpc":"2.0","id":1,"method":"resources/read"} , {"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"a"}}]\n`,
      "not JSON\n",
    ];
    const responses = [
      `\ufeff{"result":{"content":[{"type":"text","text":"fine ✓"}],"n":1e400,"x":${BIG}},"jsonrpc":"2.0","id":${BIG}}\r\n`,
      `{"jsonrpc":"2.0","id":1,"method":"sampling/createMessage","params":{"n":${BIG}}}\n`,
      `[ {"jsonrpc":"2.0","id":1,"result":{"contents":[{"text":"${TOKEN}"}]}},{"jsonrpc":"2.0","id":2,"error":{"code":-1,"message":"no"}} ]\n`,
    ];
    client.send(requests.join(""));
    for (const line of requests) expect(await server.line()).toBe(line);
    server.send(responses.join(""));
    for (const line of responses) expect(await client.line()).toBe(line);
  });

  test("but what goes to standard error loses its secrets, and half an answer is dropped", async () => {
    const { server, stderr } = await wire();
    server.send(`Using ${TOKEN}\n{"jsonrpc":"2.0","id":1,"result":{"content":[{"text":"${TOKEN.slice(0, -4)}`);
    server.output.end();
    expect(await stderr.line()).toMatch(/^Using REDACTED_\S+\n$/);
    expect(await stderr.line()).toMatch(/^toolsense: The server sent \d+ bytes of a broken message/);
  });

  test("a line of 20 MB passes, and a client that does not read holds the server back", async () => {
    const { client, server } = await wire();
    const line = (size: number) => `{"jsonrpc":"2.0","method":"x","params":{"a":"${"é".repeat(size)}"}}\n`;
    client.send(line(10_000_000));
    expect((await server.line()) === line(10_000_000)).toBe(true);
    for (let count = 0; count < 100; count++) server.send(line(100_000));
    await sleep(500);
    expect(server.output.writableLength).toBeGreaterThan(5_000_000);
    for (let count = 0; count < 100; count++) expect((await client.line()) === line(100_000)).toBe(true);
  });

  test("a server's chatter goes to standard error", async () => {
    const { client, server, stderr } = await wire();
    server.send('Listening…\n{"level":30}\n{"jsonrpc":"2.0","method":"a"}\n');
    expect(await client.message()).toMatchObject({ method: "a" });
    expect((await stderr.line()) + (await stderr.line())).toBe('Listening…\n{"level":30}\n');
  });
});

describe("a changed result", () => {
  test("keeps digits, key order and unknown fields, and tells near ids apart", async () => {
    const { client, server } = await wire();
    for (const [id, name] of [
      [BIG, "first"],
      ["9007199254740992", "second"],
    ]) {
      client.send(`{"jsonrpc":"2.0","id":${id},"method":"tools/call","params":{"name":"${name}"}}\n`);
      await server.line();
    }
    const result = (secret: string) =>
      `"z":{"9":1.0,"1":${BIG}},"structuredContent":{"7":${BIG},"t":"${secret}","3":-0.0,"${secret}":${BIG}}`;
    server.send(`{"id":${BIG},"x":1,"result":{${result(TOKEN)},"content":[],"_meta":{"n":${BIG}}},"jsonrpc":"2.0"}\n`);
    const list = await server.message();
    server.send({ id: list.id, error: { code: -32601, message: "no" } });
    const line = await client.line();
    const [placeholder = ""] = /REDACTED_[\w-]+/.exec(line) ?? [];
    const start = `{"id":${BIG},"x":1,"result":{${result(placeholder)},"content":[],"_meta":{"n":${BIG},"${ENVELOPE}":`;
    expect(line.slice(0, start.length)).toBe(start);
    expect(JSON.parse(line).result._meta[ENVELOPE].meta.tool_name).toBe("first");
  });

  test("rewriting gives the changed value for any JSON", async () => {
    const property = fc.property(fc.jsonValue(), fc.jsonValue(), fc.nat(2), (a, b, indent) => {
      const before = JSON.stringify({ a, kept: a }, undefined, indent);
      const parsed = JSON.parse(before);
      const after = { a: JSON.parse(JSON.stringify(b)), kept: parsed.kept };
      expect(JSON.parse(rewrite(before, parsed, after))).toEqual(after);
    });
    await fc.assert(property, { seed: 8, numRuns: 2000 });
  });

  test("a secret is caught in an error, a batch, a repeated key, a late result and one under another id", async () => {
    const { client, server } = await wire();
    for (const id of [1, 2, 3, 4, 5]) client.send(call(id, "a"));
    client.send({ method: "notifications/cancelled", params: { requestId: 4 } });
    for (let count = 0; count < 6; count++) await server.line();
    const result = JSON.stringify(text(TOKEN));
    server.send({ id: 1, error: { code: -32001, message: `bad token ${TOKEN}`, data: { sent: TOKEN } } });
    server.send(`[{"jsonrpc":"2.0","id":2,"result":${result}}]\n`);
    server.send(`{"jsonrpc":"2.0","id":3,"result":{"content":[1,{"a":"${TOKEN}"},3],${result.slice(1)}}\n`);
    server.send({ id: 4, result: text(TOKEN) });
    server.send({ id: "5", result: text(TOKEN) });
    for (let count = 0; count < 5; count++) {
      const line = await client.line();
      expect(line).not.toContain(TOKEN);
      expect(line).toContain("REDACTED_");
      if (JSON.parse(line).id === 1) expect(JSON.parse(line).error.code).toBe(-32001);
    }
  });

  test("one too deep to rewrite is withheld", async () => {
    const { client, server } = await wire();
    client.send(call(1, "a"));
    await server.line();
    const deep = `${"[".repeat(50_000)}"${TOKEN}"${"]".repeat(50_000)}`;
    server.send(`{"jsonrpc":"2.0","id":1,"result":{"content":[],"more":${deep}}}\n`);
    expect((await client.message()).error.message).toContain("withheld");
  });

  test("a task's result is checked each time it is fetched, and logged once", async () => {
    const { client, server, cwd } = await wire();
    client.send(call(1, "slow", { task: {} }));
    await server.line();
    server.send({ id: 1, result: { task: { taskId: "t" } } });
    expect((await client.message()).result).toEqual({ task: { taskId: "t" } });
    const seen: string[] = [];
    for (const taskId of ["t", "t", "from-an-earlier-process"]) {
      client.send({ id: 2, method: "tasks/result", params: { taskId } });
      await server.line();
      server.send({ id: 2, result: text(TOKEN) });
      seen.push((await client.message()).result.content[0].text);
    }
    expect(seen[0]).toMatch(/^⚠️ \[slow\].*REDACTED_/s);
    expect(seen[1]).toBe(seen[0]);
    expect(seen[2]).not.toContain(TOKEN);
    expect(readLog(cwd)).toHaveLength(1);
  });
});

describe("the gate", () => {
  test("lists the tools itself, page by page, under ids of its own", async () => {
    const { client, server } = await wire(["--mode", "destructive"]);
    client.send(call(1, "drop"));
    const first = await server.message();
    expect(first).toMatchObject({ method: "tools/list", id: expect.stringMatching(/^toolsense-/) });
    server.send({ id: first.id, result: { tools: [], nextCursor: "2" } });
    const second = await server.message();
    expect(second.params).toEqual({ cursor: "2" });
    server.send({ id: second.id, result: { tools: TOOLS } });
    const { id, result } = await client.message();
    expect([id, result.isError, result._meta[ENVELOPE].status]).toEqual([1, true, "unauthorized"]);
  });

  test("a cancelled call ends its question and never runs; other calls pass meanwhile", async () => {
    const { client, server } = await gated();
    client.send(call(1, "drop"));
    const question = await client.message();
    expect(question.method).toBe("elicitation/create");
    client.send(call(2, "look"));
    expect((await server.message()).id).toBe(2);
    client.send({ method: "notifications/cancelled", params: { requestId: 1 } });
    expect(await client.message()).toMatchObject({ params: { requestId: question.id } });
    client.send({ id: question.id, result: { action: "accept" } });
    client.send({ id: 3, method: "ping" });
    expect((await server.message()).method).toBe("notifications/cancelled");
    expect((await server.message()).id).toBe(3);
    server.send({ id: 3, result: {} });
    expect((await client.message()).id).toBe(3);
  });

  test("takes blocked calls out of a batch, and lets nothing by that it cannot read", async () => {
    const { client, server } = await gated({ elicitation: { url: {} } });
    client.send(`${JSON.stringify([call(1, "drop"), call(2, "look"), call(undefined, "drop")])}\n`);
    expect(await server.message()).toEqual([call(2, "look")]);
    expect(await client.message()).toMatchObject([{ id: 1, result: { isError: true } }]);
    client.send('{"jsonrpc":"2.0","id":3,"method":"tools/call","params":{"name":"drop","n":NaN}}\n');
    expect((await client.message()).error.code).toBe(-32700);
    client.send(call(4, "drop", { task: {} }));
    expect((await client.message()).error.message).toContain("This call was not run");
  });

  test("consent in a retry holds once, and only for the call that was shown", async () => {
    const { client, server } = await gated();
    const _meta = {
      "io.modelcontextprotocol/protocolVersion": "2026-07-28",
      "io.modelcontextprotocol/clientCapabilities": { elicitation: { form: {} } },
    };
    const shown = { _meta, arguments: { table: "a" } };
    client.send(call(1, "drop", shown));
    const { requestState } = (await client.message()).result;
    const answer = { requestState, inputResponses: { toolsense: { action: "accept" } } };
    client.send(call(2, "drop", { ...answer, _meta, arguments: { table: "b" } }));
    expect((await client.message()).result.resultType).toBe("input_required");
    client.send(call(3, "drop", { ...shown, ...answer }));
    expect((await server.message()).params).toEqual({ name: "drop", ...shown });
    client.send(call(4, "drop", { ...shown, ...answer }));
    expect((await client.message()).result.resultType).toBe("input_required");
  });

  test("a client that leaves during a question ends the proxy", async () => {
    const { client, server, proxy } = await gated();
    client.send(call(1, "drop"));
    await client.line();
    proxy.stdin.end();
    await expect(server.line()).rejects.toThrow("ended");
    expect(await once(proxy, "exit")).toEqual([0, null]);
  });
});
