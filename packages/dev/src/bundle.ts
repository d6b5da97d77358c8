import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";
import type { TsdownPlugin, UserConfig } from "tsdown";
import { readManifest } from "./workspace.ts";

const PREFIX = "\0lazy:";
/** Most runs never call these, and loading them takes a quarter of Node's own start. */
const SLOW_BUILTINS = /^node:(?:crypto|child_process|os)$/;
const DECODERS = /^(?:iconv-lite|encoding-japanese)$/;

/** A module with the exports of one of Node's, of which only those that are used are ever looked up. */
function builtinModule(id: string): string {
  const module = `process.getBuiltinModule(${JSON.stringify(id)})`;
  const members = Object.entries(Object.getOwnPropertyDescriptors(process.getBuiltinModule(id)));
  const lines = members.flatMap(([name, { value }], at) => {
    const isDeferred = SLOW_BUILTINS.test(id) && typeof value === "function" && /^[a-z]/.test(name);
    const member = isDeferred ? `(...args) => ${module}.${name}(...args)` : `/*#__PURE__*/ get("${name}")`;
    return /^[a-z]\w*$/i.test(name) && name !== "default"
      ? `const $${at} = ${member}; export { $${at} as ${name} };`
      : [];
  });
  return [`const get = (name) => ${module}[name];`, `export default /*#__PURE__*/ ${module};`, ...lines].join("\n");
}

/**
 * Importing one of Node's modules evaluates all of its lazy exports, which is most of our start-up time. Taking it from
 * `getBuiltinModule` does not. The decoders are evaluated when they are first used. commander needs `child_process`
 * only for a feature that we do not use.
 */
const lazyModules: TsdownPlugin = {
  name: "lazy-modules",
  resolveId: {
    order: "pre",
    handler(id, importer = "", { kind }) {
      if (kind === "import-statement" && DECODERS.test(id)) return `${importer}?${PREFIX.slice(1)}${id}`;
      if (!isBuiltin(id) || id === "node:module") return undefined;
      const unused = id === "node:child_process" && /[\\/]commander[\\/]/.test(importer);
      return `${PREFIX}${unused ? "none" : kind}:${id}`;
    },
  },
  load(id) {
    const [, decoder] = id.split(`?${PREFIX.slice(1)}`);
    if (decoder) return `export default new Proxy({}, { get: (_, name) => require("${decoder}")[name] });`;
    const [, kind, name = ""] = (id.startsWith(PREFIX) && /^([^:]+):(.*)/.exec(id.slice(PREFIX.length))) || [];
    if (kind === "none") return "export default {};";
    if (kind === "require-call") return `module.exports = process.getBuiltinModule(${JSON.stringify(name)});`;
    return kind && builtinModule(name);
  },
};

/** Only Unicode is decoded. The tables of other encodings are nine tenths of the two libraries that do it. */
const unicodeOnly: TsdownPlugin = {
  name: "unicode-only",
  load: (id) =>
    /iconv-lite.encodings.[sd]bcs-|encoding-japanese.src.(?:utf8-to-jis|sjis-|kana-)/.test(id)
      ? "module.exports = {};"
      : undefined,
};

/** Bundled libraries' licences ask that their text travel with their code. */
const licences = (more: string[]): TsdownPlugin => ({
  name: "licences",
  generateBundle() {
    const ids = [...this.getModuleIds(), ...more];
    const folders = new Set(ids.flatMap((id) => /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? []));
    const notices = [...folders].map((folder) => {
      const { name, version, license } = readManifest(folder);
      const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice)/i.test(file));
      return [
        `${name} ${version} (${license})`,
        ...files.map((file) => readFileSync(path.join(folder, file), "utf8")),
      ].join("\n\n");
    });
    if (notices.length > 0)
      this.emitFile({
        type: "asset",
        fileName: "THIRD-PARTY-LICENSES.txt",
        source: notices.sort().join("\n\n---\n\n"),
      });
  },
});

/**
 * The settings of a bundle that holds every dependency and starts quickly. What is imported lazily stays a chunk of
 * its own, and names are kept for stack traces. `inlined` are files of libraries that come in by another way.
 */
export function bundle({
  plugins = [],
  inlined = [],
  ...config
}: UserConfig & { plugins?: TsdownPlugin[]; inlined?: string[] }): UserConfig {
  return {
    platform: "node",
    fixedExtension: false,
    deps: { onlyBundle: false },
    minify: { mangle: { keepNames: { function: true, class: true } }, codegen: { asciiOnly: true } },
    plugins: [lazyModules, unicodeOnly, licences(inlined), ...plugins],
    ...config,
  };
}

/** The settings of a library as a few readable files, since hundreds of small ones take twice the room on a disk. */
export function library(folder: string): UserConfig {
  const sources = Object.values(readManifest(folder).exports ?? {});
  return { entry: sources.filter((file) => file.endsWith(".ts")), fixedExtension: false, dts: true };
}
