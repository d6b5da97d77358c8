import type { SimpleCommand, Word } from "@toolsense/shell-parse";
import { expandBraces } from "./braces.ts";
import { bindingsOf, type Line, type Segment, upstreamOf, type Value } from "./line.ts";
import { shapeOf } from "./output-shape.ts";
import { valuesOf } from "./values.ts";

/** An argument as the program gets it, as far as that can be known. */
export interface Arg {
  /** Its text; unless `exact`, with the unknown stretches as written. */
  value: string;
  exact: boolean;
  /** It came through an expansion, so the parser has not seen it. */
  expanded: boolean;
  /** The text that it is known to start with. */
  prefix: string;
  /** It may be a flag that cannot be seen. */
  flaggy: boolean;
  /** It may be no argument, or several. */
  many: boolean;
  /** It may be any arguments at all. */
  wild: boolean;
  /** Unless `exact`, what it may be. */
  values: Value[];
}

const NO_VALUES: Value[] = [];

export const exactArg = (value: string): Arg => ({
  value,
  exact: true,
  expanded: false,
  prefix: value,
  flaggy: false,
  many: false,
  wild: false,
  values: NO_VALUES,
});

/** The argument without its first characters, which must lie within its prefix. */
export function sliceArg(arg: Arg, start: number): Arg {
  if (arg.exact) return exactArg(arg.value.slice(start));
  const values = arg.values.map((value) => {
    let left = start;
    return value.flatMap((segment): Segment[] => {
      const cut = Math.min(left, segment.value.length);
      left -= cut;
      return cut > 0 && cut === segment.value.length ? [] : [{ ...segment, value: segment.value.slice(cut) }];
    });
  });
  return { ...arg, value: arg.value.slice(start), prefix: arg.prefix.slice(start), values };
}

/** A Windows path with forward slashes. */
export function withSlashes(arg: Arg): Arg {
  if (!arg.value.includes("\\") && arg.exact) return arg;
  const turned = (text: string): string => text.replaceAll("\\", "/");
  const values = arg.values.map((value) => value.map((segment) => ({ ...segment, value: turned(segment.value) })));
  return { ...arg, value: turned(arg.value), prefix: turned(arg.prefix), values };
}

/** The path `name` in a folder, or `name` itself without one. */
export function inside(folder: Arg | undefined, name: Arg): Arg {
  if (!folder) return name;
  const value = `${folder.value}/${name.value}`;
  return folder.exact && name.exact ? exactArg(value) : { ...exactArg(value), exact: false };
}

/** Every text that the argument may be, with `1` for each number; nothing if another part of it is unknown. */
export function textsOf(arg: Arg): string[] | undefined {
  if (arg.exact) return [arg.value];
  const known = arg.values.every((value) => value.every(({ kind }) => kind === "text" || kind === "number"));
  if (!known || arg.many) return undefined;
  return arg.values.map((value) => value.map((segment) => (segment.kind === "text" ? segment.value : "1")).join(""));
}

export const textOf = (value: Value): string => value.map((segment) => segment.value).join("");

function prefixOf(value: Value): string {
  const end = value.findIndex(({ kind }) => kind !== "text");
  return textOf(end < 0 ? value : value.slice(0, end));
}

