import type { SimpleCommand } from "@toolsense/shell-parse";
import { type Arg, argumentsOf } from "./arguments.ts";
import { type Line, upstreamOf } from "./line.ts";

const MAX_FILTERS = 8;

/** The text that a command reads from a here-document or from `echo`. */
export function inputOf(command: SimpleCommand, line: Line): string | undefined {
  const textFor = (from: SimpleCommand | undefined): string | undefined =>
    from?.redirects.findLast(({ operator }) => operator.startsWith("<<"))?.target.value;
  const source = upstreamOf(command, line);
  if (!source || !/^(?:echo|printf|Write-Output)$/.test(source.name)) return textFor(command) ?? textFor(source);
  return source.args.map(({ value }) => value).join(" ");
}

/** `dist`, for a cmdlet after `Get-ChildItem dist | Where-Object …`. */
export function pipedFiles(command: SimpleCommand, line: Line): Arg[] | undefined {
  let source = upstreamOf(command, line);
  for (let left = MAX_FILTERS; source && left > 0 && /^(?:Where|Sort)-Object$/.test(source.name); left--) {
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
