import type { Skill, ToolDefinition } from "@earendil-works/pi-coding-agent";
import { textResult } from "@toolsense/pi-host";
import { oneLine } from "@toolsense/support/text";
import { resolveSubagentSkills } from "./skills.ts";

/** The model's way to `resolveSubagentSkills`. It cannot get the skills that only the user may invoke. */
export function subagentSkillsTool(catalogue: () => readonly Skill[]): ToolDefinition {
  const skills = { type: "array", items: { type: "string" }, minItems: 1, maxItems: 50, description: "Skill names" };
  return {
    name: "sage_subagent_skills",
    label: "Skills for a subagent",
    description: "Get the whole text of skills, to put before the task that you give a subagent.",
    parameters: { type: "object", properties: { skills }, required: ["skills"] },
    annotations: { readOnlyHint: true },
    async execute(_, input) {
      const offered = catalogue().filter(({ disableModelInvocation }) => !disableModelInvocation);
      const { prompt, ...details } = resolveSubagentSkills((input as { skills: string[] }).skills, offered);
      const problems = [
        ...details.unknown.map((name) => `Unknown skill: "${oneLine(name, 64)}".`),
        ...details.unreadable.map(({ skill, cause }) => `The skill "${skill}" cannot be read: ${cause}`),
      ];
      if (prompt === "") throw new Error(problems.join("\n"));
      return { ...textResult([...problems, prompt].join("\n\n")), details };
    },
  };
}
