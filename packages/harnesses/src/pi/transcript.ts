import { textOf } from "@toolsense/pipeline";
import { durationOf, type Fields, fieldsOf, itemsOf, textOr, timeOf } from "../fields.ts";
import { elapsed, type Format, type Reader, type RecordedCall, said, Waiting } from "../transcript.ts";
import { BLOCKED, callOf, didRun, outcomeOf, storedEnvelope } from "./tools.ts";

/** Pi keeps the arguments and the error of a script's calls, and no output. A live parent holds their findings. */
function nestedCalls(message: Fields, parent: RecordedCall): RecordedCall[] {
  const live = Array.isArray(storedEnvelope(message.details)?.findings);
  return itemsOf(fieldsOf(message.nestedCalls).calls).map((nested, index) => {
    const error = nested.status === "error" ? textOr(nested.error, "") : undefined;
    const status = error !== undefined ? "failure" : nested.status === "ok" ? "success" : "partial";
    return {
      ...parent,
      key: `${parent.key}/${index}`,
      ...callOf(textOr(nested.name, "unknown"), fieldsOf(nested.arguments)),
      latencyMs: durationOf(nested.durationMs),
      ran: !error?.startsWith(BLOCKED),
      outcome: () =>
        error && !live ? outcomeOf({ content: error, isError: true }) : { verdict: { status, findings: [], live } },
    };
  });
}

/** Versions 1 to 3 differ in nothing that is read here, but that version 1 has no tree. */
function open(name: string): Reader {
  const pending = new Waiting();
  let [session, forked, branch] = [name, false, 0];
  let previous: unknown;
  return {
    read(entry, line) {
      if (entry.type === "session") {
        [session, forked] = [textOr(entry.id, name), Boolean(entry.parentSession ?? entry.branchedFrom)];
        previous = undefined;
      }
      if (previous !== undefined && entry.parentId !== undefined && entry.parentId !== previous) branch++;
      if (entry.type !== "session") previous = entry.id;
      const message = entry.type === "message" ? fieldsOf(entry.message) : {};
      const time = timeOf(entry.timestamp) ?? timeOf(message.timestamp);
      const key = `${time} ${textOr(entry.id, line)}`;
      const place = { key, shared: forked, session, thread: String(branch), line, time };
      if (entry.type === "session" || entry.type === "session_info") {
        const [project, title] = [textOr(entry.cwd, undefined), textOr(entry.name, undefined)];
        return [{ ...place, kind: "about", host: "pi", project, title }];
      }
      if (message.role === "user")
        return [
          { ...place, kind: "prompt", text: textOr(message.content, undefined) ?? textOf(itemsOf(message.content)) },
        ];
      if (message.role === "assistant") {
        for (const { type, id, name, arguments: input } of itemsOf(message.content)) {
          if (type !== "toolCall") continue;
          pending.add(textOr(id, ""), { name: textOr(name, "unknown"), input: fieldsOf(input), time, turn: line });
        }
        return said(place, textOf(itemsOf(message.content)));
      }
      if (message.role !== "toolResult") return [];

      const id = textOr(message.toolCallId, "");
      const tool = textOr(message.toolName, "unknown");
      const asked = pending.take(id, tool);
      const call: RecordedCall = {
        ...place,
        ...callOf(tool, asked?.input ?? {}),
        kind: "call",
        // Some providers number their calls from 0 in each turn.
        key: `${id} ${key}`,
        latencyMs: durationOf(message.durationMs) ?? elapsed(asked?.time, time),
        ran: didRun(tool, message),
        outcome: () => outcomeOf(message),
      };
      return message.nestedCalls === undefined ? [call] : [...nestedCalls(message, call), call];
    },
  };
}

export const PI: Format = {
  recognises: ({ type, id, message }) =>
    (type === "session" && typeof id === "string") || (type === "message" && "role" in fieldsOf(message)),
  open,
};
