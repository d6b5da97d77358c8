import path from "node:path";
import { fields } from "@toolsense/support/values";
import type { Machine } from "../advice/types.ts";
import { quote } from "../quote.ts";
import { exists, list, readJson, readText } from "./files.ts";
import { inToolchain } from "./toolchains.ts";

type Declared = ReturnType<NonNullable<Machine["declared"]>>;

interface Place {
  folder: string;
  /** `folder` and those above it, where a workspace keeps its lockfile. */
  upwards: string[];
}

/** Packages whose executable has another name. */
const PROVIDERS: Record<string, string> = {
  tsc: "typescript",
  biome: "@biomejs/biome",
  playwright: "@playwright/test",
  ng: "@angular/cli",
  nest: "@nestjs/cli",
  babel: "@babel/cli",
  swc: "@swc/cli",
  changeset: "@changesets/cli",
  commitlint: "@commitlint/cli",
  "vue-cli-service": "@vue/cli-service",
  "svelte-kit": "@sveltejs/kit",
  docusaurus: "@docusaurus/core",
  remix: "@remix-run/dev",
  tauri: "@tauri-apps/cli",
  nuxi: "nuxt",
  "run-s": "npm-run-all",
  "run-p": "npm-run-all",
  markdownlint: "markdownlint-cli",
  cdk: "aws-cdk",
  firebase: "firebase-tools",
  "django-admin": "django",
  "sphinx-build": "sphinx",
  "py.test": "pytest",
  "pip-compile": "pip-tools",
  "ansible-playbook": "ansible",
  rspec: "rspec-rails",
};

/** Libraries that share their name with a system program which they do not provide. */
const LIBRARIES =
  /^(?:python|node|docker|git|jq|ffmpeg|sqlite3|mysql|redis|pandoc|tar|zip|unzip|curl|wget|diff|tree|file|make|ssh|java|go|kubernetes|terraform|helm|consul|vault|neo4j|graphviz|tesseract|gpg|ping|rsync|watch|open|which|time|zstd|lz4|pip|npm|pnpm|yarn|poetry|uv)$/;

const NODE_MANAGERS = [
  { name: "pnpm", lockfiles: ["pnpm-lock.yaml"], run: "pnpm exec" },
  { name: "yarn", lockfiles: ["yarn.lock"], run: "yarn run" },
  { name: "bun", lockfiles: ["bun.lock", "bun.lockb"], run: "bun run" },
];

const holds = ({ upwards }: Place, file: string): boolean => upwards.some((folder) => exists(path.join(folder, file)));

const packagesOf = (name: string): string[] => (Object.hasOwn(PROVIDERS, name) ? [name, `${PROVIDERS[name]}`] : [name]);

function inPackageJson(name: string, place: Place): Declared {
  const manifest = readJson(path.join(place.folder, "package.json"));
  const tables = [manifest.dependencies, manifest.devDependencies];
  const declared = packagesOf(name).find((key) => tables.some((table) => Object.hasOwn(fields(table), key)));
  // Installed without a link in node_modules/.bin: the package has no such executable.
  if (!declared || holds(place, path.join("node_modules", declared, "package.json"))) return undefined;
  const manager =
    NODE_MANAGERS.find((known) => String(manifest.packageManager).startsWith(`${known.name}@`)) ??
    NODE_MANAGERS.find(({ lockfiles }) => lockfiles.some((lockfile) => holds(place, lockfile)));
  const run = `${manager?.run ?? "npx"} ${quote(name)}`;
  return { file: "package.json", install: `${manager?.name ?? "npm"} install`, run };
}

const requirement = (text: string): string =>
  /^[\w.-]+/.exec(text.trim())?.[0].toLowerCase().replaceAll("_", "-") ?? "";

