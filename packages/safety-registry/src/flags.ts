import { type Arg, sliceArg } from "./line/arguments.ts";
import type { Rule } from "./rule.ts";
import { code } from "./verdict.ts";

const ROLES = ["flags", "folder", "reads", "spares", "changes", "writes", "runs", "destroys"] as const;

export interface Flag {
  name: string;
  role: (typeof ROLES)[number];
  takes: "" | "=" | "==" | "?" | "+";
}

export type FlagTable = Map<string, Flag>;

export interface Given {
  flag: Flag;
  value: Arg | undefined;
}

/** The state of reading one command's arguments. */
export interface Reading {
  args: Arg[];
  index: number;
  given: Given[];
  operands: Arg[];
  dashes: number;
  /** Why it cannot be called a reader. */
  doubt: string | undefined;
  /** True when an argument may be a flag that cannot be seen. */
  hidden: boolean;
  flagsAsValues: number;
}

export function flagTable(rule: Rule, shared: string): FlagTable {
  const table: FlagTable = new Map();
  for (const role of ROLES) {
    for (const token of `${role === "flags" ? shared : ""} ${rule[role] ?? ""}`.split(/\s+/)) {
      const name = token.length > 2 ? token.replace(/==?$|[?+]$/, "") : token;
      if (name) table.set(name, { name, role, takes: token.slice(name.length) as Flag["takes"] });
    }
  }
  return table;
}

const isHarmless = ({ role }: Flag): boolean =>
  role === "flags" || role === "folder" || role === "reads" || role === "spares";

/** An abbreviation always counts against a command, and for it only where the program is known to take them. */
function abbreviated(name: string, table: FlagTable, rule: Rule): Flag | undefined {
  if (name.length < 3 || !name.startsWith("--")) return undefined;
  const matches: Flag[] = [];
  for (const flag of table.values()) if (flag.name.startsWith(name)) matches.push(flag);
  if (table.has("*")) return matches.find(({ role }) => role === "runs" || role === "destroys");
  return (
    matches.find((flag) => !isHarmless(flag)) ??
    (rule.syntax === "gnu" && matches.length === 1 ? matches[0] : undefined)
  );
}

function take(reading: Reading, flag: Flag, attached: Arg | undefined): void {
  if (flag.takes === "+") {
    takeCommand(reading, flag, attached);
    return;
  }
  let value = attached;
  const wanted = flag.takes === "==" ? 2 : flag.takes === "=" ? 1 : 0;
  for (let count = attached ? 1 : 0; count < wanted; count++) {
    const next = reading.args[++reading.index];
    value ??= next;
    // Some programs take certain flags out in a first pass, which shifts what the others consume.
    if (next && flag.name !== "-e" && /^-[-a-zA-Z]/.test(next.prefix) && ++reading.flagsAsValues > 1) {
      reading.doubt ??= "is given several flags as the values of flags";
    }
    // So does a value that turns out to be no word at all.
    if (next && !next.exact && next.prefix === "") reading.flagsAsValues++;
    if (!next?.many) continue;
    if (next.flaggy || next.prefix.startsWith("-")) hide(reading, next);
    else reading.operands.push(next);
  }
  reading.given.push({ flag, value });
}

function takeCommand(reading: Reading, flag: Flag, attached: Arg | undefined): void {
  reading.given.push({ flag, value: attached ?? reading.args[reading.index + 1] });
  if (attached) reading.doubt ??= `is given a command attached to ${code(flag.name)}`;
  for (let next = reading.args[++reading.index]; next && next.value !== ";"; next = reading.args[++reading.index]) {
    if (!next.exact) hide(reading, next);
  }
}

function hide(reading: Reading, arg: Arg): void {
  reading.hidden = true;
  reading.doubt ??= `is given ${code(arg.value)}, which could expand to a flag`;
}

function unknown(reading: Reading, table: FlagTable, name: string): void {
  if (!table.has("*")) reading.doubt ??= `is given ${code(name)}, which is not known to be harmless`;
}

