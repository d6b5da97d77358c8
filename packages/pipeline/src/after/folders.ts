import path from "node:path";
import { parseShell, type SimpleCommand } from "@toolsense/shell-parse";

const FOLDER_FLAG = /^(?:--prefix|--cwd|--dir|--directory|--project|-C)(?:=(.+))?$/;
const PROJECT_TOOLS = /^(?:npm|npx|pnpm|yarn|bun|g?make|uv|poetry)$/;

export const inFolder = (folder: string, given: string): string =>
  /^[/~]/.test(given) ? given : path.join(folder, given);

/** Each command of a line with the folder that it runs in, up to the first `cd` that cannot be followed. */
export function commandsWithFolders(line: string): { command: SimpleCommand; folder: string }[] {
  const placed: { command: SimpleCommand; folder: string }[] = [];
  let folder = ".";
  for (const command of parseShell(line).commands) {
    if (command.name !== "cd" && command.name !== "pushd") {
      placed.push({ command, folder });
      continue;
    }
    const target = command.args.find(({ literal, value }) => literal && !value.startsWith("-"));
    if (!target) break;
    folder = inFolder(folder, target.value);
  }
  return placed;
}

/** The project in which a line needed a program: where it names it, or else where it runs a package manager or make. */
export function folderOfUse(line: string, name: string): string {
  const placed = commandsWithFolders(line);
  const direct = placed.find(({ command }) => command.name === name);
  const runner = placed.findLast(({ command }) => PROJECT_TOOLS.test(command.name));
  if (direct || !runner) return (direct ?? placed.at(-1))?.folder ?? ".";
  const words = runner.command.args.map(({ value }) => value);
  const at = words.findIndex((word) => FOLDER_FLAG.test(word));
  const given = at < 0 ? undefined : (FOLDER_FLAG.exec(words[at] ?? "")?.[1] ?? words[at + 1]);
  return inFolder(runner.folder, given ?? ".");
}
