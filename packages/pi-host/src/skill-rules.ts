import { readFileSync } from "node:fs";
import type { Skill } from "@earendil-works/pi-coding-agent";
import type { Pipeline } from "@toolsense/pipeline";
import { onlyTightens, readFrontmatterRules, TrustStore } from "@toolsense/pipeline/config";
import { decodeText } from "@toolsense/support/decode";
import { isWithin } from "@toolsense/support/paths";
import { oneLine } from "@toolsense/support/text";
import { messageOf } from "@toolsense/support/values";

export interface ProjectFile {
  file: string;
  text: string;
}

/** Registers the command rules in skills' frontmatter. A project's skill can add READ rules only once it is trusted. */
export class SkillRules {
  /** The project's skills whose rules wait for the user's approval. */
  readonly untrusted: ProjectFile[] = [];
  readonly #pipeline: Pipeline;
  readonly #done = new Set<string>();

  constructor(pipeline: Pipeline) {
    this.#pipeline = pipeline;
  }

  async load(skills: readonly Skill[]): Promise<void> {
    for (const skill of skills) {
      if (this.#done.has(skill.filePath)) continue;
      this.#done.add(skill.filePath);
      await this.#register(skill).catch((error) =>
        this.#pipeline.tell(`${skill.filePath} was not read: ${oneLine(messageOf(error))}`),
      );
    }
  }

  async #register({ filePath: file, sourceInfo }: Skill): Promise<void> {
    const { loaded, gate, tell } = this.#pipeline;
    const text = decodeText(readFileSync(file));
    const found = await readFrontmatterRules(text);
    if (!found) return;
    if (found.problems.length > 0) tell([`${file} has faulty safety rules:`, ...found.problems].join("\n  "));
    const isUsers = sourceInfo?.scope === "user" || (sourceInfo?.scope !== "project" && !isWithin(loaded.cwd, file));
    const trusted = isUsers || new TrustStore(loaded.agentDir).has(file, text);
    const entries = Object.entries(found.rules).filter(
      ([program]) => !Object.hasOwn(loaded.config.safety.commands, program),
    );
    const usable = entries.filter(([program, rules]) => trusted || (onlyTightens(rules) && !gate.hasRulesFor(program)));
    for (const [program, rules] of usable) gate.register(program, rules);
    if (usable.length === entries.length) return;
    this.untrusted.push({ file, text });
    tell(`${file} is not trusted yet, so its READ rules were ignored. Read it, then run /toolsense trust.`);
  }
}
