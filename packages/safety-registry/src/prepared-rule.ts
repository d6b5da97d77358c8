import { type FlagTable, flagTable } from "./flags.ts";
import { ANY, type Rule } from "./rule.ts";
import { byName, findRule } from "./rules/index.ts";
import { type Verdict, verdict } from "./verdict.ts";

/** The rule of a program or subcommand, made ready for use the first time that it is needed. */
export interface PreparedRule {
  /** The program and the subcommands that were recognised: `git stash list`. */
  path: string;
  rule: Rule;
  /** True when it reads whatever its arguments are. */
  anyArguments: boolean;
  /** The verdict when it only reads. It is shared, so it must not be changed. */
  reads: Verdict;
  shared: string;
  table: FlagTable;
  subRules: Map<string, Rule> | undefined;
  children: Map<string, PreparedRule>;
}

/** Names with a version, such as `python3.12`, are without number. */
const MAX_PREPARED = 2_048;

const programs = new Map<string, PreparedRule>();

/** The same rule with every field present. Rules of one shape are much quicker to read. */
const uniform = (rule: Rule): { [Field in keyof Required<Rule>]: Rule[Field] } => ({
  is: rule.is,
  does: rule.does,
  flags: rule.flags,
  shared: rule.shared,
  reads: rule.reads,
  writes: rule.writes,
  changes: rule.changes,
  runs: rule.runs,
  destroys: rule.destroys,
  spares: rule.spares,
  folder: rule.folder,
  operands: rule.operands,
  operand: rule.operand,
  globs: rule.globs,
  targets: rule.targets,
  loses: rule.loses,
  info: rule.info,
  helps: rule.helps,
  form: rule.form,
  carries: rule.carries,
  sub: rule.sub,
  check: rule.check,
  opens: rule.opens,
  screen: rule.screen,
  syntax: rule === ANY ? "own" : rule.syntax,
});

function prepare(path: string, rule: Rule, inherited: string): PreparedRule {
  const shared = `${inherited} ${rule.shared ?? ""}`;
  return {
    path,
    rule: uniform(rule),
    anyArguments: rule === ANY,
    reads: verdict("read", `\`${path}\` only reads`, path),
    shared,
    table: flagTable(rule, shared),
    subRules: rule.sub && byName([rule.sub]),
    children: new Map(),
  };
}

export function programNamed(name: string): PreparedRule | undefined {
  const known = programs.get(name);
  const rule = known ? undefined : findRule(name);
  if (!rule) return known;
  const program = prepare(detached(name), rule, "");
  if (programs.size < MAX_PREPARED) programs.set(program.path, program);
  return program;
}

/** The subcommand of that name; `*` asks for the rule of all others. */
export function subcommandOf(parent: PreparedRule, name: string): PreparedRule | undefined {
  const known = parent.children.get(name);
  const rule = known ? undefined : parent.subRules?.get(name);
  if (!rule) return known;
  const own = detached(name);
  const child = prepare(own === "*" ? parent.path : `${parent.path} ${own}`, rule, parent.shared);
  parent.children.set(own, child);
  return child;
}

/** A copy, because a slice would keep its whole command line in memory. */
const detached = (name: string): string => [...name].join("");
