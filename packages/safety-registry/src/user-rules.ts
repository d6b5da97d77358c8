import { globMatch } from "./glob-match.ts";
import type { Arg } from "./line/arguments.ts";
import type { SafetyEntry, SafetyLevel } from "./types.ts";

const RUNNERS = ["npx", "node", "python", "python3", "deno", "bun", "ruby", "java", "dotnet"];

/** Stands for white space inside one argument, so that `* search *` cannot match within a quoted sentence. */
const INNER_SPACE = "\u{E000}";

export interface UserTool {
  entry: SafetyEntry;
  /** The entry's patterns in the form that commands are matched in. */
  globs: string[];
  /** False when `register` was given no default level. */
  statedDefault: boolean;
}

export type UserRules = ReadonlyMap<string, UserTool>;

export interface UserVerdict {
  level: SafetyLevel | null;
  reason: string;
  by: "pattern" | "stated default" | "default";
}

export const isLevel = (level: unknown): level is SafetyLevel => level === "READ" || level === "WRITE";

/** Why the pattern cannot be registered, if it cannot. */
export function faultOf(tool: string, pattern: string, level: unknown): string | undefined {
  if (!isLevel(level)) return `invalid level "${String(level)}": it must be READ or WRITE`;
  if (!pattern.trim()) return "empty pattern";
  if (!/[^\s*]/.test(pattern)) return "the pattern is only wildcards";
  const [first = "", second = ""] = pattern.trim().split(/\s+/, 2);
  if (tool && (first.startsWith(tool) || (RUNNERS.includes(first) && second.startsWith(tool)))) return undefined;
  return `the pattern must start with tool name "${tool}", or with a runner and that name, as in "npx ${tool}"`;
}

const oneWord = (text: string): string => text.replace(/\s/g, INNER_SPACE);

export const toGlob = (pattern: string): string =>
  pattern.trim().replace(/"[^"]*"|'[^']*'|\s+/g, (text) => (text.trim() ? oneWord(text.slice(1, -1)) : " "));

/** What the user's rules say of one simple command. */
export function matchUserRules(rules: UserRules, program: string, args: Arg[]): UserVerdict | undefined {
  const words = [program, ...args.map(({ value }) => value)].map(oneWord);
  if (program === "npx" && /^(?:-y|--yes)$/.test(words[1] ?? "")) words.splice(1, 1);
  const text = words.join(" ");
  const open = args.some((arg) => !arg.exact);
  const unsure = { level: null, reason: "an argument that is only known when it runs could match a WRITE rule" };
  const couldWrite = ({ entry, globs }: UserTool, before?: number): boolean =>
    open && entry.commands.slice(0, before).some((rule, at) => couldMatch(rule.level, globs[at], words, args));
  for (const own of rules.values()) {
    const { entry, globs } = own;
    const index = globs.findIndex((glob) => globMatch(glob, text));
    const match = entry.commands[index];
    if (!match) continue;
    if (match.level === "READ" && couldWrite(own, index)) return { ...unsure, by: "pattern" };
    return { level: match.level, reason: `matches your ${match.level} rule \`${match.pattern}\``, by: "pattern" };
  }
  const tool = !rules.has(program) && RUNNERS.includes(program) ? (words[1] ?? "") : program;
  const found = rules.get(tool) ?? rules.get(tool.replace(/(?<=.)@[\w.^~-]+$/, ""));
  if (!found) return undefined;
  const { entry, statedDefault } = found;
  const by = statedDefault ? "stated default" : "default";
  if (entry.default === "READ" && couldWrite(found)) return { ...unsure, by };
  return {
    level: entry.default,
    reason: `matches none of your rules for \`${tool}\`, whose default is ${entry.default}`,
    by,
  };
}

/** Whether a WRITE pattern agrees with the words up to the first one that is not known. */
function couldMatch(level: SafetyLevel, glob: string | undefined, words: string[], args: Arg[]): boolean {
  if (level !== "WRITE" || glob === undefined) return false;
  const unknown = args.length - args.findIndex((arg) => !arg.exact);
  const known = words.slice(0, -unknown).join(" ");
  const fixed = glob.split("*", 1)[0] ?? "";
  return fixed.startsWith(known) || known.startsWith(fixed);
}
