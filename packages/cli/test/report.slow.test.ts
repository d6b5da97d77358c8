import { execFileSync } from "node:child_process";
import { appendFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { createRecorder } from "@toolsense/result-diff/node";
import { expect, test } from "vitest";
import { folder, toolsense } from "./toolsense.ts";

const LOG = ".awareness/envelopes.log";
const line = (session: string, year: number, fields: object): string =>
  `${JSON.stringify({ v: 1, timestamp: `${year}-01-01T00:00:00Z`, session, tool: "bash", invocation_id: "c1", ...fields })}\n`;
const call = (session: string, year = 2020): string =>
  line(session, year, { type: "call", status: "success", latency_ms: 1, codes: [] });
const seen = (session: string, kind: string, fields: object = {}): string =>
  line(session, 2020, { type: "seen", kind, original_chars: 5000, seen_chars: 1000, ...fields });
const report = (cwd: string, ...args: string[]) => toolsense(["report", ...args], { cwd });

test("the delayed order example is reported", () => {
  const cwd = folder();
  const example = join(import.meta.dirname, "../../../examples/delayed-order.ts");
  expect(execFileSync(process.execPath, [example], { cwd, encoding: "utf8" })).toContain("Your order is on time.");
  const { status, stdout } = report(cwd);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^check_order#1 {2}CONTENT_DROPPED \(middle\)\n.*: delayed, carrier_notes/s);
});

test("a recording is found by age, file or id, and survives a torn line", () => {
  const cwd = folder();
  const { watchCall, saw, path } = createRecorder({ directory: join(cwd, ".awareness") });
  const get = () => "a";
  saw(watchCall(get).callId, "a");
  writeFileSync(join(cwd, LOG), call("older"));
  expect(report(cwd)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^get#1 {2}OK\n/) });

  watchCall(get);
  appendFileSync(path, '{"v":1,"ty');
  appendFileSync(join(cwd, LOG), call("newer", 2999));
  expect(report(cwd)).toEqual({ status: 0, stdout: "session newer: 1 call, no loss recorded\n", stderr: "" });
  for (const session of [path, basename(path).slice(8, 14)]) {
    expect(report(cwd, session)).toMatchObject({ status: 1, stdout: expect.stringContaining("get#2  NEVER_SEEN") });
  }
});

test("a logged session is gathered from rotated files", () => {
  const loss = { position: "middle", lost: [[500, 4500]], lost_keys: ["delayed"], text: { original: "o", seen: "s" } };
  const cwd = folder({
    [`${LOG}.1`]: call("abc") + seen("abc", "CONTENT_DROPPED", loss) + seen("other", "MODIFIED"),
    [LOG]: Buffer.from(`\ufeff${call("abc", 2021)}{"v":1,\n`.replaceAll("\n", "\r\n"), "utf16le"),
  });
  expect(report(cwd)).toEqual({
    status: 1,
    stderr: `toolsense: skipped 1 damaged line, starting with line 2 of ${join(LOG)}\n`,
    stdout: `bash#c1  CONTENT_DROPPED (middle)
  original: 5,000 chars
  seen:     1,000 chars
  dropped:  4,000 chars
  cause:    unknown
  keys not observed in seen (approximate): delayed

session abc: 2 calls, 1 result not seen as returned
`,
  });
  expect(JSON.parse(report(cwd, LOG, "--json").stdout)).toMatchObject({ session: "abc", ok: false, calls: 2 });
});

test("compaction is listed, and is no fault", () => {
  const cwd = folder({ "my.log": call("a") + seen("a", "COMPACTED", { tool: "\x1b[2J" }) });
  expect(report(cwd, "--log", "my.log")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("\\u001b[2J#c1  COMPACTED"),
  });
});

test.each<[string, Record<string, string>, string[]]>([
  ["no session in .awareness/", {}, []],
  ["zz is no file, and no session", { [LOG]: call("ab") }, ["zz"]],
  ["a fits 2 sessions, such as ab, ac", { [LOG]: call("ab") + call("ac") }, ["a"]],
  ["line 1 has format version 2", { [LOG]: line("a", 2020, { v: 2 }) }, []],
  ["notes.txt is not a readable session: line 1 is not JSON", { "notes.txt": "hello\n" }, ["notes.txt"]],
  ["empty holds no call", { empty: "" }, ["empty"]],
])("%s: exit 2", (message, files, args) => {
  expect(report(folder(files), ...args)).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});
