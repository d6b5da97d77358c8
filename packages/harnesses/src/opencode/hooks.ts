// OpenCode calls its plugins in its own process. What a hook throws becomes the call's result.
import path from "node:path";
import { textOf } from "@toolsense/pipeline";
import { createRecorder, type Recorder, removeRecorder } from "@toolsense/shell-parse/node";
import { callSafely, messageOf } from "@toolsense/support/values";
import { type HostCall, type Returned, returned } from "../calls.ts";
import { type Fields, fieldsOf, itemsOf, textOr } from "../fields.ts";
import { answer, type Source } from "../hooks/answer.ts";
import type { Answer, CallEvent, HookEvent, Origin } from "../hooks/event.ts";
import { callOf, saidBy } from "./tools.ts";

/** The part of what OpenCode gives a plugin that is used here. */
export interface PluginInput {
  directory: string;
  client: {
    tui: { showToast(request: { body: Fields }): Promise<unknown> };
    session: { promptAsync(request: { path: { id: string }; body: Fields }): Promise<unknown> };
  };
}

type Hook = (input: Fields, output: Fields) => Promise<void>;

/** Tools that only keep the agent's notes, or put a question. */
const UNWATCHED = new Set(["todowrite", "todoread", "question", "invalid"]);

/** Marks the client that all plugins of a project share, so that one acts if the user and the project both have ours. */
const SERVED = Symbol.for("toolsense.opencode");

export function openCodeHooks({ directory, client }: PluginInput, scope: Source["scope"]): Record<string, Hook> {
  if (SERVED in client) return {};
  Object.defineProperty(client, SERVED, {});
  const parents = new Map<unknown, string>();
  /** By session, the agent's latest text, and the agent and model that the user chose. */
  const turns = new Map<unknown, { said: string; chosen: Fields }>();
  /** The calls that were admitted and have no result yet, each with the recorder of its exit statuses, if any. */
  const running = new Map<string, Recorder | undefined>();
  let guideline: Promise<Answer> | undefined;

  const rootOf = (id: unknown): string => (parents.has(id) ? rootOf(parents.get(id)) : textOr(id, "unknown"));
  const originOf = (id: unknown): Origin => ({ session: rootOf(id), cwd: directory, project: directory });
  const keyOf = ({ sessionID, callID }: Fields): string => `${sessionID} ${callID}`;

  function callEvent({ sessionID, callID }: Fields, call: HostCall): CallEvent {
    const cwd = path.resolve(directory, textOr(call.input.workdir, ""));
    return { ...originOf(sessionID), cwd, id: textOr(callID, ""), call };
  }

  async function ask(event: HookEvent): Promise<Answer> {
    const answered = await answer(event, { host: "opencode", scope }).catch(
      (error): Answer => ({ notice: `toolsense: this step was not checked: ${messageOf(error)}` }),
    );
    if (answered.notice)
      client.tui.showToast({ body: { message: answered.notice, variant: "warning" } }).catch(() => {});
    return answered;
  }

  /** An empty text says that the turn has no closing message: it goes on, or was stopped. */
  function noteSaid(id: unknown, said: string): void {
    const turn = turns.get(id);
    if (turn) turn.said = said;
  }

  async function idle(id: string): Promise<void> {
    const turn = turns.get(id);
    if (!turn?.said) return;
    const { said, chosen } = turn;
    turn.said = "";
    const { block } = await ask({ ...originOf(id), kind: "end", said });
    if (!block) return;
    const parts = [{ type: "text", text: block, synthetic: true }];
    await client.session.promptAsync({ path: { id }, body: { ...chosen, parts } });
  }

  async function after(ids: Fields, call: HostCall, given: Returned): Promise<Answer> {
    const recorder = running.get(keyOf(ids));
    running.delete(keyOf(ids));
    const answered = await ask({ ...callEvent(ids, call), kind: "after", returned: given });
    if (recorder)
      callSafely(
        () => removeRecorder(recorder),
        () => {},
      );
    return answered;
  }

  /** A call that throws gets no hook after it. */
  async function failed(part: Fields): Promise<void> {
    const { status, input, error } = fieldsOf(part.state);
    if (status !== "error" || !running.has(keyOf(part))) return;
    const call = callOf(textOr(part.tool, ""), fieldsOf(input));
    await after(part, call, returned({ text: textOr(error, ""), isError: true, replace: "never" }));
  }

  return {
    async event({ event }) {
      const { type, properties } = fieldsOf(event);
      const { info, part, sessionID } = fieldsOf(properties);
      const { id, parentID } = fieldsOf(info);
      if (type === "session.created" && typeof parentID === "string" && parentID !== id) parents.set(id, parentID);
      else if (type === "message.part.updated") await failed(fieldsOf(part));
      else if (type === "session.error") noteSaid(sessionID, "");
      else if (type === "session.idle") await idle(textOr(sessionID, "")).catch(() => {});
    },

    async "experimental.chat.system.transform"({ sessionID }, { system }) {
      guideline ??= ask({ ...originOf(sessionID), kind: "start" });
      const { note } = await guideline;
      // Some providers take one system message only.
      if (note && Array.isArray(system)) system.push([...system.splice(-1), note].join("\n\n"));
    },

    async "chat.message"({ sessionID }, { parts, message }) {
      const typed = itemsOf(parts).filter(({ type, synthetic }) => type === "text" && !synthetic);
      if (parents.has(sessionID) || !typed[0]) return;
      const { agent, model } = fieldsOf(message);
      turns.set(sessionID, { said: "", chosen: { agent, model } });
      const { note } = await ask({ ...originOf(sessionID), kind: "prompt", text: textOf(typed) });
      if (note) typed[0].text = `${typed[0].text}\n\n${note}`;
    },

    async "experimental.text.complete"({ sessionID }, { text }) {
      noteSaid(sessionID, textOr(text, ""));
    },

    async "tool.execute.before"(input, { args }) {
      noteSaid(input.sessionID, "");
      const call = callOf(textOr(input.tool, ""), fieldsOf(args));
      if (UNWATCHED.has(call.tool)) return;
      let own: Recorder | undefined;
      const recorder = (): Recorder => {
        own ??= createRecorder();
        return own;
      };
      const { block, input: restored } = await ask({
        ...callEvent(input, call),
        kind: "before",
        canAsk: false,
        recorder,
      });
      if (block) throw new Error(block);
      running.set(keyOf(input), own);
      Object.assign(call.input, restored);
    },

    async "shell.env"(input, { env }) {
      Object.assign(fieldsOf(env), running.get(keyOf(input))?.env);
    },

    async "tool.execute.after"(input, output) {
      const call = callOf(textOr(input.tool, ""), fieldsOf(input.args));
      if (UNWATCHED.has(call.tool)) return;
      // The result of an MCP tool comes as the server gave it.
      const blocks = fieldsOf(output).content;
      const said = saidBy(call, fieldsOf(output));
      const given = Array.isArray(blocks)
        ? { result: { content: blocks, isError: output.isError === true }, context: {} }
        : returned({ ...said, fullOutputFile: said.cut?.file });
      const { note, content } = await after(input, call, given);
      // OpenCode does not tell the model of an exit code.
      const ending = said.exitCode && `Exit code: ${said.exitCode}`;
      if (!note && !content && !ending) return;
      const kept = content ?? given.result.content;
      if (Array.isArray(blocks)) output.content = note ? [{ type: "text", text: note }, ...kept] : kept;
      else output.output = [note, textOf(kept), ending].filter(Boolean).join("\n\n");
    },
  };
}
