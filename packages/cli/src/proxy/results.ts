import type { Outcome, ToolResult } from "@toolsense/pipeline";
import { textBlock, textOf } from "@toolsense/pipeline";
import { fields, isRecord } from "@toolsense/support/values";
import type { Json } from "./message.ts";

const ENVELOPE_KEY = "toolsense/awareness";

const UNFIT =
  "⛔ [toolsense] The call succeeded; do not repeat it. It is marked as an error only because its structured result, with the secrets replaced, no longer fits the tool's output schema.";

/** Where a tool's answer is: in a response, or in a finished task. It holds a `result` or an `error`. */
export type Carrier = Json;

export interface Judging {
  judge(result: ToolResult): Promise<Outcome>;
  /** The tool's definition. It may have to be fetched, so it is asked for only when it matters. */
  definition(): Promise<Json | undefined>;
}

/** An error result of our own: all that the client gets of a blocked call or a withheld result. */
export function refusal({ content, awareness }: Outcome): Json {
  return { content, isError: true, _meta: { [ENVELOPE_KEY]: awareness } };
}

/** Whether a client that accepts `before` would accept `after`. The validator is that of the official client. */
async function stillFits(schema: unknown, before: unknown, after: unknown): Promise<boolean> {
  if (!isRecord(schema)) return true;
  const { AjvJsonSchemaValidator } = await import("@modelcontextprotocol/server/validators/ajv");
  try {
    const validate = new AjvJsonSchemaValidator().getValidator(schema);
    return validate(after).valid || !validate(before).valid;
  } catch {
    return true;
  }
}

async function judgeResult(result: Json, { judge, definition }: Judging): Promise<Json> {
  const { content, structuredContent, isError, resultType, ...rest } = result;
  const given: ToolResult = {
    content: content as ToolResult["content"],
    structuredContent,
    isError: isError === true,
    details: { ...rest, _awareness: fields(rest._meta)[ENVELOPE_KEY] },
  };
  const outcome = await judge(given);
  const { awareness } = outcome;
  if (!awareness || (awareness.findings.length === 0 && !outcome.reminder)) return result;

  const withheld = awareness.findings.some(({ code }) => code === "result-withheld");
  const { _awareness, ...details } = fields(outcome.details);
  const changed: Json = {
    ...details,
    resultType,
    content: outcome.content,
    structuredContent: outcome.structuredContent,
    isError: outcome.isError || isError,
    // What the protocol itself keeps there, such as the task that a result belongs to, outlives the result.
    _meta: { ...(withheld ? protocolMeta(rest._meta) : fields(details._meta)), [ENVELOPE_KEY]: awareness },
  };
  const redacted = outcome.structuredContent !== structuredContent;
  if (outcome.structuredContent === undefined || !(redacted || outcome.mustRead)) return changed;

  const schema = (await definition())?.outputSchema;
  // Some clients show the model nothing but `structuredContent`, which cannot carry a scanner's warning.
  const hasText = Array.isArray(content) && textOf(content) !== "";
  if (outcome.mustRead && hasText && !schema) return { ...changed, structuredContent: undefined };
  if (await stillFits(schema, structuredContent, outcome.structuredContent)) return changed;
  const data = JSON.stringify(outcome.structuredContent);
  const blocks = [...(outcome.isError ? [] : [textBlock(UNFIT)]), ...outcome.content];
  if (!textOf(blocks).includes(data)) blocks.push(textBlock(data));
  return { ...changed, content: blocks, structuredContent: undefined, isError: true };
}

function protocolMeta(meta: unknown): Json {
  return Object.fromEntries(Object.entries(fields(meta)).filter(([key]) => key.startsWith("io.modelcontextprotocol/")));
}

/** Clients show the model a protocol error's message too, so it is scanned like a result. */
async function judgeError(error: Json, { judge }: Judging): Promise<Json> {
  const content = [textBlock(typeof error.message === "string" ? error.message : "")];
  const outcome = await judge({ content, structuredContent: error.data, isError: true });
  if (outcome.content === content && outcome.structuredContent === error.data) return error;
  return { ...error, message: textOf(outcome.content), data: outcome.structuredContent };
}

/** The carrier as the client should get it: the same object, if there is nothing to say. */
export async function judgeAnswer(carrier: Carrier, judging: Judging): Promise<Carrier> {
  const key = isRecord(carrier.result) ? "result" : "error";
  const answer = carrier[key];
  if (!isRecord(answer)) return carrier;
  const judged = await (key === "result" ? judgeResult : judgeError)(answer, judging);
  return judged === answer ? carrier : { ...carrier, [key]: judged };
}
