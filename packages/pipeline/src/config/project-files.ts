// A project's file may lie above the working directory. Its relative paths start at its own folder.
import path from "node:path";
import { realPath, statOf, toPosix } from "@toolsense/support/paths";
import type { CommandScanner, Layer, McpServerConfig } from "./types.ts";

/** The repository's root and each folder from there down to `cwd`. Outside a repository, only `cwd`. */
export function projectFolders(cwd: string): string[] {
  const above: string[] = [];
  for (let folder = realPath(cwd, "."); !statOf(path.join(folder, ".git")); above.unshift(folder)) {
    if (path.dirname(folder) === folder) return [cwd];
    folder = path.dirname(folder);
  }
  return [...above, cwd];
}

/** The same glob from a folder below. `up` is the way back, such as `../..`. See `pathMatcher` for what a glob means. */
function globFromBelow(glob: string, up: string): string[] {
  if (glob.startsWith("/")) return [`${up}${glob}`, ...(statOf(`/${glob.split("/")[1]}`) ? [glob] : [])];
  if (/^~(?:$|[/\\])/.test(glob) || path.isAbsolute(glob)) return [glob];
  return [/\/./.test(glob) ? `${up}/${glob.replace(/^\.\//, "")}` : `${up}/**/${glob}`];
}

/** The settings of a file in `folder`, with paths that mean the same from `cwd`. */
export function seenFrom(cwd: string, folder: string, layer: Layer): Layer {
  if (folder === cwd) return layer;
  const up = toPosix(path.relative(realPath(cwd, "."), folder));
  const fromFolder = (given = "."): string => (given.startsWith("~") ? given : path.resolve(folder, given));
  const globs = (list: string[]): string[] => list.flatMap((glob) => globFromBelow(glob, up));
  const rewrites: Record<string, (value: never) => unknown> = {
    envelopeLogPath: fromFolder,
    "capture.file": fromFolder,
    "safety.protectedPaths": globs,
    "safety.disposable": (list: string[]) => list.flatMap((glob) => (/\/./.test(glob) ? globs([glob]) : glob)),
    "scan.allow.paths": globs,
    "scan.scanners": (list: CommandScanner[]) => list.map((each) => ({ ...each, cwd: fromFolder(each.cwd) })),
    mcpServers: (servers: Record<string, McpServerConfig>) =>
      Object.fromEntries(Object.entries(servers).map(([name, each]) => [name, { ...each, cwd: fromFolder(each.cwd) }])),
  };
  return new Map([...layer].map(([key, value]) => [key, rewrites[key]?.(value as never) ?? value]));
}
