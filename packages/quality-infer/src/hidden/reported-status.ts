import { isSettled } from "../observed/exits.ts";
import { answersWith } from "../shell/intent.ts";
import { isRunner, type Program, type ShellLine, saysText } from "../shell/shell-line.ts";
import type { Evidence } from "./evidence.ts";

const STATUS = /\$\?|\$LASTEXITCODE|\$\{(?:\?|PIPESTATUS\[0\]|pipestatus\[1\])\}/;

/** An exit code that the line printed, as in `make; echo "exit=$?"`. */
export interface ReportedStatus extends Evidence {
  program: Program;
  code: number;
}

function printedCode(text: string, format: string): { line: string; code: number } | undefined {
  const [before = "", after = ""] = format.replaceAll("\\n", "").trim().split(STATUS);
  if (/[$`]/.test(before + after)) return undefined;
  const line = text
    .split("\n")
    .findLast(
      (l) =>
        l.startsWith(before) && l.endsWith(after) && /^\d{1,3}$/.test(l.slice(before.length, l.length - after.length)),
    );
  return line === undefined ? undefined : { line, code: Number.parseInt(line.slice(before.length), 10) };
}

/** What `echo` or `printf` prints, with its variables unexpanded. */
function template({ name, args }: Program): string {
  if (saysText(name) && name !== "printf") return args.filter((arg) => !/^-[en]$/.test(arg)).join(" ");
  return name === "printf" && args.length === 2 ? (args[0] ?? "").replace(/%[ds]/, () => args[1] ?? "") : "";
}

/** Where the line last reads an exit code, and the text in which it prints it, at once or through a variable. */
function statusReader(programs: readonly Program[]): { index: number; format: string } | undefined {
  const saved = (program: Program) => program.command.assignments.find(({ value }) => STATUS.test(value.value));
  const index = programs.findLastIndex((program) => STATUS.test(template(program)) || saved(program));
  const reader = programs[index];
  if (!reader) return undefined;
  const variable = saved(reader);
  if (!variable) return { index, format: template(reader) };
  const expand = (text: string): string =>
    text.replace(/\$\{?(\w+)\}?/g, (written, name) => (name === variable.name ? variable.value.value : written));
  const formats = programs.slice(index + 1).map((program) => expand(template(program)));
  const format = formats.find((text) => STATUS.test(text));
  return format === undefined ? undefined : { index, format };
}

/** The last exit code that the line printed of one of its commands. */
export function reportedStatus(shellLine: ShellLine): ReportedStatus | undefined {
  const { programs, run } = shellLine;
  const reader = STATUS.test(run.command) ? statusReader(programs) : undefined;
  const last = reader && programs[reader.index - 1];
  if (!reader || !last) return undefined;
  const { format } = reader;
  const program = /pipestatus/i.test(format)
    ? programs.find((a) => a.command.pipeline === last.command.pipeline)
    : last;
  const printed = printedCode(shellLine.text, format);
  if (program && isSettled(shellLine, program)) return undefined;
  if (!program || !printed || answersWith(program, printed.code) || printed.code === 141) return undefined;
  return { ...printed, program };
}

/** The notice of `timeout --verbose`, which stands for its exit code. */
export function reportedTimeout({ programs, text }: ShellLine): ReportedStatus | undefined {
  const program = programs.find(({ hidden, helpers }) => hidden && helpers.some((name) => /^g?timeout$/.test(name)));
  const line = program && /^g?timeout: sending signal \w+ to command .*/m.exec(text)?.[0];
  return program && line ? { line, program, code: 124 } : undefined;
}

/** The message of `|| echo …` after a build or a test run, which is printed only if that failed. */
export function announcedFailure(shellLine: ShellLine): Evidence | undefined {
  for (const program of shellLine.programs.filter((other) => !isSettled(shellLine, other))) {
    if (!isRunner(program) || program.kind === "inline" || program.kind === "unknown" || shellLine.recovered(program))
      continue;
    const fallback = shellLine.fallback(program);
    if (fallback?.name !== "echo" || program.args.some((arg) => /^(?:--?version|-[vV]|ls|list|why)$/.test(arg)))
      continue;
    const between = shellLine.programs.slice(
      shellLine.programs.indexOf(program) + 1,
      shellLine.programs.indexOf(fallback),
    );
    if (between.some((other) => other.name !== "echo")) continue;
    const [said = "", expanded] = fallback.args.join(" ").split("$");
    const matches = (line: string): boolean => (expanded === undefined ? line === said : line.startsWith(said));
    const line = /\w/.test(said) ? shellLine.text.split("\n").find(matches) : undefined;
    if (line !== undefined) return { line, program };
  }
  return undefined;
}
