import path from "node:path";
import { type Fields, fieldsOf, itemsOf, textIn, textOr, timeOf } from "../fields.ts";
import { HOST_FOLDERS, namesIn } from "../folders.ts";
import {
  about,
  begunIn,
  correction,
  elapsed,
  type Format,
  type Place,
  type Reader,
  type Recorded,
  type Store,
  said,
  Waiting,
} from "../transcript.ts";
import { callOf, isPrompt, outcomeOf, wasNotRun } from "./tools.ts";

/** The ids that Anthropic's API gives. Other providers' may repeat. */
const UNIQUE_ID = /^toolu_\w{20}/;

function words(entry: Fields, place: Place): Recorded[] {
  const text = textIn(fieldsOf(entry.message).content);
  if (entry.type === "assistant") return entry.isApiErrorMessage ? [] : said(place, text);
  const isTyped = entry.type === "user" && text !== "" && !entry.isMeta && !entry.isCompactSummary;
  if (entry.type === "user" && text.startsWith("Stop hook feedback:")) return correction(place, text);
  return isTyped && isPrompt(text) ? [{ ...place, kind: "prompt", text }] : [];
}

function open(fileName: string): Reader {
  const pending = new Waiting();
  let session = fileName;
  const placed = new Set<string>();
  return {
    read(outer, line) {
      session = textOr(outer.sessionId ?? outer.session_id, session);
      // A subagent's messages stand in a file of their own, as a sidechain, or inside progress entries.
      const progress = outer.type === "progress" ? fieldsOf(outer.data) : undefined;
      const entry = progress ? fieldsOf(progress.message) : outer;
      const agent = progress?.agentId ?? outer.agentId ?? outer.parent_tool_use_id;
      const time = timeOf(entry.timestamp);
      const blocks = itemsOf(fieldsOf(entry.message).content);
      const place: Place = {
        key: `${time} ${textOr(entry.uuid, line)}`,
        shared: typeof entry.uuid === "string" && entry.uuid.length >= 32,
        session,
        thread: textOr(agent, outer.isSidechain === true ? "sidechain" : ""),
        line,
        time,
      };
      const title = textOr(outer.customTitle ?? outer.aiTitle, undefined);
      const project = placed.has(session) ? undefined : textOr(outer.cwd, undefined);
      if (project) placed.add(session);
      const news = title || project ? [about(place, "claude", project, title)] : [];
      const calls: Recorded[] = [];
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
        const call = callOf(name, input);
        const data = blocks.length === 1 ? fieldsOf(entry.toolUseResult ?? entry.tool_use_result) : {};
        const result = { text: textIn(block.content), data, isError: block.is_error === true };
        const isUnique = UNIQUE_ID.test(id);
        calls.push({
          ...place,
          ...call,
          kind: "call",
          key: isUnique ? id : `${id} ${place.key} ${calls.length}`,
          shared: isUnique || place.shared,
          latencyMs: elapsed(started, time),
          ran: !wasNotRun(result),
          outcome: () => outcomeOf(call, result),
        });
      }
      return [...news, ...(calls.length > 0 ? calls : words(entry, place))];
    },
  };
}

/** A longer name of a project's folder is cut here, and gets a hash that differs between releases. */
const MAX_SLUG_CHARS = 200;

function stores(project: string | undefined): Store[] {
  const root = path.join(HOST_FOLDERS.claude(), "projects");
  const slug = project?.replace(/[^a-zA-Z0-9]/g, "-") ?? "";
  if (slug.length <= MAX_SLUG_CHARS) return [{ path: path.join(root, slug) }];
  const alike = namesIn(root).filter((name) => name.startsWith(slug.slice(0, MAX_SLUG_CHARS)));
  return alike.map((name) => ({ path: path.join(root, name), holds: begunIn(project, ({ cwd }) => cwd) }));
}

export const CLAUDE_CODE: Format = {
  stores,
  recognises: (entry) =>
    ((entry.type === "user" || entry.type === "assistant") && "content" in fieldsOf(entry.message)) ||
    (typeof entry.type === "string" && ("parentUuid" in entry || "leafUuid" in entry)) ||
    entry.type === "file-history-snapshot" ||
    entry.type === "queue-operation",
  open,
};
