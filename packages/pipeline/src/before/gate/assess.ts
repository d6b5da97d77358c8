import {
  type Classification,
  type ClassifiedPart,
  classify,
  type SafetyLevel,
  type SafetyRegistry,
} from "@toolsense/safety-registry";
import { quoteWord } from "@toolsense/shell-parse";
import { actionOf, isFileWriter, isReader, pathsOf } from "../../call/action.ts";
import type { ToolCall } from "../../call/types.ts";
import type { Matcher } from "../../config/globs.ts";
import type { ToolLevel } from "../../config/types.ts";
import { classifyIn, type Project } from "./observed.ts";

/** What a call will do, part by part, whatever its tool. */
export type Assessment = Pick<Classification, "level" | "destructive" | "parts">;

export type ToolRule = { matches: Matcher; level: ToolLevel };

export interface Rules {
  registry: SafetyRegistry;
  tools: ToolRule[];
  /** Rules of an unapproved project, which can only raise a level. */
  floors: ToolRule[];
  /** Absent for a call from a transcript, whose files are not here. */
  project?: Project | undefined;
}

function single(part: Omit<ClassifiedPart, "writes"> & { writes?: ClassifiedPart["writes"] }): Assessment {
  return { level: part.level, destructive: part.destructive, parts: [{ writes: [], ...part }] };
}

function assessShell({ command, dialect }: NonNullable<ToolCall["shell"]>, { registry, project }: Rules): Assessment {
  const result = project
    ? classifyIn(project, command, { registry, dialect })
    : classify(command, { registry, dialect });
  const explained = result.parts.some((part) => part.level === result.level && part.destructive >= result.destructive);
  if (explained || result.level === "READ") return result;
  // What cannot be parsed belongs to no part, and must not pass because the visible parts do.
  const { level, reason } = result;
  const destructive = result.destructive && !result.parts.some((part) => part.destructive);
  return {
    ...result,
    parts: [...result.parts, { text: command, level, destructive, reason, writes: [], form: undefined }],
  };
}

function toolLevel(call: ToolCall, rules: Rules): [ToolLevel | null, reason: string] {
  const { tool, annotations, delegates } = call;
  const rule = rules.tools.find(({ matches }) => matches(tool));
  if (rule) return [rule.level, `safety.tools makes ${tool} ${rule.level}`];
  if (isReader(call) || delegates) return ["READ", `${tool} only reads`];
  if (isFileWriter(call)) return ["WRITE", `${tool} changes a file`];
  if (annotations?.readOnlyHint === true) return ["READ", `${tool} says that it only reads`];
  if (annotations?.destructiveHint === true)
    return ["DESTRUCTIVE", `${tool} says that it may delete or overwrite data`];
  if (annotations?.readOnlyHint === false || annotations?.destructiveHint === false)
    return ["WRITE", `${tool} says that it writes`];
  return [null, `nothing is known about what ${tool} does`];
}

function assessTool(call: ToolCall, rules: Rules): Assessment {
  let [rank, reason] = toolLevel(call, rules);
  const floor = rules.floors.find(({ matches }) => matches(call.tool))?.level;
  if (floor && rank !== "DESTRUCTIVE") [rank, reason] = [floor, `safety.tools makes ${call.tool} ${floor}`];
  const level: SafetyLevel | null = rank === "DESTRUCTIVE" ? "WRITE" : rank;
  const paths = level === "READ" ? [] : pathsOf(call);
  const target = isFileWriter(call) && paths[0] ? ` ${paths[0]}` : "";
  return single({
    text: `${call.tool}${target}`,
    level,
    destructive: rank === "DESTRUCTIVE",
    reason,
    writes: paths.map((path) => ({ path, kind: "literal" })),
    form: `tool: ${call.tool}${target}`,
  });
}

export function assess(call: ToolCall, rules: Rules): Assessment {
  const action = actionOf(call);
  if (action.kind === "shell") return assessShell(action, rules);
  const own = assessTool(call, rules);
  if (!action.deletes?.length) return own;
  // The same is at stake as with `rm`.
  const files = action.deletes.map((file) => quoteWord(file.startsWith("-") ? `./${file}` : file));
  const removal = assessShell({ command: `rm ${files.join(" ")}` }, rules);
  return {
    level: "WRITE",
    destructive: own.destructive || removal.destructive,
    parts: [...removal.parts, ...own.parts],
  };
}
