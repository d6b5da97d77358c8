import type * as Ast from "unbash";
import { parse } from "unbash";

/**
 * A shell's `DEBUG` trap tells which command is next and how the last pipeline ended, but not which pipeline that was.
 * A route holds every way through a line, so that the trap's reports can be followed along it.
 */

export type ShellName = "bash" | "zsh";

/** The trap fires here, before a command that starts with `head`. After `eval`, it also fires for commands not in the line. */
export interface Stop {
  kind: "stop";
  head: string;
  next: Point[];
  evaluates?: boolean;
  /** For `exit 3`, which leaves no status to report. */
  exits?: [Stage, number];
}

/** A pipeline ends here. Without `stages`, the shell's statuses say nothing about it. */
export interface End {
  kind: "end";
  stages?: Stage[];
  /** True under `!`, where the status that follows is not its own. */
  negated?: boolean;
  ok: Point[];
  failed: Point[];
}

/** A subshell starts here. */
export interface Fork {
  kind: "fork";
  next: Point[];
}

export type Point = Stop | End | Fork | { kind: "link"; next: Point[] } | { kind: "exit" };

export interface Stage {
  text: string;
  position: number;
  /** The subshell whose exit status this stage has. */
  fork?: Fork;
  /** False for a subshell or loop, whose own commands are reported. */
  reported: boolean;
}

/** How a shell's last command ends: in a pipeline, or in a program that bash may `exec` in its own place. */
type Ending = "pipeline" | "program" | "other";

export interface Route {
  start: Point[];
  stages: Stage[];
  ending: Ending;
  /** True for `a | b` alone, on which the trap need not stop. */
  isOnePipeline: boolean;
  subshellEndings: Ending[];
}

interface Onward {
  ok: Point[];
  failed: Point[];
  loop?: { break: Point[]; continue: Point[] } | undefined;
}

interface Builder extends Pick<Route, "stages" | "subshellEndings"> {
  line: string;
  shell: ShellName;
  negated: boolean;
}

type Node = Ast.PipelineNode | Ast.AndOr | Ast.CompoundList;

