// What Codex's tools tell the model, as its transcripts keep it.
import type { Said } from "../calls.ts";
import { fieldsOf, parseFields, textOr } from "../fields.ts";
import { findCut } from "./tools.ts";

const HEADER =
  /^(?:(?:Chunk ID|Wall time|Process|Exit code|Original token count|Total output lines|Script)\b[^\n]*\n)+Output:\n?/;
const EXIT_CODE = /^(?:Process exited with code|Exit code:) (-?\d+)$/m;
const GOES_ON = /^(?:Process|Script) running with (session ID \S+|cell ID \S+)$/m;
const STRING = /"(?:[^"\\\n]|\\.)*"/.source;
const COMMAND = new RegExp(`\\btools\\.exec_command\\(\\{\\s*"?cmd"?:\\s*(${STRING})\\s*[,}]`, "g");

export interface Output extends Said {
  /** It is still running, and a later call polls it by this name. */
  goesOn: string | undefined;
}

/** `isShell`: a text without the header of a result is then the reason why the command did not run. */
export function readOutput(sent: string, isShell: boolean): Output {
  const [header = ""] = HEADER.exec(sent) ?? [];
  const body = sent.slice(header.length);
  // Older releases answer in JSON, and a script may print a command's whole result.
  const json = header === "" || header.startsWith("Script") ? parseFields(body) : undefined;
  const given = json?.exit_code ?? fieldsOf(json?.metadata).exit_code;
  const text = typeof given === "number" ? textOr(json?.output, body) : body;
  const code = EXIT_CODE.exec(header)?.[1] ?? given;
  const exitCode = code === undefined || code === null ? undefined : Number(code);
  const isTimeout = exitCode === 124 && text.startsWith("command timed out after");
  return {
    text,
    exitCode,
    ending: isTimeout ? "timeout" : /^(?:Wall time.*\n)?aborted(?: by user|$)/.test(sent) ? "abort" : "exit",
    isError: header.startsWith("Script failed") || (isShell && header === "" && exitCode === undefined),
    cut: findCut(text),
    goesOn: GOES_ON.exec(header)?.[1],
  };
}

/** The commands that a script of code mode gives as plain strings. */
export const commandsIn = (script: string): string[] =>
  [...script.matchAll(COMMAND)].flatMap(([, literal]) => textOr(parseFields(`{"cmd":${literal}}`)?.cmd, []));
