import { type Program, ShellLine, saysText } from "./shell-line.ts";

/** The line that a command such as `echo "--- tests ---"` prints between the outputs of others. */
function heading({ name, args, command }: Program): string | undefined {
  if (!saysText(name) || command.redirects.length > 0 || !command.args.every(({ literal }) => literal))
    return undefined;
  if (command.exit === "pipe" || command.exit === "substitution") return undefined;
  const words = args.filter((arg) => !/^-[en]$/.test(arg));
  return words.join(" ").replaceAll("\\n", "").trim() || undefined;
}

/** The line cut at the headings that it prints, each part with its own commands and output. Empty if it has none. */
export function sectionsOf(shellLine: ShellLine): ShellLine[] {
  const headings = shellLine.programs.map(heading);
  if (shellLine.programs.length < 3 || !headings.some(Boolean)) return [];
  const lines = shellLine.text.split("\n").map((line) => line.trimEnd());
  const count = (among: readonly unknown[], text: string): number => among.filter((other) => other === text).length;
  const sections: ShellLine[] = [];
  let [firstProgram, firstLine] = [0, 0];
  const close = (program: number, line: number): void => {
    const text = `${lines.slice(firstLine, line).join("\n")}\n`;
    sections.push(new ShellLine(shellLine.run, { programs: shellLine.programs.slice(firstProgram, program), text }));
    [firstProgram, firstLine] = [program + 1, line + 1];
  };
  for (const [program, text] of headings.entries()) {
    // A heading that stands more often than the line prints it could be anywhere.
    const line = text && count(lines, text) === count(headings, text) ? lines.indexOf(text, firstLine) : -1;
    if (line >= 0) close(program, line);
  }
  if (sections.length > 0) close(shellLine.programs.length, lines.length);
  return sections;
}

/** The smallest part of the line that holds this command's output. */
export const sectionOf = (shellLine: ShellLine, program: Program): ShellLine =>
  sectionsOf(shellLine).find(({ programs }) => programs.includes(program)) ?? shellLine;
