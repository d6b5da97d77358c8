import { fieldsOf, textOr } from "../fields.ts";
import { type Fields, invented, type RecordedCall, unjudged } from "../transcript.ts";
import { findCut } from "./cuts.ts";

export interface ClaudeResult {
  /** Pi's name for it. */
  tool: string;
  input: Fields;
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
const [NOTE_START, NOTE_END] = ["<system-reminder>", "</system-reminder>"];

const isShell = (tool: string): boolean => tool === "bash" || tool === "powershell";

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

/** Claude Code opens a failure with its exit code; Pi ends it with one. */
function asPiShell(text: string, { data, isError }: ClaudeResult): { text: string; isError: boolean } {
  const ended = (output: string, how: string) => ({ text: `${output}\n\nCommand ${how}`, isError: true });
  // Exit code 1 of grep, diff and test is passed on as a success.
  if (!isError) return data.returnCodeInterpretation ? ended(text, "exited with code 1") : { text, isError };
  const [header = "", code] = EXIT_CODE.exec(text) ?? [];
  const output = text.slice(header.length);
  if (TIMED_OUT.test(output.slice(0, 200))) return ended(output.replace(TIMED_OUT, ""), "timed out after its limit");
  if (data.interrupted === true || INTERRUPTED.test(output.slice(0, 200))) return ended(output, "aborted");
  return code ? ended(output, `exited with code ${code}`) : { text, isError };
}

/** A result in the shape that Pi's tool of the same name would give. */
export function claudeOutcome(result: ClaudeResult): ReturnType<RecordedCall["outcome"]> {
  const { tool, input, data, isError } = result;
  if (isError && REFUSED.test(result.text)) {
    return unjudged("unauthorized", { code: "call-blocked", severity: "error", message: "The call was refused." });
  }
  if (isError && SKIPPED.test(result.text)) {
    return unjudged("failure", { code: "aborted", severity: "error", message: "The call was cancelled." });
  }
  if (isError && /^(?:<tool_use_error>)?Error: No such tool available/.test(result.text)) return invented(tool);
  if (isShell(tool) && !isError && IN_BACKGROUND.test(result.text)) return unjudged("success");

  const whole = withoutNotes(result);
  const found = findCut(tool, input, whole, fieldsOf(data.file));
  let text = found?.text ?? whole;
  if (isError) text = text.replace(/^<tool_use_error>|<\/tool_use_error>$/g, "");
  else if (tool === "read") text = text.replace(/^ {0,6}\d{1,9}[→\t]/gm, "");
  const shaped = isShell(tool) ? asPiShell(text, result) : { text, isError };
  const details = found && { _awareness: { findings: [found.finding] } };
  return {
    result: { content: [{ type: "text", text: shaped.text }], details, isError: shaped.isError },
    cut: found?.cut,
  };
}
