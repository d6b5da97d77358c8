import type { Binding, Dialect, ShellScript, SimpleCommand } from "@toolsense/shell-parse";
import type { Branches, ClassifiedPart, PathRef, Script } from "../types.ts";

/**
 * A stretch of a value that is known to some degree.
 * - `name`: does not start with a dash and has no white space.
 * - `file`: does not start with a dash.
 * - `temp`: the path that `mktemp` has just made.
 */
export interface Segment {
  kind: "text" | "glob" | "home" | "number" | "name" | "file" | "temp" | "any";
  value: string;
  /** True when the shell goes on to split or glob it. */
  loose: boolean;
}

/** One value that a word may have. */
export type Value = Segment[];

/** How many steps may go into following one line's variables, folders and inner commands. */
const MAX_WORK = 1_000_000;

/** What a line is told from outside. */
export interface Surroundings {
  /** The folder that it starts in, seen from where the outermost line starts. */
  start?: PathRef | undefined;
  readScript?: ((path: string) => string | undefined) | undefined;
  readBranches?: (() => Branches) | undefined;
}

/** One line, with what has been worked out about it so far. */
export class Line {
  readonly script: ShellScript;
  readonly around: Surroundings;
  /** The first loss in some other shell text, such as the one that `ssh` runs, that is not `excused`. */
  readonly lossIn: (
    source: string,
    dialect?: Dialect,
    excused?: (part: ClassifiedPart) => boolean,
  ) => string | undefined;
  /** How many more characters of inner text may be looked at. The lines inside it share this. */
  allowance: { left: number } | undefined;
  /** The scripts that its commands run. */
  scripts: Map<SimpleCommand, Script[]> | undefined;
  bindingsByName: Map<string, Binding[]> | undefined;
  values: Map<Binding, Value[]> | undefined;
  folderChanges: SimpleCommand[] | undefined;
  /** How many variables are being resolved inside one another. */
  depth = 0;
  work = 0;

  constructor(script: ShellScript, around: Surroundings, lossIn: Line["lossIn"]) {
    this.around = around;
    this.script = script;
    this.lossIn = lossIn;
  }

  /** Takes from the allowance of work; false once that is used up. */
  spend(steps: number): boolean {
    this.work += steps;
    return this.work <= MAX_WORK;
  }

  overspent(): string | undefined {
    return this.work > MAX_WORK ? `following the command takes more than the limit of ${MAX_WORK} steps` : undefined;
  }
}

export function bindingsOf(name: string, line: Line): readonly Binding[] {
  if (line.script.bindings.length === 0) return line.script.bindings;
  if (!line.bindingsByName) {
    line.bindingsByName = new Map();
    for (const binding of line.script.bindings) {
      const list = line.bindingsByName.get(binding.name);
      if (list) list.push(binding);
      else line.bindingsByName.set(binding.name, [binding]);
    }
  }
  return line.bindingsByName.get(name) ?? [];
}

/** Whether PowerShell or cmd reads the command. To them a backslash separates folders, and case does not matter. */
export function isOnWindows({ wrappers }: Pick<SimpleCommand, "wrappers">, line: Line): boolean {
  const shell = wrappers.length > 0 ? wrappers.findLast(({ script, name }) => script || name === "wsl") : undefined;
  return shell ? shell.dialect !== undefined : line.script.dialect === "powershell";
}

export const isFunction = (name: string, line: Line): boolean =>
  bindingsOf(name, line).some(({ kind }) => kind === "function");

/** The one command whose output this command reads through a pipe. */
export function upstreamOf(command: SimpleCommand, line: Line): SimpleCommand | undefined {
  const { commands } = line.script;
  if (command.stage === 0 || command.redirects.some(({ operator }) => operator[0] === "<")) return undefined;
  if (!line.spend(commands.length)) return undefined;
  const before = commands.filter(({ pipeline, stage }) => pipeline === command.pipeline && stage === command.stage - 1);
  const [only, another] = before;
  return !another && only?.place.scope?.kind === "subshell" ? only : undefined;
}
