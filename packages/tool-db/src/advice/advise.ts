import { lookupTool, toolNames } from "../database.ts";
import type { MissingCommand } from "../detection/types.ts";
import type { ToolEntries, ToolEntry } from "../entry.ts";
import { installHint, searchCommand } from "../install-hint.ts";
import { quote } from "../quote.ts";
import type { Advice, Machine } from "./types.ts";
import { meantCommand, meantSubcommand } from "./typo.ts";

const programOf = (line: string): string => line.split(" ", 1)[0] ?? "";

function canRun(line: string, machine: Machine): boolean {
  if (!machine.onPath?.(programOf(line))) return false;
  const module = /^\S+ -m (\w+)$/.exec(line)?.[1];
  return module === undefined || (machine.hasPythonModule?.(module) ?? false);
}

function elsewhere({ name, where }: MissingCommand): Advice {
  const place = where === "container" ? "in the container" : "on the remote host";
  const remedy = where === "container" ? "add it to the image" : "it has to be installed there";
  return {
    kind: "elsewhere",
    message: `${quote(name)} is missing ${place}.`,
    suggestion: `Installing it on this machine will not help: ${remedy}, or tell the user.`,
  };
}

/** sudo has a PATH of its own, and a `#!` line names one folder. */
function hiddenFromCaller({ name, evidence }: MissingCommand, machine: Machine): Advice | undefined {
  const bySudo = evidence.startsWith("sudo: ");
  if (!(bySudo || evidence.includes("bad interpreter")) || !machine.onPath?.(name)) return undefined;
  const word = quote(name);
  return {
    kind: "nearby",
    message: `${word} is installed, but not where ${bySudo ? "sudo" : "the script's #! line"} looks.`,
    suggestion: bySudo
      ? `Give sudo its full path, from command -v ${word}.`
      : `Run the script as an argument of ${word}.`,
  };
}

/** What every Unix has, also one whose PATH is not known. */
const EVERYWHERE = /^(?:cat|cp|cut|dirname|basename|grep|head|ls|mkdir|mv|rm|sed|sort|tail|tr|uniq|wc)$/;

/** The line replaced its PATH, or lost it, as zsh does when a variable is named `path`: nobody lacks `cat`. */
function lostPath({ name, pathReplaced }: MissingCommand, entry: ToolEntry, machine: Machine): Advice | undefined {
  const basic = EVERYWHERE.test(name);
  if (!(pathReplaced || basic || entry.packages?.apt === "coreutils") || !(machine.onPath?.(name) ?? basic))
    return undefined;
  return {
    kind: "nearby",
    message: `${quote(name)} is installed, so the command must have lost its PATH.`,
    suggestion: "Run it again without overwriting PATH (in zsh, also a variable named path).",
  };
}

