// What the classifier is told of the project: the scripts that the agent wrote, and the names of the branches.
import { readFileSync } from "node:fs";
import path from "node:path";
import { type Branches, type Classification, type ClassifyOptions, classify } from "@toolsense/safety-registry";
import { expandHome, isWithin, statOf, toPosix } from "@toolsense/support/paths";
import type { SessionMemory } from "../../session/memory.ts";

const MAX_SCRIPT_BYTES = 1_000_000;
const GIT_TIMEOUT_MS = 3000;

export interface Project {
  cwd: string;
  memory: SessionMemory;
}

function git(cwd: string, ...args: string[]): string | undefined {
  const { execFileSync } = process.getBuiltinModule("node:child_process");
  try {
    return execFileSync("git", args, {
      cwd,
      encoding: "utf8",
      timeout: GIT_TIMEOUT_MS,
      stdio: ["ignore", "pipe", "ignore"],
    });
  } catch {
    return undefined;
  }
}

function agentsScript(file: string, { cwd, memory }: Project): string | undefined {
  const key = toPosix(isWithin(cwd, file) ? path.relative(cwd, file) : file);
  const stats = Object.hasOwn(memory.read().edits, key) ? statOf(file) : undefined;
  if (!stats?.isFile() || stats.size > MAX_SCRIPT_BYTES) return undefined;
  try {
    return readFileSync(file, "utf8")
      .replace(/^\uFEFF/, "")
      .replaceAll("\r\n", "\n");
  } catch {
    return undefined;
  }
}

const committedScript = (file: string): string | undefined =>
  git(path.dirname(file), "show", `HEAD:./${path.basename(file)}`);

/** Judges a command by the scripts that the agent wrote too. A loss that a script caused as committed is the project's own. */
export function classifyIn(project: Project, command: string, options: ClassifyOptions): Classification {
  const { cwd } = project;
  const branch = (ref: string): string | undefined => git(cwd, "symbolic-ref", "--short", ref)?.trim();
  let branches: Branches | undefined;
  const readBranches = (): Branches => {
    branches ??= { current: branch("HEAD"), default: branch("refs/remotes/origin/HEAD")?.replace("origin/", "") };
    return branches;
  };
  const classifyWith = (read: (file: string) => string | undefined): Classification =>
    classify(command, { ...options, readBranches, readScript: (given) => read(path.resolve(cwd, expandHome(given))) });

  let hasRead = false;
  const now = classifyWith((file) => {
    const text = agentsScript(file, project);
    hasRead ||= text !== undefined;
    return text;
  });
  if (!hasRead || !now.destructive) return now;
  const lossesOf = ({ parts }: Classification): string =>
    JSON.stringify(
      parts.filter(({ destructive }) => destructive).map(({ text, reason, loses }) => [text, reason, loses]),
    );
  return lossesOf(now) === lossesOf(classifyWith(committedScript)) ? classifyWith(() => undefined) : now;
}
