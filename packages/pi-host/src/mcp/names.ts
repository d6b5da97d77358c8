import { createHash } from "node:crypto";
import { mcpSpelling } from "@toolsense/support/tool-names";
import { BUILT_IN_TOOLS, DELEGATING_TOOLS } from "../results.ts";
import type { Server } from "./server.ts";

/** What every provider accepts. */
const MAX_NAME_CHARS = 64;

/** `mcp__<server>__<tool>`, with its hyphens. A name that is too long or taken ends in a hash. */
export function hyphenatedName({ name: server, spec }: Server, tool: string, taken: ReadonlySet<string>): string {
  const isPis = BUILT_IN_TOOLS.has(tool) || DELEGATING_TOOLS.has(tool);
  const wanted = spec.bareNames && !isPis ? tool : `mcp__${server}__${tool}`;
  const name = wanted.replace(/[^\w-]/g, "_");
  if (name.length <= MAX_NAME_CHARS && !taken.has(name)) return name;
  const hash = createHash("sha256").update(`${server}\0${tool}`).digest("hex").slice(0, 8);
  return `${name.slice(0, MAX_NAME_CHARS - 9)}_${hash}`;
}

/** Pi's spelling of one of `all` the names. Tools that differ only in `-` and `_` keep theirs. */
export function piName(name: string, all: ReadonlySet<string>): string {
  const spelt = mcpSpelling(name);
  return spelt === name || [...all].some((other) => other !== name && mcpSpelling(other) === spelt) ? name : spelt;
}
