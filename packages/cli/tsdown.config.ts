import { writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { bundle } from "@toolsense/dev/bundle";
import { build, type TsdownPlugin } from "tsdown";
import { loadAssets } from "./src/audit/page/assets.ts";

/** The report page's script and style sheet become constants, so that the executable needs no bundler. */
const pageAssets: TsdownPlugin = {
  name: "page-assets",
  async load(id) {
    if (!/[\\/]audit[\\/]page[\\/]assets\.ts$/.test(id)) return undefined;
    return `export const loadAssets = async () => (${JSON.stringify(await loadAssets())});`;
  },
};

/** CommonJS starts faster, as it needs no ES module loader. */
const commonJs: TsdownPlugin = {
  name: "common-js",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "package.json", source: '{ "type": "commonjs" }\n' });
  },
};

/** `toolsense install pi` needs no second package. */
const piExtension: TsdownPlugin = {
  name: "pi-extension",
  async writeBundle({ dir = "dist" }) {
    const outDir = path.resolve(dir, "pi-extension");
    await build({ cwd: path.join(import.meta.dirname, "../pi-extension"), outDir, dts: false, logLevel: "warn" });
    writeFileSync(path.join(outDir, "package.json"), '{ "type": "module" }\n');
  },
};

export default bundle({
  format: "cjs",
  outExtensions: () => ({ js: ".js" }),
  entry: {
    main: "src/main.ts",
    "audit-worker": "src/audit/audit-worker.ts",
    "hook-events": "src/hook-events.ts",
    "opencode-plugin": "src/opencode-plugin.ts",
  },
  // publint tells a file's format by its lines. A minified chunk is one line, with words such as `export` in its strings.
  outputOptions: { postFooter: "exports.__esModule ??= true;" },
  // Its main file loads the rest in a way that no bundler follows.
  alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
  target: "node20.16",
  dts: false,
  plugins: [pageAssets, commonJs, piExtension],
  inlined: [fileURLToPath(import.meta.resolve("uplot"))],
});
