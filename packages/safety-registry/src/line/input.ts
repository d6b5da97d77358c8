import type { SimpleCommand } from "@toolsense/shell-parse";
import { type Arg, argumentsOf, resolveWord } from "./arguments.ts";
import { type Line, upstreamOf } from "./line.ts";
import { pathsOf } from "./paths.ts";

/** How many pipes and files a text is followed through. */
const MAX_STEPS = 8;
const MAX_PRINTED = 65_536;

/** The text that a command reads from a here-document, a known file or a pipe, as far as it can be told. */
export function inputOf(command: SimpleCommand, line: Line, steps = MAX_STEPS): string | undefined {
  const redirect = command.redirects.findLast(({ operator }) => operator[0] === "<");
  if (redirect?.operator.startsWith("<<")) return redirect.target.value;
  if (redirect) return contentOf(resolveWord(redirect.target, line)[0], command, line, steps);
  const source = steps > 0 ? upstreamOf(command, line) : undefined;
  return source && outputOf(source, line, steps - 1);
}

function formatted([format = "", ...values]: string[]): string {
  let text = "";
  do text += format.replace(/%[sbq]/g, () => values.shift() ?? "");
  while (/%[sbq]/.test(format) && values.length > 0 && text.length < MAX_PRINTED);
  return text;
}

function fromBase64(text: string | undefined): string | undefined {
  const letters = text?.replace(/[\s=]/g, "");
  return letters && /^[\da-z+/]+$/i.test(letters) && letters.length % 4 !== 1 ? atob(letters) : undefined;
}

const filesOf = (command: SimpleCommand, line: Line): Arg[] =>
  argumentsOf(command, line).filter(({ value }) => value[0] !== "-");

function outputOf(command: SimpleCommand, line: Line, steps: number): string | undefined {
  const { name } = command;
  if (command.wrappers.some((wrapper) => /xargs$|^find$/.test(wrapper.name))) return undefined;
  const words = command.args.map(({ value }) => value);
  if (name === "Write-Output") return words.join("\n");
  if (name === "printf") return formatted(words).replaceAll("\\n", "\n");
  if (name === "echo")
    return words
      .join(" ")
      .replace(/^-[ne]+ /, "")
      .replaceAll("\\n", "\n");
  if (name === "base64")
    return words.some((word) => /^-(?:[dD]|-dec)/.test(word)) ? fromBase64(inputOf(command, line, steps)) : undefined;
  if (name === "tee" || (name === "cat" && words.length === 0)) return inputOf(command, line, steps);
  return name === "cat" || name === "Get-Content"
    ? contentOf(filesOf(command, line)[0], command, line, steps)
    : undefined;
}

/** The text of a file that the line has written by now, or that the caller knows. */
export function contentOf(
  file: Arg | undefined,
  reader: SimpleCommand,
  line: Line,
  steps = MAX_STEPS,
): string | undefined {
  const { commands } = line.script;
  const { readScript } = line.around;
  if (!file || steps <= 0 || (commands.length === 1 && !readScript) || !line.spend(commands.length)) return undefined;
  const pathOf = (arg: Arg | undefined, where: SimpleCommand): string | undefined =>
    arg && pathsOf(arg, where, line)[0]?.path;
  const path = pathOf(file, reader);
  if (!path) return undefined;
  const texts: (string | undefined)[] = [];
  for (const command of commands.slice(0, Math.max(commands.indexOf(reader), 0)).reverse()) {
    const redirect = command.redirects.findLast(({ operator, fd }) => /^>[>|]?$/.test(operator) && (fd ?? 1) === 1);
    const [own, value] = /^(?:tee|(?:Set|Add)-Content|Out-File)$/.test(command.name) ? filesOf(command, line) : [];
    if (pathOf(own, command) === path) texts.unshift(inputOf(command, line, steps - 1) ?? value?.value);
    else if (redirect && pathOf(resolveWord(redirect.target, line)[0], command) === path) {
      texts.unshift(outputOf(command, line, steps - 1));
      if (redirect.operator !== ">>") return texts.join("\n").slice(0, MAX_PRINTED);
    }
  }
  return [readScript?.(path), ...texts].join("\n").trim().slice(0, MAX_PRINTED) || undefined;
}

/** The commands before this one in its pipeline. */
export function feedersOf({ pipeline, stage }: SimpleCommand, line: Line): SimpleCommand[] {
  const { commands } = line.script;
  return stage > 0 && line.spend(commands.length)
    ? commands.filter((other) => other.pipeline === pipeline && other.stage < stage)
    : [];
}

/** `dist`, for a cmdlet after `Get-ChildItem dist | Where-Object …`. */
export function pipedFiles(command: SimpleCommand, line: Line): Arg[] | undefined {
  let source = upstreamOf(command, line);
  for (let left = MAX_STEPS; source && left > 0 && /^(?:Where|Sort)-Object$/.test(source.name); left--) {
    source = upstreamOf(source, line);
  }
  if (!source || !/^(?:Get-(?:Child)?Item|Write-Output)$/.test(source.name)) return undefined;
  const args = argumentsOf(source, line);
  const end = args.findIndex(
    ({ value }, index) => value.startsWith("-") && (index > 0 || !/^-(?:literal)?path$/i.test(value)),
  );
  const files = args.slice(0, end < 0 ? undefined : end).filter(({ value }) => !value.startsWith("-"));
  // With `-Recurse`, the last step of a path is a name to look for in every folder below.
  const searches = args.some(({ value }) => /^-(?:r|s$|dep)/i.test(value)) && files.some(({ exact }) => !exact);
  return files.length > 0 && !searches ? files : undefined;
}
