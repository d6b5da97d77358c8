import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { CallToolResult, Client, ElicitResult } from "@modelcontextprotocol/client";
import { TasksClientExtension } from "@modelcontextprotocol/client/ext/tasks";
import { seededDraw } from "@toolsense/dev/fake-secrets";
import { type ConnectOptions, connect, EVERYTHING, FAULTY, FILESYSTEM, proxied } from "@toolsense/dev/mcp/connect";
import { drivePi } from "@toolsense/dev/pi/drive";
import { scratch } from "@toolsense/dev/scratch";
import type { Awareness } from "@toolsense/envelope-types";
import { describe, expect, onTestFinished, test } from "vitest";
import { z } from "zod";

const TOKEN = `ghp_${seededDraw(8)(36)}`;

const textOf = ({ content }: CallToolResult): string =>
  content.map((b) => (b.type === "text" ? b.text : "")).join("\n");
const codesOf = ({ _meta }: CallToolResult): string[] =>
  (_meta?.["toolsense/awareness"] as Awareness | undefined)?.findings.map(({ code }) => code) ?? [];

async function open(command: string[], options: Partial<ConnectOptions> = {}): Promise<Client> {
  const client = await connect(command, { cwd: scratch(), ...options });
  onTestFinished(() => client.close());
  return client;
}

describe("the reference servers answer as they do directly", () => {
  const withoutTimes = (value: unknown): unknown =>
    JSON.parse(JSON.stringify(value).replace(/\d{1,2}:\d\d:\d\d(?:\s[AP]M)?/g, "TIME"));

  async function tourEverything(command: string[]): Promise<unknown[]> {
    const client = await open(command, {
      capabilities: { sampling: {}, elicitation: {}, roots: {} },
      prepare(client) {
        const content = { type: "text" as const, text: "Hello." };
        client.setRequestHandler("sampling/createMessage", () => ({ model: "m", role: "assistant", content }));
        client.setRequestHandler("elicitation/create", () => ({ action: "accept", content: { name: "Ada" } }));
        client.setRequestHandler("roots/list", () => ({ roots: [{ uri: "file:///project" }] }));
      },
    });
    const inputs: Record<string, object> = {
      echo: { message: "hi ✓" },
      "get-sum": { a: 1, b: 2 },
      "get-annotated-message": { messageType: "success", includeImage: true },
      "get-structured-content": { location: "Chicago" },
      "gzip-file-as-resource": { data: "data:text/plain;base64,aGk=", outputType: "resource" },
      "trigger-long-running-operation": { duration: 0.3, steps: 3 },
      "trigger-sampling-request": { prompt: "hi" },
    };
    const { tools } = await client.listTools();
    const answers: unknown[] = [tools, client.getInstructions(), client.getServerCapabilities()];
    const progress: number[] = [];
    for (const { name, execution } of tools) {
      if (execution?.taskSupport === "required") continue;
      const onprogress = (update: { progress: number }) => void progress.push(update.progress);
      const result = await client.callTool({ name, arguments: { ...inputs[name] } }, { onprogress });
      expect(result.isError, name).toBeFalsy();
      answers.push(result);
      if (name.startsWith("toggle-")) await client.callTool({ name, arguments: {} });
    }
    expect(progress.slice(0, 2)).toEqual([1, 2]);

    const params = { name: "simulate-research-query", arguments: { topic: "tea" }, task: { ttl: 60_000 } };
    const anything = z.looseObject({});
    const { task } = await client.request({ method: "tools/call", params }, z.object({ task: anything }));
    answers.push((await client.request({ method: "tasks/result", params: { taskId: task.taskId } }, anything)).content);

    const { resources } = await client.listResources();
    answers.push(resources, await client.listResourceTemplates(), await client.listPrompts());
    for (const { uri } of resources) answers.push(await client.readResource({ uri }));
    const given = { city: "Oslo", department: "Sales", name: "Eve", resourceType: "Text", resourceId: "1" };
    for (const { name } of (await client.listPrompts()).prompts)
      answers.push(await client.getPrompt({ name, arguments: given }));
    return answers;
  }

  test("server-everything", async () => {
    const [direct, through] = await Promise.all([tourEverything(EVERYTHING), tourEverything(proxied(EVERYTHING))]);
    expect(direct.length).toBeGreaterThan(25);
    expect(withoutTimes(through)).toEqual(withoutTimes(direct));
  });

  async function tourFilesystem(launch: (server: string[]) => string[]): Promise<unknown> {
    const root = scratch({ "a.txt": "one\ntwo\n", "b/c.png": new Uint8Array([137, 80, 78, 71]) });
    const client = await open(launch([...FILESYSTEM, root]));
    const inputs: Record<string, object> = {
      read_media_file: { path: "b/c.png" },
      read_multiple_files: { paths: ["a.txt"] },
      write_file: { path: "new.txt", content: "new" },
      edit_file: { path: "a.txt", edits: [{ oldText: "two", newText: "2" }] },
      create_directory: { path: "d" },
      move_file: { source: "new.txt", destination: "d/new.txt" },
      search_files: { path: ".", pattern: "**/*.txt" },
    };
    const { tools } = await client.listTools();
    const answers: unknown[] = [tools];
    for (const { name } of tools) {
      const path = name.includes("directory") ? "." : "a.txt";
      const result = await client.callTool({ name, arguments: { path, ...inputs[name] } });
      expect(result.isError, name).toBeFalsy();
      answers.push(result);
    }
    const { _meta, ...failed } = await client.callTool({ name: "read_text_file", arguments: { path: "none" } });
    return withoutTimes(JSON.parse(JSON.stringify([answers, failed]).replaceAll(root, "ROOT")));
  }

  test("server-filesystem", async () => {
    expect(await tourFilesystem(proxied)).toEqual(await tourFilesystem((server) => server));
  });
});

