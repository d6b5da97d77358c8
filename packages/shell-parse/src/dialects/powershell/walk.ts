import { begin, settleNamed } from "../../command.ts";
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
  within,
} from "../../context.ts";
import { MAX_REDIRECTS } from "../../limits.ts";
import { fromPieces, joined, literal, piecesOf } from "../../pieces.ts";
import { changesFolder } from "../../programs/folders.ts";
import { isCmdlet } from "../../programs/names.ts";
import type { ExitRole, Piece, Redirect, SimpleCommand, Word } from "../../types.ts";
import { cmdletNamed, commandName, isPlainType, typeName } from "./names.ts";
import type { Clause, Expression, Stage, Statement, Tree } from "./tree.ts";
import { readVariable, setNamedVariables, setVariable } from "./variables.ts";

type Of<Type, Name> = Extract<Type, { type: Name }>;

/** `exit $LASTEXITCODE`, or `if ($LASTEXITCODE -ne 0) { throw }`. */
const PASSES_STATUS_ON =
  /^(?:exit \$LASTEXITCODE|if ?\((?:\$LASTEXITCODE(?: -(?:ne|gt) 0)?|(?:-not |! ?)\$\?)\)\s*\{[^{}]{0,200}\b(?:exit (?!0)|throw\b))/i;
const FAILS = /^(?:\$?\()?(?:exit (?!0)|throw\b)/i;

/** Lists the commands of a tree of PowerShell's or cmd's. */
export function walkWindowsTree({ statements, problem }: Tree, context: Context): void {
  if (problem) report(context, problem);
  walkStatements(statements, context);
}

function withRole(context: Context, exit: ExitRole): Context {
  const inner = copy(context);
  inner.exit = exit;
  inner.tested ||= exit !== "sequence" && exit !== "decides";
  return inner;
}

/** The context of code inside a command's words, which has no share in the command's pipe. */
function apart(context: Context, exit: ExitRole): Context {
  const inner = withRole(context, exit);
  inner.pipeline = -1;
  inner.stage = 0;
  inner.after = inner.before = undefined;
  return inner;
}

function walkStatements(statements: readonly Statement[], outer: Context): void {
  const context = deeper(outer);
  if (!context) return;
  for (const [index, statement] of statements.entries()) {
    const next = statements[index + 1];
    walkStatement(
      statement,
      next ? withRole(context, PASSES_STATUS_ON.test(next.text) ? context.abort : "sequence") : context,
    );
  }
}

function walkStatement(statement: Statement, context: Context): void {
  switch (statement.type) {
    case "chain":
      walkChain(statement, statement.background ? forked(context, "background") : context);
      break;
    case "compound":
      for (const clause of statement.clauses) walkClause(clause, statement.clauses, context);
      break;
    case "function": {
      const inner = asDeferred(context);
      // An alias comes before a function of the same name.
      if (!cmdletNamed(statement.name))
        bind(context, statement.name, "function", { ...here(context), step: inner.scope?.step ?? 0 });
      walkStatements(statement.body, inner);
      break;
    }
    case "parameters":
      for (const value of statement.defaults) readWord(value, apart(context, "substitution"));
      for (const target of statement.targets) assignTo(target, undefined, context);
      break;
    case "jump": {
      const { keyword, text, value } = statement;
      addCall(keyword, text, context, () => (value ? valuesOf([value], apart(context, "substitution")) : []));
    }
  }
}

/** The context of a function or a script block that may be called at any later time. */
function asDeferred(context: Context): Context {
  const inner = apart(context, "sequence");
  inner.scope = { kind: "function", parent: context.scope, step: here(context).step };
  return inner;
}

function walkClause({ keyword, variable, head, body }: Clause, all: readonly Clause[], context: Context): void {
  const repeats = /^(?:for|foreach|while|until|do|switch|process)$/.test(keyword);
  const inner = keyword === "trap" ? asDeferred(context) : repeats ? asLoop(context) : within(context, "branch");
  const tested = valuesOf(head, variable ? apart(context, "substitution") : asCondition(inner));
  if (variable?.type === "variable")
    setVariable(variable.name, inner, tested.some(({ several }) => several) ? undefined : tested);
  // Only an error that stops the script reaches a `catch`. A program's exit code does not.
  if (keyword === "try" && all[1]?.keyword === "catch") inner.abort = "or";
  if (keyword === "try" && all.at(-1)?.keyword === "finally") inner.exit = "sequence";
  walkStatements(body, inner);
}

function walkChain({ pipelines, operators }: Of<Statement, "chain">, context: Context): void {
  const roles: ExitRole[] = pipelines.map(() => context.exit);
  for (let index = operators.length - 1; index >= 0; index--) {
    const recovers = operators[index] === "||" && !FAILS.test(pipelines[index + 1]?.[0]?.text ?? "");
    roles[index] = recovers ? "or" : operators[index] === "||" ? context.abort : (roles[index + 1] as ExitRole);
  }
  let { scope } = context;
  for (const [index, stages] of pipelines.entries()) {
    const link = withRole(context, roles[index] as ExitRole);
    const [after, before] = [operators[index - 1], operators[index]];
    Object.assign(link, { scope, after: after ?? context.after, before: before ?? context.before });
    const pipeline = stages.length > 1 ? context.walk.pipelines++ : undefined;
    let last: SimpleCommand | undefined;
    for (const [stage, node] of stages.entries()) {
      const inner = stage + 1 < stages.length && !context.options.pipefail ? withRole(link, "pipe") : copy(link);
      if (pipeline !== undefined) Object.assign(inner, { pipeline, stage });
      last = walkStage(node, inner, pipeline !== undefined);
    }
    const follows = before === "&&" && after !== "||";
    scope = { kind: "branch", parent: follows ? scope : context.scope, step: follows ? last?.place.step : undefined };
  }
}

function walkStage(stage: Stage, context: Context, piped: boolean): SimpleCommand | undefined {
  if (isFull(context)) return undefined;
  const inWords = apart(context, "substitution");
  if (stage.redirects.length > 0) context.redirects = readRedirects(stage, inWords);
  const block = "words" in stage && stage.words[0].type === "block" ? stage.words[0] : undefined;
  if ("words" in stage && !block) return walkCommand(stage, context, piped);

  const start = context.walk.script.commands.length;
  if ("words" in stage) {
    for (const word of stage.words.slice(1)) readWord(word, inWords);
    walkStatements(block?.body ?? [], within(withRole(context, "sequence"), "branch"));
  } else if (stage.value.type === "assignment") readWord(stage.value, context);
  else if (stage.value.type === "group" && !valueIn(stage.value.body)) walkStatements(stage.value.body, context);
  else if (piped || stage.redirects.length > 0 || /^(?:text|string|variable)$/.test(stage.value.type)) {
    const { value } = stage;
    return addCall("Write-Output", stage.text, piped ? within(context, "subshell") : context, () =>
      readWords(value, inWords),
    );
  } else readWord(stage.value, inWords);
  const isCarried = context.walk.script.commands.slice(start).some(({ redirects }) => redirects === context.redirects);
  return stage.redirects.length > 0 && !isCarried ? addCall("Write-Output", stage.text, context, () => []) : undefined;
}

function readRedirects(stage: Stage, context: Context): Redirect[] {
  const own = stage.redirects.map(({ operator, fd, target }) => {
    const word = /^\$null$/i.test(target.text) ? literal("/dev/null") : readWord(target, context);
    return { operator, fd, target: word, place: here(context) };
  });
  const all = context.redirects.concat(own);
  if (all.length > MAX_REDIRECTS) report(context, `a command has more than the limit of ${MAX_REDIRECTS} redirects`);
  return all.slice(0, MAX_REDIRECTS);
}

/** Lists something that is no command to PowerShell, but can act like one: a keyword, a printed value, a method call. */
function addCall(name: string, text: string, context: Context, args: () => Word[]): SimpleCommand | undefined {
  if (isFull(context)) return undefined;
  const command = begin(text, context);
  Object.assign(command, { name, program: literal(name), args: args() });
  command.place.step = ++context.walk.step;
  return command;
}

function walkCommand(stage: Extract<Stage, { words: unknown }>, context: Context, piped: boolean): SimpleCommand {
  const [first, ...rest] = stage.words;
  const command = begin(stage.text, context);
  const inWords = apart(context, "substitution");
  const program = first.type === "text" ? literal(first.value) : readWord(first, inWords);
  const name = program.literal ? (stage.name ?? commandName(program.value, rest)) : "";
  const cmdlet = isCmdlet(name) || (/^[a-z]+-[a-z]+$/i.test(name) && name !== name.toLowerCase());
  for (const [index, node] of rest.entries()) {
    const expands = cmdlet && !/^-(?:l(?:p|it\w*)?|pspath)$/i.test(rest[index - 1]?.text ?? "");
    for (const word of readWords(node, inWords, cmdlet)) {
      // In quotes, `-Force` is a value to a cmdlet, and `*` is still a wildcard.
      const isValue = cmdlet && word.value.startsWith("-") && !/^[-\u2013-\u2015]/.test(node.text);
      command.args.push(isValue ? unknown(word.value) : expands ? withWildcards(word) : word);
    }
  }
  command.place.step = ++context.walk.step;
  if (!cmdlet) command.exit = context.exit;
  if (/^[a-z]+-[a-z]+$/i.test(name)) setNamedVariables(name, command.args, context);
  // The stages of a pipeline share their variables and their folder. Only what a stage prints is its own.
  if (piped && !changesFolder({ name })) command.place.scope = { kind: "subshell", parent: context.scope };
  settleNamed(command, program, name, context);
  return command;
}

const unknown = (value: string): Word => ({
  ...fromPieces([{ kind: "unknown", value, splits: false }]),
  several: true,
});

function wildcardPieces(text: string, atStart: boolean): Piece[] {
  return text
    .split(atStart ? /(^~(?=$|[\\/])|[*?]+|\[[^\][]+\])/ : /([*?]+|\[[^\][]+\])/)
    .flatMap((value, index): Piece[] => {
      return value ? [{ kind: index % 2 === 0 ? "text" : value === "~" ? "home" : "glob", value }] : [];
    });
}

const withWildcards = (word: Word): Word => ({
  ...word,
  ...fromPieces(
    piecesOf(word).flatMap((piece, index) =>
      piece.kind === "text" ? wildcardPieces(piece.value, index === 0) : piece,
    ),
  ),
});

/** The one stage of these statements, if that is all there is. */
function onlyStage([statement, another]: readonly Statement[]): Stage | undefined {
  const isOne = statement?.type === "chain" && !another && !statement.background && statement.pipelines.length === 1;
  const [stage, next] = (isOne && statement.pipelines[0]) || [];
  return next ? undefined : stage;
}

function valueIn(statements: readonly Statement[]): Expression | undefined {
  const stage = onlyStage(statements);
  return stage && "value" in stage && stage.redirects.length === 0 ? stage.value : undefined;
}

/** Walks the statements, and gives the values that they put out. */
function valuesOf(
  statements: readonly Statement[],
  context: Context,
  text = `$(${statements[0]?.text ?? ""})`,
): Word[] {
  const value = valueIn(statements);
  if (value) return readWords(value, context);
  const { commands } = context.walk.script;
  const start = commands.length;
  walkStatements(statements, context);
  const stage = onlyStage(statements);
  const command = stage && "words" in stage && commands[start]?.text === stage.text ? commands[start] : undefined;
  if (command?.name === "Get-Location" && command.args.length === 0) return [unknown("$PWD")];
  const steps =
    command?.name === "Join-Path" ? command.args.filter(({ value: flag }) => !/^-(?:child)?path$/i.test(flag)) : [];
  const isInOrder = !/,|^\S+\s+-child/i.test(stage?.text ?? "") && !steps.some((step) => step.value.startsWith("-"));
  if (steps.length > 1 && isInOrder) return [joined(steps, "/")];
  return [
    command
      ? { ...fromPieces([{ kind: "output", value: text, splits: false, commands: [command] }]), several: true }
      : unknown(text),
  ];
}

/** The arguments that an expression becomes. With `runsBlocks`, a script block runs here and now. */
function readWords(node: Expression, outer: Context, runsBlocks = false): Word[] {
  const context = node.type === "list" || node.type === "group" ? deeper(outer) : undefined;
  if (context && node.type === "list") return node.items.flatMap((item) => readWords(item, context, runsBlocks));
  if (context && node.type === "group") return valuesOf(node.body, context, node.text);
  if (node.type !== "block" || !runsBlocks) return [readWord(node, outer)];
  walkStatements(node.body, asLoop(outer));
  return [blockWord(node.text)];
}

const blockWord = (value: string): Word => fromPieces([{ kind: "block", value }]);

function readWord(node: Expression, outer: Context): Word {
  if (node.type === "text") return node.quoted ? literal(node.value) : fromPieces(wildcardPieces(node.value, true));
  if (node.type === "variable") {
    const piece = readVariable(node.name, node.text, outer);
    const several = piece.kind === "unknown" || (piece.kind === "variable" && outer.walk.arrays?.has(piece.name));
    return several ? { ...fromPieces([piece]), several } : fromPieces([piece]);
  }
  const context = deeper(outer);
  if (!context) return unknown(node.text);
  switch (node.type) {
    case "string":
      return joined(node.parts.map((part) => readWord(part, context)));
    case "list":
    case "group": {
      const [only, another] = readWords(node, context);
      return only && !another ? only : unknown(node.text);
    }
    case "block":
      walkStatements(node.body, asDeferred(context));
      return blockWord(node.text);
    case "cast": {
      const operand = (): Word[] => [readWord(node.operand, context)];
      if (isPlainType(node.name)) operand();
      else addCall(`[${typeName(node.name)}]::new`, node.text, context, operand);
      break;
    }
    case "member":
      return readMember(node, context);
    case "index":
      for (const part of [node.target, node.index]) readWord(part, context);
      break;
    case "assignment":
      walkAssignment(node, context);
      break;
    case "operation":
      return readOperation(node, context);
  }
  return unknown(node.text);
}

function readOperation({ operands, operators, text }: Of<Expression, "operation">, context: Context): Word {
  const words = operands.map((operand) => readWord(operand, context));
  for (const [index, operator] of operators.entries()) {
    const type = operands[index + 1];
    if (operator !== "-as" || (type?.type === "type" && isPlainType(type.name))) continue;
    addCall(`[${type?.type === "type" ? typeName(type.name) : "?"}]::new`, text, context, () =>
      words.slice(index, index + 1),
    );
  }
  if (text.startsWith("@{") && operators.length === 0) return blockWord(text);
  const startsWithString = operands[0]?.type === "string" || (operands[0]?.type === "text" && operands[0].quoted);
  const joinsStrings = startsWithString && operators.length > 0 && operators.every((operator) => operator === "+");
  return joinsStrings ? joined(words) : unknown(text);
}

/** `[IO.File]::Delete` for a type's own member, and `.Delete` for an object's, which is then the first argument. */
function memberCall(
  { target, name }: Of<Expression, "member">,
  prefix: string,
  context: Context,
): [string, () => Word[]] {
  const member = name.type === "text" ? name.value : `(${readWord(name, context).value})`;
  if (target.type === "type") return [`[${typeName(target.name)}]::${prefix}${member}`, () => []];
  return [`.${prefix}${member}`, () => [readWord(target, context)]];
}

function readMember(node: Of<Expression, "member">, context: Context): Word {
  const [name, receiver] = memberCall(node, "", context);
  const { args } = node;
  if (args)
    addCall(name, node.text, context, () => [...receiver(), ...args.flatMap((arg) => readWords(arg, context, true))]);
  else receiver();
  return unknown(node.text);
}

function walkAssignment({ target, operator, value, text }: Of<Expression, "assignment">, context: Context): void {
  const command = target.type === "variable" && !isFull(context) ? begin(text, context) : undefined;
  const words = value && valuesOf([value], context);
  if (target.type !== "variable") {
    assignTo(target, operator === "=" ? words : undefined, context, text);
    return;
  }
  const binding = setVariable(target.name, context, operator === "=" ? words : undefined, "value");
  if (binding.name === "erroractionpreference") context.options.errexit = /^stop$/i.test(words?.[0]?.value ?? "");
  if (!command) return;
  binding.command = command;
  command.assignments = [...command.assignments, { name: binding.name, value: joined(words ?? [], " ") }];
}

/** Sets whatever is no plain variable. Setting a property can change a file: `$file.IsReadOnly = $true`. */
function assignTo(target: Expression, words: Word[] | undefined, context: Context, text = target.text): void {
  if (target.type === "variable") setVariable(target.name, context, undefined, "value");
  else if (target.type === "list") for (const item of target.items) assignTo(item, undefined, context);
  else if (target.type === "member") {
    const [name, receiver] = memberCall(target, "set_", context);
    addCall(name, text, context, () => [...receiver(), ...(words ?? [])]);
  } else if (target.type === "cast") {
    if (!isPlainType(target.name)) addCall(`[${typeName(target.name)}]::new`, text, context, () => words ?? []);
    assignTo(target.operand, undefined, context);
  } else if (target.type === "index" && target.target.type === "variable") {
    readWord(target.index, context);
    assignTo(target.target, undefined, context);
  } else addCall(".set_Item", text, context, () => [readWord(target, context)]);
}
