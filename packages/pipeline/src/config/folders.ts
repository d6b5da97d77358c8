import { existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { expandHome } from "@toolsense/support/paths";

/** The platform's usual places for a program's settings and for what it stores. */
function usualFolders(): { config: string; state: string } {
  const { XDG_CONFIG_HOME, XDG_STATE_HOME, APPDATA, LOCALAPPDATA } = process.env;
  return {
    config: path.resolve(XDG_CONFIG_HOME || APPDATA || path.join(homedir(), ".config"), "toolsense"),
    state: path.resolve(XDG_STATE_HOME || LOCALAPPDATA || path.join(homedir(), ".local", "state"), "toolsense"),
  };
}

/** Pi's own agent directory, whether or not it exists. */
export const piDirectory = (): string => path.resolve(expandHome(process.env.PI_CODING_AGENT_DIR || "~/.pi/agent"));

/** The folder of the user's settings: the one that already holds toolsense's files, else Pi's if there is one. */
export function agentDirectory(given?: string): string {
  if (given) return path.resolve(expandHome(given));
  const pi = piDirectory();
  const ours = ["awarenessrc.yml", "awarenessrc.yaml", "toolsense"].map((name) => path.join(pi, name));
  if (process.env.PI_CODING_AGENT_DIR || ours.some(existsSync)) return pi;
  const { config, state } = usualFolders();
  return existsSync(config) || existsSync(state) || !existsSync(pi) ? config : pi;
}

/** Where toolsense stores grants, trust records, sessions and kept copies. Whoever creates it gives it mode 0700. */
export function stateDirectory(agentDir: string = agentDirectory()): string {
  const { config, state } = usualFolders();
  return agentDir === config ? state : path.join(agentDir, "toolsense");
}
