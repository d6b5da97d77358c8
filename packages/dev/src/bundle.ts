import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";
import type { TsdownPlugin, UserConfig } from "tsdown";
import { readManifest } from "./workspace.ts";

const PREFIX = "\0builtin:";

/**
 * Importing one of Node's modules evaluates all of its lazy exports, which is most of our start-up time. Taking it from
 * `getBuiltinModule` does not. commander needs `child_process` only for a feature that we do not use.
 */
const lazyBuiltins: TsdownPlugin = {
  name: "lazy-builtins",
  resolveId: {
    order: "pre",
    handler(id, importer) {
      if (!isBuiltin(id) || id === "node:module") return undefined;
      const unused = id === "node:child_process" && /[\\/]commander[\\/]/.test(importer ?? "");
      return `${PREFIX}${unused ? "" : id}`;
    },
  },
  load(id) {
    if (!id.startsWith(PREFIX)) return undefined;
    const name = id.slice(PREFIX.length);
    return name ? `module.exports = process.getBuiltinModule(${JSON.stringify(name)});` : "export default {};";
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
    plugins: [lazyBuiltins, unicodeOnly, licences(inlined), ...plugins],
    ...config,
  };
}
