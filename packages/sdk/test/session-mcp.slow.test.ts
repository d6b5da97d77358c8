import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { fakeSecrets } from "@toolsense/dev/fake-secrets";
import { readLog, scratch } from "@toolsense/dev/scratch";
import { createExtension } from "@toolsense/pi-host";
import { createSessionConfig } from "@toolsense/sdk";
import { expect, onTestFinished, test, vi } from "vitest";
import { isAlive, project, recordsIn, serverScript, start } from "./session-harness.ts";

const { secret, text: SECRET_FILE } = fakeSecrets().find(({ kind }) => kind === "github-token");
const node = (...args) => ({ command: process.execPath, args });
const call = (name, args = {}) => ({ name, args });

/** Ignores the end of its input and SIGTERM, as does the child that it starts. */
const UNRULY = `
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
const stay = 'process.on("SIGTERM", () => {}); setInterval(() => {}, 1000);';
const child = spawn(process.execPath, ["-e", stay], { stdio: "inherit" });
eval(stay);
console.log("a banner that is not JSON");
const names = ["pids", "crash", "hang", "a.b", "a_b", "long".repeat(20)];
createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  const reply = (result) => console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
  const serverInfo = { name: "unruly", version: "1" };
  if (method === "initialize") reply({ protocolVersion: params.protocolVersion, capabilities: { tools: {} }, serverInfo });
  if (method === "tools/list") reply({ tools: names.map((name) => ({ name, inputSchema: { type: "object" } })) });
  if (params?.name === "pids") reply({ content: [], structuredContent: { pids: [process.pid, child.pid] } });
  if (params?.name === "crash") process.stderr.write("bad token " + process.env.TOKEN, () => process.exit(3));
});`;
const REFUSING = `require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method } = JSON.parse(line);
  console.log(JSON.stringify({ jsonrpc: "2.0", id, error: { code: -32603, message: method + " needs a login" } }));
});`;
const unruly = () => ({ ...node(path.join(scratch({ "s.mjs": UNRULY }), "s.mjs")), env: { TOKEN: secret } });

test("real servers run through the pipeline, and no process outlives dispose", async () => {
  const big = `${"some line of text\n".repeat(5000)}${SECRET_FILE}`;
  const cwd = project({ "gh.txt": SECRET_FILE, "big.txt": big });
  const mcpServers = { files: node(serverScript("filesystem"), "."), all: node(serverScript("everything"), "stdio") };
  const { session, model, ts, texts, dispose, notices, sessionFile } = await start({
    cwd,
    options: { config: { mcpServers } },
    script: [
      call("mcp__files__read_text_file", { path: "gh.txt" }),
      call("mcp__all__get-structured-content", { location: "Chicago" }),
      call("mcp__all__get-tiny-image"),
      call("mcp__files__move_file", { source: "gh.txt", destination: "moved.txt" }),
      call("mcp__files__read_text_file", { path: "absent.txt" }),
      call("mcp__files__read_text_file", { path: "big.txt" }),
      call("mcp_stop_server", { server: "all" }),
      call("mcp__all__echo", { message: "hi" }),
      call("mcp_list_servers"),
      call("mcp_start_server", { server: "all" }),
      call("mcp__all__echo", { message: "hi" }),
      call("mcp_inspect_server", { server: "files" }),
      call("mcp__all__get-resource-links"),
    ],
  });
  const ends = [];
  session.subscribe((event) => event.type === "tool_execution_end" && ends.push(event.result));
  const pids = ts.mcpBridge.servers().map(({ pid }) => pid);
  await session.prompt("Go.");
  pids.push(ts.mcpBridge.servers()[1].pid);
  expect(pids.map(isAlive)).toEqual([true, false, true]);
  await dispose();
  expect(pids.map(isAlive)).toEqual([false, false, false]);

  const [file, , , move, absent, long, , stopped, list, , echo, inspect, links] = texts();
  expect(file).toMatch(/placeholders[\s\S]*Logged in/);
  expect(ends[1].structuredContent).toHaveProperty("temperature");
  expect(ends[2].content.map(({ type }) => type)).toContain("image");
  expect([move.includes("was not run"), existsSync(path.join(cwd, "moved.txt"))]).toEqual([true, false]);
  expect([absent, readLog(cwd)[4].status]).toEqual([expect.stringContaining("ENOENT"), "failure"]);
  const { fullOutputPath } = ends[5].details;
  const full = readFileSync(fullOutputPath, "utf8");
  rmSync(fullOutputPath);
  expect([long.length < 51_000, long.includes("The tool cut its output"), full.includes("Logged in")]).toEqual([
    true,
    true,
    true,
  ]);
  expect(stopped).toContain('MCP server "all" is stopped');
  expect(list).toMatch(/^files: running, \d+ tools\nall: stopped, \d+ tools$/);
  expect([echo, inspect, links]).toEqual([
    "Echo: hi",
    expect.stringContaining("mcp__files__write_file"),
    expect.stringContaining("[Link: "),
  ]);
  expect(JSON.stringify([model.requests, ends, full, readFileSync(sessionFile, "utf8")])).not.toContain(secret);
  expect(new Set(model.requests.map(({ tools }) => JSON.stringify(tools))).size).toBe(1);
  expect([readLog(cwd).length, notices]).toEqual([13, [expect.stringContaining("move_file")]]);
});

