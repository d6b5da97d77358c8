import type * as Ast from "unbash";
import { BINDERS, bindArguments, bindAssignment, readAssignment } from "./bindings.ts";
import { bind, type Context, copy, deeper, forked, here, isFull, perhaps, report, roleOf, within } from "./context.ts";
import { applyOptions } from "./exit-role.ts";
import { findActions } from "./find-exec.ts";
import { MAX_DEPTH, MAX_REDIRECTS, TOO_DEEP } from "./limits.ts";
import { fromPieces, literal, piecesOf } from "./pieces.ts";
import type { Redirect, SimpleCommand, Word, Wrapper } from "./types.ts";
import { readOwnWord, readParts } from "./words.ts";
import { isShell, unwrap, WRAPPERS } from "./wrappers.ts";

const SUBSCRIPTED_FD = "a descriptor's name has a subscript, which can run code";

const SPECIAL_NAMES = new Set([...WRAPPERS, ...BINDERS, "find", "gfind", "set"]);

export function begin(text: string, context: Context): SimpleCommand {
  const { walk } = context;
  const command: SimpleCommand = {
    name: "",
    program: undefined,
    args: [],
    assignments: context.assignments,
    redirects: context.redirects,
    wrappers: context.wrappers,
    text,
    exit: roleOf(context),
    pipeline: context.pipeline < 0 ? walk.pipelines++ : context.pipeline,
    stage: context.stage,
    after: context.after,
    before: context.before,
    moreArgs: undefined,
    place: here(context),
  };
  walk.script.commands.push(command);
  return command;
}

/** Lists `[[ … ]]`, `(( … ))` or a redirect that no command carries. */
export function addKeyword(
  name: string,
  node: { pos: number; end: number },
  context: Context,
  args: () => Word[],
): void {
  const command = begin(context.source.slice(node.pos, node.end), context);
  command.name = name;
  if (name) command.program = literal(name);
  command.args = args();
}

function appended<Item>(list: Item[] | undefined, item: Item): Item[] {
  if (!list?.length) return [item];
  list.push(item);
  return list;
}

export function walkCommand(node: Ast.Command, context: Context): void {
  const command = begin(context.source.slice(node.pos, node.end), context);
  let redirects: Ast.Redirection[] | undefined;
  let arrays: Map<Word, Word[]> | undefined;
  const { prefix, suffix } = node;
  for (let index = 0; index < prefix.length; index++) {
    const item = prefix[index] as (typeof prefix)[number];
    if (item.type !== "Assignment") {
      redirects = appended(redirects, item);
      continue;
    }
    const assigned = readAssignment(item, context);
    if (command.assignments === context.assignments) command.assignments = [...context.assignments];
    command.assignments.push({ name: item.name, value: assigned.value });
    bindAssignment(item, assigned, command, node.name !== undefined, context);
  }
  const program = node.name && readOwnWord(node.name, context);
  // Sized arrays and counted loops, here and in the classifier's hot paths, are measurably quicker.
  const args = new Array<Word>(suffix.length);
  let count = 0;
  for (let index = 0; index < suffix.length; index++) {
    const item = suffix[index] as (typeof suffix)[number];
    if (item.type === "Word") args[count++] = readOwnWord(item, context);
    else if (item.type !== "Assignment") redirects = appended(redirects, item);
    else {
      const { value, elements } = readAssignment(item, context);
      const name = literal(`${item.name}${item.append || item.index ? "+" : ""}=`);
      const word = fromPieces([...piecesOf(name), ...piecesOf(value)]);
      args[count++] = word;
      if (elements) arrays = (arrays ?? new Map()).set(word, elements);
    }
  }
  while (args.length > count) args.pop();
  command.args = args;
  if (redirects) {
    command.redirects = readRedirects(redirects, context);
    // unbash takes the `{a[i]}` of `{a[i]}>file` for an ordinary word.
    if (/\]\}[<>]/.test(command.text) && /(?<!\$)\{\w+\[/.test(command.text)) report(context, SUBSCRIPTED_FD);
  }
  command.place.step = ++context.walk.step;
  if (program) settle(command, program, context, arrays);
}

/** The redirects around a node, then its own. */
export function readRedirects(nodes: readonly Ast.Redirection[], context: Context): Redirect[] {
  let redirects = context.redirects.length > 0 ? context.redirects.slice() : context.redirects;
  for (const node of nodes) {
    const target = readTarget(node, context);
    const redirect: Redirect = { operator: node.operator, fd: undefined, target, place: here(context) };
    if (node.descriptor?.type === "FileDescriptor") redirect.fd = node.descriptor.value;
    else if (node.descriptor) {
      if (!/^\w+$/.test(node.descriptor.name)) report(context, SUBSCRIPTED_FD);
      bind(context, node.descriptor.name, "number", perhaps(context));
    }
    if (redirects.length < MAX_REDIRECTS) redirects = appended(redirects, redirect);
    else report(context, `a command has more than the limit of ${MAX_REDIRECTS} redirects`);
  }
  return redirects;
}

