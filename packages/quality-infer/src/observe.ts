import type { CommandStatus, Finding } from "@toolsense/envelope-types";
import { type Dialect, parseShell, type ShellScript } from "@toolsense/shell-parse";
import { fields } from "@toolsense/support/values";
import { type Action, actionFromName } from "./action.ts";
import { piFooters } from "./pi/footers.ts";

/** How a shell command ended. For a tool named `bash` or `powershell` that gives none of the first three, Pi's footers say. */
export interface ShellResult {
  /** Default: the result's text. */
  output?: string;
  exitCode?: number;
  /** Default: `exit`. */
  ending?: "exit" | "timeout" | "abort";
  /** How the line's commands ended, in the order in which they did. */
  statuses?: readonly CommandStatus[];
}

/** What is missing from a result, and how to get it. */
export type OutputCut = Pick<Finding, "message" | "suggestion" | "kept">;

/** A finished tool call. Pi's `tool_result` event is one. */
export interface ToolCall {
  toolName: string;
  input: unknown;
  content: readonly { type: string; text?: string }[];
  isError: boolean;
  details?: unknown;
  structuredContent?: unknown;
  /** Says that this tool, whatever its name, ran a shell command. The dialect defaults to `posix`. */
  shell?: { command: string; dialect?: Dialect } & ShellResult;
  /** What a tool that is no shell does. Default: what its name says. */
  action?: Action;
  /** The host has cut the result. */
  cut?: OutputCut;
}

/** What a shell tool ran, and how that ended. */
export interface ShellRun {
  command: string;
  dialect: "posix" | "powershell";
  /** The parsed line. `observe` always gives it. */
  script: ShellScript | undefined;
  /** Without Pi's footers, and uncut where the tool also returned the whole. */
  output: string;
  /** Undefined after a timeout or an abort, and when the tool failed without giving one. */
  exitCode: number | undefined;
  ending: "exit" | "timeout" | "abort";
  /** How the line's commands ended, in the order in which they did. Absent where the shell was not asked. */
  statuses?: readonly CommandStatus[];
}

/** A call and its result in one regular shape. Detectors must not change it. */
export interface Observation {
  toolName: string;
  action?: Action;
  input: Record<string, unknown>;
  /** The text blocks, joined by line ends: what the model is sent. */
  text: string;
  isError: boolean;
  details: unknown;
  structuredContent: unknown;
  shell?: ShellRun;
  cut?: OutputCut;
}

function textOf(content: unknown): string {
  if (typeof content === "string") return content;
  if (!Array.isArray(content)) return "";
  const texts: string[] = [];
  for (const block of content) {
    const { type, text } = fields(block);
    if (type === "text" && typeof text === "string") texts.push(text);
  }
  return texts.join("\n");
}

const integer = (value: unknown): number | undefined => (Number.isInteger(value) ? (value as number) : undefined);

const isStatus = (value: unknown): boolean =>
  typeof fields(value).command === "string" && integer(fields(value).exitCode) !== undefined;

/** The output and ending in a result of Pi's shell tools. */
function piRun({ text, isError, details, structuredContent }: Observation): Omit<ShellResult, "statuses"> {
  const structured = fields(structuredContent);
  const { status, cut, exitCode, ending } = piFooters(text, isError);
  const footers = status.length + (isError || fields(details).truncation ? cut.length : 0);
  const shown = text.slice(0, text.length - footers);
  const output = typeof structured.output === "string" ? structured.output : shown === "(no output)" ? "" : shown;
  return { output, exitCode: integer(structured.exit_code) ?? exitCode, ending };
}

/** Brings a call into the shape that detectors read. Malformed parts count as absent. */
export function observe(call: ToolCall): Observation {
  const toolName = typeof call.toolName === "string" ? call.toolName : "";
  const given = fields(call.shell) as Partial<NonNullable<ToolCall["shell"]>>;
  const named = actionFromName(toolName, call.input);
  const action: Action =
    typeof given.command === "string"
      ? { kind: "shell", command: given.command, dialect: given.dialect ?? "posix" }
      : (call.action ?? named);
  const observation: Observation = {
    toolName,
    action,
    input: fields(call.input),
    text: textOf(call.content),
    isError: call.isError === true,
    details: call.details ?? undefined,
    structuredContent: call.structuredContent ?? undefined,
    ...(call.cut && { cut: call.cut }),
  };
  if (action.kind !== "shell") return observation;

  const { command, dialect } = action;
  const isPis = named.kind === "shell" && (given.output ?? given.exitCode ?? given.ending) === undefined;
  const { output, exitCode, ending = "exit" } = isPis ? piRun(observation) : given;
  observation.shell = {
    command,
    dialect,
    script: parseShell(command, { dialect }),
    output: typeof output === "string" ? output : observation.text,
    exitCode: integer(exitCode) ?? (observation.isError || ending !== "exit" ? undefined : 0),
    ending,
    ...(Array.isArray(given.statuses) && { statuses: given.statuses.filter(isStatus) }),
  };
  return observation;
}