test("a server that hangs or crashes gives a clear result, and its children end with it", async () => {
  const { session, texts, dispose, ts } = await start({
    options: { config: { mcpServers: { s: { ...unruly(), timeoutMs: 1000 } } } },
    script: ["pids", "hang", "crash", "pids"].map((name) => call(`mcp__s__${name}`)),
  });
  await session.prompt("Go.");
  const [before, hang, crash, after] = texts();
  expect(hang).toContain('MCP server "s" failed: it timed out, with no answer within 1000 ms');
  expect(crash).toMatch(/MCP server "s" failed: it exited with code 3: bad token \S+\. The call may or may not/);
  expect(crash).not.toContain(secret);
  const pids = [before, after].flatMap((text) => JSON.parse(text).pids);
  expect(pids.map(isAlive)).toEqual([false, false, true, true]);
  await dispose();
  expect(pids.filter(isAlive)).toEqual([]);
  await expect(ts.mcpBridge.start("s")).rejects.toThrow("session has ended");
  const [{ tools }] = ts.mcpBridge.servers();
  expect(new Set(tools.filter((name) => /^[\w-]{1,64}$/.test(name))).size).toBe(6);
});

test("customTools are gated and scanned with no hooks at all", async () => {
  const cwd = project({ "gh.txt": SECRET_FILE });
  const config = { safety: { mode: "read-only" }, mcpServers: { files: node(serverScript("filesystem"), ".") } };
  const ts = await createSessionConfig({ cwd, config, onNotice() {} });
  onTestFinished(ts.dispose);
  const run = (name, input) => ts.customTools.find((tool) => tool.name === `mcp__files__${name}`).execute("1", input);
  const { structuredContent } = await run("read_text_file", { path: "gh.txt" });
  expect([structuredContent.content.includes("Logged in"), structuredContent.content.includes(secret)]).toEqual([
    true,
    false,
  ]);
  expect((await run("create_directory", { path: "made" })).isError).toBe(true);
  expect(existsSync(path.join(cwd, "made"))).toBe(false);
});

test("a server that does not start is one notice that names the cause", async () => {
  const mcpServers = {
    absent: { command: "zz-no-such-server" },
    dies: node("-e", 'console.error("no licence"); process.exit(2)'),
    lost: { ...node("-v"), cwd: "nowhere" },
    refuses: node("-e", REFUSING),
  };
  const { notices, ts } = await start({ options: { config: { mcpServers } } });
  expect(notices.toSorted()).toEqual([
    'MCP server "absent" did not start: zz-no-such-server was not found',
    'MCP server "dies" did not start: it exited with code 2: no licence',
    expect.stringMatching(/^MCP server "lost" did not start: its cwd .*nowhere is no folder$/),
    expect.stringMatching(/^MCP server "refuses" did not start: .*initialize needs a login$/),
  ]);
  expect(ts.mcpBridge.servers().map(({ state }) => state)).toEqual(Array(4).fill("failed"));
  await expect(ts.mcpBridge.stop("other")).rejects.toThrow("Configured: absent, dies, lost");
});

test("a server that is stopped while it starts leaves nothing, and can be started again", async () => {
  const { ts } = await start({ options: { config: { mcpServers: { files: node(serverScript("filesystem"), ".") } } } });
  await ts.mcpBridge.stop("files");
  const starting = ts.mcpBridge.start("files").catch(({ message }) => message);
  await expect.poll(() => ts.mcpBridge.servers()[0].pid, { interval: 1 }).toBeDefined();
  const [{ pid }] = ts.mcpBridge.servers();
  expect(await ts.mcpBridge.stop("files")).toMatchObject({ state: "stopped", pid: undefined });
  await starting;
  expect(isAlive(pid)).toBe(false);
  expect(await ts.mcpBridge.start("files")).toMatchObject({ state: "running" });
});

test("an installed extension that has started already gives way to setupHooks, and its server ends", async () => {
  const args = ["-c", 'echo $$ >> pids; exec "$0" "$1" .', process.execPath, serverScript("filesystem")];
  const agentDir = scratch({ "awarenessrc.yml": JSON.stringify({ mcpServers: { files: { command: "sh", args } } }) });
  vi.stubEnv("PI_CODING_AGENT_DIR", agentDir);
  onTestFinished(vi.unstubAllEnvs);
  const { session, ts, cwd, texts } = await start({
    use: "wrap",
    factories: [createExtension()],
    script: [call("mcp__files__list_directory", { path: "." })],
  });
  await session.bindExtensions({});
  await expect.poll(() => recordsIn(cwd, "pids"), { timeout: 30_000 }).toHaveLength(2);
  const dispose = ts.setupHooks(session);
  await session.prompt("Go.");
  expect([texts()[0].includes("total.test.mjs"), readLog(cwd).length]).toEqual([true, 1]);
  expect(recordsIn(cwd, "pids").map(isAlive)).toEqual([true, false]);
  await dispose();
  expect(recordsIn(cwd, "pids").filter(isAlive)).toEqual([]);
});

test("a program picks a tool by its name with hyphens, and a rule in Pi's spelling covers it", async () => {
  const name = "mcp__my-files__list_directory";
  const mcpServers = { "my-files": node(serverScript("filesystem"), ".") };
  const config = { mcpServers, safety: { tools: { mcp__my_files__list_directory: "DESTRUCTIVE" } } };
  const { ts, session, texts } = await start({
    script: [call(name, { path: "." })],
    options: { config },
    tools: [name],
  });
  await session.prompt("Go.");
  expect(ts.customTools.map((tool) => tool.name)).toContain(name);
  expect(texts()).toEqual([expect.stringContaining("was not run")]);
});
