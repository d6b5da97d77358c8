import { readFileSync } from "node:fs";
import path from "node:path";
import { piDirectory } from "@toolsense/pipeline/config";
import { decodeText } from "@toolsense/support/decode";
import { realPath } from "@toolsense/support/paths";
import { BLOCKED } from "../calls.ts";
import { durationOf, type Fields, fieldsOf, itemsOf, textIn, textOr, timeOf } from "../fields.ts";
import {
  about,
  begunIn,
  correction,
  elapsed,
  type Format,
  type Reader,
  type RecordedCall,
  type Store,
  said,
  Waiting,
} from "../transcript.ts";
import { callOf, didRun, outcomeOf, storedEnvelope } from "./tools.ts";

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
      if (entry.type === "session" || entry.type === "session_info") return [about(place, "pi", entry.cwd, entry.name)];
      if (entry.type === "custom_message") return correction(place, textIn(entry.content));
      if (message.role === "user") return [{ ...place, kind: "prompt", text: textIn(message.content) }];
      if (message.role === "assistant") {
        for (const { type, id, name, arguments: input } of itemsOf(message.content)) {
          if (type !== "toolCall") continue;
          pending.add(textOr(id, ""), { name: textOr(name, "unknown"), input: fieldsOf(input), time, turn: line });
        }
        return said(place, textIn(message.content));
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

function sessionFolderIn(folder: string): string | undefined {
  try {
    return textOr(JSON.parse(decodeText(readFileSync(path.join(folder, "settings.json")))).sessionDir, undefined);
  } catch {
    return undefined;
  }
}

/** The usual folder has one folder for each project. One that the user chose holds their sessions side by side. */
function stores(project: string | undefined): Store[] {
  const own = project ? `--${project.replace(/^[/\\]/, "").replace(/[/\\:]/g, "-")}--` : "";
  const chosen = process.env.PI_CODING_AGENT_SESSION_DIR || sessionFolderIn(".pi") || sessionFolderIn(piDirectory());
  return [
    { path: path.join(piDirectory(), "sessions", own) },
    ...(chosen ? [{ path: realPath(process.cwd(), chosen), holds: begunIn(project, ({ cwd }) => cwd) }] : []),
  ];
}

export const PI: Format = {
  stores,
  recognises: ({ type, id, message }) =>
    (type === "session" && typeof id === "string") || (type === "message" && "role" in fieldsOf(message)),
  open,
};
