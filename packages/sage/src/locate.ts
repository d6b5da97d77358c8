import { accessSync, constants, statSync } from "node:fs";
import path from "node:path";
import { realPath } from "@toolsense/support/paths";

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

/** Where a program is. Relative entries of `PATH` do not count, so that a project cannot bring its own. */
export function locate(program: string, { cwd, PATH = "" }: { cwd: string; PATH: string | undefined }) {
  const folders = PATH.split(path.delimiter).filter((folder) => path.isAbsolute(folder));
  const places = /[/\\]/.test(program) ? [realPath(cwd, program)] : folders.map((folder) => path.join(folder, program));
  return places.flatMap((file) => (process.platform === "win32" ? [`${file}.exe`, file] : file)).find(isExecutable);
}
