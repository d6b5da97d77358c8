import { lazily } from "@toolsense/support/lazy";
import { isRecord } from "@toolsense/support/values";
import type { CommandRules } from "./types.ts";

export interface ReadRules {
  rules: Record<string, CommandRules>;
  problems: string[];
}

/**
 * Validates command rules from outside the configuration: a map as under `safety.commands`, or one program's rules
 * as `{ tool, patterns, default }`, where `commands` may stand for `patterns`.
 */
export async function readCommandRules(given: unknown): Promise<ReadRules> {
  const { validate } = await lazily(() => import("./validate.ts"));
  const one = isRecord(given) && typeof given.tool === "string";
  const map = one
    ? { [given.tool as string]: { patterns: given.patterns ?? given.commands, default: given.default } }
    : given;
  const { layer, problems } = validate({ "safety.commands": map });
  return {
    rules: (layer.get("safety.commands") ?? {}) as ReadRules["rules"],
    problems: problems.map(({ message }) => message),
  };
}

/** The rules under the `safety` key of a Markdown file's frontmatter, if it has that key. */
export async function readFrontmatterRules(markdown: string): Promise<ReadRules | undefined> {
  const frontmatter = /^---[ \t]*\r?\n([\s\S]*?)\r?\n---/.exec(markdown.slice(0, 100_000))?.[1];
  if (!frontmatter || !/^safety:/m.test(frontmatter)) return undefined;
  const { document } = (await lazily(() => import("./parse-file.ts"))).parseYaml(frontmatter);
  const fields: unknown = document.toJS();
  // Skills use the key for prose too.
  return isRecord(fields) && isRecord(fields.safety) ? readCommandRules(fields.safety) : undefined;
}
