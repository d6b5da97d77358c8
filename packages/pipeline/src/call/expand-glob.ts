import { readdirSync } from "node:fs";
import path from "node:path";
import { realPath } from "@toolsense/support/paths";
import { hasGlob, nameMatcher } from "../config/globs.ts";

const MAX_GLOB_MATCHES = 2000;

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** The paths that the shell would put in a glob's place, or undefined when there are too many to check. */
export async function expandGlob(cwd: string, glob: string): Promise<string[] | undefined> {
  if (glob.length > 1000 || glob.split("*").length > 6) return undefined;
  let found = [""];
  for (const [index, name] of glob.split("/").entries()) {
    const join = (parent: string, child: string): string => (index === 0 ? child : `${parent}/${child}`);
    if (!hasGlob(name)) {
      found = found.map((parent) => join(parent, name));
      continue;
    }
    const matches = await nameMatcher([name]);
    found = found.flatMap((parent) =>
      namesIn(realPath(cwd, index === 0 ? "." : parent || path.sep))
        .filter((child) => matches(child) && (!child.startsWith(".") || name.startsWith(".")))
        .map((child) => join(parent, child)),
    );
    if (found.length > MAX_GLOB_MATCHES) return undefined;
  }
  return found;
}
