import { type FoundCut, type HostCall, hostCall, linesCut, middleCut, type Said } from "../calls.ts";
import type { Fields } from "../fields.ts";

const NAMES = new Map([
  ["run_shell_command", process.platform === "win32" ? "powershell" : "bash"],
  ["read_file", "read"],
  ["read_many_files", "grep"],
  ["write_file", "write"],
  ["replace", "edit"],
  ["grep_search", "grep"],
  ["search_file_content", "grep"],
  ["glob", "find"],
  ["list_directory", "ls"],
]);

const TAGS = /^<untrusted_context>\n|\n<\/untrusted_context>$/g;
const FOOTERS = /(?:\n(?:Error|Exit Code|Signal|Background PIDs|Process Group PGID): [^\n]*){1,5}$/;
const HEADERS = /^(?:Command: [\s\S]*?\nDirectory: [^\n]*\n)?Output: (?:\(empty\))?/;
const STOPPED = /^Command was (?:(automatically) )?cancelled [^\n]*\n?/;
const TOO_LARGE = /^Output too large\. Showing first [^\n]*?(?:see: ([^\n]*))?\n/;
const OMITTED = /\n\n\.\.\. \[([\d\s,.'’]+) characters omitted\] \.\.\.\n\n/;
const PART_OF_FILE = /^\s*IMPORTANT: The file content has been truncated\.\nStatus: Showing lines (\d+)-(\d+) of (\d+)/;

/** A hook can replace a result only with an error. */
export const RAN =
  "[toolsense] The call ran. Its result follows, and is marked as blocked only because it was changed.";

/** A message without what Gemini CLI and the hooks have added to it. */
export const withoutContext = (text: string): string =>
  text.replace(/<(session|hook)_context>[\s\S]*?<\/\1_context>/g, "").trim();

export const callOf = (name: string, input: Fields): HostCall => hostCall(NAMES, name, input);

export const isInBackground = (text: string): boolean =>
  /^Command (?:is running in|moved to) background/.test(text.replace(TAGS, ""));

function shellEnding(text: string): Said {
  const [stopped, automatically] = STOPPED.exec(text) ?? [];
  if (stopped) return { text: text.slice(stopped.length), ending: automatically ? "timeout" : "abort" };
  const [all = ""] = FOOTERS.exec(text.slice(-1000)) ?? [];
  // Older releases write every footer. In newer ones, a last line that starts with "Error:" is mostly the command's.
  const footers = all.includes("\nSignal: ") ? all : all.replace(/^(?:\nError: [^\n]*)+/, "");
  const code = /\nExit Code: (-?\d+)(?![\s\S]*\nExit Code)/.exec(footers)?.[1];
  const output = text.slice(0, text.length - footers.length).replace(HEADERS, "");
  return /\nSignal: [^(]/.test(footers)
    ? { text: output, isError: true }
    : { text: output, exitCode: Number(code ?? 0) };
}

/** A window that the model chose is no cut. */
function fileCut({ input }: HostCall, text: string): FoundCut | undefined {
  const [, first, last, total] = (PART_OF_FILE.exec(text) ?? []).map(Number);
  const isChosen = (input.end_line ?? input.limit) !== undefined;
  return first && last && total && last < total && !isChosen ? linesCut(text, first - 1, last, total) : undefined;
}

/** Reads the text that the model is sent. */
export function saidBy(call: HostCall, sent: string, isError: boolean): Said {
  const [header = "", file] = TOO_LARGE.exec(sent) ?? [];
  const text = sent.slice(header.length).replace(TAGS, "");
  const said = call.action.kind === "shell" && !isError ? shellEnding(text) : { text, isError };
  const omitted = header && OMITTED.exec(said.text);
  const cut = omitted ? { ...middleCut(said.text, omitted), file } : undefined;
  return { ...said, cut: call.tool === "read" ? fileCut(call, text) : cut };
}
