import type * as Ast from "unbash";
import { parse } from "unbash";
import { evaluate, evaluateName, walkArithmetic } from "./arithmetic.ts";
import { addKeyword, readRedirects, walkCommand } from "./command.ts";
import {
  asCondition,
  asLoop,
  bind,
  type Context,
  copy,
  deeper,
  forked,
  here,
  isFull,
  report,
  roleOf,
  within,
} from "./context.ts";
import { parseCmd } from "./dialects/cmd.ts";
import { parsePowerShell } from "./dialects/powershell/statements.ts";
import { walkWindowsTree } from "./dialects/powershell/walk.ts";
import { passesStatusOn, roleInChain } from "./exit-role.ts";
import { MAX_DEPTH, MAX_LENGTH, MAX_NESTED_LENGTH, OVERSIZE_SAMPLE, TOO_DEEP } from "./limits.ts";
import { literal } from "./pieces.ts";
import type { ShellScript, Word, Wrapper } from "./types.ts";
import { readParts, readWord, walkSubstitution } from "./words.ts";

type Node = Ast.PipelineNode | Ast.AndOr | Ast.CompoundList;

/** Fills `script` from its source. */
export function walkLine(script: ShellScript): void {
  const context: Context = {
    walk: {
      script,
      step: 0,
      pipelines: 0,
      budget: MAX_LENGTH,
      nestedBudget: MAX_NESTED_LENGTH,
      functions: [],
      calls: undefined,
      arrays: undefined,
      plain: { source: "", from: 0, to: 0 },
      parts: readParts,
      substitution: walkSubstitution,
      tree: walkTree,
      text: walkText,
    },
    source: script.source,
    depth: 0,
    scope: undefined,
    exit: "decides",
    abort: "decides",
    leave: "or",
    tested: false,
    options: { errexit: false, pipefail: false },
    pipeline: -1,
    stage: 0,
    after: undefined,
    before: undefined,
    redirects: [],
    wrappers: [],
    assignments: [],
  };
  walkText(script.source, context, script.dialect === "posix" ? undefined : script.dialect);
  if (context.walk.functions.length > 0) walkFunctions(context);
}

/** Where a long text has opened too many substitutions, or -1. unbash scans the rest again for each one. */
function tooDeepAt(source: string): number {
  if (source.length <= OVERSIZE_SAMPLE / 8) return -1;
  let open = 0;
  for (const { 0: mark, index } of source.matchAll(/[$<>]\(|\)/g)) {
    open = mark === ")" ? Math.max(open - 1, 0) : open + 1;
    if (open > 2 * MAX_DEPTH) return index;
  }
  return -1;
}

function walkText(source: string, context: Context, dialect: Wrapper["dialect"]): void {
  const { walk } = context;
  let text = source;
  if (text.length > walk.budget) {
    report(context, `the command is longer than the limit of ${MAX_LENGTH} characters`);
    text = text.slice(0, Math.min(walk.budget, OVERSIZE_SAMPLE));
  }
  const cut = tooDeepAt(text);
  if (cut >= 0) {
    report(context, TOO_DEEP);
    text = text.slice(0, Math.min(cut, OVERSIZE_SAMPLE));
  }
  walk.budget -= text.length;
  context.source = text;
  // PowerShell fails a pipeline when any of its stages fails.
  if (dialect) context.options.pipefail = dialect === "powershell";
  if (dialect) walkWindowsTree(dialect === "cmd" ? parseCmd(text) : parsePowerShell(text), context);
  else walkTree(parse(text), context);
}

function walkTree(tree: Ast.ParsedScript, context: Context): void {
  if (tree.source !== undefined) context.source = tree.source;
  walkStatements(tree.commands, context);
  const error = tree.errors?.[0];
  if (error) report(context, `syntax error: ${error.message.slice(0, 80).replace(/\p{C}/gu, " ")}`);
}

/** Later functions go first: they tend to call the earlier ones, and splicing them in moves no earlier index. */
function walkFunctions(top: Context): void {
  const { walk } = top;
  const { commands } = walk.script;
  for (const { name, body, context, index } of walk.functions.splice(0).reverse()) {
    const call = walk.calls?.get(name);
    context.exit = context.leave = call ? roleOf(call) : "sequence";
    context.abort = call?.abort ?? "sequence";
    context.tested = call?.tested ?? true;
    context.options = { ...(call ?? context).options };
    const start = commands.length;
    walkNode(body, context);
    walkFunctions(top);
    commands.splice(index, 0, ...commands.splice(start));
  }
}

function walkStatements(statements: readonly Ast.Statement[], context: Context): void {
  for (let index = 0; index < statements.length; index++) {
    const statement = statements[index] as Ast.Statement;

    let inner = context;
    if (statement.background) inner = forked(context, "background");
    else if (index + 1 < statements.length) {
      inner = copy(context);
      inner.exit = passesStatusOn(statements, index, context) ?? "sequence";
    }
    walkNode(statement.command, inner);
  }
}

function walkNode(node: Node, context: Context): void {
  if (isFull(context)) return;
  if (node.type === "Command") walkCommand(node, context);
  else if (node.type === "Pipeline") walkPipeline(node, context);
  else if (node.type === "AndOr") walkChain(node, context);
  else if (node.type === "CompoundList") walkStatements(node.commands, context);
  else {
    const inner = deeper(context);
    if (inner) walkCompound(node, inner);
  }
}

