import type { ShellScript, SimpleCommand } from "../types.ts";
import { wordList } from "./names.ts";

const isFolderChange = wordList("cd pushd popd Set-Location Push-Location Pop-Location");

/** Whether the commands after it may run in another folder. */
export const changesFolder = ({ name }: Pick<SimpleCommand, "name">): boolean => isFolderChange(name);

/** A path as seen from where the line starts, when `given` is named in `folder`. */
export function inFolder(folder: string, given: string): string {
  if (/^(?:[/~]|[A-Za-z]:[/\\])/.test(given)) return given;
  const steps: string[] = [];
  for (const step of `${folder}/${given}`.split("/")) {
    if (step === ".." && /^[^.~]/.test(steps.at(-1) ?? "")) steps.pop();
    else if (step !== "." && step !== "") steps.push(step);
  }
  return (folder.startsWith("/") ? "/" : "") + steps.join("/") || ".";
}

/**
 * Each command of a line with the folder that it probably runs in, up to the first `cd` that cannot be followed.
 * Every `cd` is taken to succeed and to last, so this is for advice and not for a decision on safety.
 */
export function commandsWithFolders({ commands }: ShellScript): { command: SimpleCommand; folder: string }[] {
  const placed: { command: SimpleCommand; folder: string }[] = [];
  let folder = ".";
  for (const command of commands) {
    if (!changesFolder(command)) {
      placed.push({ command, folder });
      continue;
    }
    const target = command.args.find(({ literal, value }) => literal && !value.startsWith("-"));
    if (!target) break;
    folder = inFolder(folder, target.value);
  }
  return placed;
}
