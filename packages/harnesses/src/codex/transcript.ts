import path from "node:path";
import { remember } from "@toolsense/support/values";
import { type HostCall, returned } from "../calls.ts";
import { type Fields, fieldsOf, itemsOf, parseFields, textIn, textOr, timeOf } from "../fields.ts";
import { HOST_FOLDERS } from "../folders.ts";
import {
  about,
  begunIn,
  type CallOutcome,
  correction,
  elapsed,
  type Format,
  invented,
  type Place,
  type Reader,
  type Recorded,
  type RecordedCall,
  refused,
  said,
  unjudged,
  Waiting,
} from "../transcript.ts";
import { commandsIn, readOutput } from "./output.ts";
import { callOf, mcpResult } from "./tools.ts";

const REFUSED = /^[^\n]{0,200}(?:blocked by PreToolUse hook|rejected by user|[Rr]ejected\()/;
/** The ids that OpenAI's API and Codex itself give. Other providers' may repeat. */
const UNIQUE_ID = /^(?:call_\w{20}|exec-[\da-f-]{36})/;
const MAX_RUNNING = 100;

/** A call, with all that it has printed so far. */
interface Running {
  id: string;
  call: HostCall;
  time: number | undefined;
  printed: string;
}

function recorded(
  { id, call, time }: Omit<Running, "printed">,
  place: Place,
  outcome: () => CallOutcome,
): RecordedCall {
  const shared = UNIQUE_ID.test(id);
  const key = shared ? id : `${id} ${place.key}`;
  return { ...place, ...call, kind: "call", key, shared, latencyMs: elapsed(time, place.time), ran: true, outcome };
}

/** A call that a script of code mode made. Only an event tells of it. */
function innerCall(item: Fields, place: Place): Recorded[] {
  const id = textOr(item.id ?? item.call_id, "");
  if (!id.startsWith("exec-")) return [];
  const one = (call: HostCall, outcome: () => CallOutcome): Recorded[] => [
    { ...recorded({ id, call, time: undefined }, place, outcome), ran: item.status !== "declined" },
  ];
  if (item.type === "CommandExecution") {
    const exitCode = typeof item.exit_code === "number" ? item.exit_code : undefined;
    const text = textOr(item.aggregated_output, "");
    return one(callOf("exec_command", { command: item.command }), () => returned({ text, exitCode }));
  }
  if (item.changes) {
    const paths = Object.keys(fieldsOf(item.changes));
    const call: HostCall = { ...callOf("apply_patch", {}), action: { kind: "edit", paths } };
    return one(call, () => returned({ text: textIn(item.stderr || item.stdout), isError: item.status === "failed" }));
  }
  const { server, tool, arguments: input } = fieldsOf(item.invocation ?? item);
  const { Ok = item.result, Err = item.error } = fieldsOf(item.result);
  if (typeof server !== "string") return [];
  const outcome = () => (Err ? returned({ text: textIn(fieldsOf(Err).message ?? Err), isError: true }) : mcpResult(Ok));
  return one(callOf(`mcp__${server}__${textOr(tool, "")}`, fieldsOf(input)), outcome);
}

function open(name: string): Reader {
  const pending = new Waiting();
  const running = new Map<string, Running>();
  let [session, thread, hasCommandEvents] = [name, "", false];

  /** Where no event tells of a script's commands, its text does. Its output is a command's if it makes no other call. */
  function finished(made: Running, place: Place, outcome: () => CallOutcome): RecordedCall[] {
    const script = made.call.tool === "exec" && !hasCommandEvents ? textOr(made.call.input.input, "") : "";
    const inner = commandsIn(script).map((cmd, at) => ({
      ...made,
      id: `${made.id}/${at}`,
      call: callOf("exec_command", { cmd }),
    }));
    if (inner[0] && script.split("tools.").length === 2) return [recorded(inner[0], place, outcome)];
    return [...inner.map((each) => recorded(each, place, () => unjudged("success"))), recorded(made, place, outcome)];
  }

  function answered({ call_id, output }: Fields, place: Place): Recorded[] {
    const id = textOr(call_id, "");
    const { name = "unknown", input = {}, time } = pending.take(id) ?? {};
    const polled =
      name === "wait" ? `cell ID ${textOr(input.cell_id, "")}` : `session ID ${JSON.stringify(input.session_id)}`;
    const made = running.get(polled) ?? { id, call: callOf(name, input), time, printed: "" };
    running.delete(polled);
    const sent = Array.isArray(output) ? itemsOf(output).map(textIn).join("") : textIn(output);
    if (REFUSED.test(sent)) return [{ ...recorded(made, place, refused), ran: false }];
    if (/^unsupported (?:custom tool )?call: /.test(sent)) return [recorded(made, place, () => invented(name))];
    const { goesOn, ...last } = readOutput(sent, made.call.action.kind === "shell" || name === "apply_patch");
    const text = made.printed + (last.cut?.text ?? last.text);
    if (!goesOn)
      return finished(made, place, () => returned({ ...last, text, cut: last.cut && { ...last.cut, text } }));
    remember(running, goesOn, { ...made, printed: text }, MAX_RUNNING);
    return [];
  }

  return {
    read({ type, timestamp, payload: given }, line) {
      const payload = fieldsOf(given);
      if (type === "session_meta") {
        session = textOr(payload.session_id ?? payload.id, name);
        thread = payload.id === session ? "" : textOr(payload.id, "");
        hasCommandEvents = payload.history_mode === "paginated";
      }
      const time = timeOf(timestamp);
      const place = { key: `${time} ${line}`, shared: false, session, thread, line, time };
      if (type === "session_meta") return [about(place, "codex", payload.cwd)];
      const item = payload.type === "item_completed" ? fieldsOf(payload.item) : payload;
      switch (item.type) {
        case "user_message":
        case "UserMessage":
          return [{ ...place, kind: "prompt", text: textIn(item.message ?? item.content) }];
        case "HookPrompt":
          return correction(place, textIn(item.fragments));
        case "message":
          return item.role === "assistant" ? said(place, textIn(item.content)) : [];
        case "function_call":
        case "custom_tool_call": {
          const tool = [item.namespace, item.name].filter((part) => typeof part === "string").join("__");
          const input = parseFields(textOr(item.arguments, "")) ?? { input: item.input };
          pending.add(textOr(item.call_id, ""), { name: tool, input, time, turn: undefined });
          return [];
        }
        case "function_call_output":
        case "custom_tool_call_output":
          return answered(item, place);
        case "task_complete":
        case "turn_aborted": {
          const left = [...running.values()];
          running.clear();
          return left.flatMap((made) => finished(made, place, () => unjudged("partial")));
        }
        default:
          return type === "event_msg" && !textOr(item.type, "").endsWith("_begin") ? innerCall(item, place) : [];
      }
    },
  };
}

export const CODEX: Format = {
  stores: (project) =>
    ["sessions", "archived_sessions"].map((name) => ({
      path: path.join(HOST_FOLDERS.codex(), name),
      holds: begunIn(project, ({ payload }) => fieldsOf(payload).cwd),
    })),
  recognises: ({ type, payload }) => (type === "session_meta" || type === "response_item") && payload !== undefined,
  open,
};
