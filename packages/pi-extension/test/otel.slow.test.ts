import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { fakeSecrets } from "@toolsense/dev/fake-secrets";
import { drivePi } from "@toolsense/dev/pi/drive";
import { expect, onTestFinished, test } from "vitest";
import { bash, MASKED, project, userConfig } from "./project.ts";

async function collector(handle) {
  const server = createServer(handle);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { server, env: { OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${server.address().port}` } };
}

const plain = (attributes) =>
  Object.fromEntries(
    attributes.map(({ key, value }) => [
      key,
      value.arrayValue?.values.map((item) => item.stringValue) ?? Object.values(value)[0],
    ]),
  );

test("exports one span for each call by OTLP, as the OTEL_* variables say, with no content", async () => {
  const batches = [];
  const { env } = await collector(async (request, response) => {
    batches.push({ team: request.headers["x-team"], url: request.url, ...(await json(request)).resourceSpans[0] });
    response.end("{}");
  });
  Object.assign(env, {
    OTEL_EXPORTER_OTLP_PROTOCOL: "http/json",
    OTEL_SERVICE_NAME: "shop-agent",
    OTEL_EXPORTER_OTLP_HEADERS: "x-team=shop",
  });
  await drivePi({
    cwd: project(),
    env,
    agentDir: userConfig("otel.enabled: true"),
    script: [bash(MASKED), bash("rm notes.txt")],
  });
  expect([batches[0].team, batches[0].url, plain(batches[0].resource.attributes)["service.name"]]).toEqual([
    "shop",
    "/v1/traces",
    "shop-agent",
  ]);
  const spans = batches.flatMap(({ scopeSpans }) => scopeSpans[0].spans);
  expect(spans.map(({ name, status }) => [name, status.code])).toEqual([
    ["execute_tool bash", 2],
    ["execute_tool bash", 2],
  ]);
  expect(plain(spans[0].attributes)).toMatchObject({
    "gen_ai.operation.name": "execute_tool",
    "gen_ai.tool.call.id": "call_1",
    "error.type": "masked-failure",
    "toolsense.findings": ["masked-failure"],
  });
  expect(plain(spans[1].attributes)["toolsense.gate.decision"]).toBe("blocked");
  expect(JSON.stringify(spans)).not.toMatch(/notes\.txt|node --test/);
});

test("arguments stay JSON however long, only a success has a result, and a command has its exit code", async () => {
  const spans = [];
  const { env } = await collector(async (request, response) => {
    spans.push(...(await json(request)).resourceSpans[0].scopeSpans[0].spans);
    response.end("{}");
  });
  const { secret, text } = fakeSecrets().find(({ kind }) => kind === "github-token");
  const content = `${text}\n${'a "quoted" 🎉 line\n'.repeat(5000)}`;
  const edits = Array.from({ length: 3000 }, (_, index) => ({ oldText: `absent ${index}`, newText: "" }));
  await drivePi({
    cwd: project(),
    env: { ...env, OTEL_EXPORTER_OTLP_PROTOCOL: "http/json" },
    agentDir: userConfig("otel: { enabled: true, content: true }"),
    script: [
      { name: "write", args: { content, path: "long.txt" } },
      { name: "edit", args: { edits, path: "long.txt" } },
      bash("echo fine"),
      bash("echo broken; exit 3"),
    ],
  });
  const all = spans.map(({ attributes }) => plain(attributes));
  const written = all.map((span) => span["gen_ai.tool.call.arguments"]);
  expect(written.map((given) => given.length <= 8000 && JSON.parse(given))).toMatchObject([
    { path: "long.txt", content: expect.stringMatching(/quoted.*…$/s) },
    { path: "long.txt", edits: expect.arrayContaining([edits[0], "…"]) },
    { command: "echo fine" },
    { command: "echo broken; exit 3" },
  ]);
  expect(written[0]).not.toContain(secret);
  expect(all.map((span) => [span["process.exit.code"], span["gen_ai.tool.call.result"]])).toEqual([
    [undefined, expect.stringContaining("long.txt")],
    [undefined, undefined],
    [0, "fine\n"],
    [3, undefined],
  ]);
});

test.each(["down", "silent"])("a collector that is %s costs no result", async (fault) => {
  const { server, env } = await collector(() => {});
  if (fault === "down") server.close();
  const run = await drivePi({
    cwd: project(),
    env,
    agentDir: userConfig("otel.enabled: true"),
    script: [bash("echo fine")],
  });
  expect([run.calls[0].text, run.exitCode]).toEqual(["fine\n", 0]);
  expect(run.stderr).toContain("the collector did not take the last spans");
});
