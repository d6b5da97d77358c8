import { reportedResultCases, resultCases } from "@toolsense/dev/corpora";
import { expect, test } from "vitest";
import { judge } from "./judge.ts";

const cases = [...resultCases(), ...reportedResultCases()].map((c) => ({ ...c, got: judge(c) }));
const wrong = (isWrong: (c: (typeof cases)[number]) => unknown): string[] => cases.filter(isWrong).map((c) => c.id);

test("sound results get no reminder", () => {
  expect(wrong((c) => c.expect.remind === false && c.got.reminder)).toEqual([]);
});

test("faults get one, except a plain missing command, which another package names", () => {
  expect(wrong((c) => c.expect.remind && !(c.expect.missingCommand && c.isError) && !c.got.reminder)).toEqual([]);
});

test("status and truncation are right", () => {
  expect(wrong((c) => !c.expect.status.includes(c.got.status))).toEqual([]);
  expect(wrong((c) => c.expect.truncated !== c.got.limitations.truncated)).toEqual([]);
});

test("a plain failure is recorded without a reminder", () => {
  expect(
    wrong((c) => c.kind === "exit" && !/green|pipefail/.test(c.id) && (c.got.reminder || c.got.findings.length === 0)),
  ).toEqual([]);
});

test("reminders are short", () => {
  expect(wrong((c) => c.got.findings.length === 1 && (c.got.reminder?.length ?? 0) > 300)).toEqual([]);
});
