import { isRecord } from "@toolsense/support/values";
import { CLAUDE_HOOKS } from "./claude/hooks.ts";
import { CODEX_HOOKS } from "./codex/hooks.ts";
import { GEMINI_HOOKS } from "./gemini/hooks.ts";
import { answer, type Source } from "./hooks/answer.ts";

const HOOKS = new Map([
  ["claude", CLAUDE_HOOKS],
  ["codex", CODEX_HOOKS],
  ["gemini", GEMINI_HOOKS],
]);

/** What to print for one payload of a host: nothing when all is well. Throws if it is no payload at all. */
export async function commandHook(text: string, source: Source): Promise<string> {
  const hooks = HOOKS.get(source.host);
  if (!hooks) throw new Error(`${source.host} runs no hook commands; give one of ${[...HOOKS.keys()].join(", ")}`);
  let payload: unknown;
  try {
    payload = JSON.parse(text);
  } catch {
    // The parser's message would quote the payload, which may hold a secret.
  }
  if (!isRecord(payload)) throw new Error("standard input is not a JSON object, as a host sends for an event");
  const event = hooks.read(payload);
  if (!event) return "";
  const answered = await answer(event, source);
  const reply = JSON.stringify({ ...hooks.write(answered, payload, event), systemMessage: answered.notice });
  return reply === "{}" ? "" : reply;
}
