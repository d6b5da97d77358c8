import { stripEscapes } from "@toolsense/support/text";
import { lazy } from "@toolsense/support/values";
import { commandNotFound, nameFollows, noSuchFile, notFound, notRecognized } from "./phrases.ts";

/** Of longer output, this many characters at each end are searched. */
const MAX_SCANNED_END = 262_144;
/** A longer line is not a shell's message. This bound also keeps every pattern's cost per line constant. */
const MAX_LINE_LENGTH = 600;
/** How many different suspect lines are examined. */
const MAX_SUSPECT_LINES = 500;
/** How much text before and after a line serves as its context. */
const CONTEXT_LENGTH = 4_000;
const MAX_EVIDENCE_LENGTH = 200;

/** A line of output that may report something missing. Colours are removed. */
export interface Line {
  text: string;
  before(): string;
  after(): string;
}

/** Every message holds one of these. Each starts at a colon, a quote or a rare capital, which are quick to skip to. */
const trigger = lazy(() => {
  const afterColon = [commandNotFound(), notFound(), noSuchFile(), nameFollows()].join("|");
  const others = `executable file not found|no such (?:sub)?command|Failed to spawn|error=2|Exec failed|target not found
    linker |could not find |snap "|attribute '|flake '|Unable to find a match|Unable to locate package|Package '|unable to find utility|'cargo-`.replace(
    /\n\s*/g,
    "|",
  );
  return new RegExp(
    [
      `: (?:${afterColon}|${others})`,
      `：(?:${commandNotFound()})`,
      `['"\`»”] ?(?:${notRecognized()}|not found|is not in this registry)`,
      "ENOENT|\\(127\\): \\[|Could not find \\w+ using|'\\. No such file|\\[Errno 2\\]|[Cc]ommand not found: |--help.{1,12}$|(?:^| )E: |\\(no such package|Python was not found|locate a Java Runtime",
      "No (?:match(?:ing distribution)? |package |available formula|formulae or casks|provider of)",
    ].join("|"),
    "gm",
  );
});

const withoutColours = (text: string): string => stripEscapes(text).replace(/\r(?=\n|$)|^\ufeff/g, "");

function bounded(output: string): string {
  if (output.length <= 2 * MAX_SCANNED_END) return output;
  const [head, tail] = [output.slice(0, MAX_SCANNED_END), output.slice(-MAX_SCANNED_END)];
  return head.slice(0, head.lastIndexOf("\n") + 1) + tail.slice(tail.indexOf("\n") + 1 || tail.length);
}

function lineBetween(text: string, start: number, end: number): Line {
  const raw = withoutColours(text.slice(start, end)).trimEnd();
  return {
    text: raw.slice(raw.lastIndexOf("\r") + 1),
    before: lazy(() => withoutColours(text.slice(Math.max(0, start - CONTEXT_LENGTH), start))),
    after: lazy(() => withoutColours(text.slice(end, end + CONTEXT_LENGTH))),
  };
}

/** The lines worth a closer look, each once, found in one pass. With `last`, the final line is always one of them. */
export function suspectLines(output: string, { last }: { last: boolean }): Line[] {
  const text = bounded(output);
  const pattern = trigger();
  pattern.lastIndex = 0;
  let match = pattern.exec(text);
  if (!match && !last) return [];

  const lines = new Map<string, Line>();
  const add = (position: number): number => {
    const start = text.lastIndexOf("\n", position) + 1;
    const newline = text.indexOf("\n", position);
    const end = newline < 0 ? text.length : newline;
    const key = end - start <= MAX_LINE_LENGTH ? text.slice(start, end) : "";
    if (key !== "" && !lines.has(key)) lines.set(key, lineBetween(text, start, end));
    return end;
  };
  for (; match && lines.size < MAX_SUSPECT_LINES; match = pattern.exec(text)) pattern.lastIndex = add(match.index) + 1;
  if (last) add(text.replace(/\n\nCommand exited with code \d+$/, "").trimEnd().length - 1);
  return [...lines.values()];
}

/** The line as it may be quoted: bounded, and with nothing that a terminal would act on. */
export function evidenceOf({ text }: Line): string {
  const plain = [...text.replace(/[\p{Cc}\p{Cf}\p{Cs}\u2028\u2029]/gu, " ").trim()];
  return plain.length > MAX_EVIDENCE_LENGTH ? `…${plain.slice(1 - MAX_EVIDENCE_LENGTH).join("")}` : plain.join("");
}
