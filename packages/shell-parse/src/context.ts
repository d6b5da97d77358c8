import type * as Ast from "unbash";
import { MAX_COMMANDS, MAX_DEPTH, TOO_DEEP, TOO_MANY } from "./limits.ts";
import type { Binding, ExitRole, Place, Redirect, Scope, ShellScript, SimpleCommand, Word, Wrapper } from "./types.ts";

/** What one walk of a line gathers. */
export interface Walk {
  script: ShellScript;
  step: number;
  pipelines: number;
  /** How many more characters may be parsed. */
  budget: number;
  nestedBudget: number;
  /** Bodies wait until the end, when it is known how they are called. */
  functions: { name: string; body: Ast.Function["body"]; context: Context; index: number }[];
  calls: Map<string, Context> | undefined;
  arrays: Set<string> | undefined;
  /** A stretch of a source in which nothing is quoted or expands. */
  plain: { source: string; from: number; to: number };
  /** The ways back into the walker, for code inside words, arithmetic and wrappers. */
  parts: (parts: readonly Ast.WordPart[], quoted: boolean, context: Context) => Word;
  substitution: (node: { script: Ast.ParsedScript | undefined; text: string }, context: Context) => SimpleCommand[];
  tree: (tree: Ast.ParsedScript, context: Context) => void;
  text: (source: string, context: Context, dialect: Wrapper["dialect"]) => void;
}

/** What surrounds a node. */
export interface Context {
  walk: Walk;
  /** The text that the node's positions refer to. */
  source: string;
  depth: number;
  scope: Scope | undefined;
  /** The role of a failure here, were it not for `set -e`. */
  exit: ExitRole;
  /** The role of a failure that ends this shell. */
  abort: ExitRole;
  /** The role of a failure that ends this function. */
  leave: ExitRole;
  /** True where bash ignores `set -e`. */
  tested: boolean;
  options: { errexit: boolean; pipefail: boolean };
  /** The pipeline that this node is a stage of, or -1. */
  pipeline: number;
  stage: number;
  after: "&&" | "||" | undefined;
  before: "&&" | "||" | undefined;
  redirects: Redirect[];
  wrappers: Wrapper[];
  assignments: SimpleCommand["assignments"];
}

/** Spelled out because every context then has one shape, which makes this several times quicker than a spread. */
export const copy = (context: Context): Context => ({
  walk: context.walk,
  source: context.source,
  depth: context.depth,
  scope: context.scope,
  exit: context.exit,
  abort: context.abort,
  leave: context.leave,
  tested: context.tested,
  options: context.options,
  pipeline: context.pipeline,
  stage: context.stage,
  after: context.after,
  before: context.before,
  redirects: context.redirects,
  wrappers: context.wrappers,
  assignments: context.assignments,
});

export function within(context: Context, kind: Scope["kind"]): Context {
  const inner = copy(context);
  inner.scope = { kind, parent: context.scope };
  return inner;
}

/** The context of a child shell whose own status has the given role. */
export function forked(context: Context, role: ExitRole, kind: Scope["kind"] = "subshell"): Context {
  const inner = within(context, kind);
  inner.exit = inner.abort = inner.leave = role;
  inner.options = { errexit: context.options.errexit, pipefail: context.options.pipefail };
  return inner;
}

export function asCondition(context: Context): Context {
  const inner = copy(context);
  inner.exit = "condition";
  inner.tested = true;
  return inner;
}

/** A later round hides the failure of an earlier one. */
export function asLoop(context: Context): Context {
  const inner = within(context, "loop");
  inner.exit = "sequence";
  return inner;
}

export const roleOf = (context: Context): ExitRole =>
  context.options.errexit && !context.tested ? context.abort : context.exit;

export const here = (context: Context): Place => ({ step: ++context.walk.step, scope: context.scope });

/** A place whose effect cannot be counted on afterwards. */
export const perhaps = (context: Context): Place => here(within(context, "branch"));

const MAX_PROBLEMS = 8;

export function report({ walk }: Context, problem: string): void {
  const { problems } = walk.script;
  if (problems.length < MAX_PROBLEMS && !problems.includes(problem)) problems.push(problem);
}

/** Whether no more commands may be listed, which is then reported. */
export function isFull(context: Context): boolean {
  const full = context.walk.script.commands.length >= MAX_COMMANDS;
  if (full) report(context, TOO_MANY);
  return full;
}

/** The context one level down, or nothing when that passes the limit. */
export function deeper(context: Context): Context | undefined {
  if (context.depth >= MAX_DEPTH) {
    report(context, TOO_DEEP);
    return undefined;
  }
  const inner = copy(context);
  inner.depth++;
  return inner;
}

export function bind(context: Context, name: string, kind: Binding["kind"], place: Place, words: Word[] = []): Binding {
  const binding: Binding = { name, kind, words, exported: false, place };
  context.walk.script.bindings.push(binding);
  return binding;
}
