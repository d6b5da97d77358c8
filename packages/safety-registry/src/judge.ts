import { invocationOf, programName, runsElsewhere, type SimpleCommand } from "@toolsense/shell-parse";
import { decide } from "./decide.ts";
import { type Given, type Reading, readArguments } from "./flags.ts";
import type { Arg } from "./line/arguments.ts";
import { contentOf, feedersOf, inputOf } from "./line/input.ts";
import type { Line } from "./line/line.ts";
import { folderOf } from "./line/paths.ts";
import { type PreparedRule, programNamed, subcommandOf } from "./prepared-rule.ts";
import { ANY, type Call, type Rule } from "./rule.ts";
import { findRule } from "./rules/index.ts";
import { respelled, withScripts } from "./scripts.ts";
import type { Branches, ClassifiedPart } from "./types.ts";
import { code, type Verdict, verdict } from "./verdict.ts";

/** How many of a runner's first arguments may be where its inner command starts. */
const MAX_RUNNER_ARGS = 24;
/** How many words of that inner command are looked at. */
const MAX_INNER_ARGS = 64;

const isReader = (program: string): boolean => findRule(program) === ANY;

const asksForInfo = (rule: Rule, { value, exact }: Arg): boolean =>
  exact &&
  rule.info !== false &&
  (value === "--version" ||
    (value === "--help" && rule.helps !== false) ||
    (value.startsWith("-") && ` ${rule.info} `.includes(` ${value} `) && !value.includes(" ")));

const isHelp = (program: string, arg: Arg | undefined): boolean =>
  arg?.value === "--help" || (arg?.value === "-help" && (program === "terraform" || program === "tofu"));

/** Reads the arguments up to the last subcommand. A verdict comes back when that settles the matter. */
function descend(top: PreparedRule, reading: Reading): PreparedRule | Verdict {
  const { args } = reading;
  const root = top.rule;
  let node = top;
  for (let { subRules } = node; subRules; subRules = node.subRules) {
    readArguments(reading, node.table, node.rule, true);
    if (reading.doubt) {
      // An unknown flag may have taken the next word; a later one may still show a destructive subcommand.
      const known = subRules;
      const at = args.findIndex((arg, index) => index >= reading.index && known.has(arg.value));
      if (at >= 0) reading.index = at;
    }
    if (reading.index >= args.length) break;
    const word = args[reading.index] as Arg;
    const { path } = node;
    const named = word.exact && word.value !== "*" ? subcommandOf(node, word.value) : undefined;
    const next = named ?? subcommandOf(node, "*");
    const asksHelp = root.helps && args.length === reading.index + 2 && isHelp(top.path, args[reading.index + 1]);
    if (asksHelp && !reading.doubt && reading.given.length === 0 && word.exact && (named || path !== top.path)) {
      return verdict("read", `${code(`${path} ${word.value} ${args.at(-1)?.value}`)} only prints help`);
    }
    if (!next) return verdict("run", `\`${path}\` has no rule for the subcommand ${code(word.value)}`);
    if (!word.exact) reading.doubt ??= `is given ${code(word.value)}, which could be any subcommand`;
    if (reading.dashes >= 0) reading.doubt ??= "has `--` before its subcommand";
    if (reading.operands.length > 0) reading.doubt ??= "is given a value that could expand to a subcommand";
    reading.dashes = -1;
    node = next;
    if (named) reading.index++;
  }
  return node;
}

function screen({ flag, accepts, doubt }: NonNullable<Rule["screen"]>, given: Given[]): string | undefined {
  for (const each of given) if (each.value && each.flag.name === flag && !accepts(each.value)) return doubt;
  return undefined;
}

/** Applies a program's rule to its arguments. With `carried`, whatever it runs in turn is taken to be destructive. */
export function judge(top: PreparedRule, args: Arg[], command: SimpleCommand, line: Line, carried = false): Verdict {
  const root = top.rule;
  if (args.length === 1 && asksForInfo(root, args[0] as Arg)) {
    return verdict("read", `\`${top.path} ${args[0]?.value}\` only prints information`);
  }
  const reading: Reading = {
    args,
    index: 0,
    given: [],
    operands: [],
    dashes: -1,
    doubt: undefined,
    hidden: false,
    flagsAsValues: 0,
  };
  const node = descend(top, reading);
  if ("effect" in node) return node;
  const { rule, path } = node;
  const start = reading.index;
  const doubtedEarly = reading.doubt !== undefined;
  if (rule.syntax !== "own") readArguments(reading, node.table, rule, false);
  const screened = root.screen && screen(root.screen, reading.given);
  if (screened) reading.doubt = screened;
  const call = rule.check || rule.opens ? callOf(reading, start, command, line) : undefined;
  let found = decide(node, reading, call && rule.check?.(call));
  if (doubtedEarly || screened) found.form = undefined;
  if (call && rule.opens && found.effect !== "read" && found.effect !== "destroy")
    found = withScripts(found, rule.opens(call));
  if (!rule.carries || found.effect === "destroy") return found;
  if (carried) return verdict("destroy", "");
  const rest = args.slice(start);
  const launched = doubtedEarly || reading.given.length > 0 ? undefined : launchedHere(rest, command, line);
  if (launched) return withScripts(found, [{ name: "", text: launched, language: "posix" }]);
  const loss = carriedLoss(rest, command, line);
  return loss ? verdict("destroy", `through \`${path}\`, ${loss}`) : found;
}

