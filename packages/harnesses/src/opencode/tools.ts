import { type FoundCut, type HostCall, hostCall, linesCut, type Said } from "../calls.ts";
import { type Fields, fieldsOf, textOr } from "../fields.ts";

const NAMES = new Map([
  ["glob", "find"],
  ["list", "ls"],
  ["multiedit", "edit"],
  ["apply_patch", "edit"],
]);

const SHELL_NOTE = /\n\n<(?:shell|bash)_metadata>\n([^<]*)<\/(?:shell|bash)_metadata>$/;

export const callOf = (name: string, input: Fields): HostCall => hostCall(NAMES, name, input);

function findCut({ tool, input }: HostCall, text: string, metadata: Fields): FoundCut | undefined {
  if (metadata.truncated !== true) return undefined;
  const { lineStart, lineEnd, totalLines } = fieldsOf(metadata.display);
  // A window that the model chose is no cut.
  if (tool === "read" && input.limit !== undefined) return undefined;
  if (Number(lineEnd) < Number(totalLines))
    return linesCut(text, Number(lineStart) - 1, Number(lineEnd), Number(totalLines));
  const message = `Only the ${tool === "bash" ? "end" : "start"} of the output is shown.`;
  return { text, message, file: textOr(metadata.outputPath, undefined) };
}

/** Reads a finished call's `output` and `metadata`. The text stays whole, since a hook may hand it back. */
export function saidBy(call: HostCall, { output, metadata }: Fields): Said {
  const [text, facts] = [textOr(output, ""), fieldsOf(metadata)];
  const said = { text, cut: findCut(call, text, facts) };
  if (call.action.kind !== "shell") return said;
  const exitCode = Number.parseInt(`${facts.exit}`, 10);
  if (!Number.isNaN(exitCode)) return { ...said, exitCode };
  const note = SHELL_NOTE.exec(text.slice(-1000))?.[1] ?? "";
  if (note !== "") return { ...said, ending: note.includes("timeout") ? "timeout" : "abort" };
  return { ...said, isError: facts.exit === null };
}
