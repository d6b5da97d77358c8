// An MCP server that speaks only revision 2026-07-28, and uses what that allows. Its arguments:
//   --fail-once  its first listing is an error
//   --ttl=MS     how long a listing stays fresh
import { parseArgs } from "node:util";
import { type CallToolResult, Server, type Tool } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

const { values } = parseArgs({ options: { "fail-once": { type: "boolean" }, ttl: { type: "string", default: "0" } } });
const state = { fails: values["fail-once"], armed: false, listings: 0 };

const tool = (name: string, destructiveHint = false, properties = {}): Tool => ({
  name,
  inputSchema: { type: "object", properties },
  annotations: { readOnlyHint: !destructiveHint, destructiveHint },
});

const blob = (uri: string, mimeType: string, text: string) =>
  ({ type: "resource", resource: { uri, mimeType, blob: Buffer.from(text).toString("base64") } }) as const;

function answer(name: string): CallToolResult["content"] {
  if (name === "arm") state.armed = true;
  if (name === "get-link")
    return [{ type: "resource_link", uri: "db://q3", name: "q3", description: "Autumn's sales" }];
  if (name === "blob") return [blob("db://row", "application/json; charset=utf-8", '{"city":"Zürich"}')];
  return [{ type: "text", text: `${name} ran after ${state.listings} listings` }];
}

serveStdio(
  () => {
    const server = new Server({ name: "stateless", version: "1.0.0" }, { capabilities: { tools: {} } });
    server.setRequestHandler("tools/list", ({ params }) => {
      if (state.fails) {
        state.fails = false;
        throw new Error("not ready");
      }
      const ttlMs = Number(values.ttl);
      if (params?.cursor === "") return { tools: [tool("drop-all", true)], ttlMs };
      state.listings++;
      const stages = { type: "array", items: { type: "object", properties: { $vectorSearch: { type: "object" } } } };
      const filter = { type: "object", default: { properties: { $eq: 1 } } };
      const tools = [tool("get-link"), tool("blob", false, { filter }), tool("aggregate", false, { stages })];
      return { tools: [...tools, tool("arm"), tool("fire", state.armed)], nextCursor: "", ttlMs };
    });
    server.setRequestHandler("tools/call", ({ params }) => ({ content: answer(params.name) }));
    return server;
  },
  { legacy: "reject" },
);