/** The lists of flags that rules ask about, split once. */
const flagSets = new Map<string, Set<string>>();

function setOf(flags: string): Set<string> {
  let names = flagSets.get(flags);
  if (!names) {
    names = new Set(flags.split(" "));
    flagSets.set(flags, names);
  }
  return names;
}

function callOf({ args, given, operands, dashes }: Reading, start: number, command: SimpleCommand, line: Line): Call {
  return {
    args: start === 0 ? args : args.slice(start),
    operands,
    dashes,
    has: (flags) => given.some(({ flag }) => setOf(flags).has(flag.name)),
    values: (flags) => given.flatMap(({ flag, value }) => (value && setOf(flags).has(flag.name) ? [value] : [])),
    input: () => inputOf(command, line),
    lossIn: line.lossIn,
    feeders: () => feedersOf(command, line),
    content: (file) => contentOf(file, command, line),
    branches: () => branchesAt(command, line),
    isReader,
  };
}

/** What the caller says of the branches holds only in its folder, and the current one only until the line changes it. */
function branchesAt(command: SimpleCommand, line: Line): Branches {
  const { path, kind } = folderOf(command, line);
  if (path !== "." || kind !== "literal" || command.args[0]?.value !== "push" || command.assignments.length > 0)
    return {};
  const switches = ({ name, args }: SimpleCommand): boolean =>
    /^(?:git|gh)$/.test(name) && args.some(({ value }) => /^(?:checkout|switch|branch)$/.test(value));
  const known = line.around.readBranches?.() ?? {};
  return line.script.commands.some(switches) ? { default: known.default } : known;
}

/** Saves parsing a carried command again. A program with subcommands is no wrapper, so its own rule can tell. */
function mayLose(program: PreparedRule, args: Arg[], command: SimpleCommand, line: Line): boolean {
  if (!program.subRules) return !program.anyArguments;
  const { effect, writes, scripts } = judge(program, args, command, line, true);
  return effect === "destroy" || writes.length > 0 || scripts !== undefined;
}

/** The command after `npx` or `uv run`, when no option can send it to another folder. */
function launchedHere(args: Arg[], command: SimpleCommand, line: Line): string | undefined {
  const [first, ...rest] = /^(?:-y|--yes|--)$/.test(args[0]?.value ?? "") ? args.slice(1) : args;
  const program = programName(first?.value ?? "");
  if (!programNamed(program) || invocationOf(command).launchers.length === 0) return undefined;
  return respelled(program, rest, inputOf(command, line));
}

const isInTmp = ({ loses }: ClassifiedPart): boolean =>
  loses?.every(({ path, kind }) => kind !== "unknown" && /^(?:\/var)?\/tmp\/[\w-][^$]*$/.test(path)) === true;

/** A runner's own options are not known, so each early word that is a program, or holds shell text, is tried. */
function carriedLoss(args: Arg[], command: SimpleCommand, line: Line): string | undefined {
  // Another machine's /tmp holds nothing of the user's, unless a folder is mounted or moved there.
  const isExcused = (part: ClassifiedPart): boolean =>
    isInTmp(part) &&
    runsElsewhere(invocationOf(command)) !== undefined &&
    !args.some(({ value }) => /^-v|^--(?:volume|mount)|\bmv\b/.test(value));
  const lossIn = (source: string): string | undefined =>
    line.lossIn(source, undefined, isExcused)?.replaceAll("$unknown", "");
  const dashes = args.findIndex(({ value }) => value === "--");
  for (let index = 0; index < args.length && index < MAX_RUNNER_ARGS; index++) {
    const { value } = args[index] as Arg;
    const inText = /\s/.test(value) ? lossIn(value.replace(/^--[\w-]+=/, "")) : undefined;
    if (inText) return inText;
    const program = programName(value);
    const rule = programNamed(program);
    if (!rule) continue;
    const rest = args.slice(index + 1, index + MAX_INNER_ARGS);
    const loss = mayLose(rule, rest, command, line) && lossIn(respelled(program, rest, inputOf(command, line)));
    if (loss) return loss;
    // A host or container may be named like a program. One with its own flag or subcommand is the command itself.
    const next = rest[0]?.value ?? "";
    const isCommand = next.startsWith("-") || rule.subRules?.has(next);
    if (isCommand && index > dashes && !args[index - 1]?.value.match(/^--?\w/)) return undefined;
  }
  return undefined;
}
