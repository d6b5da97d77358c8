import { readFileSync } from "node:fs";
import path from "node:path";
import { REPOSITORY } from "@toolsense/dev/scratch";
import { subjectOf, textOf } from "@toolsense/pipeline";
import { describe, expect, test } from "vitest";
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

const ALL = [...SHELLS, "read a.txt", "edit a.txt", "said All done."];

test.each([
  ["claude/transcript.jsonl", ALL],
  ["codex/transcript.jsonl", [...SHELLS, "edit a.txt", "said All done."]],
  ["codex/transcript-code-mode.jsonl", [...SHELLS, "said All done."]],
  ["gemini/transcript.jsonl", ALL],
])("%s is read in order, without the host's wrapping", (name, entries) => {
  expect(read(rowsOf(name)).filter((entry) => !entry.startsWith("other"))).toEqual(entries);
});

describe("Codex", () => {
  let count = 0;
  const call = (name: string, input, output) =>
    [
      typeof input === "string"
        ? { type: "custom_tool_call", name, input, call_id: `c${++count}` }
        : { type: "function_call", name, arguments: JSON.stringify(input), call_id: `c${++count}` },
      { type: "function_call_output", output, call_id: `c${count}` },
    ].map((payload) => ({ type: "response_item", payload }));

  test("a command that was polled is one call, with all of its output", () => {
    const rows = [
      ...call(
        "exec_command",
        { cmd: "make" },
        "Wall time: 10 seconds\nProcess running with session ID 7\nOutput:\none\n",
      ),
      ...call("write_stdin", { session_id: 7 }, "Wall time: 1 seconds\nProcess exited with code 2\nOutput:\ntwo\n"),
    ];
    expect(read(rows)).toEqual(["shell make = 2 one\ntwo"]);
  });

  test("older releases' shell tools and scripts are read", () => {
    const script = 'const r = await tools.exec_command({cmd:"echo \\"a\\"",workdir:"/a"}); text(JSON.stringify(r));';
    const rows = [
      ...call("shell", { command: ["bash", "-lc", "ls a"] }, '{"output":"no a","metadata":{"exit_code":2}}'),
      ...call("shell_command", { command: "pwd" }, "Exit code: 0\nWall time: 0 seconds\nOutput:\n/a"),
      ...call("exec", script, "Script running with cell ID 3\nWall time 10 seconds\nOutput:\n"),
      ...call("wait", { cell_id: "3" }, [
        { text: "Script completed\nWall time 1 seconds\nOutput:\n" },
        { text: '{"exit_code":1,"output":"a"}' },
      ]),
    ];
    expect(read(rows)).toEqual(["shell ls a = 2 no a", "shell pwd = 0 /a", 'shell echo "a" = 1 a']);
  });
});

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

test.each([
  ["Claude Code", (text) => [{ type: "user", isMeta: true, message: { content: `Stop hook feedback:\n${text}` } }]],
  [
    "Codex",
    (text) => [
      { type: "response_item", payload: { type: "message", role: "user", content: [{ text }] } },
      { type: "event_msg", payload: { type: "item_completed", item: { type: "HookPrompt", fragments: [{ text }] } } },
    ],
  ],
  [
    "OpenCode",
    (text) => [{ info: { id: "ses_1" } }, { info: { role: "user" }, parts: [{ type: "text", text, synthetic: true }] }],
  ],
  [
    "Pi",
    (text) => [
      { type: "session", id: "a" },
      { type: "custom_message", content: text },
    ],
  ],
])("in %s, toolsense's correction ends an answer, and another hook's message does not", (_, rows) => {
  expect(read(rows('⚠️ [toolsense] The answer says "All tests pass", but `pytest` failed.'))).toEqual(["prompt"]);
  expect(read(rows("Go on."))).toEqual([]);
});