function offPath({ name, direct }: MissingCommand, path: string | undefined): Advice | undefined {
  if (path === undefined) return undefined;
  // git and cargo, like scripts, look their helpers up by name.
  const byName = direct === false || /^(?:git|cargo)-/.test(name);
  const folder = quote(path.slice(0, Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\"), 0)));
  return {
    kind: "nearby",
    message: `${quote(name)} is installed, but not on PATH.`,
    suggestion: byName ? `Put ${folder} on PATH and run the command again.` : `Run ${quote(path)} instead.`,
  };
}

function otherName({ name, direct }: MissingCommand, entry: ToolEntry, machine: Machine): Advice | undefined {
  const names = [...Object.values(entry.installsAs ?? {}), ...(entry.sameAs ?? [])];
  const same = names.find((line) => canRun(line, machine));
  if (same === undefined) return undefined;
  return {
    kind: "nearby",
    message: `${quote(name)} is not on PATH, but the same program is here as ${same}.`,
    suggestion: direct === false ? `Have the caller use ${same}, or run that directly.` : `Run ${same} instead.`,
  };
}

function projectInstall({ name, direct }: MissingCommand, machine: Machine): Advice | undefined {
  const declared = machine.declared?.(name);
  if (!declared) return undefined;
  return {
    kind: "project-install",
    message: `${quote(name)} is declared in ${quote(declared.file)}, but is not installed yet.`,
    suggestion: `Run ${declared.install}, then ${direct === false ? "the command again" : declared.run}.`,
  };
}

function ownDefinition({ name }: MissingCommand, entry: ToolEntry, machine: Machine): Advice | undefined {
  const found = machine.ownDefinition?.(name);
  // What has the name of a known program mostly wraps that program, unless it is the program's own file, as in `~/.nvm`.
  if (!found || (entry.packages && !("source" in found && found.source.includes(`/.${name}/`)))) return undefined;
  if ("run" in found) {
    const message = `${quote(name)} is no installed program, but the project has a script of that name.`;
    return { kind: "nearby", message, suggestion: `Run ${quote(found.run)} instead.` };
  }
  return {
    kind: "nearby",
    message: `${quote(name)} is a shell function or alias, which this shell has not loaded.`,
    suggestion: `${quote(found.source)} defines it. Load that in the same command, or run what it stands for.`,
  };
}

function substitute({ name, direct }: MissingCommand, entry: ToolEntry, machine: Machine): Advice | undefined {
  const line = direct === false ? undefined : entry.substitutes?.find((other) => canRun(other, machine));
  if (line === undefined) return undefined;
  return { kind: "substitute", message: `${quote(name)} is not installed.`, suggestion: `Use ${line} instead.` };
}

/** Tools of coding agents, which models sometimes type into the shell. */
const AGENT_TOOL =
  /^(?:apply_?patch|str_replace(?:_based)?(?:_editor|_edit_tool)?|(?:read|write|edit|view|create)_file|list_(?:dir|files))$/;

function agentTool({ name, direct }: MissingCommand): Advice | undefined {
  if (direct === false || !AGENT_TOOL.test(name)) return undefined;
  return {
    kind: "substitute",
    message: `${name} is a tool of some agents, and no program.`,
    suggestion: "Use the file tools that you were given instead.",
  };
}

function typo({ name }: MissingCommand, entries: ToolEntries | undefined): Advice | undefined {
  const meant = meantSubcommand(name) ?? meantCommand(name, toolNames(entries));
  if (meant === undefined) return undefined;
  const typed = meant.includes(" ") ? name.replace("-", " ").split(" ").map(quote).join(" ") : quote(name);
  return { kind: "typo", meant, message: `${typed} is not a command.`, suggestion: `Did you mean ${meant}?` };
}

function optional({ name }: MissingCommand): Advice {
  return {
    kind: "optional",
    message: `${quote(name)} is not installed, so that step did not run.`,
    suggestion: "The command made it optional: go on, and do not report the step as done.",
  };
}

/** An install line, after the one that gets its installer. The system's npm and gem install for all users. */
function withInstaller(line: string, { manager, root }: Machine): string | undefined {
  const first = manager && installHint(programOf(line), manager, { root })?.command;
  // winget's programs are on the PATH of a new terminal only.
  if (!first || manager === "winget") return undefined;
  return `${first} && ${first.startsWith("sudo ") && /^(?:npm|gem) /.test(line) ? "sudo " : ""}${line}`;
}

function install(name: string, entry: ToolEntry, machine: Machine, entries: ToolEntries | undefined): Advice {
  const { manager, root } = machine;
  const hint = manager && installHint(name, manager, { root, ...(entries && { entries }) });
  const own = entry.install;
  // `pipx install x` is no help without pipx, when the system has a package too.
  const usable = own !== undefined && (machine.onPath?.(programOf(own)) ?? true);
  const fromUser = own !== undefined && own !== lookupTool(name)?.install;
  const packaged = entry.preferInstall && (usable || fromUser) ? undefined : hint;
  const lacking = !packaged && own && !usable && !fromUser ? programOf(own) : undefined;
  const both = lacking && own ? withInstaller(own, machine) : undefined;
  const line = packaged ? packaged.command : (both ?? own);
  const needs = lacking && !both ? `The install line needs ${lacking}, which is not on PATH.` : "";
  const note = [packaged ? packaged.note : entry.note, needs].filter(Boolean).join(" ");
  return {
    kind: "install",
    ...(entry.description && { description: entry.description }),
    ...(line ? { install: line } : manager && { search: searchCommand(name, manager) }),
    ...(note && { note }),
    alternatives: entry.alternatives ?? [],
  };
}

/**
 * What to do about a missing command on this machine. Pure, given the machine.
 * A way to go on is preferred to an install, and a name that has an entry is never taken for a typo.
 */
export function advise(missing: MissingCommand, machine: Machine, options: { entries?: ToolEntries } = {}): Advice {
  const known = lookupTool(missing.name, options.entries);
  const entry = known ?? {};
  const misspelt = () => (known ? undefined : typo(missing, options.entries));
  if (missing.where !== "local") return misspelt() ?? elsewhere(missing);
  const found = machine.offPath?.(missing.name);
  // A project's own wrapper may be the very script that misses the program.
  const path = found !== undefined && missing.evidence.includes(`${found}: `) ? undefined : found;
  const inProject = path !== undefined && !/^(?:[/\\]|[A-Za-z]:)/.test(path);
  return (
    hiddenFromCaller(missing, machine) ??
    lostPath(missing, entry, machine) ??
    (inProject ? offPath(missing, path) : projectInstall(missing, machine)) ??
    otherName(missing, entry, machine) ??
    offPath(missing, path) ??
    substitute(missing, entry, machine) ??
    ownDefinition(missing, entry, machine) ??
    (known ? undefined : agentTool(missing)) ??
    misspelt() ??
    (missing.optional ? optional(missing) : install(missing.name, entry, machine, options.entries))
  );
}
