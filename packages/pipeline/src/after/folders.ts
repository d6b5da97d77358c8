import { commandsWithFolders, inFolder, type ShellScript } from "@toolsense/shell-parse";

const FOLDER_FLAG = /^(?:--prefix|--cwd|--dir|--directory|--project|-C)(?:=(.+))?$/;
const PROJECT_TOOLS = /^(?:npm|npx|pnpm|yarn|bun|g?make|uv|poetry)$/;

/** The project in which a line needed a program: where it names it, or else where it runs a package manager or make. */
export function folderOfUse(script: ShellScript, name: string): string {
  const placed = commandsWithFolders(script);
  const direct = placed.find(({ command }) => command.name === name);
  const runner = placed.findLast(({ command }) => PROJECT_TOOLS.test(command.name));
  if (direct || !runner) return (direct ?? placed.at(-1))?.folder ?? ".";
  const words = runner.command.args.map(({ value }) => value);
  const at = words.findIndex((word) => FOLDER_FLAG.test(word));
  const given = at < 0 ? undefined : (FOLDER_FLAG.exec(words[at] ?? "")?.[1] ?? words[at + 1]);
  return inFolder(runner.folder, given ?? ".");
}
