import { connect, proxied, STATELESS } from "@toolsense/dev/mcp/connect";
import { scratch } from "@toolsense/dev/scratch";
import { expect, onTestFinished, test } from "vitest";

/** Calls a tool through the gated proxy, from a client that never lists the tools. */
async function callerOf(...flags: string[]) {
  const versionNegotiation = { mode: { pin: "2026-07-28" } };
  const command = proxied([...STATELESS, ...flags], ["--mode", "destructive"]);
  const client = await connect(command, { cwd: scratch(), versionNegotiation });
  onTestFinished(() => client.close());
  return async (name: string) => (await client.request({ method: "tools/call", params: { name } })).content[0].text;
}

test("an empty cursor leads to the next page, and a fresh listing is not asked for again", async () => {
  const call = await callerOf("--ttl=600000");
  expect(await call("drop-all")).toContain("was not run");
  expect([await call("unlisted"), await call("fire")]).toEqual([
    "unlisted ran after 1 listings",
    "fire ran after 1 listings",
  ]);
});

test("a listing that failed is tried again at the next call", async () => {
  const call = await callerOf("--fail-once", "--ttl=600000");
  expect(await call("fire")).toBe("fire ran after 0 listings");
  expect(await call("drop-all")).toContain("was not run");
});

test("a tool that turns destructive is stopped once its listing is stale", async () => {
  const call = await callerOf("--ttl=0");
  expect(await call("fire")).toContain("fire ran");
  await call("arm");
  expect(await call("fire")).toContain("was not run");
});
