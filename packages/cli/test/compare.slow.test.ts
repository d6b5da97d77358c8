import { expect, test } from "vitest";
import { folder, toolsense } from "./toolsense.ts";

const ORDER = JSON.stringify({ scans: ["x".repeat(2000)], delayed: true, terms: "y".repeat(2000) });
const utf16 = (text: string): Buffer => Buffer.from(text, "utf16le");
const run = (a: string | Buffer, b: string | Buffer, ...flags: string[]) =>
  toolsense(["compare", "a", "b", ...flags], { cwd: folder({ a, b }) });

test("a loss is printed and exits 1", () => {
  expect(run(ORDER, ORDER.slice(0, 100) + ORDER.slice(-100))).toEqual({
    status: 1,
    stderr: "",
    stdout: `CONTENT_DROPPED (middle)
original: 4,040 chars
seen:       200 chars
dropped:  3,840 chars
cause:    unknown
mode:     raw
keys not observed in seen (approximate): delayed, terms
`,
  });
});

test("options and standard input reach the comparison", () => {
  const args = ["compare", "a", "-", "--json", "--threshold", "2"];
  const { stdout } = toolsense(args, { cwd: folder({ a: "abcd" }), input: utf16("ab") });
  expect(JSON.parse(stdout)).toMatchObject({ kind: "CONTENT_DROPPED", lost: [[2, 4]] });
  expect(run("a b", "a\n b", "--ignore-ws").status).toBe(0);
});

test.each<[string, string, (text: string) => Buffer]>([
  ["UTF-8 with a BOM", "café 🚚\n", (text) => Buffer.from(`\ufeff${text}`)],
  ["UTF-16LE", "café 🚚\n", (text) => utf16(`\ufeff${text}`)],
  ["UTF-16BE", "café 🚚\n", (text) => utf16(`\ufeff${text}`).swap16()],
  ["UTF-16LE without a BOM", "заказ задержан\n", utf16],
  ["UTF-16BE without a BOM", "注文は遅れています。\n", (text) => utf16(text).swap16()],
  ["UTF-32LE", "a", () => Buffer.from([0xff, 0xfe, 0, 0, 0x61, 0, 0, 0])],
])("%s is read as the text it holds", (_, text, encode) => {
  expect(run(text, encode(text))).toMatchObject({ status: 0, stderr: "" });
});

test("line endings are named", () => {
  expect(run("a\nb\n", "a\r\nb\r\n").stdout).toContain("only line endings differ (LF in original, CRLF in seen)");
});

test("invalid bytes that differ are not equal, and a cut through a character is a cut", () => {
  expect(run(Buffer.from([0x61, 0xe9]), Buffer.from([0x61, 0xe8]))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("a is not valid UTF-8"),
  });
  const bytes = Buffer.from("é🚚".repeat(100));
  expect(JSON.parse(run(bytes, bytes.subarray(0, 65), "--json").stdout)).toMatchObject({ lost: [[21, 200]] });
});

test("no control character of a key reaches the terminal", () => {
  const key = "\x1b[2J\x9b\u202e\nOK";
  const original = JSON.stringify({ [key]: 1, a: 1 });
  expect(run(original, '{"a":1}').stdout).toContain('["\\u001b[2J\\u009b\\u202e\\nOK"]');
  const { stdout } = run(original, '{"a":1}', "--json");
  expect(stdout).toMatch(/^[\n -~]+$/);
  expect(JSON.parse(stdout).lostKeys).toEqual([`[${JSON.stringify(key)}]`]);
});

test.each([
  [["nope", "-"], "cannot read nope: no such file"],
  [[".", "-"], "cannot read .: it is a folder"],
  [["-", "-"], "only one of the two files can be standard input (-)"],
])("%j is an input error", (files, message) => {
  const result = toolsense(["compare", ...files], { cwd: folder() });
  expect(result).toEqual({ status: 2, stdout: "", stderr: `toolsense: ${message}\n` });
});
