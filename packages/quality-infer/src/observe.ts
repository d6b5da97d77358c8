import type { CommandStatus } from "@toolsense/envelope-types";
import { parseShell, type ShellScript } from "@toolsense/shell-parse";
import { fields, isRecord } from "./values.ts";

/** A finished tool call, in the shape of Pi's `tool_result` event. */
export interface ToolCall {
  toolName: string;
  input: unknown;
  content: readonly { type: string; text?: string }[];
  isError: boolean;
  details?: unknown;
  structuredContent?: unknown;
  /** Says that this tool, whatever its name, ran a POSIX shell command. `output` defaults to the result's text. */
  shell?: { command: string; output?: string; exitCode?: number; statuses?: readonly CommandStatus[] };
}

/** What a shell tool ran, and how that ended. */
export interface ShellRun {
  command: string;
  dialect: "posix" | "powershell";
  /** Undefined for PowerShell. */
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
  input: Record<string, unknown>;
  /** The text blocks, joined by line ends: what the model is sent. */
  text: string;
  isError: boolean;
  details: unknown;
  structuredContent: unknown;
  shell?: ShellRun;
}

/** Pi's footers are one line; the longest holds a path. */
const FOOTER_CHARS = 1_200;
const STATUS_FOOTER =
  /(?:^|\n\n)Command (?:exited with code (-?\d+)|(timed out) after [^\n]+|(aborted)|terminated without an exit code)$/;
const CUT_FOOTER =
  /\n\n\[Showing (?:lines \d+-\d+ of \d+|last [\d.]+\w+ of line \d+)[^\n]*(?:F|f)ull output: [^\n]*\]$/;

function footer(text: string, pattern: RegExp): { match: RegExpExecArray; rest: string } | undefined {
  const match = pattern.exec(text.slice(-FOOTER_CHARS));
  return match ? { match, rest: text.slice(0, text.length - match[0].length) } : undefined;
}

/** The notice with which Pi's shell tools end a cut output. */
export function cutNotice({ text, isError }: Observation): string | undefined {
  const body = (isError && footer(text, STATUS_FOOTER)?.rest) || text;
  return body.endsWith("]") ? footer(body, CUT_FOOTER)?.match[0].trim() : undefined;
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

function piRun(observation: Observation, command: string): ShellRun {
  const { toolName, text, isError, details } = observation;
  const structured = fields(observation.structuredContent);
  // Only a failed call has a status footer. In any other, the same words are the command's own output.
  const status = isError ? footer(text, STATUS_FOOTER) : undefined;
  const [, code, timedOut, aborted] = status?.match ?? [];
  let output = status?.rest ?? text;
  if (typeof structured.output === "string") output = structured.output;
  else if (output === "(no output)") output = "";
  else if (isError || fields(details).truncation) output = footer(output, CUT_FOOTER)?.rest ?? output;
  const posix = toolName === "bash";
  return {
    command,
    dialect: posix ? "posix" : "powershell",
    script: posix ? parseShell(command) : undefined,
    output,
    exitCode: integer(structured.exit_code) ?? (code ? Number(code) : isError ? undefined : 0),
    ending: timedOut ? "timeout" : aborted || (isError && text === "Operation aborted") ? "abort" : "exit",
  };
}

/** Brings a call into the shape that detectors read. Malformed parts count as absent. */
export function observe(call: ToolCall): Observation {
  const observation: Observation = {
    toolName: typeof call.toolName === "string" ? call.toolName : "",
    input: isRecord(call.input) ? call.input : {},
    text: textOf(call.content),
    isError: call.isError === true,
    details: call.details ?? undefined,
    structuredContent: call.structuredContent ?? undefined,
  };
  const { toolName, input, text, isError } = observation;
  const { command, output, exitCode } = fields(call.shell);
  if (typeof command === "string") {
    observation.shell = {
      command,
      dialect: "posix",
      script: parseShell(command),
      output: typeof output === "string" ? output : text,
      exitCode: integer(exitCode) ?? (isError ? undefined : 0),
      ending: "exit",
      statuses: call.shell?.statuses,
    };
  } else if ((toolName === "bash" || toolName === "powershell") && typeof input.command === "string") {
    observation.shell = piRun(observation, input.command);
  }
  return observation;
}
