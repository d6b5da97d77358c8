// Where a host cannot ask, the user allows a refused call with their next message, which the agent cannot write.
import { pathsOf, type SessionStore, subjectOf, type ToolCall } from "@toolsense/pipeline";
import { readState, updateState } from "./state.ts";

const CODE_CHARS = 6;
const REPLY = /^\W*toolsense allow (\w+)\W*$/;

/** A hash that no other call can be made to share. Few events need it, and `node:crypto` is slow to load. */
const keyOf = (call: ToolCall): string =>
  process.getBuiltinModule("node:crypto").hash("sha256", [call.tool, subjectOf(call), ...pathsOf(call)].join("\0"));

const codeOf = (key: string): string => key.slice(0, CODE_CHARS);

/** Remembers a refused call, and gives the message that allows it. */
export function offerOnce(store: SessionStore, call: ToolCall): string | undefined {
  const key = keyOf(call);
  return updateState(store, ({ refused }) => {
    refused.push(key);
    return `toolsense allow ${codeOf(key)}`;
  });
}

/** Ends what an earlier prompt allowed. If this one allows a call, gives what the model should know of it. */
export function readReply(store: SessionStore, prompt: string): string | undefined {
  const code = REPLY.exec(prompt)?.[1];
  const isKnown = updateState(store, (state) => {
    state.allowed = state.refused.filter((key) => codeOf(key) === code).slice(0, 1);
    return state.allowed.length > 0;
  });
  if (code === undefined) return undefined;
  return isKnown
    ? `[toolsense] The user allows the call that was refused with the code ${code}. Make it again, unchanged.`
    : `[toolsense] No call of this session was refused with the code ${code}. Tell the user.`;
}

/** Whether the user has allowed this call. The next one like it is refused again. */
export function useAllowance(store: SessionStore, call: ToolCall): boolean {
  if (readState(store).allowed.length === 0) return false;
  const key = keyOf(call);
  return updateState(store, ({ allowed }) => allowed.includes(key) && allowed.splice(0).length > 0) === true;
}
