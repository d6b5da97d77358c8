import path from "node:path";
import { list, readText } from "./files.ts";

const IN_HOME = `.nvm/nvm.sh .sdkman/src/sdkman-main.sh .bashrc .bash_aliases .bash_profile .profile .zshrc .zprofile`;
const SCRIPT_FOLDERS = [".", "scripts", "scripts/lib", "script", "lib", "bin", "tools"];
const MAX_SCRIPTS = 100;

/** The file that defines a shell function or alias: a script of the project, or one of the user's start-up files. */
export function fileDefining(name: string, project: string[], home: string | undefined): string | undefined {
  const scripts = project
    .flatMap((root) => SCRIPT_FOLDERS.map((folder) => path.join(root, folder)))
    .flatMap((folder) => list(folder).flatMap((file) => (/\.(?:ba|z)?sh$/.test(file) ? path.join(folder, file) : [])));
  const own = home ? IN_HOME.split(" ").map((file) => path.join(home, file)) : [];
  const word = name.replace(/[.+]/g, "\\$&");
  const defines = new RegExp(
    `^[ \\t]*(?:function ${word}(?![\\w.+-])|${word} ?\\(\\)|alias ${word}=(?!["']?${word}\\b))`,
    "m",
  );
  return [...scripts.slice(0, MAX_SCRIPTS), ...own].find((file) => defines.test(readText(file) ?? ""));
}