function readTarget(node: Ast.Redirection, context: Context): Word {
  if (node.type !== "HereDoc") {
    if (!node.target) report(context, "syntax error: a redirect has no target");
    return node.target ? readOwnWord(node.target, context) : literal("");
  }
  if (!node.closing) report(context, "a here-document is not closed");
  const { parts, text } = node.body;
  if (parts) return readParts(parts, true, context);
  const body = node.operator === "<<-" ? text.replace(/^\t+/gm, "") : text;
  return literal(node.delimiter?.quoted ? body : body.replace(/\\([$`\\])|\\\n/g, "$1"));
}

function nameOf({ value, pieces }: Word): string {
  if (pieces && !pieces.every(({ kind }) => kind === "home" || kind === "text")) return "";
  let start = value.length;
  while (start > 0 && value[start - 1] !== "/") start--;
  return start > 0 ? value.slice(start) : value;
}

/** The same as `settle`, for a shell that has its own way to tell the program's name. */
export function settleNamed(command: SimpleCommand, program: Word, name: string, context: Context): void {
  const special = [name, name.toLowerCase()].find((each) => WRAPPERS.has(each) || each === "find");
  Object.assign(command, { program, name });
  if (special) settle(command, program, context, undefined, special);
}

/** Takes the wrappers off a command, and walks what it runs. */
function settle(
  command: SimpleCommand,
  first: Word,
  context: Context,
  arrays?: Map<Word, Word[]>,
  name?: string,
): void {
  const { calls } = context.walk;
  if (calls && (!calls.has(first.value) || command.exit === "decides")) {
    calls.set(first.value, { ...context, options: { ...context.options } });
  }
  for (let program: Word | undefined = first; program; ) {
    command.program = program;
    command.name = name !== undefined && program === first ? name : nameOf(program);
    if (!SPECIAL_NAMES.has(command.name)) return;
    const inner = unwrap(command);
    if (!inner) break;
    if (command.wrappers.length >= MAX_DEPTH) {
      report(context, TOO_DEEP);
      break;
    }
    const wrapper: Wrapper = { name: command.name.replace(/\.exe$/, ""), program, args: inner.own };
    if (inner.script) {
      walkScript(
        command,
        { ...wrapper, script: inner.script, ...(inner.dialect && { dialect: inner.dialect }) },
        context,
      );
      return;
    }
    for (const { name, value } of inner.assignments) {
      Object.assign(bind(context, name, "value", perhaps(context), [value]), { exported: true, command });
    }
    command.assignments = command.assignments.concat(inner.assignments);
    command.wrappers = [...command.wrappers, wrapper];
    command.moreArgs ||= inner.moreArgs;
    program = inner.words[0];
    command.args = inner.words.slice(1);
  }
  if (command.name === "find" || command.name === "gfind") walkFindActions(command, context);
  else if (command.name === "set") applyOptions(command.args, context.options);
  else bindArguments(command, context, arrays);
}

function walkFindActions(find: SimpleCommand, outer: Context): void {
  const { own, actions } = findActions(find.args);
  const context = actions.length > 0 ? deeper(outer) : undefined;
  if (!context || !find.program) return;
  for (const { words, batched } of actions) {
    if (isFull(context)) return;
    const inner = inside(find, { name: "find", program: find.program, args: own }, within(context, "subshell"));
    if (!batched) {
      inner.exit = "sequence";
      inner.tested = true;
    }
    const command = begin(find.text, inner);
    command.args = words.slice(1);
    if (words[0]) settle(command, words[0], inner);
  }
}

/** Makes `context` that of the commands which `command` starts. */
function inside(command: SimpleCommand, wrapper: Wrapper, context: Context): Context {
  context.wrappers = [...command.wrappers, wrapper];
  context.assignments = command.assignments;
  context.redirects = command.redirects;
  if (context.pipeline < 0 && wrapper.name === "find") context.pipeline = command.pipeline;
  return context;
}

/** Replaces `bash -c TEXT` and its like by the commands of the text. */
function walkScript(command: SimpleCommand, wrapper: Wrapper & { script: Word }, outer: Context): void {
  const nested = deeper(outer);
  if (!nested) return;
  let context = copy(nested);
  const isEval = wrapper.name === "eval" || wrapper.name === "Invoke-Expression";
  if (wrapper.name === "trap") {
    context = forked(nested, "sequence", "function");
  } else if (!isEval || command.wrappers.length > outer.wrappers.length) {
    context = forked(nested, command.exit, isEval ? "branch" : "shell");
    context.tested = false;
    context.options = { errexit: false, pipefail: false };
    if (isShell(wrapper.name)) applyOptions(wrapper.args, context.options);
  }
  if (!wrapper.script.literal) report(context, `the text that ${wrapper.name} runs is only known when it runs`);
  const { commands } = context.walk.script;
  const start = commands.length;
  context.walk.text(wrapper.script.value, inside(command, wrapper, context), wrapper.dialect);
  const carried = commands.slice(start).some(({ redirects }) => redirects[0] === command.redirects[0]);
  if (commands.length > start && (carried || command.redirects.length === 0))
    commands.splice(commands.lastIndexOf(command), 1);
}
