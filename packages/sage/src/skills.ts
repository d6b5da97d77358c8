import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Skill } from "@earendil-works/pi-coding-agent";
import type { SkillReceipt } from "@toolsense/sdk";
import { decodeText } from "@toolsense/support/decode";
import { messageOf } from "@toolsense/support/values";

export interface SubagentSkills {
  /** All the skills that were found, whole, to put before the subagent's task. Empty if there are none. */
  prompt: string;
  /** What `prompt` holds, in the order asked for. */
  receipts: SkillReceipt[];
  /** The names that the catalogue does not have. */
  unknown: string[];
  /** Skills of the catalogue whose file cannot be read. */
  unreadable: { skill: string; cause: string }[];
}

/**
 * Resolves the skills that a parent names for a subagent. A name that is given twice counts once.
 *
 * ```ts
 * const { prompt, unknown } = resolveSubagentSkills(["review"], session.resourceLoader.getSkills().skills);
 * ```
 */
export function resolveSubagentSkills(
  names: readonly string[],
  catalogue: readonly Pick<Skill, "name" | "filePath" | "baseDir">[],
): SubagentSkills {
  const found: Omit<SubagentSkills, "prompt"> = { receipts: [], unknown: [], unreadable: [] };
  const blocks: string[] = [];
  for (const name of new Set(names)) {
    const skill = catalogue.find((candidate) => candidate.name === name);
    if (!skill) {
      found.unknown.push(name);
      continue;
    }
    try {
      const bytes = readFileSync(skill.filePath);
      const text = `Its paths start at ${skill.baseDir}.\n\n${decodeText(bytes).trimEnd()}`;
      blocks.push(`<skill name="${name}" location="${skill.filePath}">\n${text}\n</skill>`);
      const sha256 = createHash("sha256").update(bytes).digest("hex");
      found.receipts.push({ skill: name, source: skill.filePath, sha256 });
    } catch (error) {
      found.unreadable.push({ skill: name, cause: messageOf(error) });
    }
  }
  return { prompt: blocks.join("\n\n"), ...found };
}
