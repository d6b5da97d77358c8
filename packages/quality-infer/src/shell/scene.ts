import {
  type Invocation,
  invocationOf,
  isCmdlet,
  openFish,
  parseShell,
  type SimpleCommand,
} from "@toolsense/shell-parse";
import type { ShellRun } from "../observe.ts";
import { unlabelled } from "../signatures/index.ts";
import { excerpt } from "../text.ts";
import { words } from "../values.ts";
import { asPosixFilter, type Kind, kindOf, remoteLine } from "./kinds.ts";

/** How many commands of a line are considered: the first and the last half of this. */
const MAX_COMMANDS = 200;

/** One command of the line, seen through its launchers. */
export interface Actor extends Invocation {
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

const hidesExitCode = words("find rtk");
export const saysText = words("echo printf Write-Output Write-Host");
const doesNothing = words("true : exit echo printf cat tail head");

const failsQuietly = (name: string): boolean => name === "redis-cli" || isCmdlet(name);

/** Whether the words of `|| echo …` welcome the failure, as when a line checks that bad input is refused. */
export function welcomes(fallback: Actor, { kind, args }: Actor): boolean {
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

export const isRunner = ({ kind }: Actor): boolean => kind !== "utility" && kind !== "viewer" && kind !== "client";

function toActor(command: SimpleCommand): Actor {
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
function withRemoteLine(outer: Actor, place: number, { statuses }: ShellRun): Actor[] {
  const line = remoteLine(outer);
  const inner = line === undefined ? [] : parseShell(line).commands.slice(0, MAX_COMMANDS);
  if (inner.length === 0) return [outer];
  const opened = inner.map((command) => {
    // Where the shell is asked, the outer status is judged by itself.
    const exit = command.exit === "decides" && !statuses ? outer.command.exit : command.exit;
    return toActor({ ...command, exit, pipeline: command.pipeline - place * MAX_COMMANDS });
  });
  return [{ ...outer, kind: "client" }, ...opened];
}

function actorsOf(run: ShellRun): Actor[] {
  const parsed = run.script ?? parseShell(run.command, run);
  const commands = run.command.includes("fish") ? openFish(parsed.commands) : parsed.commands;
  const half = MAX_COMMANDS / 2;
  const some = commands.length > MAX_COMMANDS ? [...commands.slice(0, half), ...commands.slice(-half)] : commands;
  const actors = some.map(toActor);
  // Whether a failed stage fails a PowerShell pipeline depends on its version and on how it was started.
  for (const [at, actor] of run.dialect === "powershell" ? actors.entries() : [])
    actor.hidden ||= actors[at + 1]?.command.pipeline === actor.command.pipeline;
  return actors.flatMap((actor, at) => withRemoteLine(actor, at + 1, run));
}

/** A shell run as the detectors see it: who printed, and what. Each part is worked out when first asked for. */
export class Scene {
  readonly run: ShellRun;
  readonly actors: readonly Actor[];
  #text: string | undefined;
  #report: string | undefined;
  #foreign: boolean | undefined;

  /** With `part`, the scene is some of the line's commands and the text that they printed. */
  constructor(run: ShellRun, part?: { actors: readonly Actor[]; text: string }) {
    this.run = run;
    this.#text = part?.text;
    this.actors = part?.actors ?? actorsOf(run);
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
    this.#foreign ??= this.actors.some((actor) => actor.kind === "viewer" && this.#showsForeignText(actor));
    return this.#foreign;
  }

  #showsForeignText(viewer: Actor): boolean {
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
    return !this.actors.some((actor) => actor !== viewer && this.#outputFiles(actor).some((f) => read.includes(f)));
  }

  #outputFiles({ name, args, kind, command }: Actor): readonly string[] {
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
      (said.includes(": ") && this.actors.every((actor) => actor.kind === "utility")) ||
      this.actors.some(
        ({ name, args, kind, command }) =>
          ((saysText(name) || kind === "inline") && args.join(" ").includes(said)) ||
          command.redirects.some((r) => r.operator.startsWith("<<") && r.target.value.includes(said)),
      )
    );
  }

  /** The later stages of the actor's pipeline. */
  downstream({ command }: Actor): Actor[] {
    return this.actors.filter((a) => a.command.pipeline === command.pipeline && a.command.stage > command.stage);
  }

  /** The command that runs if this one fails. */
  fallback(actor: Actor): Actor | undefined {
    if (actor.command.exit !== "or") return undefined;
    return this.actors.slice(this.actors.indexOf(actor) + 1).find((next) => next.command.after === "||");
  }

  /** Whether the line wanted this command to fail, or had another way, which is then judged in its place. */
  recovered(actor: Actor): boolean {
    const fallback = this.fallback(actor);
    if (!fallback || welcomes(fallback, actor)) return fallback !== undefined;
    return fallback.name === actor.name || (!doesNothing(fallback.name) && isRunner(fallback) === isRunner(actor));
  }
}

const scenes = new WeakMap<ShellRun, Scene>();

export function sceneOf(run: ShellRun): Scene {
  const scene = scenes.get(run) ?? new Scene(run);
  scenes.set(run, scene);
  return scene;
}
