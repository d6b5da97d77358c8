import { hash } from "node:crypto";
import path from "node:path";
import { type HostCall, inBackground, returned } from "../calls.ts";
import { type Fields, fieldsOf, itemsOf, textIn, textOr, timeOf } from "../fields.ts";
import { HOST_FOLDERS, namesIn } from "../folders.ts";
import {
  about,
  type CallOutcome,
  cancelled,
  elapsed,
  type Format,
  invented,
  type Place,
  type Reader,
  type Recorded,
  refused,
  type Store,
  said,
  withoutReminder,
} from "../transcript.ts";
import { callOf, isInBackground, RAN, saidBy, withoutContext } from "./tools.ts";

const REFUSED = /^Tool execution (?:blocked|denied|for [^\n]* (?:denied|requires user confirmation))/;
const NOTE = /\n\n<hook_context>[^<]*<\/hook_context>$/;

function outcomeOf(call: HostCall, status: unknown, { output, error }: Fields): CallOutcome {
  const text = textIn(error ?? output).replace(NOTE, "");
  if (status === "cancelled") return cancelled();
  if (error && REFUSED.test(text)) return refused();
  if (error && /^Tool "[^"]*" not found/.test(text)) return invented(call.tool);
  const wasChanged = text.startsWith(RAN);
  const own = withoutReminder(wasChanged ? text.slice(RAN.length).trimStart() : text);
  return returned(saidBy(call, own, Boolean(error) && !wasChanged));
}

/** A message is written again whenever it grows, so each part of it is given the first time that it is whole. */
function open(name: string): Reader {
  const given = new Set<string>();
  const isNew = (key: string): boolean => !given.has(key) && Boolean(given.add(key));
  let [session, thread] = [name, ""];

  function read(entry: Fields, line: number): Recorded[] {
    session = textOr(entry.sessionId, session);
    if (entry.kind === "subagent") thread = session;
    const time = timeOf(entry.timestamp ?? entry.startTime);
    const key = textOr(entry.id, `${line}`);
    const place: Place = { key, shared: key.length >= 32, session, thread, line, time };
    const { summary = entry.summary, messages } = fieldsOf(entry.$set);
    if (messages) return itemsOf(messages).flatMap((message) => read(message, line));
    if (summary || entry.projectHash) return [about(place, "gemini", undefined, summary)];

    const text = withoutContext(textIn(entry.content));
    if (entry.type === "user") return text !== "" && isNew(key) ? [{ ...place, kind: "prompt", text }] : [];
    if (entry.type !== "gemini") return [];
    const calls = itemsOf(entry.toolCalls).flatMap(({ name, args, result, status, timestamp }, index): Recorded[] => {
      if ((!result && status !== "cancelled") || !isNew(`${key}/${index}`)) return [];
      const response = fieldsOf(fieldsOf(itemsOf([result].flat())[0]?.functionResponse).response);
      const made = callOf(textOr(name, "unknown"), fieldsOf(args));
      const call = made.action.kind === "shell" && isInBackground(textIn(response.output)) ? inBackground(made) : made;
      const ended = timeOf(timestamp);
      const ran = status !== "cancelled" && !REFUSED.test(textIn(response.error));
      const when = { key: `${key}/${index}`, time: ended ?? time, latencyMs: elapsed(time, ended) };
      return [{ ...place, ...call, ...when, kind: "call", ran, outcome: () => outcomeOf(call, status, response) }];
    });
    return [...(text !== "" && isNew(key) ? said(place, text) : []), ...calls];
  }
  return { read };
}

function stores(project: string | undefined): Store[] {
  const root = path.join(HOST_FOLDERS.gemini(), "tmp");
  const wanted = project && hash("sha256", project);
  const holds = wanted ? ({ projectHash }: Fields) => projectHash === wanted : undefined;
  return namesIn(root).map((name) => ({ path: path.join(root, name, "chats"), holds }));
}

export const GEMINI: Format = {
  stores,
  recognises: ({ sessionId, projectHash }) => typeof sessionId === "string" && typeof projectHash === "string",
  open,
};
