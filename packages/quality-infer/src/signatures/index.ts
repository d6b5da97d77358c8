import { lazy } from "@toolsense/support/values";
import { anyOf, lineAt } from "../text.ts";
import { dotnet } from "./dotnet.ts";
import type { Family } from "./family.ts";
import { go } from "./go.ts";
import { javascript } from "./javascript.ts";
import { jvm } from "./jvm.ts";
import { languages } from "./languages.ts";
import { native } from "./native.ts";
import { php } from "./php.ts";
import { python } from "./python.ts";
import { ruby } from "./ruby.ts";
import { rust } from "./rust.ts";
import { tasks } from "./tasks.ts";

export type Signature = Exclude<keyof Family, "tools" | "cause" | "endsWithVerdict" | "onePackage" | "falsePass">;

const FAILURES = ["verdicts", "signs", "marks", "crashes"] as const;
export type Failure = (typeof FAILURES)[number];
/** How far from a crash's mark its cause is looked for. */
const CAUSE_CHARS = 20_000;

const families = lazy(() =>
  [javascript, python, go, rust, jvm, ruby, php, dotnet, native, languages, tasks].map((f) => f()),
);

const byTool = lazy(
  () => new Map(families().flatMap((family) => family.tools.split(/\s+/).map((tool) => [tool, family] as const))),
);

export const familyOf = (tool: string): Family | undefined => byTool().get(tool);

/** What mise, concurrently, turbo, pnpm, compose, BuildKit and `grep -n` put before a line. */
const LABEL =
  /^(?:\[(?!ERROR|INFO|WARN|error|warn|info|doctest)[\w:@/.-]{1,60}\] |[\w@][\w@/.-]{0,60}(?::[a-z][\w:-]{0,40}| (?:test|build|lint|check|typecheck)[\w:-]{0,30}): |[\w.-]{1,60}[-_]\d +\| |#\d+ \d+\.\d+ |\d{1,7}[:-](?!\d))/gm;

/** Output as the tools themselves printed it. The number of lines stays the same. */
export const unlabelled = (text: string): string => text.replace(LABEL, "");

const compiled = new Map<Family | undefined, Partial<Record<Signature, RegExp>>>();

/** The first line from `from` on that has the signature, in one family or in any. */
export function search(signature: Signature, text: string, from = 0, family?: Family): RegExpExecArray | null {
  const cache = compiled.get(family) ?? {};
  compiled.set(family, cache);
  const of = (f: Family): RegExp[] => [...(f[signature] ?? []), ...((signature === "verdicts" && f.thresholds) || [])];
  cache[signature] ??= anyOf([/(?!)/, ...(family ? [family] : families()).flatMap(of)], "^", "gm");
  const pattern = cache[signature];
  pattern.lastIndex = from;
  return pattern.exec(text);
}

/** Whether the line that starts at `index` has the signature. */
export const hasSignature = (signature: Signature, text: string, index: number, family?: Family): boolean =>
  search(signature, text, index, family)?.index === index;

/** Whether a failure is in the words of this tool's family. A tool without a family may print anything. */
export function mayHavePrinted(tool: string, text: string, index: number): boolean {
  const family = familyOf(tool);
  return !family || FAILURES.some((signature) => hasSignature(signature, text, index, family));
}

/** The line that says most about the one at `index`: for a traceback, its last. */
export function tellingIndex(text: string, index: number): number {
  const line = lineAt(text, index);
  const { above, below } = families().find(({ cause }) => cause?.mark.test(line))?.cause ?? {};
  const start = above ? Math.max(0, index - CAUSE_CHARS) : index + line.length;
  const found = above
    ? [...text.slice(start, index).matchAll(above)].at(-1)
    : below?.exec(text.slice(start, start + CAUSE_CHARS));
  return found ? start + found.index : index;
}

export const passedWithoutTests = (report: string, command: string): string | undefined =>
  families().reduce<string | undefined>((line, family) => line ?? family.falsePass?.(report, command), undefined);
