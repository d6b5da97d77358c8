import { realpathSync } from "node:fs";
import path from "node:path";
import { attempt } from "@toolsense/support/values";
import type { Machine } from "../advice/types.ts";
import { declaredIn } from "./declared.ts";
import { exists, isFile, list, projectFolders, readText } from "./files.ts";
import { fileDefining } from "./functions.ts";
import { packageManager } from "./package-manager.ts";

const IN_PROJECT = [
  "node_modules/.bin",
  ".venv/bin",
  "venv/bin",
  "env/bin",
  ".venv/Scripts",
  "venv/Scripts",
  "vendor/bin",
  ".pixi/envs/default/bin",
  ...["bin", ".bin", "scripts", "script", "tools", "tools/bin"],
];

const IN_HOME = `.local/bin bin .cargo/bin go/bin .bun/bin .deno/bin .volta/bin .npm-global/bin .local/share/pnpm
  Library/pnpm .yarn/bin .pyenv/shims .rbenv/shims .asdf/shims .local/share/mise/shims .nix-profile/bin .dotnet
  .dotnet/tools .ghcup/bin .composer/vendor/bin .config/composer/vendor/bin miniconda3/bin miniforge3/bin anaconda3/bin
  scoop/shims AppData/Roaming/npm`;

/** Folders such as /usr/bin are not here: a PATH without them was cut short on purpose. */
const IN_SYSTEM =
  "/usr/local/go/bin /opt/homebrew/bin /home/linuxbrew/.linuxbrew/bin /opt/local/bin /nix/var/nix/profiles/default/bin /snap/bin /usr/sbin /sbin";

/** Projects that carry their own launcher for a build tool. */
const LAUNCHERS = new Map([
  ["gradle", "gradlew"],
  ["mvn", "mvnw"],
]);

/** Only a plain file name is looked up, so that a name from output cannot lead out of a folder. */
const isPlain = (name: string): boolean => /^\w[\w.+-]*$/.test(name);

/** The folders of a version manager's installs, newest first. */
function versions(parent: string): string[] {
  const names = list(parent).sort((a, b) => b.localeCompare(a, "en", { numeric: true }));
  return names.map((name) => path.join(parent, name, "bin"));
}

/** Looks where the interpreter keeps its packages, without starting it. */
function hasModule(interpreter: string, module: string): boolean {
  const real = attempt(() => realpathSync(interpreter));
  if (real === undefined) return false;
  return [interpreter, real].some((file) => {
    const lib = path.join(file, "../../lib");
    const roots = list(lib).filter((name) => name.startsWith("python3"));
    return [path.join(file, "../Lib"), ...roots.map((name) => path.join(lib, name))].some((root) =>
      ["site-packages", "dist-packages"].some((packages) => exists(path.join(root, packages, module))),
    );
  });
}

/**
 * This machine, as `advise` needs it. It reads the OS release, PATH and the project's manifests, and starts no process.
 * The look-ups read the disk each time, so they see what was installed meanwhile.
 * `env` and `platform` default to those of this process.
 */
export function localMachine(options: {
  cwd: string;
  env?: Record<string, string | undefined>;
  platform?: string;
}): Machine {
  const { cwd, env = process.env, platform = process.platform } = options;
  const windows = platform === "win32";
  const variable = (name: string): string | undefined =>
    env[name] ?? (windows ? Object.entries(env).find(([key]) => key.toUpperCase() === name)?.[1] : undefined);
  const pathFolders = (variable("PATH") ?? "")
    .split(windows ? ";" : ":")
    .filter(Boolean)
    .map((folder) => path.resolve(cwd, windows ? folder.replaceAll('"', "") : folder));
  const endings = (variable("PATHEXT") ?? ".COM;.EXE;.BAT;.CMD").toLowerCase().split(";").filter(Boolean);

  const home = variable("HOME") ?? variable("USERPROFILE");

  function find(name: string, folders: string[]): string | undefined {
    if (!isPlain(name)) return undefined;
    const complete = !windows || endings.includes(path.extname(name).toLowerCase());
    const files = complete ? [name] : endings.map((ending) => name + ending);
    const candidates = folders.flatMap((folder) => files.map((file) => path.join(folder, file)));
    return candidates.find((file) => isFile(file, { executable: !windows }));
  }

  function usualFolders(): string[] {
    const under = (parent: string | undefined, children: string[]) =>
      parent ? children.map((child) => path.join(parent, child)) : [];
    const roots = ["VIRTUAL_ENV", "CONDA_PREFIX", "GOPATH", "CARGO_HOME", "JAVA_HOME"];
    return [
      ...roots.flatMap((name) => under(variable(name), ["bin", "Scripts"])),
      ...under(home, IN_HOME.split(/\s+/)),
      ...under(home, [".nvm/versions/node", "Library/Python"]).flatMap(versions),
      ...(windows ? [] : IN_SYSTEM.split(" ")),
    ];
  }

  function offPath(name: string): string | undefined {
    const project = projectFolders(cwd);
    const local = project.flatMap((folder) => IN_PROJECT.map((bin) => path.join(folder, bin)));
    const inProject = find(name, local) ?? find(LAUNCHERS.get(name) ?? "", project);
    const unsearched = () => usualFolders().filter((folder) => !pathFolders.includes(folder));
    if (inProject === undefined) return find(name, unsearched());
    return fromHere(inProject);
  }

  function fromHere(file: string): string {
    const relative = path.relative(cwd, file).replaceAll(path.sep, "/");
    return relative.includes("/") ? relative : `./${relative}`;
  }

  function ownDefinition(name: string): ReturnType<NonNullable<Machine["ownDefinition"]>> {
    const project = projectFolders(cwd);
    const folders = project.flatMap((root) => [".", ...IN_PROJECT].map((bin) => path.join(root, bin)));
    const script = find(name, project) ?? find(`${name}.sh`, folders);
    if (script) return { run: fromHere(script) };
    const file = isPlain(name) ? fileDefining(name, project, home) : undefined;
    return file === undefined ? undefined : { source: file };
  }

  const onPath = (name: string): boolean => find(name, pathFolders) !== undefined;
  const locate = (name: string): string | undefined => (onPath(name) ? name : offPath(name));
  const osRelease = platform === "linux" ? (readText("/etc/os-release") ?? readText("/usr/lib/os-release")) : undefined;
  return {
    manager: packageManager({ platform, osRelease: osRelease ?? "", onPath }),
    root: process.geteuid?.() === 0,
    onPath,
    offPath,
    ownDefinition,
    hasPythonModule(name) {
      const interpreter = find("python3", pathFolders) ?? find("python", pathFolders);
      return interpreter !== undefined && isPlain(name) && hasModule(interpreter, name);
    },
    declared: (name) => (isPlain(name) ? declaredIn(projectFolders(cwd), name, locate) : undefined),
  };
}
