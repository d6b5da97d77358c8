import { describeCopies, describeUndo, listCopies, restoreCopies } from "@toolsense/pipeline/undo";
import { EXIT, UserError } from "../exit.ts";
import { print, printJson, warn } from "../io/print.ts";
import { readSettings } from "./settings.ts";

interface Options {
  all?: true;
  copy?: string;
  json?: true;
}

export async function run(paths: string[], { all, copy, json }: Options): Promise<number> {
  if (paths.includes("")) throw new UserError("a path is empty");
  if (copy !== undefined && paths.length !== 1) throw new UserError("--copy needs exactly one path");
  if (all && paths.length > 0) throw new UserError("--all only lists; to restore all of a folder, name the folder");
  const loaded = await readSettings();
  if (paths.length === 0) {
    const copies = listCopies(loaded, { all });
    if (json) printJson(copies);
    else print(describeCopies(copies, loaded.cwd, "toolsense undo"));
    return EXIT.ok;
  }
  const outcomes = restoreCopies(loaded, paths, { version: copy });
  if (json) printJson(outcomes);
  else for (const outcome of outcomes) (outcome.restored ? print : warn)(describeUndo(outcome, loaded.cwd));
  return outcomes.every(({ restored }) => restored) ? EXIT.ok : EXIT.error;
}
