import {
  type Invocation,
  invocationOf,
  isCmdlet,
  openFish,
  parseShell,
  type SimpleCommand,
  wordList,
} from "@toolsense/shell-parse";
import type { ShellRun } from "../observe.ts";
import { unlabelled } from "../signatures/index.ts";
import { excerpt } from "../text.ts";
import { asPosixFilter, type Kind, kindOf, remoteLine } from "./kinds.ts";

/** How many commands of a line are considered: the first and the last half of this. */
const MAX_COMMANDS = 200;

/** One command of the line, seen through its launchers. */
export interface Program extends Invocation {
  command: SimpleCommand;
  /** The first operand, such as `test` in `go test`. */
  verb: string;
  kind: Kind;
  /** Its launchers and wrappers, which print errors under their own names. */
  helpers: string[];
  /** Whether the line could exit 0 although this command failed. */
  hidden: boolean;
  /** Whether it may exit 0 although its work failed, as `find -exec` does. */
  dropsExitCode: boolean;
}

const hidesExitCode = wordList("find rtk");
export const saysText = wordList("echo printf Write-Output Write-Host");
const doesNothing = wordList("true : exit echo printf cat tail head");

const failsQuietly = (name: string): boolean => name === "redis-cli" || isCmdlet(name);

/** Whether the words of `|| echo …` welcome the failure, as when a line checks that bad input is refused. */
export function welcomes(fallback: Program, { kind, args }: Program): boolean {
  const said = saysText(fallback.name) ? fallback.args.join(" ").slice(0, 200) : "";
  if (/(?<!not |n't )\b(?:as expected|as it should|correctly (?:fail|re|block|den))|\(expected\)/i.test(said))
    return true;
  if (/\b(?:rejected|refused|blocked|denied)\b/i.test(said) && /[✓✔✅]|\((?:good|ok)\)/i.test(said)) return true;
  const trial =
    kind === "inline" ||
    kind === "unknown" ||
    args.includes("--dry-run") ||
    (kind === "client" && args.includes("--check"));
  return trial && /\b(?:rejected|refused|blocked)\b/i.test(said);
}

export const isRunner = ({ kind }: Program): boolean => kind !== "utility" && kind !== "viewer" && kind !== "client";

function toProgram(command: SimpleCommand): Program {
  const written = command.program?.value ?? "";
  const given = invocationOf(command);
  const invocation = command.stage > 0 ? { ...given, ...asPosixFilter(given) } : given;
  const helpers = [...command.wrappers.map((wrapper) => wrapper.name), ...invocation.launchers];
  // `$(<file)` has no program.
  const bare = command.redirects.some(({ operator }) => operator === "<") ? "viewer" : "utility";
  const dropsExitCode = failsQuietly(invocation.name) || helpers.some(hidesExitCode);
  return {
    ...invocation,
    command,
    verb: invocation.subcommand,
    kind: written ? kindOf(invocation, /^[^/].*\//.test(written)) : bare,
    helpers,
    hidden: command.exit !== "decides" || dropsExitCode,
    dropsExitCode,
  };
}

/** `ssh host 'a | b'` and `docker exec c sh -c 'a | b'`, followed by the commands that they run there. */
function withRemoteLine(outer: Program, place: number, { statuses }: ShellRun): Program[] {
  const line = remoteLine(outer);
  const inner = line === undefined ? [] : parseShell(line).commands.slice(0, MAX_COMMANDS);
  if (inner.length === 0) return [outer];
  const opened = inner.map((command) => {
    // Where the shell is asked, the outer status is judged by itself.
    const exit = command.exit === "decides" && !statuses ? outer.command.exit : command.exit;
    return toProgram({ ...command, exit, pipeline: command.pipeline - place * MAX_COMMANDS });
  });
  return [{ ...outer, kind: "client" }, ...opened];
}

function programsOf(run: ShellRun): Program[] {
  const parsed = run.script ?? parseShell(run.command, run);
  const commands = run.command.includes("fish") ? openFish(parsed.commands) : parsed.commands;
  const half = MAX_COMMANDS / 2;
  const some = commands.length > MAX_COMMANDS ? [...commands.slice(0, half), ...commands.slice(-half)] : commands;
  const programs = some.map(toProgram);
  // Whether a failed stage fails a PowerShell pipeline depends on its version and on how it was started.
  for (const [at, program] of run.dialect === "powershell" ? programs.entries() : [])
    program.hidden ||= programs[at + 1]?.command.pipeline === program.command.pipeline;
  return programs.flatMap((program, at) => withRemoteLine(program, at + 1, run));
}

/** A shell run as the detectors see it: who printed, and what. Each part is worked out when first asked for. */
export class ShellLine {
  readonly run: ShellRun;
  readonly programs: readonly Program[];
  #text: string | undefined;
  #report: string | undefined;
  #foreign: boolean | undefined;

  /** With `part`, it is only some of the line's commands and the text that they printed. */
  constructor(run: ShellRun, part?: { programs: readonly Program[]; text: string }) {
    this.run = run;
    this.#text = part?.text;
    this.programs = part?.programs ?? programsOf(run);
  }

  /** The judged part of the output. */
  get text(): string {
    this.#text ??= excerpt(this.run.output);
    return this.#text;
  }

  /** The same without the labels of task runners. */
  get report(): string {
    this.#report ??= unlabelled(this.text);
    return this.#report;
  }

  /** Whether the output may hold text that no command of this line produced. */
  get foreign(): boolean {
    this.#foreign ??= this.programs.some((program) => program.kind === "viewer" && this.#showsForeignText(program));
    return this.#foreign;
  }

  #showsForeignText(viewer: Program): boolean {
    const { stage, wrappers, redirects, exit } = viewer.command;
    if (exit === "substitution" && viewer.name === "cat" && viewer.args.length === 0) return false;
    // In a later stage it filters what it is fed, unless it is fed the names of files.
    const lastArg = viewer.command.args.at(-1);
    if (stage > 0)
      return wrappers.some((wrapper) => wrapper.name === "xargs") || /^\$\{?\w+\}?$/.test(lastArg?.value ?? "");
    if (redirects.some((r) => (r.fd ?? 1) === 1 && (r.operator === ">" || r.operator === ">>"))) return false;
    if (viewer.name === "sed" && viewer.args.some((arg) => arg.startsWith("-i"))) return false;
    // With these options, a search prints counts, names or nothing.
    if (
      /grep$|^rg$/.test(viewer.name) &&
      viewer.args.some((arg) => /^-[a-zA-Z]{0,5}[clq]|^--(?:count|files)/.test(arg))
    )
      return false;
    const read = [...viewer.args, ...redirects.filter((r) => r.operator === "<").map((r) => r.target.value)];
    return !this.programs.some(
      (program) => program !== viewer && this.#outputFiles(program).some((f) => read.includes(f)),
    );
  }

  #outputFiles({ name, args, kind, command }: Program): readonly string[] {
    if (name === "tee") return args.filter((arg) => !arg.startsWith("-"));
    // A copy of someone else's text is still theirs.
    if (kind === "viewer" && command.stage === 0) return [];
    const writes = command.redirects.filter((r) => r.operator.includes(">") && r.operator !== ">&");
    return writes.map((r) => r.target.value).filter((file) => file !== "/dev/null");
  }

  /** Whether the command line itself spells out this line of output. */
  echoed(line: string): boolean {
    const said = line.trim();
    if (!this.run.command.includes(said)) return false;
    // A short line such as FAIL may also be in the command as a pattern to search for.
    return (
      (said.includes(": ") && this.programs.every((program) => program.kind === "utility")) ||
      this.programs.some(
        ({ name, args, kind, command }) =>
          ((saysText(name) || kind === "inline") && args.join(" ").includes(said)) ||
          command.redirects.some((r) => r.operator.startsWith("<<") && r.target.value.includes(said)),
      )
    );
  }

  /** The later stages of the program's pipeline. */
  downstream({ command }: Program): Program[] {
    return this.programs.filter((a) => a.command.pipeline === command.pipeline && a.command.stage > command.stage);
  }

  /** The command that runs if this one fails. */
  fallback(program: Program): Program | undefined {
    if (program.command.exit !== "or") return undefined;
    return this.programs.slice(this.programs.indexOf(program) + 1).find((next) => next.command.after === "||");
  }

  /** Whether the line wanted this command to fail, or had another way, which is then judged in its place. */
  recovered(program: Program): boolean {
    const fallback = this.fallback(program);
    if (!fallback || welcomes(fallback, program)) return fallback !== undefined;
    return fallback.name === program.name || (!doesNothing(fallback.name) && isRunner(fallback) === isRunner(program));
  }
}

const shellLines = new WeakMap<ShellRun, ShellLine>();

export function shellLineOf(run: ShellRun): ShellLine {
  const shellLine = shellLines.get(run) ?? new ShellLine(run);
  shellLines.set(run, shellLine);
  return shellLine;
}
