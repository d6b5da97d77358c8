import type { Rule, Rules } from "../rule.ts";

const LOSS =
  /(?:^|[:_-])(?:delete|destroy|drop|purge|prune|wipe|erase|terminate|obliterate|nuke|rm|rmi|rb|del|truncate|flush(?:all|db)?)(?:$|[:_-])/;

/** For the many subcommands of a service's client: destructive by their verb, otherwise unknown. */
export const BY_VERB: Rule = {
  is: "run",
  does: "has no rule for this subcommand",
  form: "exact",
  flags: "*",
  spares: "--dry-run --dryrun --help",
  check: ({ operands }) =>
    operands[0]?.value !== "test" && operands.slice(0, 4).some(({ value }) => LOSS.test(value))
      ? { is: "destroy" }
      : undefined,
};

/** Subcommands by name. A string lists the ones that read, with `.` when the command reads without any. */
interface Tree {
  [names: string]: string | Rule;
}

/** A command with subcommands, of which those in `reads` only read. One that is not named is judged by its verb. */
export function group(reads: string, tree: Tree = {}): Rule {
  const sub: Rules = { [reads.replace(/^\. ?/, "") || "*"]: {}, "*": BY_VERB };
  for (const [names, node] of Object.entries(tree)) sub[names] = typeof node === "string" ? group(node) : node;
  return reads.startsWith(".") ? { sub } : { is: "run", does: "is not known to be a query", form: "exact", sub };
}

/** The rule and those of all its subcommands, each changed alike. */
export function throughout(rule: Rule, change: (rule: Rule) => Rule): Rule {
  const subs = Object.entries(rule.sub ?? {}).map(([names, each]) => [names, throughout(each, change)]);
  return change(rule.sub ? { ...rule, sub: Object.fromEntries(subs) } : rule);
}

/**
 * A service's client. `flags` are harmless on every subcommand that reads. Before the subcommand only those with a value
 * count, because such clients take the word after a flag that they do not know yet for its value.
 */
export function client(flags: string, reads: string, tree?: Tree): Rule {
  const accepting = (rule: Rule): Rule => (rule.is ? rule : { ...rule, flags: `${flags} ${rule.flags ?? ""}` });
  return { ...throughout(group(reads, tree), accepting), shared: flags.match(/\S+=/g)?.join(" "), helps: true };
}
