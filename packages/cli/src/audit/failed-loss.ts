import { changesFolder, parseShell } from "@toolsense/shell-parse";

/**
 * Whether a destructive command of a past line is known to have failed without taking anything: it complained of each
 * of its operands, as in "rm: cannot remove 'a'", or it was the whole line and that failed with no such complaint.
 */
export function tookNothing(destructive: string, line: string, result: { text: string; failed: boolean }): boolean {
  const commands = parseShell(line).commands.filter((command) => !changesFolder(command));
  const command = commands.find(({ text }) => text.replace(/\s+/g, " ").startsWith(destructive.replace(/…$/, "")));
  if (!command) return false;
  const complaints = result.text.split("\n").filter((each) => each.startsWith(`${command.name}: `));
  if (complaints.length === 0) return result.failed && commands.length === 1;
  const operands = command.args.map(({ value }) => value).filter((value) => !value.startsWith("-"));
  const namesIn = (complaint: string): string[] => complaint.split(/['‘’"]|: /);
  return operands.every((operand) => complaints.some((complaint) => namesIn(complaint).includes(operand)));
}
