import { textOf } from "@toolsense/pipeline";
import { fieldsOf, itemsOf, textOr, timeOf } from "../fields.ts";
import { elapsed, type Fields, type Format, type Reader, type RecordedCall, Waiting } from "../transcript.ts";
import { claudeOutcome, wasNotRun } from "./tools.ts";

const PI_NAMES = new Map([
  ["Bash", "bash"],
  ["PowerShell", "powershell"],
  ["Read", "read"],
  ["Write", "write"],
  ["Edit", "edit"],
  ["MultiEdit", "edit"],
  ["Grep", "grep"],
  ["Glob", "find"],
  ["LS", "ls"],
]);

/** The ids that Anthropic's API gives. Other providers' may repeat. */
const UNIQUE_ID = /^toolu_\w{20}/;

function piInput(name: string, input: Fields): Fields {
  const { file_path: path, ...rest } = input;
  return PI_NAMES.has(name) && path !== undefined ? { path, ...rest } : input;
}

function open(fileName: string): Reader {
  const pending = new Waiting();
  let session = fileName;
  return {
    read(outer, line) {
      session = textOr(outer.sessionId ?? outer.session_id, session);
      // A subagent's messages stand in a file of their own, as a sidechain, or inside progress entries.
      const progress = outer.type === "progress" ? fieldsOf(outer.data) : undefined;
      const entry = progress ? fieldsOf(progress.message) : outer;
      const agent = progress?.agentId ?? outer.agentId ?? outer.parent_tool_use_id;
      const time = timeOf(entry.timestamp);
      const blocks = itemsOf(fieldsOf(entry.message).content);
      const calls: RecordedCall[] = [];
      for (const block of blocks) {
        if (block.type === "tool_use") {
          // Each block of a message is an entry of its own.
          const turn = fieldsOf(entry.message).id ?? line;
          const asked = { name: textOr(block.name, "unknown"), input: fieldsOf(block.input), time, turn };
          pending.add(`${agent} ${block.id ?? ""}`, asked);
        }
        if (block.type !== "tool_result") continue;
        const id = textOr(block.tool_use_id, "");
        const { name = "unknown", input = {}, time: started } = pending.take(`${agent} ${id}`) ?? {};
        const tool = PI_NAMES.get(name) ?? name;
        const text = textOr(block.content, undefined) ?? textOf(itemsOf(block.content));
        const data = blocks.length === 1 ? fieldsOf(entry.toolUseResult ?? entry.tool_use_result) : {};
        const result = { tool, input, text, data, isError: block.is_error === true };
        const isUnique = UNIQUE_ID.test(id);
        calls.push({
          key: isUnique ? id : `${id} ${time} ${textOr(entry.uuid, line)} ${calls.length}`,
          shared: isUnique || (typeof entry.uuid === "string" && entry.uuid.length >= 32),
          session,
          thread: textOr(agent, outer.isSidechain === true ? "sidechain" : ""),
          tool,
          alias: name,
          input: piInput(name, input),
          line,
          time,
          latencyMs: elapsed(started, time),
          ran: !wasNotRun(result),
          outcome: () => claudeOutcome(result),
        });
      }
      return calls;
    },
  };
}

export const CLAUDE_CODE: Format = {
  recognises: (entry) =>
    ((entry.type === "user" || entry.type === "assistant") && "content" in fieldsOf(entry.message)) ||
    (typeof entry.type === "string" && ("parentUuid" in entry || "leafUuid" in entry)) ||
    entry.type === "file-history-snapshot" ||
    entry.type === "queue-operation",
  open,
};
