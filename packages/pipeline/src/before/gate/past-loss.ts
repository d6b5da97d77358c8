import { basename, relative, resolve, sep } from "node:path";
import type { ClassifiedPart, PathRef } from "@toolsense/safety-registry";
import { isWithin } from "@toolsense/support/paths";
import { nameMatcher } from "../../config/globs.ts";

const IN_TEMP_VARIABLE = /^\$\{?(?:TMPDIR|TEMP|TMP|RUNNER_TEMP)\}?\/[\w.]/;

/** Whether a destructive part from a transcript lost nothing of value. Its files cannot be looked at, so only their names count. */
export async function lostNothingByName(
  { loses }: ClassifiedPart,
  cwd: string,
  disposable: readonly string[],
): Promise<boolean> {
  const isDisposable = await nameMatcher(disposable);
  const isExpendable = ({ path, kind }: PathRef): boolean => {
    const file = resolve(cwd, path);
    const names = relative(cwd, file).split(sep);
    if (IN_TEMP_VARIABLE.test(path) && !path.includes("..")) return true;
    if (kind === "unknown" || path.startsWith("~") || isWithin(file, cwd)) return false;
    if (isWithin(cwd, file)) return names.some((name) => isDisposable(name));
    return isDisposable(basename(file)) || (kind === "literal" && /^(?:\/private)?(?:\/var)?\/tmp\/./.test(file));
  };
  return Boolean(loses?.length && loses.every(isExpendable));
}
