/** Pi's footers are one line each; the longest holds a path. */
const FOOTER_CHARS = 1_200;
const STATUS_FOOTER =
  /(?:^|\n\n)Command (?:exited with code (-?\d+)|(timed out) after [^\n]+|(aborted)|terminated without an exit code)$/;
const CUT_FOOTER =
  /\n\n\[Showing (?:lines \d+-\d+ of \d+|last [\d.]+\w+ of line \d+)[^\n]*(?:F|f)ull output: ([^\n]*)\]$/;

/** The lines with which Pi's shell tools end a result, and what they say. */
export interface PiFooters {
  /** "Command exited with code 3", with the blank line before it, or empty. */
  status: string;
  /** "[Showing lines 5-2004 of 2004. Full output: …]", likewise. It stands before the status. */
  cut: string;
  exitCode: number | undefined;
  ending: "exit" | "timeout" | "abort";
  fullOutputFile: string | undefined;
}

/** Only a failed call has a status footer. In any other, the same words are the command's own output. */
export function piFooters(text: string, isError: boolean): PiFooters {
  const [status = "", code, timedOut, aborted] = (isError && STATUS_FOOTER.exec(text.slice(-FOOTER_CHARS))) || [];
  const body = text.slice(0, text.length - status.length);
  const [cut = "", fullOutputFile] = (body.endsWith("]") && CUT_FOOTER.exec(body.slice(-FOOTER_CHARS))) || [];
  const ending = timedOut ? "timeout" : aborted || (isError && text === "Operation aborted") ? "abort" : "exit";
  return { status, cut, exitCode: code ? Number(code) : undefined, ending, fullOutputFile };
}
