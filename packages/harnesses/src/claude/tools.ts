import { type HostCall, hostCall, type Returned, returned, type Said } from "../calls.ts";
import { type Fields, fieldsOf, textOr } from "../fields.ts";
import { type CallOutcome, cancelled, invented, refused, unjudged } from "../transcript.ts";
import { findCut } from "./cuts.ts";

const NAMES = new Map([
  ["Bash", "bash"],
  ["Monitor", "bash"],
  ["PowerShell", "powershell"],
  ["Read", "read"],
  ["Write", "write"],
  ["Edit", "edit"],
  ["MultiEdit", "edit"],
  ["NotebookEdit", "edit"],
  ["Grep", "grep"],
  ["Glob", "find"],
  ["LS", "ls"],
]);

/** A Monitor without a command watches something else. */
export const callOf = (name: string, input: Fields): HostCall =>
  hostCall(name === "Monitor" && input.command === undefined ? new Map() : NAMES, name, input);

/** False for what Claude Code itself writes in the user's name. */
export const isPrompt = (text: string): boolean =>
  !/^(?:<(?:task-notification|system-reminder|local-command-\w+)>|Stop hook feedback:)/.test(text);

export interface ClaudeResult {
  /** What the model was sent. */
  text: string;
  /** What Claude Code kept beside the text. A subagent's results have none. */
  data: Fields;
  isError: boolean;
}

const REFUSED =
  /^(?:<tool_use_error>)?(?:The user doesn't want to|Permission (?:for this|to use) |Claude requested permissions|This command requires approval|PreToolUse:|Hook PreToolUse|Blocked by hook)/;
const SKIPPED = /^(?:<tool_use_error>(?:Sibling tool call|Cancelled)|\[Request interrupted by user)/;
const EXIT_CODE = /^(?:Error: )?Exit code (-?\d+)(?:\n|$)/;
const TIMED_OUT = /^Command timed out after [^\n]{1,40}(?:\n|$)/m;
const INTERRUPTED = /^(?:\[Request interrupted by user[^\n]*|<error>Command was aborted[^\n]*)$/m;
const IN_BACKGROUND = /^Command (?:running in background|was manually backgrounded)/;
const MOVED = /(?:^|\n)Command did not complete within its [^\n]{1,40} timeout and was moved to the background[^\n]*$/;
const [NOTE_START, NOTE_END] = ["<system-reminder>", "</system-reminder>"];

export function wasNotRun({ text, isError }: ClaudeResult): boolean {
  return isError && (REFUSED.test(text) || SKIPPED.test(text) || text.startsWith("<tool_use_error>"));
}

/** Without the notes that Claude Code appends. One that the command itself printed stays, as it may be planted. */
function withoutNotes({ text, data }: ClaudeResult): string {
  let rest = text.trimEnd();
  while (rest.endsWith(NOTE_END)) {
    const start = rest.lastIndexOf(NOTE_START);
    if (start < 0 || (start > 0 && rest[start - 1] !== "\n")) break;
    if (rest.length === text.trimEnd().length && textOr(data.stdout, "").trimEnd().endsWith(rest.slice(start))) break;
    rest = rest.slice(0, start).trimEnd();
  }
  const lastLine = rest.lastIndexOf("\n") + 1;
  return rest.startsWith("Shell cwd was reset to ", lastLine) ? rest.slice(0, lastLine).trimEnd() : rest;
}

/** A failure opens with its exit code. A command that outlasts its time is left running, and passes for a success. */
export function shellEnding(text: string, { data, isError }: ClaudeResult): Said {
  if (!isError) {
    const [moved = ""] = MOVED.exec(text.slice(-2000)) ?? [];
    if (moved || data.timedOutAfterMs) return { text: text.slice(0, text.length - moved.length), ending: "timeout" };
    // So does exit code 1 of grep, diff and test.
    return { text, exitCode: data.returnCodeInterpretation ? 1 : 0 };
  }
  const [header = "", code] = EXIT_CODE.exec(text) ?? [];
  const output = text.slice(header.length);
  if (TIMED_OUT.test(output.slice(0, 200))) return { text: output.replace(TIMED_OUT, ""), ending: "timeout" };
  if (data.interrupted === true || INTERRUPTED.test(output.slice(0, 200))) return { text: output, ending: "abort" };
  return { text: output, isError, exitCode: code ? Number(code) : undefined };
}

export function returnedBy(call: HostCall, result: ClaudeResult): Returned {
  const { data, isError } = result;
  let text = withoutNotes(result);
  if (isError) text = text.replace(/^<tool_use_error>|<\/tool_use_error>$/g, "");
  else if (call.tool === "read") text = text.replace(/^ {0,6}\d{1,9}[→\t]/gm, "");
  const said = call.action.kind === "shell" ? shellEnding(text, result) : { text, isError };
  return returned({ ...said, cut: findCut(call, said.text, result.text, fieldsOf(data.file)) });
}

export function outcomeOf(call: HostCall, result: ClaudeResult): CallOutcome {
  const { text, isError } = result;
  if (isError && REFUSED.test(text)) return refused();
  if (isError && SKIPPED.test(text)) return cancelled();
  if (isError && /^(?:<tool_use_error>)?Error: No such tool available/.test(text)) return invented(call.tool);
  if (call.action.kind === "shell" && !isError && IN_BACKGROUND.test(text)) return unjudged("success");
  return returnedBy(call, result);
}
