import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fakeSecrets } from "@toolsense/dev/fake-secrets";
import { drivePi } from "@toolsense/dev/pi/drive";
import { expect, test } from "vitest";
import { folder, toolsense } from "./toolsense.ts";
import { jsonLines, piSession, SOUND } from "./transcripts.ts";

const call = (number: number, fields: object = {}): object => ({
  v: 1,
  type: "call",
  timestamp: "2026-03-02T23:30:00.000Z",
  session: "s",
  tool: "bash",
  invocation_id: `bash-${number}`,
  status: "success",
  latency_ms: number,
  codes: [],
  ...fields,
});

const LOGS = {
  ".awareness/envelopes.log.20260303T000000000Z-7-1": jsonLines(Array.from({ length: 100 }, (_, at) => call(at + 1))),
  ".awareness/envelopes.log": `${jsonLines([
    call(100, { type: "seen", kind: "TRUNCATED", original_chars: 900, seen_chars: 300, lost: [[300, 900]] }),
    call(101, {
      tool: "\x1b[31mdeploy",
      timestamp: "2026-03-04T10:00:00Z",
      status: "unauthorized",
      codes: ["call-blocked"],
      gate: { decision: "blocked", by: "user" },
    }),
  ])}{"v":1,"ty`,
};

const stats = (cwd: string, args: string[] = [], TZ = "UTC") =>
  JSON.parse(toolsense(["stats", "--json", ...args], { cwd, env: { TZ } }).stdout);

test("it sums up a log with its rotated files", () => {
  const cwd = folder(LOGS);
  expect(stats(cwd)).toMatchObject({
    calls: 101,
    damagedLines: 1,
    statuses: { success: 100, unauthorized: 1 },
    findings: { "call-blocked": 1, "result-altered": 1 },
    byTool: [{ tool: "bash", calls: 100, latencyMs: { p50: 50, p95: 95, p99: 99, max: 100 } }, { calls: 1 }],
    byDay: [{ day: "2026-03-02" }, { day: "2026-03-04" }],
    seen: { TRUNCATED: 1 },
  });
  expect(stats(cwd, [], "Asia/Tokyo").byDay[0].day).toBe("2026-03-03");
  expect(stats(cwd, Object.keys(LOGS)).calls).toBe(101);

  const { stdout, stderr } = toolsense(["stats"], { cwd });
  expect(stdout).toMatch(/^Gate +1 blocked \(1 user\)$/m);
  expect(stdout).toMatch(/^bash +100 +0 +0 +1 +50 ms +95 ms +99 ms$/m);
  expect(stdout).toContain("\\u001b[31mdeploy");
  expect(stderr).toContain("skipped 1 damaged line, starting with .awareness/envelopes.log:3");
});

test.each([
  [["--since", "2026-03-04"], 1, {}],
  [["--finding", "call-blocked"], 1, {}],
  [["--finding", "result-altered"], 1, { TRUNCATED: 1 }],
  [["--tool", "bash"], 100, { TRUNCATED: 1 }],
])("the filter %j", (args, calls, seen) => {
  const result = stats(folder(LOGS), args);
  expect([result.calls, result.seen]).toEqual([calls, seen]);
});

test("it reads an unversioned log, and redacts what that holds", () => {
  const { secret, text } = fakeSecrets()[0] ?? { secret: "", text: "" };
  const unversioned = { v: undefined, type: undefined, session: undefined, codes: undefined };
  const line = call(45, { ...unversioned, status: "partial", limitations: { truncated: true }, warnings: [text] });
  const cwd = folder({ "old.log": jsonLines([line]) });
  expect(stats(cwd, ["old.log", "--html", "r.html"])).toMatchObject({
    statuses: { partial: 1 },
    findings: { "output-truncated": 1 },
    latencyMs: { p50: 45 },
  });
  expect(readFileSync(join(cwd, "r.html"), "utf8")).not.toContain(secret);
});

test("it counts a false claim among the findings, and not as a call", async () => {
  const cwd = folder({ "a.test.js": 'require("node:test")("adds", () => { throw new Error("no"); });' });
  await drivePi({
    cwd,
    script: [[{ name: "bash", args: { command: "node --test" } }], "All tests pass.", "One fails."],
  });
  const expected = { calls: 1, findings: { "claim-contradicted": 1 }, byTool: [{ tool: "bash" }], damagedLines: 0 };
  expect(stats(cwd)).toMatchObject(expected);
});

test("it finds the log that the extension wrote at envelopeLogPath", async () => {
  const cwd = folder({ ".awarenessrc.yml": "envelopeLogPath: .awareness/calls.log\n" });
  await drivePi({ cwd, script: [{ name: "bash", args: { command: "cp absent.txt copy.txt | cat" } }, "Done."] });
  const expected = { calls: 1, findings: { "masked-failure": 1 }, gate: { decisions: { allowed: 1 } } };
  expect(stats(cwd)).toMatchObject(expected);
  expect(stats(folder(), [cwd])).toMatchObject(expected);
});

test.each([
  [[], "no log at .awareness/envelopes.log"],
  [["absent.log"], "cannot read absent.log: no such file"],
  [["s.jsonl"], "for a transcript, run toolsense audit"],
  [["next.log"], "next.log:1 has format version 2"],
])("%j exits 2", (args, message) => {
  const cwd = folder({ "s.jsonl": piSession([SOUND]), "next.log": jsonLines([call(1, { v: 2 })]) });
  expect(toolsense(["stats", ...args], { cwd })).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
