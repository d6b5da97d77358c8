import { readdirSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { statOf } from "@toolsense/support/paths";

/** The folder that a variable names, or else the usual one in the home folder. */
export const folderIn = (variable: string, usual: string, inner = ""): string =>
  path.resolve(process.env[variable] || path.join(homedir(), usual), inner);

/** Where each host keeps the user's settings. */
export const HOST_FOLDERS = {
  claude: () => folderIn("CLAUDE_CONFIG_DIR", ".claude"),
  codex: () => folderIn("CODEX_HOME", ".codex"),
  gemini: () => folderIn("GEMINI_CLI_HOME", "", ".gemini"),
  opencode: () => folderIn("XDG_CONFIG_HOME", ".config", "opencode"),
};

export const namesIn = (folder: string): string[] => (statOf(folder)?.isDirectory() ? readdirSync(folder).sort() : []);