test("a placeholder is restored in the file that it came from", async () => {
  const cwd = scratch({ ".env": `TOKEN=${TOKEN}\n` });
  const client = await open(proxied([...FILESYSTEM, cwd]), { cwd });
  const read = await client.callTool({ name: "read_text_file", arguments: { path: ".env" } });
  expect(JSON.stringify(read)).not.toContain(TOKEN);
  const content = `${(read.structuredContent as { content: string }).content}A=1\n`;
  const outside = await client.callTool({ name: "write_file", arguments: { path: "../copy", content } });
  expect(outside).toMatchObject({ isError: true, content: [{ text: expect.stringContaining("was not run") }] });
  await client.callTool({ name: "write_file", arguments: { path: ".env", content } });
  expect(readFileSync(join(cwd, ".env"), "utf8")).toBe(`TOKEN=${TOKEN}\nA=1\n`);
});

describe.each([
  ["2025-11-25", {}],
  ["2026-07-28", { versionNegotiation: { mode: { pin: "2026-07-28" } } }],
])("a faulty server, at revision %s", (revision, options) => {
  test("shows each finding", async () => {
    const client = await open(proxied(FAULTY, ["--shell", "run:script"]), options);
    expect(client.getNegotiatedProtocolVersion()).toBe(revision);
    await client.listTools();
    const expected = {
      error_body: "error-body",
      http_error: "http-error",
      rate_limited: "rate-limited",
      more_pages: "more-pages",
      truncated: "output-truncated",
      planted: "planted-instructions",
      secret: "secret-redacted",
      loose_secret: "secret-redacted",
      run: "masked-failure",
    };
    for (const [name, code] of Object.entries(expected)) {
      const result = await client.callTool({ name, arguments: { script: "pytest | tail" } });
      expect([codesOf(result), result.isError], name).toEqual([[code], undefined]);
      expect(textOf(result)).toContain(`⚠️ [${name}]`);
      expect(JSON.stringify(result)).not.toContain(TOKEN);
    }
    const missing = await client.callTool({ name: "run", arguments: { script: "jqq ." } });
    expect(codesOf(missing)[0]).toMatch(/^(?:missing-command|command-typo)$/);
    for (const codes of [["tool-error"], ["tool-error"], ["retry-loop", "tool-error"]])
      expect(codesOf(await client.callTool({ name: "fails" }))).toEqual(codes);
    for (const name of ["sound", "delete_orders"]) expect(codesOf(await client.callTool({ name }))).toEqual([]);

    const loose = await client.callTool({ name: "loose_secret" });
    expect(loose.structuredContent).toEqual({ user: "ada", token: expect.stringMatching(/^REDACTED_/) });
    const strict = await client.callTool({ name: "strict_secret" });
    expect([strict.isError, strict.structuredContent]).toEqual([true, undefined]);
    expect(textOf(strict)).toMatch(/The call succeeded.*"user":"ada","token":"REDACTED_/s);
  });

  test("a setting turns the gate on, and a withheld result says why", async () => {
    const cwd = scratch({ ".awarenessrc.yml": "safety.mode: destructive\nscan.secrets: block\n" });
    const client = await open(proxied(FAULTY), { ...options, cwd });
    const blocked = await client.callTool({ name: "delete_orders" });
    expect([blocked.isError, codesOf(blocked)]).toEqual([true, ["call-blocked"]]);
    expect(textOf(blocked)).toContain("nobody can be asked");
    const withheld = await client.callTool({ name: "loose_secret" });
    expect([withheld.isError, withheld.structuredContent]).toEqual([true, undefined]);
    expect(textOf(withheld)).toContain("withheld: it holds secrets");
  });

  test("asks through elicitation, once for each call", async () => {
    const answers: ElicitResult[] = [
      { action: "accept", content: {} },
      { action: "accept", content: { name: "order 7" } },
      { action: "decline" },
      { action: "accept", content: { always: true } },
    ];
    const questions: string[] = [];
    const client = await open(proxied(FAULTY, ["--mode", "ask"]), {
      ...options,
      capabilities: { elicitation: { form: {} } },
      prepare: (client) =>
        client.setRequestHandler("elicitation/create", ({ params }) => {
          questions.push(params.message);
          return answers.shift() ?? { action: "cancel" };
        }),
    });
    const run = async (name: string) => textOf(await client.callTool({ name }));
    expect(await run("sound")).toBe("3 orders are open.");
    expect(await run("delete_named")).toBe("Deleted order 7.");
    expect(await run("delete_orders")).toContain("The user said no");
    expect(await run("delete_orders")).toBe("Deletion 1 is done.");
    expect(await run("delete_orders")).toBe("Deletion 2 is done.");
    expect(questions).toHaveLength(4);
    expect(questions[0]).toContain("allow this delete_named call?");
  });
});

test("the result of a task of revision 2026-07-28 is checked", async () => {
  const tasks = new TasksClientExtension();
  await open(proxied(FAULTY), { extensions: [tasks], versionNegotiation: { mode: { pin: "2026-07-28" } } });
  const started = await tasks.callTool({ name: "secret_task" });
  if (started.kind !== "task") throw new Error(JSON.stringify(started));
  for (const task of [await tasks.waitFor(started.task.taskId), await tasks.get(started.task.taskId)])
    expect(JSON.stringify(task)).toMatch(/\[secret_task\].*GITHUB_TOKEN=REDACTED_/);
});

test("Pi's model gets the reminders", async () => {
  const [command, ...args] = proxied(FAULTY, ["--mode", "destructive"]);
  const env = { PI_CODING_AGENT_DIR: scratch() };
  const agentDir = scratch({
    "mcp.json": JSON.stringify({ mcpServers: { shop: { command, args, env, exposure: "direct" } } }),
  });
  const script = ["sound", "error_body", "loose_secret", "delete_orders"].map((name) => ({
    name: `mcp__shop__${name}`,
  }));
  const { calls } = await drivePi({ script: [...script, "Done."], cwd: scratch(), agentDir, extensions: [] });
  expect(calls.map(({ text }) => text)).toEqual([
    "3 orders are open.",
    expect.stringMatching(/^⚠️ \[error_body\].*connection refused/s),
    expect.stringContaining('"token":"REDACTED_'),
    expect.stringContaining("This call was not run"),
  ]);
});