function readParameter(reading: Reading, arg: Arg, table: FlagTable): void {
  const colon = arg.prefix.indexOf(":");
  const written = (colon < 0 ? arg.value : arg.prefix.slice(0, colon)).toLowerCase();
  const matches = [...table.values()].filter(({ name }) => name.toLowerCase().startsWith(written));
  const flag = matches.length === 1 ? matches[0] : matches.find(({ name }) => name.length === written.length);
  if (flag) take(reading, flag, colon < 0 ? undefined : sliceArg(arg, colon + 1));
  else unknown(reading, table, arg.value);
  // It may be the first of the operands: `-Process:$block`.
  if (flag && !flag.takes && colon >= 0 && !/:\$(?:true|false)$/.test(arg.value))
    reading.operands.push(sliceArg(arg, colon + 1));
}

function readFlag(reading: Reading, arg: Arg, table: FlagTable, rule: Rule): void {
  if (rule.syntax === "cmdlet") {
    readParameter(reading, arg, table);
    return;
  }
  const { prefix, exact } = arg;
  if (exact) {
    const plain = table.get(prefix);
    if (plain) {
      take(reading, plain, undefined);
      return;
    }
  }
  if (arg.many) hide(reading, arg);
  const equals = prefix.indexOf("=");
  const written = equals < 0 ? prefix : prefix.slice(0, equals);
  const name = rule.syntax === "words" && written.startsWith("--") && !table.has(written) ? written.slice(1) : written;
  const long = rule.syntax === "words" || name.startsWith("--");
  const whole =
    (exact || equals >= 0) && (long || equals < 0) ? (table.get(name) ?? abbreviated(name, table, rule)) : undefined;
  if (whole) take(reading, whole, equals < 0 ? undefined : sliceArg(arg, equals + 1));
  else if (table.has("-#") && isNumberFlag(arg)) return;
  else if (long) {
    if (exact || equals >= 0) unknown(reading, table, name);
    else hide(reading, arg);
  } else {
    for (let at = 1; at < prefix.length; at++) {
      const letter = `-${prefix[at]}`;
      const flag = table.get(letter) ?? (/\d/.test(letter) ? table.get("-#") : undefined);
      if (!flag) unknown(reading, table, letter);
      else if (!flag.takes) take(reading, flag, undefined);
      else {
        const last = at + 1 === prefix.length;
        // An empty expansion would make the flag take the next argument instead.
        if (last && !exact && arg.values.some((value) => value.some(({ kind }) => kind === "any"))) hide(reading, arg);
        take(reading, flag, last && exact ? undefined : sliceArg(arg, at + 1));
        return;
      }
    }
    if (!exact) hide(reading, arg);
  }
}

const isNumberFlag = ({ exact, value, prefix, values }: Arg): boolean =>
  exact
    ? /^-\d+$/.test(value)
    : prefix === "-" &&
      values.every((each) => /^-\d+$/.test(each.map((part) => (part.kind === "number" ? "1" : part.value)).join("")));

/** A glob such as `*.ts`, or a word taken from one. */
const hasExtension = ({ wild, values }: Arg): boolean =>
  !wild &&
  values.every(
    (value) =>
      value.every(({ kind, value: text }) => (kind === "glob" || kind === "text") && !text.includes("/")) &&
      value.at(-1)?.kind === "text" &&
      /^[\w.-]*\.[a-z]\w*$/i.test(value.at(-1)?.value ?? ""),
  );

/** Reads arguments to their end or, with `untilOperand`, up to the first operand. */
export function readArguments(reading: Reading, table: FlagTable, rule: Rule, untilOperand: boolean): void {
  let ended = false;
  for (; reading.index < reading.args.length; reading.index++) {
    const arg = reading.args[reading.index] as Arg;
    if (!ended && arg.exact && arg.value === "--") {
      ended = true;
      reading.dashes = reading.operands.length;
    } else if (!ended && arg.prefix !== "" && arg.prefix[0] === "-" && arg.value !== "-")
      readFlag(reading, arg, table, rule);
    else {
      if (!ended && arg.flaggy && !(rule.globs && hasExtension(arg))) hide(reading, arg);
      if (untilOperand) return;
      reading.operands.push(arg);
      ended ||= rule.syntax === "ordered";
    }
  }
}
