import { quoteWord } from "@toolsense/shell-parse";
import { type FoundCut, grouped, type HostCall, hostCall, type Returned, returned } from "../calls.ts";
import { type Fields, fieldsOf, textIn, textOr } from "../fields.ts";

/** Hooks call every shell tool Bash. */
const NAMES = new Map([
  ...["Bash", "exec_command", "shell", "shell_command"].map((name) => [name, "bash"] as const),
  ["apply_patch", "edit"],
]);

const CUT_HEADER =
  /^(?:Warning: truncated output \(original token count: \d+\)\n)?(?:(?:Total output lines: \d+|\.\.\. \d+ bytes omitted \.\.\.)\n\n)?/;
const CUT_MARK = /…(\d+) (tokens|chars) truncated…|\n\[\.\.\. omitted (\d+) of \d+ (lines) \.\.\.\]\n/;

/** The line of `bash -lc LINE`, or else the words as a line. */
function lineOf(words: unknown[]): string {
  const [, flag, line] = words;
  const isLine = words.length === 3 && /^-(?:l?c|Command)$/.test(textOr(flag, ""));
  return isLine ? textOr(line, "") : words.map((word) => quoteWord(textOr(word, ""))).join(" ");
}

export function callOf(name: string, input: Fields): HostCall {
  const call = hostCall(NAMES, name, input);
  const given = input.cmd ?? input.command;
  const command = Array.isArray(given) ? lineOf(given) : given;
  return call.tool === "bash" && typeof command === "string"
    ? { ...call, action: { kind: "shell", command, dialect: "posix" } }
    : call;
}

/** Codex cuts the middle, mostly under a header. Without one, a mark elsewhere is the command's own output. */
export function findCut(output: string): FoundCut | undefined {
  const [header = ""] = CUT_HEADER.exec(output) ?? [];
  const text = output.slice(header.length);
  const mark = CUT_MARK.exec(text);
  if (!mark || (header === "" && (text.length < 2000 || Math.abs(mark.index / text.length - 0.5) > 0.1)))
    return undefined;
  const unit = (mark[2] ?? mark[4])?.replace("chars", "characters");
  return { text, message: `${grouped(Number(mark[1] ?? mark[3]))} ${unit} are missing from the middle.` };
}

export function mcpResult(given: unknown): Returned {
  const { content, structuredContent, isError } = fieldsOf(given);
  const { result, context } = returned({ text: textIn(content), isError: isError === true });
  return { result: { ...result, structuredContent }, context };
}
