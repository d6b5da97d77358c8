import type { CommandStatus } from "@toolsense/envelope-types";
import { parseShell } from "@toolsense/shell-parse";
import { type Actor, type Scene, sceneOf } from "../shell/scene.ts";
import { closedPipe } from "./closed-pipe.ts";

/** A status from the shell, with the command that it belongs to. */
export interface Ending extends CommandStatus {
  actor: Actor;
}

function actorOf({ run, actors }: Scene, { command, index }: CommandStatus): Actor | undefined {
  if (index !== undefined) return actors.find((actor) => actor.command === run.script?.commands[index]);
  // `bash -c "a; b"` and `(a; b)` end as their last command does.
  const same = (text: string | undefined) => actors.find((actor) => actor.command.text === text);
  return same(command) ?? same(parseShell(command).commands.at(-1)?.text);
}

const known = new WeakMap<Scene, Ending[]>();

/** How the commands of the whole line ended, in order. Empty where the shell was not asked. */
export function endingsOf({ run }: Scene): readonly Ending[] {
  if (!run.statuses) return [];
  const scene = sceneOf(run);
  const endings =
    known.get(scene) ??
    run.statuses.flatMap((status) => {
      const actor = actorOf(scene, status);
      return actor ? [{ ...status, actor }] : [];
    });
  known.set(scene, endings);
  return endings;
}

export const codesOf = (scene: Scene, actor: Actor): number[] =>
  endingsOf(scene).flatMap((ending) => (ending.actor === actor ? [ending.exitCode] : []));

/** Whether the shell has said all there is to say of this command's success, so that the text is not asked. */
export function isSettled(scene: Scene, actor: Actor): boolean {
  if (!scene.run.statuses?.length || actor.dropsExitCode) return false;
  const codes = new Set(codesOf(scene, actor));
  if (codes.size > 0) return [...codes].every((code) => closedPipe(sceneOf(scene.run), actor, code) === "no");
  // A fallback after a success was not needed.
  const before = scene.actors[scene.actors.indexOf(actor) - 1];
  return (
    actor.command.after === "||" &&
    before !== undefined &&
    codesOf(scene, before).at(-1) === 0 &&
    before.command.before === "||"
  );
}

/** The failure that gave the line its exit code. `exit` only hands one on. */
export const decidingEnding = (scene: Scene): Ending | undefined =>
  scene.run.exitCode
    ? endingsOf(scene).findLast(({ exitCode, actor }) => exitCode === scene.run.exitCode && !handsOn(actor))
    : undefined;

/** Whether a command's status is that of another: `x=$(cmd)` or `exit $?`. */
export const handsOn = ({ name, args, command }: Actor): boolean =>
  /^(?:exit|return)$/.test(name) ? !/^\d+$/.test(args[0] ?? "") : !command.program && command.assignments.length > 0;
