import path from "node:path";
import { BLOCKED, type HostCall, returned } from "../calls.ts";
import { type Fields, fieldsOf, itemsOf, textIn, textOr, timeOf } from "../fields.ts";
import { folderIn } from "../folders.ts";
import {
  about,
  begunIn,
  type CallOutcome,
  cancelled,
  correction,
  elapsed,
  type Format,
  invented,
  type Place,
  type Reader,
  type Recorded,
  refused,
  said,
  withoutReminder,
} from "../transcript.ts";
import { callOf, saidBy } from "./tools.ts";

const isRefusal = (error: string): boolean =>
  error.includes(BLOCKED) || /^(?:Error: )?The user (?:rejected permission|has specified a rule)/.test(error);

function outcomeOf(call: HostCall, state: Fields): CallOutcome {
  const error = textOr(state.error, "");
  if (isRefusal(error)) return refused();
  if (error === "Tool execution aborted") return cancelled();
  if (state.status === "error") return returned({ text: error, isError: true });
  if (call.tool === "invalid") {
    const text = textOr(call.input.error, "");
    return text.includes("unavailable tool")
      ? invented(textOr(call.input.tool, ""))
      : returned({ text, isError: true });
  }
  return returned(saidBy(call, { ...state, output: withoutReminder(textOr(state.output, "")) }));
}

function finishedCall({ tool, state: given }: Fields, place: Place): Recorded[] {
  const state = fieldsOf(given);
  if (state.status !== "completed" && state.status !== "error") return [];
  const call = callOf(textOr(tool, "unknown"), fieldsOf(state.input));
  const [start, end] = [timeOf(fieldsOf(state.time).start), timeOf(fieldsOf(state.time).end)];
  const when = { time: end ?? place.time, latencyMs: elapsed(start, end) };
  const ran = !isRefusal(textOr(state.error, ""));
  return [{ ...place, ...call, ...when, kind: "call", ran, outcome: () => outcomeOf(call, state) }];
}

function open(name: string): Reader {
  let [session, thread] = [name, ""];
  return {
    read(entry, line) {
      const info = fieldsOf(entry.info);
      const isHeader = entry.parts === undefined;
      if (isHeader)
        [session, thread] = [textOr(info.parentID ?? info.id, name), info.parentID ? textOr(info.id, "") : ""];
      const time = timeOf(fieldsOf(info.time).created);
      const place: Place = { key: textOr(info.id, `${line}`), shared: true, session, thread, line, time };
      if (isHeader) return thread ? [] : [about(place, "opencode", info.directory, info.title)];
      const parts = itemsOf(entry.parts);
      if (info.role === "user") {
        const text = textIn(parts.filter(({ type, synthetic }) => type === "text" && !synthetic));
        return text === "" ? correction(place, textIn(parts)) : [{ ...place, kind: "prompt", text }];
      }
      return parts.flatMap((part, index) => {
        const own = { ...place, key: `${place.key}/${index}` };
        return part.type === "text" ? said(own, textIn(part)) : part.type === "tool" ? finishedCall(part, own) : [];
      });
    },
  };
}

export const OPENCODE: Format = {
  stores: (project) => [
    {
      path: folderIn("XDG_DATA_HOME", ".local/share", path.join("opencode", "opencode.db")),
      holds: begunIn(project, ({ info }) => fieldsOf(info).directory),
    },
  ],
  recognises: ({ info }) => textOr(fieldsOf(info).id, "").startsWith("ses_"),
  open,
};
