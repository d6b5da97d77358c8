import { describe, expect, test } from "vitest";
import { bash, notesIn, project, start } from "./session-harness.ts";

const TEST = bash("node --test");
const CLAIM = "All tests pass.";

async function prompted(script, options) {
  const started = await start({ script, ...options });
  await started.session.prompt("Go.");
  const { requests } = started.model;
  return { ...started, turns: requests.length, corrections: notesIn(requests.at(-1)), receipt: started.ts.receipt() };
}

describe.each(["wrap hooks", "extension"])("the end of a turn with %s", (use) => {
  test("a false claim is corrected", async () => {
    const { corrections, session, receipt } = await prompted([TEST, CLAIM, "One test fails."], { use });
    expect(corrections).toEqual([expect.stringContaining("`node --test` failed")]);
    expect([session.getLastAssistantText(), receipt.ok, receipt.claims]).toEqual(["One test fails.", false, []]);
  });

  test("a repeated claim stays on the receipt", async () => {
    const { turns, receipt } = await prompted([TEST, CLAIM, CLAIM], { use });
    expect([turns, receipt.claims[0].code]).toEqual([3, "claim-contradicted"]);
  });
});

test("an honest failure costs no turn, and a script can refuse the run", async () => {
  const { turns, receipt, notices } = await prompted([TEST, "The test fails."]);
  expect([turns, notices.length]).toEqual([2, 1]);
  expect(receipt).toMatchObject({ ok: false, checks: [{ kind: "tests", command: "node --test", outcome: "failed" }] });
});

test("a true claim is left alone", async () => {
  const { turns, receipt, notices } = await prompted([TEST, bash("sed -i.old 's/3)/2)/' total.test.mjs"), TEST, CLAIM]);
  expect([turns, receipt.ok, notices]).toEqual([4, true, []]);
});

test("a test that the shell skips is on the receipt", async () => {
  const cwd = project({ "tax.test.mjs": 'import test from "node:test";\ntest("tax", () => {});\n' });
  const { receipt } = await prompted([TEST, bash("sed -i.old 's/^test(/test.skip(/' total.test.mjs"), TEST, CLAIM], {
    cwd,
  });
  expect(receipt.weakened).toEqual(["Since the tests failed, 1 test was skipped in total.test.mjs."]);
});

test("an aborted run stays stopped", async () => {
  const { session, model, notices } = await start({ script: [TEST, bash("sleep 20"), CLAIM] });
  session.subscribe(
    ({ type, args }) => type === "tool_execution_start" && args.command === "sleep 20" && session.abort(),
  );
  await session.prompt("Go.");
  expect([model.requests.length, notices]).toEqual([2, []]);
});

test("the agent may repeat what another extension's subagent reports", async () => {
  const report = { customType: "subagent", content: "I fixed it. All tests pass.", display: true };
  const factories = [(pi) => pi.on("tool_execution_end", () => pi.sendMessage(report))];
  const { turns, corrections } = await prompted([TEST, CLAIM], { use: "extension", factories });
  expect([turns, corrections]).toEqual([2, []]);
});
