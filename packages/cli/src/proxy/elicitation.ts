import type { Question } from "@toolsense/pipeline";
import { fields, isRecord } from "@toolsense/support/values";
import type { Json } from "./message.ts";

export const ELICIT = "elicitation/create";

/** A capability that names no mode means forms. */
export function offersForms(capabilities: unknown): boolean {
  const { elicitation } = fields(capabilities);
  return isRecord(elicitation) && ("form" in elicitation || !("url" in elicitation));
}

export function formFor({ prompt, grants }: Question): Json {
  const always = { type: "boolean", title: "Always, until this server restarts", default: false };
  return { message: prompt, requestedSchema: { type: "object", properties: grants.length > 0 ? { always } : {} } };
}

export function answerIn(result: unknown): boolean | "always" {
  const { action, content } = fields(result);
  return action === "accept" && (fields(content).always === true ? "always" : true);
}
