import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { REPOSITORY } from "../src/scratch.ts";
import { publishedPackages, readManifest } from "../src/workspace.ts";

/** From the bottom up. A package may import only those of lower layers. */
const LAYERS = [
  ["support"],
  ["envelope-types", "shell-parse"],
  ["safety-registry", "quality-infer", "tool-db", "result-diff", "result-scan"],
  ["pipeline"],
  ["pi-host", "harnesses"],
  ["pi-extension", "sdk", "cli"],
  ["sage"],
];
const layerOf = (id) => LAYERS.findIndex((layer) => layer.includes(id));

const IMPORT = /^(?:import|export)( type)?\s(?:[^;"]*?\sfrom )?"([^"]+)"|\bimport\("([^"]+)"\)/gm;

function importsOf(file) {
  return [...readFileSync(file, "utf8").matchAll(IMPORT)].map(([, type, eager, lazy]) => ({
    name: eager ?? lazy,
    type: Boolean(type),
    lazy: Boolean(lazy),
  }));
}

const sourcesOf = (folder) =>
  readdirSync(path.join(folder, "src"), { recursive: true })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => path.join(folder, "src", name));

/** The files and outside modules that importing `entry` loads at once. */
function loadedBy(entry, loaded = new Set()) {
  if (loaded.has(entry)) return loaded;
  loaded.add(entry);
  for (const { name } of path.isAbsolute(entry) ? importsOf(entry).filter(({ type, lazy }) => !type && !lazy) : []) {
    const [, id, subpath = ""] = /^@toolsense\/([^/]+)(\/.*)?/.exec(name) ?? [];
    const folder = id && path.join(REPOSITORY, "packages", id);
    loadedBy(
      folder
        ? path.join(folder, readManifest(folder).exports[`.${subpath}`] ?? `src${subpath}.ts`)
        : name.startsWith(".")
          ? path.resolve(entry, "..", name)
          : name,
      loaded,
    );
  }
  return loaded;
}

describe.each(publishedPackages())("$id", ({ id, folder, manifest }) => {
  const imported = sourcesOf(folder)
    .flatMap(importsOf)
    .map(({ name }) => name);

  test("imports only from lower layers", () => {
    const siblings = imported.flatMap((name) => /^@toolsense\/([^/]+)/.exec(name)?.[1] ?? []);
    expect(layerOf(id)).not.toBe(-1);
    expect(siblings.filter((other) => layerOf(other) === -1 || layerOf(other) >= layerOf(id))).toEqual([]);
    expect(
      imported.filter((name) => /\.\.\/.*\/src\//.test(name) || (name === "unbash" && id !== "shell-parse")),
    ).toEqual([]);
  });

  test("points to no file that is not installed with it", () => {
    const texts = [path.join(folder, "README.md"), ...sourcesOf(folder)].map((file) => readFileSync(file, "utf8"));
    expect(texts.flatMap((text) => text.match(/\]\(\.\.\/.*?\)|(?<![\w/])docs\/[a-z-]+\.md/g) ?? [])).toEqual([]);
  });

  test("has no files that import each other in a circle", () => {
    const done = new Set();
    const circlesFrom = (file, trail) => {
      if (trail.includes(file)) return [[...trail.slice(trail.indexOf(file)), file].map((each) => path.basename(each))];
      if (done.has(file)) return [];
      done.add(file);
      const own = importsOf(file).filter(({ name }) => name.startsWith(".") && name.endsWith(".ts"));
      return own.flatMap(({ name }) => circlesFrom(path.resolve(file, "..", name), [...trail, file]));
    };
    expect(sourcesOf(folder).flatMap((file) => circlesFrom(file, []))).toEqual([]);
  });

  if ([1, 2].includes(layerOf(id)))
    test("has a main entry that needs no machine", () => {
      const loaded = [...loadedBy(path.join(folder, manifest.exports["."]))];
      expect(loaded.filter((name) => /^(?:node:|zod|typebox)/.test(name))).toEqual([]);
      const code = loaded
        .filter(path.isAbsolute)
        .map((file) => readFileSync(file, "utf8").replace(/^\s*(?:\/?\*|\/\/).*/gm, ""));
      expect(
        code.join("\n").match(/\b(?:Date\.now\(|new Date\(\)|performance\.now\(|process\.(?:cwd\(|platform))/g),
      ).toBeNull();
    });

  test("can be installed from git by npm", () => {
    const ranges = Object.values({ ...manifest.dependencies, ...manifest.devDependencies });
    expect([ranges.filter((range) => /^(?:workspace|catalog):/.test(range)), manifest.devEngines]).toEqual([
      [],
      undefined,
    ]);
  });
});

test.each(["pi-extension", "sdk"])("%s loads neither the database of commands nor a heavy library up front", (id) => {
  const loaded = [...loadedBy(path.join(REPOSITORY, "packages", id, "src/index.ts"))];
  expect(loaded.filter((name) => !path.isAbsolute(name) && !name.startsWith("node:")).sort()).toEqual([
    "encoding-japanese",
    "iconv-lite",
    "unbash",
  ]);
  expect(loaded.filter((name) => /tool-db.src.(?:index|database)|result-diff/.test(name))).toEqual([]);
});

test("an install from git, which leaves out devDependencies, gets what is bundled from the root", () => {
  const bundled = ["pi-extension", "support"].flatMap((id) =>
    Object.entries(readManifest(path.join(REPOSITORY, "packages", id)).devDependencies),
  );
  expect(readManifest(REPOSITORY).dependencies).toEqual(
    Object.fromEntries(bundled.filter(([name]) => !name.startsWith("@toolsense/"))),
  );
});

test("every relative link in the docs leads to a file, and to a heading in it", () => {
  const pages = execFileSync("git", ["ls-files", "-co", "--exclude-standard", "*.md"], {
    cwd: REPOSITORY,
    encoding: "utf8",
  })
    .trim()
    .split("\n");
  const anchors = (text) =>
    [...text.matchAll(/^#+ (.+)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = pages.flatMap((page) =>
    [
      ...readFileSync(path.join(REPOSITORY, page), "utf8")
        .replace(/```[\s\S]*?```|`[^`\n]*`/g, "")
        .matchAll(/\]\((?!\w+:)([^)#\s]*)(?:#([^)]+))?\)/g),
    ].flatMap(([link, file, anchor]) => {
      try {
        const target = path.resolve(REPOSITORY, page, file ? ".." : ".", file);
        if (file.endsWith("/")) return readdirSync(target).length > 0 ? [] : [`${page}: ${link}`];
        const text = readFileSync(target, "utf8");
        return !anchor || anchors(text).includes(anchor) ? [] : [`${page}: ${link}`];
      } catch {
        return [`${page}: ${link}`];
      }
    }),
  );
  expect(broken).toEqual([]);
});
