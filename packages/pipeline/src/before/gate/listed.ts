// What `find -delete`, `… | xargs rm` and `rm $(…)` would delete. The listing is run, without the deletion.
import type { ClassifiedPart } from "@toolsense/safety-registry";
import type { SimpleCommand } from "@toolsense/shell-parse";
import { entryPath, realPath, statOf } from "@toolsense/support/paths";
import { runCommand } from "@toolsense/support/run-command";
import { expandGlob } from "../../call/expand-glob.ts";
import { listingFind, printingFind, renames } from "../../call/part-shape.ts";
import { folderAfter } from "./earlier.ts";

const FIND_TIMEOUT_MS = 3000;
/** The shell and `xargs` take a name with one of these apart, or expand it. */
const SPLITS = /[\s"'\\*?[]/;

const valuesOf = ({ args }: Pick<SimpleCommand, "args">): string[] => args.map(({ value }) => value);

const find = (words: string[], cwd: string): Promise<string[] | undefined> =>
  runCommand(["find", ...words], { cwd, timeoutMs: FIND_TIMEOUT_MS }).then(
    (listed) => listed.split("\0").filter(Boolean),
    () => undefined,
  );

/** The names that `find` or `ls` prints. Of a folder, `ls` prints names that mean other files here. */
async function printedBy(command: SimpleCommand, cwd: string): Promise<string[] | undefined> {
  const words = printingFind(command);
  if (words) return find(words, cwd);
  const operands = command.args.filter(({ value }) => !/^-[1dtr]+$/.test(value));
  const isPlain = operands.every(
    ({ value, pieces = [] }) =>
      !value.startsWith("-") && pieces.every(({ kind }) => kind === "text" || kind === "glob"),
  );
  if (command.name !== "ls" || command.wrappers.length > 0 || operands.length === 0 || !isPlain) return undefined;
  const lists = await Promise.all(operands.map(({ value, literal }) => (literal ? [value] : expandGlob(cwd, value))));
  const names = lists.flatMap((some) => some ?? []);
  const entersFolder = names.some((name) => statOf(realPath(cwd, name))?.isDirectory());
  return lists.includes(undefined) || entersFolder ? undefined : names;
}

/** Whether a stage of a pipeline passes on some of its lines, and nothing else. */
function onlyNarrows(command: SimpleCommand): boolean {
  const words = valuesOf(command);
  if (command.redirects.length > 0 || !command.args.every(({ literal }) => literal)) return false;
  if (command.name === "grep") return words.filter((word) => !/^-[viEFwx]+$/.test(word)).length === 1;
  return /^(?:head|tail|sort)$/.test(command.name) && words.every((word) => /^(?:-[nru]|-?n?\+?\d+)$/.test(word));
}

/** The pipeline whose output gives an `rm` all of its files. */
function feederOf(command: SimpleCommand, earlier: readonly ClassifiedPart[]): SimpleCommand[] {
  const [wrapper, ...more] = command.wrappers;
  const operands = command.args.filter(({ value, literal }) => !literal || !/^-(?:\w+|-)$/.test(value));
  if (command.name !== "rm" || more.length > 0) return [];
  const [piece, ...rest] = operands[0]?.pieces ?? [];
  if (!wrapper) return operands.length === 1 && piece?.kind === "output" && rest.length === 0 ? piece.commands : [];
  const isPlain = wrapper.name === "xargs" && valuesOf(wrapper).every((word) => /^-[0rt]+$/.test(word));
  const stages = earlier.flatMap(({ command: other }) => (other?.pipeline === command.pipeline ? [other] : []));
  const readsPipe = stages.length === command.stage && !command.redirects.some(({ operator }) => operator[0] === "<");
  return isPlain && readsPipe && operands.length === 0 ? stages : [];
}

async function fedTo(command: SimpleCommand, feeder: SimpleCommand[], cwd: string): Promise<string[] | undefined> {
  const [source, ...filters] = feeder;
  const names = source && filters.every(onlyNarrows) ? await printedBy(source, cwd) : undefined;
  const takesWhole = command.wrappers.some((wrapper) => valuesOf(wrapper).join().includes("0"));
  return takesWhole || !names?.some((name) => SPLITS.test(name)) ? names : undefined;
}

/** Real paths. Undefined if the part is no such deletion, or there is no telling. */
export async function listedFor(
  part: ClassifiedPart,
  earlier: readonly ClassifiedPart[],
  cwd: string,
): Promise<string[] | undefined> {
  const { command } = part;
  const folder = command && folderAfter(earlier, command, cwd);
  if (!folder || earlier.some(renames)) return undefined;
  const words = listingFind(part);
  const names = await (words ? find(words, folder) : fedTo(command, feederOf(command, earlier), folder));
  return names?.map((name) => entryPath(folder, name.replace(/^~/, "./~")));
}
