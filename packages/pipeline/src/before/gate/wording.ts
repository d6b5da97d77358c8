import { quote } from "@toolsense/quality-infer";
import { clip, oneLine, visible } from "@toolsense/support/text";
import { toJson } from "@toolsense/support/values";
import type { ApprovalPart, ApprovalRequest } from "../../call/types.ts";

const MAX_INPUT_SHOWN = 1500;

const indent = (text: string): string => `  ${visible(text).replaceAll("\n", "\n  ")}`;

/** The question as a person reads it. A command is never shortened. */
export function promptOf({ tool, input, command, parts, grants }: Omit<ApprovalRequest, "prompt" | "signal">): string {
  const why = ({ text, reason, atStake }: ApprovalPart): string =>
    `• ${command === undefined || text === command ? "" : `${oneLine(text, 120)}: `}${oneLine(reason)}${atStake ? `\n  At stake: ${oneLine(atStake, 1000)}` : ""}`;
  return [
    `toolsense: allow this ${oneLine(tool, 80)} call?`,
    indent(command ?? clip(toJson(input), MAX_INPUT_SHOWN)),
    parts.map(why).join("\n"),
    ...(grants.length > 0 ? [`"Always" allows only:\n${grants.map(indent).join("\n")}`] : []),
  ].join("\n\n");
}

export type Refusal = "read-only" | "user" | "headless" | "headless-kept" | "headless-protected" | "unanswered";

const FOR_MODEL: Record<Refusal, string> = {
  "read-only": "The session is read-only: go on with reads, and describe the change instead of making it.",
  user: "The user said no. Do not try it another way; ask what they would like instead.",
  headless:
    "It needs the user's consent, and nobody can be asked. Do not try it another way; tell the user, who can run it themselves. safety.headless: allow-kept covers only a loss that can be undone.",
  "headless-kept":
    "It needs the user's consent, and nobody can be asked. Do not try it another way; tell the user, who can allow it with safety.headless: allow-kept in their own awarenessrc.yml.",
  "headless-protected":
    "It needs the user's consent, and nobody can be asked. Do not try it another way; tell the user.",
  unanswered: "It needs the user's consent, and the question got no answer. Do not try it another way; tell the user.",
};

const FOR_USER: Partial<Record<Refusal, string>> = {
  "read-only": "safety.mode is read-only.",
  headless: "Nobody could be asked, and safety.headless: allow-kept covers only a loss that can be undone.",
  "headless-kept":
    "Nobody could be asked; safety.headless: allow-kept in your own awarenessrc.yml lets a call run when all that it loses was copied.",
  "headless-protected": "Nobody could be asked, and protected files change only with consent or with safety.mode: off.",
};

export function refusalForModel(refusal: Refusal, part: ApprovalPart): string {
  const atStake = part.atStake ? `At stake: ${quote(part.atStake, 400)} ` : "";
  return `${quote(part.reason, 200).replace(/\.$/, "")}. ${atStake}${FOR_MODEL[refusal]}`;
}

export function refusalForUser(refusal: Refusal, part: ApprovalPart): string | undefined {
  return FOR_USER[refusal] && `Blocked \`${oneLine(part.text, 120)}\`. ${FOR_USER[refusal]}`;
}
