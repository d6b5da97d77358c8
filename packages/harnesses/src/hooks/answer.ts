import path from "node:path";
import {
  fileStore,
  isText,
  type Outcome,
  Pipeline,
  promptOf,
  type Question,
  type SessionStore,
  type ToolCall,
  textBlock,
  textOf,
} from "@toolsense/pipeline";
import { quoteWord } from "@toolsense/shell-parse";
import { digest } from "@toolsense/support/text";
import { BLOCKED, type HostCall } from "../calls.ts";
import { offerOnce, readReply, useAllowance } from "./allow-once.ts";
import type { Answer, BeforeEvent, CallEvent, HookEvent } from "./event.ts";
import { markFired } from "./fired.ts";
import { readState, updateState } from "./state.ts";

export interface Source {
  host: string;
  /** Whose settings hold the hook. */
  scope: "user" | "project";
  /** Differs between any two builds of toolsense. */
  build?: string | undefined;
}

interface Session {
  pipeline: Pipeline;
  store: SessionStore;
  project: string;
}

/** The pipeline takes paths from the project's folder, and an agent's shell may stand in another. */
function toolCall({ id, call: { tool, input, action }, cwd }: CallEvent, project: string): ToolCall {
  const folder = path.relative(project, cwd);
  if (folder === "") return { id, tool, input, action };
  if (action.kind !== "shell") {
    const whole = (files: string[] = []): string[] => files.map((file) => path.resolve(cwd, file));
    return { id, tool, input, action: { ...action, paths: whole(action.paths), deletes: whole(action.deletes) } };
  }
  const target = quoteWord(/^(?:\.\.|-)/.test(folder) ? cwd : folder, action.dialect);
  const command = `cd ${target}${action.dialect === "posix" ? " &&" : ";"} ${action.command}`;
  return { id, tool, input, action: { ...action, command } };
}

/** The gate would take a shell's call without a command for some other tool's, and let it pass. */
function unreadable(pipeline: Pipeline, { tool, alias, action }: HostCall): string | undefined {
  const isLost = (tool === "bash" || tool === "powershell") && action.kind !== "shell";
  return isLost && pipeline.covers(tool) && pipeline.gate.mode !== "off"
    ? `${BLOCKED}: toolsense could not check it, since the input of ${alias ?? tool} has no "command" that is a string. Tell the user.`
    : undefined;
}

async function before({ pipeline, store, project }: Session, event: BeforeEvent): Promise<Answer> {
  const { canAsk, recorder } = event;
  const call = toolCall(event, project);
  const fault = unreadable(pipeline, event.call);
  if (fault) {
    await pipeline.rejected(call, { content: [textBlock(fault)], isError: true });
    return { block: fault };
  }
  let ask: string | undefined;
  // The host asks after this process has ended. Only a call that ran is logged, so a no leaves no record of a yes.
  const leaveToHost = (question: Question): true => {
    ask = promptOf({ ...question, grants: [] });
    return true;
  };
  const approve = canAsk ? leaveToHost : useAllowance(store, call) ? () => true : undefined;
  const admission = await pipeline.before(call, { approve, recorder });
  if (admission.blocked) {
    const block = textOf(admission.blocked.content);
    const reply = !approve && (await pipeline.question(call)) && offerOnce(store, call);
    if (!reply) return { block };
    return {
      block: `${block}\n→ To allow only this call, the user replies in this chat (it is no shell command): ${reply}`,
      notice: `To allow only this call, reply in this chat with: ${reply}`,
    };
  }
  admission.defer();
  const isChanged = admission.input !== call.input && JSON.stringify(admission.input) !== JSON.stringify(call.input);
  return { ask, input: isChanged ? admission.input : undefined };
}

/** Takes the reminder off the result's first text, since hosts carry the two apart. */
function afterCall({ content, reminder, endRun }: Outcome, given: Outcome["content"]): Answer {
  const first = reminder ? content.findIndex(isText) : -1;
  const rest = content.map((block, at) =>
    at === first ? { ...block, text: block.text?.slice(`${reminder}\n\n`.length) } : block,
  );
  return { endRun, note: reminder, content: textOf(rest) === textOf(given) ? undefined : rest };
}

async function respond(session: Session, event: HookEvent): Promise<Answer> {
  const { pipeline, store, project } = session;
  switch (event.kind) {
    case "start":
      return { note: pipeline.guideline };
    case "prompt":
      pipeline.startTurn(event.text);
      return { note: readReply(store, event.text) };
    case "before":
      return before(session, event);
    case "after": {
      const { result, context } = event.returned;
      return afterCall(await pipeline.finish(toolCall(event, project), result, context), result.content);
    }
    case "end": {
      const { correction, notice } = await pipeline.endTurn({ message: event.said, aborted: event.said === "" });
      return { block: correction, notice };
    }
  }
}

/** Each process finds the same faults in the settings, and the user hears of each once. */
function untold(store: SessionStore, notices: string[]): string[] {
  if (notices.length === 0) return notices;
  const fresh = updateState(store, ({ told }) =>
    notices.filter((notice) => !told.includes(digest(notice)) && told.push(digest(notice))),
  );
  return fresh ?? notices;
}

/** Puts one event of a host through the pipeline. All that lasts until the next event is in the session's file. */
export async function answer(event: HookEvent, { host, scope, build }: Source): Promise<Answer> {
  markFired(host);
  const store = fileStore(event.session);
  const known = readState(store);
  // Where the user's settings and the project's both have the hooks, the first to hear of a start or a prompt answers
  // that, and the last answers for the turn.
  const begins = event.kind === "start" || event.kind === "prompt" || known.scope === "";
  if (!begins && known.scope !== scope) return {};
  const project = event.project ?? ((!begins && known.project) || event.cwd);
  if (begins) {
    const began = event.kind === "prompt" ? digest(event.text) : event.kind;
    const isRepeat = updateState(store, (state) => {
      const isSecond = state.scope !== scope && state.began === began;
      Object.assign(state, { project, scope, began: isSecond ? "" : began });
      return isSecond;
    });
    if (isRepeat && (event.kind === "start" || event.kind === "prompt")) return {};
  }

  const notices: string[] = [];
  const pipeline = await Pipeline.create({
    cwd: project,
    sessionId: event.session,
    host,
    build,
    store,
    persistGrants: true,
    onNotice: ({ message }) => notices.push(message),
  });
  const answered = await respond({ pipeline, store, project }, event).finally(() => pipeline.close());
  const told = [...untold(store, notices), answered.notice].filter(Boolean);
  return { ...answered, notice: told.length > 0 ? `toolsense: ${told.join("\n")}` : undefined };
}
