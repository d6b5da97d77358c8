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

const unescaped = (text: string): string =>
  text.replace(/\\(?:n|x([\da-f]{2})|0?([0-7]{3}))/gi, (_, hex?: string, octal?: string) =>
    String.fromCharCode(hex ? Number.parseInt(hex, 16) : Number.parseInt(octal ?? "12", 8)),
  );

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
  if (name === "printf") return unescaped(formatted(words));
  if (name === "echo") return unescaped(words.join(" ").replace(/^-[ne]+ /, ""));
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
export function feedersOf({ pipeline, stage }: SimpleCommand, line: Line): { name: string; args: Arg[] }[] {
  const { commands } = line.script;
  if (stage === 0 || !line.spend(commands.length)) return [];
  const before = commands.filter((other) => other.pipeline === pipeline && other.stage < stage);
  return before
    .filter(({ args }) => line.spend(args.length))
    .map((command) => ({ name: command.name, args: argumentsOf(command, line) }));
}
