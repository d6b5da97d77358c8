import { fileURLToPath } from "node:url";
import { bundle } from "@toolsense/dev/bundle";
import type { TsdownPlugin } from "tsdown";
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

export default bundle({
  format: "cjs",
  outExtensions: () => ({ js: ".js" }),
  entry: { main: "src/main.ts", "audit-worker": "src/audit/audit-worker.ts" },
  // publint tells a file's format by its lines. A minified chunk is one line, with words such as `export` in its strings.
  outputOptions: { postFooter: "exports.__esModule ??= true;" },
  target: "node20.16",
  dts: false,
  plugins: [pageAssets, commonJs],
  inlined: [fileURLToPath(import.meta.resolve("uplot"))],
});
