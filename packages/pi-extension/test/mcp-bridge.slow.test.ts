import { realpathSync } from "node:fs";
import { STATELESS } from "@toolsense/dev/mcp/connect";
import { drivePi, OLD_PI } from "@toolsense/dev/pi/drive";
import { scratch } from "@toolsense/dev/scratch";
import { describe, expect, test } from "vitest";
import { project, script } from "./project.ts";

const [command, ...args] = STATELESS;
const mcpServers = { "my-db": { command, args } };
const settings = { defaultTools: ["codemode"] };

const bridged = (more = {}, files = {}) =>
  scratch({ "awarenessrc.yml": JSON.stringify({ mcpServers, ...more }), ...files });
const pis = (more = {}) =>
  scratch({
    "mcp.json": JSON.stringify({ mcpServers: { "my-db": { command, args, exposure: "direct" } } }),
    "awarenessrc.yml": JSON.stringify(more),
  });
const offered = ({ requests }) =>
  requests[0].tools.map((tool) => (tool.function ?? tool.custom).name).filter((name) => name.startsWith("mcp__"));

describe.skipIf(OLD_PI).concurrent("the MCP bridge beside Pi's own client", () => {
  test("offers the same tools of a server that speaks only 2026-07-28, and shows as much of their results", async () => {
    const calls = [
      { name: "mcp__my_db__get_link" },
      { name: "mcp__my_db__blob" },
      script("return JSON.stringify(await tools.mcp__my_db__aggregate({ stages: [{ $vectorSearch: {} }] }));"),
    ];
    const [ours, theirs] = await Promise.all(
      [bridged(), pis()].map((agentDir) => drivePi({ cwd: project(), agentDir, settings, script: calls })),
    );
    // Pi's client ends a listing at an empty cursor, so it may lack the tool of the second page.
    expect(offered(ours)).toEqual([...new Set([...offered(theirs), "mcp__my_db__drop_all"])]);
    expect(offered(ours)).toHaveLength(5);
    for (const run of [ours, theirs]) {
      expect(run.calls.map(({ text }) => text)).toEqual([
        expect.stringContaining("Autumn's sales"),
        '{"city":"Zürich"}',
        expect.stringContaining("aggregate ran"),
      ]);
    }
  });

  test.each([
    ["the bridge", bridged],
    ["Pi's client", pis],
  ])("a rule in either spelling covers a tool of %s", async (_, agentDirOf) => {
    const tools = { "mcp__my-db__get-[a-z]ink": "DESTRUCTIVE", mcp__my_db__blob: "DESTRUCTIVE" };
    const agentDir = agentDirOf({ safety: { tools }, excludedTools: ["mcp__my-db__drop-*"] });
    const calls = ["get_link", "blob", "drop_all"].map((tool) => ({ name: `mcp__my_db__${tool}` }));
    const run = await drivePi({ cwd: project(), agentDir, script: [calls] });
    expect(run.calls.map(({ text }) => text.includes("was not run"))).toEqual([true, true, false]);
  });

  test("--exclude-tools still takes a name with hyphens", async () => {
    const args = ["--exclude-tools", "mcp__my-db__drop-all"];
    const run = await drivePi({ cwd: project(), agentDir: bridged(), args, script: [{ name: "mcp__my_db__blob" }] });
    expect(offered(run).filter((name) => /drop|link/.test(name))).toEqual(["mcp__my-db__get-link"]);
    expect(run.calls[0].text).toContain("Zürich");
  });

  test("a name with hyphens still works in a call and in a stored grant", async () => {
    const cwd = project();
    const grants = JSON.stringify({ v: 1, entries: { [realpathSync(cwd)]: ["tool: mcp__my-db__drop-all"] } });
    const agentDir = bridged({}, { "toolsense/grants.json": grants });
    const run = await drivePi({ cwd, agentDir, script: [{ name: "mcp__my-db__drop-all" }] });
    expect(run.calls[0].text).toContain("drop-all ran");
  });
});