/** Splits and globs the text that unquoted variables gave. */
function fieldsOf(value: Value, line: Line): Value[] {
  if (!value.some(({ loose, kind }) => loose && kind !== "glob")) return [value];
  if (bindingsOf("IFS", line).some(({ command }) => command?.name !== "read")) {
    return [[{ kind: "any", value: textOf(value), loose: true }]];
  }
  const fields: Value[] = [[]];
  for (const segment of value) {
    if (!segment.loose || segment.kind !== "text") {
      fields.at(-1)?.push(segment);
      continue;
    }
    for (const [index, text] of segment.value.split(/[ \t\n]+/).entries()) {
      if (index > 0) fields.push([]);
      const at = text.search(/[*?[]|[+@!]\(/);
      if (text && at !== 0)
        fields.at(-1)?.push({ kind: "text", value: at < 0 ? text : text.slice(0, at), loose: false });
      if (at >= 0) fields.at(-1)?.push({ kind: "glob", value: text.slice(at), loose: true });
    }
  }
  return fields.filter((field) => field.length > 0);
}

function toArg(values: Value[], written: string, uneven: boolean): Arg {
  const [first = []] = values;
  if (values.length === 1 && !uneven && first.every(({ kind }) => kind === "text"))
    return { ...exactArg(textOf(first)), expanded: true };
  let prefix = prefixOf(first);
  let wild = false;
  let many = uneven;
  let dashed = false;
  for (const value of values) {
    const own = prefixOf(value);
    let same = 0;
    while (same < prefix.length && prefix[same] === own[same]) same++;
    prefix = prefix.slice(0, same);
    // A name, file or number may turn out empty, and leave what follows it in front.
    const start = value.find(
      ({ kind, value: text }) => text !== "" && kind !== "name" && kind !== "file" && kind !== "number",
    );
    const open = start?.kind === "any" || (start?.kind === "glob" && /^[*?[+@!-]/.test(start.value));
    dashed ||= open || (start?.kind === "text" && start.value.startsWith("-"));
    wild ||= value.some(({ kind, loose }) => loose && (kind === "any" || kind === "file"));
    many ||= value.some(({ kind, loose }) => loose && kind === "glob");
  }
  const value = values.length === 1 ? textOf(first) : written;
  return {
    value,
    exact: false,
    expanded: true,
    prefix,
    flaggy: wild || (dashed && prefix === ""),
    many: many || wild,
    wild,
    values,
  };
}

/** The arguments that a word becomes. */
export function resolveWord(word: Word, line: Line): Arg[] {
  if (word.literal) return [exactArg(word.value)];
  return expandBraces(word).flatMap(({ pieces = [], value: written }) => {
    const options = valuesOf(pieces, line).map((value) => fieldsOf(value, line));
    const [only] = options;
    if (only && options.length === 1 && !word.several) return only.map((field) => toArg([field], written, false));
    const uneven = word.several || options.some((fields) => fields.length !== 1) || written.includes("[@]");
    return [toArg(options.flat(), written, uneven)];
  });
}

/** What `xargs` passes is known only when it takes whole lines from a command whose output is known. */
function inputOf(command: SimpleCommand, line: Line): Segment {
  const [xargs, another] = command.wrappers.filter(({ name }) => name.endsWith("xargs"));
  const has = (flag: RegExp): boolean => xargs?.args.some(({ value }) => flag.test(value)) === true;
  const plain =
    xargs && !another && !has(/^-[^-I]*[ad]|^--(?:arg|del)/) && !command.wrappers.some(({ script }) => script);
  const kind = plain ? shapeOf(upstreamOf(command, line), line) : "any";
  return { kind: kind === "temp" ? "name" : kind, value: "…", loose: !has(/^-[rt]*[0Ii]|^--(?:null|replace)/) };
}

export function argumentsOf(command: SimpleCommand, line: Line): Arg[] {
  // Not `map`: the engine changes the kind of array that it gives once it is hot, and then recompiles every reader.
  const args: Arg[] = [];
  for (let index = 0; index < command.args.length; index++) {
    const word = command.args[index] as Word;
    if (word.literal) args.push(exactArg(word.value));
    else if (word.pieces?.length === 1 && word.pieces[0]?.kind === "input") {
      const fromFind = word.pieces[0].from === "find";
      const kind = fromFind ? "file" : inputOf(command, line).kind;
      const many = fromFind || command.moreArgs === true;
      args.push(toArg([[{ kind, value: word.value, loose: false }]], word.value, many));
    } else for (const arg of resolveWord(word, line)) args.push(arg);
  }
  if (command.moreArgs) args.push(toArg([[inputOf(command, line)]], "…", true));
  return args;
}