function walkPipeline(node: Ast.Pipeline, outer: Context): void {
  const negated = node.prefixes.length > 0 && node.prefixes.some((prefix) => prefix.type === "Negation");
  const context = negated ? asCondition(within(outer, "branch")) : outer;
  const last = node.commands.length - 1;
  if (last === 0) {
    walkNode(node.commands[0] as Node, context);
    return;
  }
  const pipeline = context.walk.pipelines++;
  for (let stage = 0; stage <= last; stage++) {
    const inner = forked(context, stage === last || context.options.pipefail ? roleOf(context) : "pipe");
    inner.pipeline = pipeline;
    inner.stage = stage;
    walkNode(node.commands[stage] as Node, inner);
  }
}

function walkChain(node: Ast.AndOr, context: Context): void {
  const roles = roleInChain(node, context);
  let scope = context.scope;
  for (let index = 0; index < node.commands.length; index++) {
    const link = node.commands[index] as Ast.PipelineNode;
    const inner = copy(context);
    inner.scope = scope;
    inner.exit = roles[index] ?? context.exit;
    const after = index > 0 ? node.operators[index - 1] : undefined;
    const before = index < node.operators.length ? node.operators[index] : undefined;
    inner.after = after ?? context.after;
    inner.before = before ?? context.before;
    inner.tested ||= before !== undefined;
    const start = context.walk.script.commands.length;
    walkNode(link, inner);
    const follows = before === "&&" && after !== "||";
    const step = follows && link.type === "Command" ? context.walk.script.commands[start]?.place.step : undefined;
    scope = { kind: "branch", parent: follows ? scope : context.scope, step };
  }
}

function walkCompound(node: Exclude<Ast.CommandNode, Ast.Command>, context: Context): void {
  const { walk } = context;
  switch (node.type) {
    case "BraceGroup":
      walkNode(node.body, context);
      break;
    case "Subshell":
      walkNode(node.body, forked(context, roleOf(context)));
      break;
    case "Redirected": {
      const redirects = readRedirects(node.redirects, context);
      const start = walk.script.commands.length;
      context.redirects = redirects;
      walkNode(node.command, context);
      const used = walk.script.commands.slice(start).some((command) => command.redirects[0] === redirects[0]);
      if (!used) addKeyword("", node, context, () => []);
      break;
    }
    case "If":
      walkNode(node.clause, asCondition(context));
      walkNode(node.then, within(context, "branch"));
      for (const branch of node.elif) {
        const inner = within(context, "branch");
        walkNode(branch.clause, asCondition(inner));
        walkNode(branch.then, within(inner, "branch"));
      }
      if (node.else) walkNode(node.else, within(context, "branch"));
      break;
    case "While": {
      const loop = asLoop(context);
      walkNode(node.clause, asCondition(loop));
      walkNode(node.body, loop);
      break;
    }
    case "For":
    case "Select": {
      const words = node.wordlist?.map((word) => readWord(word, context));
      const loop = asLoop(context);
      bind(loop, node.name.value, words && node.type === "For" ? "each" : "unknown", here(loop), words);
      walkNode(node.body, loop);
      break;
    }
    case "ArithmeticFor": {
      const loop = asLoop(context);
      for (const expression of [node.initialize, node.test, node.update]) walkArithmetic(expression, loop, true);
      walkNode(node.body, loop);
      break;
    }
    case "Case":
      readWord(node.word, context);
      for (const item of node.items) {
        const inner = within(context, "branch");
        for (const pattern of item.pattern) readWord(pattern, inner);
        walkNode(item.body, inner);
      }
      break;
    case "Function": {
      const { place } = bind(context, node.name.value, "function", here(context));
      context.scope = { kind: "function", parent: context.scope, step: place.step };
      walk.calls ??= new Map();
      walk.functions.push({ name: node.name.value, body: node.body, context, index: walk.script.commands.length });
      break;
    }
    case "Coproc":
      if (node.name) bind(context, readWord(node.name, context).value, "unknown", here(context));
      walkNode(node.body, forked(context, "background"));
      break;
    case "TestCommand":
      addKeyword("[[", node, context, () => readTest(node.expression, context));
      break;
    case "ArithmeticCommand":
      addKeyword("((", node, context, () => {
        walkArithmetic(node.expression, context);
        return [];
      });
      break;
  }
}

const NUMERIC_TEST = /^-(?:eq|ne|lt|le|gt|ge)$/;

function readTest(root: Ast.TestExpression, context: Context): Word[] {
  const words: Word[] = [];
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (node.type === "TestLogical") for (const operand of node.operands.toReversed()) pending.push(operand);
    else if (node.type === "TestNot") pending.push(node.operand);
    else if (node.type === "TestGroup") pending.push(node.expression);
    else if (node.type === "TestUnary") {
      const operand = readWord(node.operand, context);
      if (node.operator === "-v" || node.operator === "-R") evaluateName(operand, context);
      words.push(literal(node.operator), operand);
    } else {
      const left = readWord(node.left, context);
      const right = readWord(node.right, context);
      if (NUMERIC_TEST.test(node.operator)) for (const side of [left, right]) evaluate(side, context);
      words.push(left, literal(node.operator), right);
    }
  }
  return words;
}
