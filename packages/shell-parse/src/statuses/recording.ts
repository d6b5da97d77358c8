import { mkdirSync, mkdtempSync, readFileSync, rmSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseShell } from "../parse.ts";
import { follow } from "./follow.ts";
import { canRecord, isOwnCommand, recordedText } from "./recordable.ts";
import { routeOf, type Stage } from "./route.ts";
import { handOnScript, lineScript, readLog, type StartupVariables, startupScript, variablesFor } from "./scripts.ts";

/** How one command ended. A command in a loop has one for each turn. */
export interface CommandStatus {
  /** The command as written. */
  command: string;
  exitCode: number;
  /** Its place in `parseShell(line).commands`, if it is exactly one of them. */
  index?: number;
}

/** A folder of start-up files. It is plain data, and serves any number of lines, also at once. */
export interface Recorder {
  folder: string;
  /** Give the shell these variables. It takes them out again before it runs anything. */
  env: { BASH_ENV: string; ZDOTDIR: string };
}

/** A line that is being recorded. It is plain data, so another process can finish it. */
export interface Recording {
  file: string;
}

export interface RecorderOptions {
  /** The default is a new temporary folder. */
  folder?: string;
  /** The environment that the shell would have had. The default is this process's. */
  env?: StartupVariables;
}

export function createRecorder({ folder: given, env = process.env }: RecorderOptions = {}): Recorder {
  if (given) mkdirSync(given, { recursive: true, mode: 0o700 });
  const folder = path.resolve(given ?? mkdtempSync(path.join(tmpdir(), "toolsense-shell-")));
  writeFileSync(path.join(folder, ".zshenv"), startupScript(folder, env));
  return { folder, env: variablesFor(folder) };
}

export function removeRecorder({ folder }: Pick<Recorder, "folder">): void {
  rmSync(folder, { recursive: true, force: true });
}

/**
 * Records the next `bash -c LINE` or `zsh -c LINE` that gets the recorder's `env`. The line itself stays as it is.
 * Nothing comes back for a line that {@link canRecord} turns down.
 */
export function startRecording({ folder }: Recorder, line: string): Recording | undefined {
  if (!canRecord(line)) return undefined;
  // The shell reads the files in the order of their names, so the latest recording of a line takes it.
  const file = path.join(folder, `${Date.now()}-${process.hrtime.bigint()}.line`);
  const text = recordedText(line);
  const handOn = text === line ? "" : handOnScript(line, folder);
  writeFileSync(file, handOn + lineScript(text, file, routeOf(text, "bash")), { mode: 0o600 });
  return { file };
}

/** Commands with one text are told apart by their order. */
function indexesOf(line: string, stages: Stage[]): Map<Stage, number> {
  const { commands } = parseShell(line);
  const indexes = new Map<Stage, number>();
  const ordered = stages.toSorted((a, b) => a.position - b.position);
  for (const text of new Set(ordered.map((stage) => stage.text))) {
    const same = ordered.filter((stage) => stage.text === text);
    const found = commands.flatMap((command, index) => (command.text === text && isOwnCommand(command) ? [index] : []));
    if (found.length === same.length) for (const [at, stage] of same.entries()) indexes.set(stage, found[at] as number);
  }
  return indexes;
}

/** Reads a file and removes it. */
function take(file: string): string {
  try {
    const text = readFileSync(file, "utf8");
    unlinkSync(file);
    return text;
  } catch {
    return "";
  }
}

/**
 * Gives the statuses in the order in which the shell reported them, and removes the recording's file.
 * A command that is absent did not run, or could not be seen. Nothing comes back if no shell here ran the line.
 * `exitCode` is the line's own: without it, last commands may be absent.
 */
export function finishRecording(
  recording: Recording,
  { line, exitCode }: { line: string; exitCode: number | undefined },
): CommandStatus[] | undefined {
  const log = readLog(take(recording.file));
  if (!log) return undefined;
  // A shell that a signal ends runs its `EXIT` trap with the statuses of an earlier command.
  const signalled = exitCode === undefined || exitCode > 128;
  const reports = log.reports.filter(
    ({ command, status }) => command !== undefined || !signalled || status === exitCode,
  );
  const text = recordedText(line);
  const route = routeOf(text, log.shell);
  const indexes = indexesOf(text, route.stages);
  const before = parseShell(line).commands.length - parseShell(text).commands.length;
  return follow(route, reports, log.whole ? exitCode : undefined).map(([stage, status]) => {
    const index = indexes.get(stage);
    return { command: stage.text, exitCode: status, ...(index !== undefined && { index: before + index }) };
  });
}