/** The table or list of a pyproject.toml or Pipfile that names one of the packages as a dependency. */
function tomlGroup(text: string, packages: string[]): { table: string; key: string } | undefined {
  let [table, key] = ["", ""];
  for (const raw of text.split("\n")) {
    const line = (raw.split("#", 1)[0] ?? "").trim();
    if (line.startsWith("[")) [table, key] = [line.replace(/[[\]]/g, ""), ""];
    else {
      key = /^([\w-]+) *=/.exec(line)?.[1] ?? key;
      if (!/dependenc|packages$/.test(table) && !/dependenc/.test(key)) continue;
      const keyed = /^tool\.poetry|packages$/.test(table);
      const names = keyed ? [key] : line.split(/["']/).filter((_, index) => index % 2 === 1);
      if (names.some((item) => packages.includes(requirement(item)))) return { table, key };
    }
  }
  return undefined;
}

function inPyproject(name: string, place: Place): Declared {
  const text = readText(path.join(place.folder, "pyproject.toml")) ?? "";
  const group = tomlGroup(text, packagesOf(name));
  if (!group) return undefined;
  const extra = group.table === "project.optional-dependencies" ? group.key : undefined;
  const named = group.table === "dependency-groups" ? group.key : undefined;
  const by = (tool: string, install: string) => ({
    file: "pyproject.toml",
    install,
    run: `${tool} run ${quote(name)}`,
  });
  if (holds(place, "uv.lock")) {
    return by("uv", `uv sync${extra ? ` --extra ${extra}` : named && named !== "dev" ? ` --group ${named}` : ""}`);
  }
  if (holds(place, "poetry.lock") || group.table.startsWith("tool.poetry")) {
    return by("poetry", `poetry install${extra ? ` --extras ${extra}` : ""}`);
  }
  if (holds(place, "pdm.lock")) return by("pdm", `pdm install${extra ? ` --group ${extra}` : ""}`);
  const target = named ? `--group ${named}` : `-e ${extra ? `'.[${extra}]'` : "."}`;
  return { file: "pyproject.toml", install: `pip install ${target} in a virtual environment`, run: quote(name) };
}

function inPipfile(name: string, { folder }: Place): Declared {
  if (!tomlGroup(readText(path.join(folder, "Pipfile")) ?? "", packagesOf(name))) return undefined;
  return { file: "Pipfile", install: "pipenv install --dev", run: `pipenv run ${quote(name)}` };
}

function inRequirements(name: string, { folder }: Place): Declared {
  const packages = packagesOf(name);
  const file = list(folder)
    .filter((entry) => entry.includes("requirements") && entry.endsWith(".txt"))
    .find((entry) =>
      readText(path.join(folder, entry))
        ?.split("\n")
        .some((line) => packages.includes(requirement(line))),
    );
  if (file === undefined) return undefined;
  return { file, install: `pip install -r ${quote(file)} in a virtual environment`, run: quote(name) };
}

function inGemfile(name: string, { folder }: Place): Declared {
  const gems = readText(path.join(folder, "Gemfile"))?.matchAll(/^[ \t]*gem ["']([\w-]+)["']/gm) ?? [];
  if (![...gems].some(([, gem = ""]) => packagesOf(name).includes(gem))) return undefined;
  return { file: "Gemfile", install: "bundle install", run: `bundle exec ${quote(name)}` };
}

/** The nearest manifest that declares the command. `folders` starts with the working directory. */
export function declaredIn(folders: string[], name: string, locate: (program: string) => string | undefined): Declared {
  const manifests = LIBRARIES.test(name) ? [] : [inPackageJson, inPyproject, inPipfile, inRequirements, inGemfile];
  for (const [index, folder] of folders.entries()) {
    for (const read of [...manifests, () => inToolchain(name, folder, locate)]) {
      const found = read(name, { folder, upwards: folders.slice(index) });
      if (!found) continue;
      const up = "../".repeat(index);
      const install = up === "" ? found.install : `(cd ${up.slice(0, -1)} && ${found.install})`;
      return { ...found, file: up + found.file, install };
    }
  }
  return undefined;
}
