import { homedir, tmpdir } from "node:os";
import { isWithin, realPath } from "@toolsense/support/paths";
import { outerRepositoryOf } from "./work.ts";

export const temporaryFolders = (): string[] => [tmpdir(), "/tmp", "/var/tmp"].map((folder) => realPath("/", folder));

/** Whether a real path is below a temporary folder. The project's repository and the home folder never are, nor what holds them. */
export function isTemporary(file: string, root: string): boolean {
  const project = outerRepositoryOf(root) ?? root;
  const overlaps = (folder: string): boolean => isWithin(file, folder) || isWithin(folder, file);
  const folders = temporaryFolders();
  const home = realPath(project, homedir());
  const below = (folder: string): boolean => isWithin(folder, file) && !(isWithin(folder, home) && overlaps(home));
  return !overlaps(project) && !folders.some((folder) => isWithin(file, folder)) && folders.some(below);
}
