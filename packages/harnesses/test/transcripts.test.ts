import { readFileSync } from "node:fs";
import path from "node:path";
import { REPOSITORY } from "@toolsense/dev/scratch";
import { subjectOf, textOf } from "@toolsense/pipeline";
import { expect, test } from "vitest";
import { FORMATS } from "../src/transcripts.ts";

const rowsOf = (name: string) =>
  readFileSync(path.join(REPOSITORY, "packages/dev/fixtures/hosts", name), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** One line for each entry. */
function read(rows): string[] {
  const reader = FORMATS.find((format) => format.recognises(rows[0])).open("name");
  return rows
    .flatMap((row, index) => reader.read(row, index + 1))
    .filter(({ kind }) => kind !== "about")
    .map((entry) => {
      if (entry.kind === "prompt") return entry.text ? "prompt" : "prompt without its text";
      if (entry.kind !== "call") return `${entry.kind} ${entry.text ?? ""}`.trim();
      const { result, context } = entry.outcome();
      const ended = entry.action.kind === "shell" ? ` = ${context.exitCode} ${textOf(result.content).trim()}` : "";
      return `${entry.action.kind} ${subjectOf(entry).replace("/home/dev/project/", "")}${ended}`;
    });
}

const SHELLS = ["prompt", "shell echo hello = 0 hello", "shell echo oops >&2; exit 3 = 3 oops"];

test.each([["claude/transcript.jsonl", [...SHELLS, "read a.txt", "edit a.txt", "said All done."]]])(
  "%s is read in order, without the host's wrapping",
  (name, entries) => expect(read(rowsOf(name))).toEqual(entries),
);

test("Pi's prompts and replies come in order with its calls", () => {
  const call = { type: "toolCall", id: "", name: "read", arguments: { path: "a" } };
  const messages = [
    { role: "user", content: "Go." },
    { role: "assistant", content: [{ type: "text", text: "Reading." }, call] },
    { role: "toolResult", toolCallId: "", toolName: "read", content: [] },
    { role: "assistant", content: [{ type: "text", text: "Done." }] },
  ];
  expect(read(messages.map((message) => ({ type: "message", message })))).toEqual([
    "prompt",
    "said Reading.",
    "read a",
    "said Done.",
  ]);
});
