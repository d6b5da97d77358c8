import type { ToolDefinition } from "@earendil-works/pi-coding-agent";
import { oneLine } from "@toolsense/support/text";
import { textResult } from "../results.ts";
import type { Receipts } from "./receipts.ts";

function whyNot(name: string, receipts: Receipts): string {
  const file = receipts.skills.find((skill) => skill.name === name)?.filePath;
  return `"${oneLine(name, 64)}" ${file ? `is not loaded: read all of ${file} first` : "is not a skill of this session"}.`;
}

/** The tool by which the model says which skills it applied. It records all of them or none. */
export function guidedUseTool(name: string, receipts: Receipts, onUse?: () => void): ToolDefinition {
  const skills = { type: "array", items: { type: "string" }, minItems: 1, maxItems: 50, description: "Skill names" };
  return {
    name,
    label: "Mark guided use",
    description:
      "Record the skills that you loaded in full and then applied to the current prompt. Call it once, after the work. Leave out skills that you only read.",
    parameters: { type: "object", properties: { skills }, required: ["skills"] },
    // It adds to toolsense's own records and nothing else, as every call does.
    annotations: { readOnlyHint: true },
    async execute(_, input) {
      const names = [...new Set((input as { skills: string[] }).skills)];
      const refused = names.filter((skill) => !receipts.receiptOf(skill));
      if (refused.length > 0)
        throw new Error(["Nothing was recorded.", ...refused.map((skill) => whyNot(skill, receipts))].join("\n"));
      const record = receipts.markUsed(names.flatMap((skill) => receipts.receiptOf(skill) ?? []));
      onUse?.();
      return { ...textResult(`Recorded for this prompt: ${names.join(", ")}.`), details: record };
    },
  };
}
