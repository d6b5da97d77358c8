// Beside main.ts, as the bundle's files are beside main.js.
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { Launch } from "@toolsense/harnesses/setups";
import { realPath } from "@toolsense/support/paths";

function beside(source: string, bundled: string): string {
  const here = fileURLToPath(import.meta.url);
  return path.resolve(here, "..", here.endsWith(".ts") ? source : bundled);
}

/** How a host starts this copy. A project's settings are shared, so they name the command on PATH if that is this copy. */
export function launchOf(scope: Launch["scope"]): Launch {
  const main = beside("main.ts", "main.js");
  // npx and npm's scripts put folders on PATH that a host will not have.
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter((folder) => !folder.includes("node_modules"));
  const isOnPath = folders.some((folder) => realPath(folder, "toolsense") === main);
  // Homebrew removes the folder of a version when it upgrades.
  const node = process.execPath.replace(/\/Cellar\/(node[^/]*)\/[^/]+\//, "/opt/$1/");
  return {
    scope,
    command: scope === "project" && isOnPath ? ["toolsense"] : [node, main],
    plugin: beside("opencode-plugin.ts", "opencode-plugin.js"),
    extension: beside("../../pi-extension/extension.ts", "pi-extension/index.js"),
  };
}