export const HEAD_LENGTH = 80;
export const EXIT: Point = { kind: "exit" };
const TO_EXIT: Onward = { ok: [EXIT], failed: [EXIT] };
/** From here on, bash may print a command in another way than it was written. */
const RESPELLED = /(?:\$['"(]|[<>=]\(|\\\n|[^ -~]).*/s;
/** Builtins, and programs that show no sign of whether the shell stayed as their parent. */
const UNAFFECTED = /^(?:echo|printf|true|false|:|exit|test|\[|cd|pwd|ls|cat|head|tail|grep|wc|date|rm|git)$/;

const link = (...next: Point[][]): Point[] => [{ kind: "link", next: next.flat() }];
const stop = (head: string, next: Point[]): Stop => ({ kind: "stop", head, next });
const unknownEnd = ({ ok, failed }: Onward): Point[] => [{ kind: "end", ok, failed }];
const bare = (node: Ast.CommandNode) => (node.type === "Redirected" ? node.command : node);

function wordsOf({ prefix, name, args }: Ast.Command): (Ast.Word | Ast.Assignment)[] {
  return [...prefix.filter((item) => item.type === "Assignment"), ...(name ? [name] : []), ...args];
}

function substitutionsIn(node: Ast.Word | Ast.Assignment | Ast.ArrayValue | Ast.WordPart): Ast.ParsedScript[] {
  if (node.type === "Assignment") return substitutionsIn(node.value);
  if (node.type === "Word" || node.type === "DoubleQuoted") return node.parts?.flatMap(substitutionsIn) ?? [];
  return node.type === "CommandExpansion" && node.script && node.script.source === undefined ? [node.script] : [];
}

function endingOf(statements: readonly Ast.Statement[]): Ending {
  const last = statements.at(-1)?.command;
  const node = last?.type === "AndOr" ? last.commands.at(-1) : last;
  if (node?.type === "Command") return node.name && !UNAFFECTED.test(node.name.text) ? "program" : "other";
  if (node?.type === "Pipeline") return node.commands.length > 1 ? "pipeline" : "program";
  if (node?.type === "Redirected" || node?.type === "BraceGroup") {
    const group = bare(node);
    if (group.type === "BraceGroup") return endingOf(group.body.commands);
  }
  return node?.type === "Subshell" ? "program" : "pipeline";
}

/** Whether the one command of a `$(…)` takes the shell's place is settled before any trap can be set there. */
const substitutionEnding = (statements: readonly Ast.Statement[]): Ending =>
  statements.length === 1 && statements[0]?.command.type === "Command" ? "other" : endingOf(statements);

function fork(statements: readonly Ast.Statement[], builder: Builder, ending = endingOf(statements)): Fork {
  builder.subshellEndings.push(ending);
  return { kind: "fork", next: list(statements, TO_EXIT, builder) };
}

/** zsh prints a statement in its own way, but keeps plain words as they are. */
function statementHead({ pos, end }: Node, line: string): string {
  const text = line.slice(pos, Math.min(end, pos + HEAD_LENGTH));
  return (
    /^(?!function\b)(?:(?:if|while|until|for|case|time)\b|[\w./-]+(?: [\w./-]+(?= |$))*|[({!])/.exec(text)?.[0] ?? ""
  );
}

function list(statements: readonly Ast.Statement[], onward: Onward, builder: Builder): Point[] {
  let { ok, failed } = onward;
  for (const { command, background } of statements.toReversed()) {
    const after = { ok, failed, loop: onward.loop };
    ok = background ? inBackground(command, after, builder) : enter(command, after, builder);
    // zsh's trap fires once for each statement, and bash's for each command.
    if (builder.shell === "zsh") ok = [stop(statementHead(command, builder.line), ok)];
    failed = ok;
  }
  return ok;
}

function inBackground(node: Node, { ok }: Onward, builder: Builder): Point[] {
  builder.subshellEndings.push("program");
  const stages = node.type === "Pipeline" ? node.commands : [node];
  return stages.reduceRight(
    (next, stage) => (stage.type === "Command" && builder.shell === "bash" ? [stopFor(stage, next)] : next),
    unknownEnd({ ok, failed: [] }),
  );
}

function stopFor(node: Ast.Command, next: Point[]): Stop {
  const text = wordsOf(node).reduce((all, word) => `${all} ${word.text}`, "");
  return {
    ...stop(text.slice(1, HEAD_LENGTH).replace(RESPELLED, ""), next),
    evaluates: node.name?.text === "eval",
  };
}

function addStage({ pos, end }: Ast.CommandNode, { line, stages }: Builder): Stage {
  const stage = { text: line.slice(pos, end), position: pos, reported: true };
  stages.push(stage);
  return stage;
}

function pipeline(nodes: readonly Ast.CommandNode[], onward: Onward, builder: Builder): Point[] {
  const stages: Stage[] = [];
  let next: Point[] = [
    { kind: "end", stages, negated: builder.negated, ok: onward.ok, failed: [...onward.failed, EXIT] },
  ];
  for (const node of nodes.toReversed()) {
    const stage = addStage(node, builder);
    stages.unshift(stage);
    if (builder.shell === "zsh") {
      // zsh runs a last stage in the shell itself, where the trap reports commands that this route does not hold.
      if (node === nodes.at(-1) && node.type !== "Command" && bare(node).type !== "Subshell") return [];
    } else if (node.type === "Command") {
      const forks = wordsOf(node)
        .flatMap(substitutionsIn)
        .map(({ commands }) => fork(commands, builder, substitutionEnding(commands)));
      if (!node.name && forks.length === 1 && node.redirects.length === 0) stage.fork = forks[0] as Fork;
      next = [stopFor(node, [...forks, ...next])];
    } else {
      const inner = bare(node);
      const alone = { type: "Statement", command: node, background: false, pos: node.pos, end: node.end } as const;
      stage.fork = fork(inner.type === "Subshell" ? inner.body.commands : [alone], builder);
      stage.reported = false;
      next = [stage.fork, ...next];
    }
  }
  return next;
}

function simpleCommand(node: Ast.Command, onward: Onward, builder: Builder): Point[] {
  const name = node.name?.text;
  const leaves = name === "exit" || name === "return" || (name === "exec" && node.args.length > 0);
  if (!leaves && name !== "break" && name !== "continue") return pipeline([node], onward, builder);
  const target = leaves || node.args.length > 0 ? undefined : onward.loop?.[name as "break" | "continue"];
  const next = unknownEnd({ ok: target ?? [], failed: [] });
  if (builder.shell === "zsh") return next;
  const code = name === "exit" ? Number(node.args[0]?.text) : 0;
  return [{ ...stopFor(node, next), ...(code > 0 && { exits: [addStage(node, builder), code] }) }];
}

function enter(node: Node, onward: Onward, builder: Builder): Point[] {
  switch (node.type) {
    case "Command":
      return simpleCommand(node, onward, builder);
    case "CompoundList":
      return list(node.commands, onward, builder);
    case "Pipeline": {
      const negated = node.prefixes.filter(({ type }) => type === "Negation").length % 2 === 1;
      const after = negated ? { ...onward, ok: onward.failed, failed: onward.ok } : onward;
      const [first, second] = node.commands;
      const inner = { ...builder, negated: builder.negated || negated };
      return first && !second ? enter(first, after, inner) : pipeline(node.commands, after, inner);
    }
    case "AndOr": {
      let { ok, failed } = onward;
      for (let index = node.commands.length - 1; ; index--) {
        const entry = enter(node.commands[index] as Node, { ok, failed, loop: onward.loop }, builder);
        if (index === 0) return entry;
        if (node.operators[index - 1] === "&&") ok = entry;
        else failed = entry;
      }
    }
    default: {
      if (bare(node).type === "Subshell") return pipeline([node], onward, builder);
      if (builder.shell === "bash") return compound(bare(node), onward, builder);
      // zsh gives a compound command a status of its own, in place of those of its last pipeline.
      const after = unknownEnd(onward);
      return compound(bare(node), { ok: after, failed: after, loop: onward.loop }, builder);
    }
  }
}

function compound(node: Ast.CommandNode, onward: Onward, builder: Builder): Point[] {
  const head = (text: string, next: Point[]): Point[] => (builder.shell === "bash" ? [stop(text, next)] : next);
  const done = link(onward.ok, onward.failed);
  const again: Point[] = [];
  const body = (statements: Ast.CompoundList): Point[] => {
    const next: Point[] = [{ kind: "link", next: again }];
    return enter(statements, { ok: next, failed: next, loop: { break: done, continue: next } }, builder);
  };
  switch (node.type) {
    case "BraceGroup":
      return enter(node.body, onward, builder);
    case "If":
      return [node, ...node.elif].reduceRight(
        (failed, { clause, then }) =>
          enter(clause, { ok: enter(then, onward, builder), failed, loop: onward.loop }, builder),
        node.else ? enter(node.else, onward, builder) : onward.ok,
      );
    case "While": {
      const turn = body(node.body);
      const after = node.kind === "while" ? { ok: turn, failed: done } : { ok: done, failed: turn };
      again.push(...enter(node.clause, after, builder));
      return again;
    }
    case "For":
      again.push(...head("for ", body(node.body)), ...done);
      return again;
    case "ArithmeticFor":
      again.push(...head("((", head("((", link(body(node.body), done))));
      return again;
    case "Case":
      if (node.items.some(({ terminator }) => terminator?.endsWith("&"))) return [];
      return head("case ", link(...node.items.map((item) => enter(item.body, onward, builder)), onward.ok));
    case "TestCommand":
      return head("[[", unknownEnd(onward));
    case "ArithmeticCommand":
      return head("((", unknownEnd(onward));
    case "Function":
      return unknownEnd({ ok: onward.ok, failed: [] });
    default:
      return [];
  }
}

/** A construct that is not followed is a dead end: nothing from there on is reported. */
export function routeOf(line: string, shell: ShellName): Route {
  const { commands } = parse(line);
  const builder: Builder = { line, shell, negated: false, stages: [], subshellEndings: [] };
  const entry = list(commands, TO_EXIT, builder);
  const { stages, subshellEndings } = builder;
  const only = commands.length === 1 && !commands[0]?.background ? commands[0]?.command : undefined;
  const isOnePipeline =
    shell === "bash" && only?.type === "Pipeline" && only.prefixes.length === 0 && subshellEndings.length === 0;
  const start: Point[] = isOnePipeline ? [{ kind: "end", stages: stages.toReversed(), ...TO_EXIT }] : entry;
  return { start, stages, ending: endingOf(commands), isOnePipeline, subshellEndings };
}
